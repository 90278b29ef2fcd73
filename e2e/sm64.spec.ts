import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT, test } from "./levelscope";

const GARDEN = join(ROOT, "web/public/examples/garden");

test("Mario is dragged into a coin in a dropped source folder", async ({ app, page }) => {
  await app.drop(GARDEN);
  await app.chooseLevel(/The Garden/);
  const [from, to] = [await app.locate(-1150, 1150), await app.locate(-700, 900)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 5 });
  await page.mouse.up();
  await expect(await app.events()).toContainText("Mario touches Coin 9 (COIN) and gets 1 coin");
  await app.tab("Mario");
  await app.press("Load the area again");
  await app.press("Close Overview");
  await page.keyboard.press("0");
  // The second click takes what is under Mario.
  await app.click(-700, 900);
  await app.click(-700, 900);
  await expect(app.panel("object")).toContainText("It has not spawned, because byte 3");
});

test("a new action resets the timer, and a link holds the run", async ({ app }) => {
  await app.visit("/#example=garden&select=object:2");
  await app.press("Step", 3);
  await app.unfold("Action and timer");
  await app.panel("object").getByLabel("Action", { exact: true }).fill("1");
  await app.page.keyboard.press("Enter");
  await expect(app.clock()).toContainText("frame 4");
  const other = await app.inNewTab(await app.link());
  await expect(await other.events()).toContainText("its timer goes from 3 back to 0");
  await expect(other.panel("object")).toContainText("its last update saw 0");
});

test("an object is selected in 3D, and a warp leads to another level", async ({ app, page }) => {
  await app.visit("/#example=garden&eye=-600,50,-500,90,0");
  await page.locator(".level").click();
  await expect(app.panel("object")).toContainText("bhvCart");
  await app.tab("Warp nodes");
  await app.press("Lookout, node 0x20");
  await expect(app.title()).toHaveText("Lookout");
  await expect(app.panel("object")).toContainText("Mario arrives here by warp node 0x20");
  await expect(app.button("3D")).toHaveAttribute("aria-pressed", "true");
  const other = await app.inNewTab(await app.link());
  await expect(other.title()).toHaveText("Lookout");
});

test("a ROM is recognised, and the level stays open", async ({ app, page }, info) => {
  const [rom, title] = [info.outputPath("game.z64"), await app.title().textContent()];
  writeFileSync(rom, Buffer.from("80371240", "hex"));
  await app.drop(rom);
  await expect(page.getByText(/Nintendo 64 ROM.*open a source folder/)).toBeVisible();
  await expect(app.title()).toHaveText(title);
});
