import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT, test } from "./levelscope";

test("a student answers, mends the level, and finds the lesson ticked later", async ({ app, page }) => {
  await app.lessons();
  await app.chooseLevel(/Channels/);
  await app.press("Next step", 2);
  await app.press("The red one and the blue one.");
  await expect(app.panel("lesson")).toContainText("Correct");
  await expect(await app.events()).toContainText("Blue lamp turns On");

  await app.lessons();
  await expect(app.button(/1. Channels\s*step 3 of 4/)).toBeVisible();
  await app.press("Close");
  await app.press("Next step");
  await expect(app.panel("lesson")).toContainText("Not mended yet");
  await app.panel("lesson").getByRole("button", { name: "Gate", exact: true }).first().click();
  await app.panel("lesson").getByLabel("rx", { exact: true }).selectOption({ label: "gate" });
  await expect(app.panel("lesson")).toContainText("Mended.");

  const other = await app.inNewTab(await app.link());
  await expect(other.panel("lesson")).toContainText("Mended.");
  await page.reload();
  await app.press("More lessons");
  await expect(app.button(/1. Channels\s*✓ done/)).toBeVisible();
});

test("what is built in the sandbox works for whoever opens its link", async ({ app, page }) => {
  await app.visit("/#example=sandbox");
  const lesson = app.panel("lesson");
  await app.press("+ Door");
  await lesson.getByLabel("rx", { exact: true }).selectOption({ label: "100" });
  await app.press("+ Switch");
  await lesson.getByLabel("tx", { exact: true }).selectOption({ label: "100" });

  const before = await app.button(/^Push Switch/).boundingBox();
  await page.mouse.move(before.x + before.width / 2, before.y + before.height + 24);
  await page.mouse.down();
  await page.mouse.move(before.x - 200, before.y + 100, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await app.button(/^Push Switch/).boundingBox()).x).toBeLessThan(before.x - 150);

  const teacher = await app.inNewTab(await app.link());
  await teacher.button(/^Push Switch/).click();
  await expect(await teacher.events()).toContainText("Door 3 is open and turns On");
});

test("the menu has every bundled lesson", async ({ app }) => {
  const files = readdirSync(join(ROOT, "web/public/examples"), { recursive: true, encoding: "utf8" });
  await app.lessons();
  await expect(app.dialog().locator("section button")).toHaveCount(
    files.filter((file) => file.endsWith(".lesson")).length,
  );
});
