import { cpSync, readFileSync, writeFileSync } from "node:fs";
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

test("the game's ROM is kept for its textures, and offers the game's source", async ({ app, page }, info) => {
  const [rom, project] = [info.outputPath("mario.z64"), info.outputPath("garden")];
  const header = Buffer.from(`\x80\x37\x12\x40${"\0".repeat(28)}SUPER MARIO 64      ${"\0".repeat(7)}NSME\0`, "latin1");
  writeFileSync(rom, Buffer.concat([header, Buffer.alloc(128, 0x5a)]));
  await app.drop(rom);
  await expect(page.getByText("mario.z64 is kept in this browser for its textures")).toBeVisible();
  await expect(app.button("Open Super Mario 64 from its source")).toBeVisible();

  cpSync(GARDEN, project, { recursive: true });
  const textures = join(project, "levels/garden/texture.inc.c");
  const included = 'garden_mown_texture[] = {\n#include "mown.i4.inc.c"\n}';
  writeFileSync(textures, readFileSync(textures, "utf8").replace(/garden_mown_texture\[\] = \{[^}]*\}/, included));
  writeFileSync(join(project, "assets.json"), JSON.stringify({ "mown.i4.png": [16, 16, 128, { us: [64] }] }));
  await app.drop(project);
  await app.chooseLevel(/The Garden/);
  const layers = await app.tab("Layers");
  await expect(layers).toContainText("Art to collision");
  await expect(layers).not.toContainText("Plain colours stand in");
});
