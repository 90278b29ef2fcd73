import { expect } from "@playwright/test";
import { commandLine, test, VAULT } from "./levelscope";

test("a route is found, replayed, saved as a test, checked by the command line and opened again", async ({ app }) => {
  await app.view("select=sector:12");
  await app.unfold("How do I…?");
  await app.unfold("By the wiring alone");
  await app.button("Make Eye door open").last().click();
  await expect(app.panel("why")).toContainText("2 actions");
  await app.press("Replay it");
  await expect(await app.events()).toContainText("You pick up Eye key");
  await expect(app.panel("events")).toContainText(/is open/);
  await app.settled();
  await app.tab("Tests");
  await app.button(/Eye door is On by tick/).click();
  await expect(app.panel("tests")).toContainText("Holds");
  const download = app.page.waitForEvent("download");
  await app.press("Save scenario");
  const file = test.info().outputPath((await download).suggestedFilename());
  await (await download).saveAs(file);
  expect(commandLine("trace", VAULT, "--scenarios", file).toString()).toContain("Holds: Eye door is On by tick");

  await app.panel("tests").getByLabel("tick").fill("60");
  await app.page.keyboard.press("Enter");
  await expect(app.panel("tests")).toContainText("Fails");

  await app.view("select=sector:1");
  await expect(app.clock()).toHaveText("Level start");
  await app.drop(file);
  await expect(app.panel("tests")).toContainText(/Holds\s*Eye door is On by/);
  await expect(app.clock()).toContainText("tick");
});
