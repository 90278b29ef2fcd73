import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { FIXTURES, ROOT, test } from "./levelscope";

const MILL = join(ROOT, "web/public/examples/mill.map");
const BROKEN_MILL = join(FIXTURES, "blood/broken/mill.map");

test("the example's walkthrough is followed to the exit, and a broken save says what changed", async ({
  app,
  page,
}) => {
  test.slow();
  await app.visit("/#example=mill");
  await expect(app.panel("overview")).toContainText(/It can be finished.*has been played/);
  await app.press("Show the way through");
  const legs = app.panel("walkthrough").locator(".legs > li");
  const present = legs.and(page.locator("[aria-current=true]"));
  await expect(legs).toHaveText([/Take Skull key/, /Skull door/, /Push/, /Take Fire key/, /Fire door/, /Push Exit/]);

  await app.press("Play this leg");
  await expect(await app.events()).toContainText("Player 1 takes Skull key", { timeout: 30_000 });
  for (let leg = 1; leg < 5; leg += 1) await page.keyboard.press("]");
  await expect(present).toContainText("Open Fire door");
  await app.button("Walk it").click();
  await expect(page.locator(".leg-title")).toContainText(/Leg [56] of 6/);
  await expect(page.locator(".halt")).toContainText("You have finished the level", { timeout: 30_000 });
  await page.keyboard.press("Escape");

  await app.drop(BROKEN_MILL);
  const changes = await app.tab("Changes");
  await expect(changes).toContainText("It can no longer be finished");
  await expect(changes).toContainText(/One-way switch 9 Sends on \(TX ID\) 100 → 101\s*Rewired/);
  await expect(changes).toContainText(/New problems.*nothing else listens/);
  await changes.getByRole("button", { name: /TNT barrel/ }).click();
  await expect(app.panel("object")).toContainText("TNT barrel");
});

test("a trap is shown by a run, and any earlier save can be picked to compare with", async ({ app, page }) => {
  await app.visit("/#example=mill-trap");
  // The tool appears once the search has found the trap.
  await expect(app.tool("Problems")).toBeVisible();
  const problems = await app.tab("Problems");
  await expect(problems).toContainText("you cannot get out");
  await app.press("Show it");
  await expect(app.clock()).toContainText("tick");

  await page.keyboard.press("/");
  await page.getByRole("combobox", { name: /Search/ }).fill("Compare with");
  const command = page.getByRole("option", { name: "Compare with an earlier save" });
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), command.click()]);
  await chooser.setFiles(MILL);
  await expect(app.panel("changes")).toContainText(/New problems.*you cannot get out.*Floor z 12288 → 49152/);
});

test("a newer save of one of a level's files is dropped alone, and keeps the others", async ({ app }, info) => {
  const examples = join(ROOT, "web/public/examples");
  const [map, newer] = [join(examples, "showcase.tmx"), info.outputPath("showcase.tmx")];
  writeFileSync(
    newer,
    readFileSync(map, "utf8").replace(/(<object id="1" [^>]*x=")\d+/, (_, before) => `${before}120`),
  );
  await app.drop(map, join(examples, "tiles"));
  await app.drop(newer);
  await expect(await app.tab("Changes")).toContainText(/Button position 160, 408 → 120, 408\s*Moved/);
  await expect(app.tool("Changes")).toHaveText(/^Changes ?1$/);
});
