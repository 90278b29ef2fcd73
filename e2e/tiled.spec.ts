// Tiled's JSON maps and worlds from each source, and the effects that the canvas itself draws.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { zipSync } from "fflate";
import { FIXTURES, type Levelscope, test } from "./levelscope";
import { filesIn } from "./web";

const FOLDER = join(FIXTURES, "tiled-formats");
const [RED, BLUE] = ["c82828", "2828c8"];

async function expectThreeMaps(app: Levelscope) {
  await expect(app.title()).toHaveText("rooms");
  await expect(await app.tab("Overview")).toContainText("3 maps");
}

test("a JSON map opens when it is dropped with its picture", async ({ app }) => {
  await app.drop(join(FOLDER, "map.json"), join(FOLDER, "tiles.png"));
  await expect(app.title()).toHaveText("map");
  expect([await app.colourAt(4, 4), await app.colourAt(20, 4)]).toEqual([RED, BLUE]);
});

test("a folder and a zip list JSON maps and worlds, and a world outlasts a reload", async ({ app, page }, info) => {
  writeFileSync(info.outputPath("maps.zip"), zipSync(filesIn(FOLDER)));
  await app.drop(info.outputPath("maps.zip"));
  await app.chooseLevel(/^room_1_-1/);
  await expect(app.title()).toHaveText("room_1_-1");
  await app.drop(FOLDER);
  await app.chooseLevel(/^rooms/);
  await expectThreeMaps(app);
  // The address follows the view after a pause.
  await expect(page).toHaveURL(/rooms\.world/);
  await page.reload();
  await expectThreeMaps(app);
});

test("a link to a world on GitHub finds the maps that its pattern names", async ({ app, web }) => {
  web.push("me/maps", filesIn(FOLDER));
  await app.openAddress("https://github.com/me/maps");
  await expect(app.dialog().getByRole("button", { name: /^room_1_-1/ })).toBeVisible();
  await app.chooseLevel(/^rooms/);
  await expectThreeMaps(await app.inNewTab(await app.link()));
});

test("the canvas multiplies a layer with a background, and a JPEG is read", async ({ app }, info) => {
  const map = readFileSync(join(FOLDER, "multiply.tmx"), "utf8").replace("<map ", '<map backgroundcolor="#ffffff" ');
  writeFileSync(info.outputPath("dusk.tmx"), map);
  await app.drop(info.outputPath("dusk.tmx"), join(FOLDER, "tiles.png"));
  await expect(app.title()).toHaveText("dusk");
  expect(await app.colourAt(4, 4)).toMatch(/^(1f|20)0[67](1f|20)$/);
  await app.drop(join(FOLDER, "jpg.tmx"), join(FOLDER, "tiles.jpg"));
  await expect(app.title()).toHaveText("jpg");
  expect(await app.colourAt(4, 4)).toMatch(/^c.2.2.$/);
});
