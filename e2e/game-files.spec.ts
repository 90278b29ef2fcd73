import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { zipSync } from "fflate";
import { FIXTURES, type Levelscope, test, VAULT } from "./levelscope";

const [PALETTES, TILES] = ["OURS.RFF", "TILES000.ART"].map((name) => join(FIXTURES, "blood/game", name));
const [RED, GREEN, BLUE, YELLOW, CYAN] = ["c80000", "00c800", "0000c8", "c8c800", "00c8c8"];
/** Square on to the hall's east door, at the line where two rows of its tile's quarters meet. */
const DOOR_VIEW = "hide=wiring,names,triggers&eye=9000,1536,14592,0,0";
const AT_THE_DOOR = `/#example=vault&${DOOR_VIEW}`;
const INSTALLED = join(FIXTURES, "blood/installed");

/** Around the middle of the canvas: the upper left and right, then the lower. */
async function quarters(app: Levelscope) {
  const { width, height } = await app.page.locator(".level").boundingBox();
  const colour = async ([across, down]: number[]) => {
    const [left, top] = [Math.round(width / 2 + 40 * across), Math.round(height / 2 + 40 * down)];
    return (await app.pixels({ left, top, width: 1, height: 1 })).toString("hex", 0, 3);
  };
  return Promise.all(
    [
      [-1, -1],
      [1, -1],
      [-1, 1],
      [1, 1],
    ].map(colour),
  );
}

test("dropped game files texture the open view, are remembered, and can be forgotten", async ({ app, page }) => {
  await app.visit(AT_THE_DOOR);
  const flat = await app.fingerprint();
  await app.drop(PALETTES, TILES);
  await expect(app.dialog()).toContainText("This browser remembers");
  await app.press("Close");
  expect(await quarters(app)).toEqual([RED, GREEN, BLUE, YELLOW]);

  await page.reload();
  await expect(await app.tab("Layers")).toContainText("They have 4 of the 4 tiles");
  await app.settled();
  expect(await quarters(app)).toEqual([RED, GREEN, BLUE, YELLOW]);

  await app.unfold("Game files");
  await app.press("Game files…");
  await app.press("Forget all");
  await app.press("Close");
  expect(await app.fingerprint()).toBe(flat);
  await page.reload();
  await expect(await app.tab("Layers")).toContainText("Add BLOOD.RFF");
});

test("a mod's zip gives its map sprites in the plan", async ({ app }) => {
  const zip = test.info().outputPath("mod.zip");
  const files = { "maps/crypt.map": VAULT, "ours.rff": PALETTES, "tiles000.art": TILES };
  writeFileSync(zip, zipSync(Object.fromEntries(Object.entries(files).map(([to, from]) => [to, readFileSync(from)]))));
  expect(await app.count(CYAN)).toBe(0);
  await app.drop(zip);
  await expect(app.title()).toHaveText("crypt");
  await app.view("at=5324,15360,0.06");
  expect(await app.count(CYAN)).toBeGreaterThan(200);
});

test("a damaged game file is named with its cause, and is not kept", async ({ app }) => {
  const damaged = test.info().outputPath("TILES000.ART");
  writeFileSync(damaged, readFileSync(TILES).subarray(0, 10_000));
  await app.tab("Layers");
  await app.unfold("Game files");
  await app.press("Game files…");
  await app.pick(damaged);
  await expect(app.dialog()).toContainText("TILES000.ART: the file is cut short within tile 0");
  await expect(app.button("Forget all")).toHaveCount(0);
  await expect(app.title()).toHaveText("vault");
});

test("the game's folder lists its episodes, and only the add-on's map has the add-on's art", async ({ app, page }) => {
  await app.drop(INSTALLED);
  await expect(app.button("BLOOD: 2 · Down the River")).toBeVisible();
  await app.chooseLevel(/The Vault/);
  await expect(app.title()).toHaveText("The Vault");
  await app.view(DOOR_VIEW);
  expect(await quarters(app)).toEqual([RED, GREEN, BLUE, YELLOW]);

  await page.reload();
  await expect(app.title()).toHaveText("The Vault");
  await app.settled();
  expect(await quarters(app)).toEqual([RED, GREEN, BLUE, YELLOW]);

  await app.drop(INSTALLED);
  await app.press("CRYPTIC: A Side Trip");
  await app.chooseLevel(/The Green Vault/);
  await app.view(DOOR_VIEW);
  expect(await quarters(app)).toEqual([GREEN, GREEN, GREEN, GREEN]);
});

test("a link to an archived map asks for the game, and a saved page has the map and no art", async ({ app }, info) => {
  const zip = info.outputPath("blood.zip");
  const files = readdirSync(INSTALLED).map((name) => [`Blood/${name}`, readFileSync(join(INSTALLED, name))]);
  writeFileSync(zip, zipSync(Object.fromEntries(files)));
  await app.drop(zip);
  await app.chooseLevel(/The Mill/);
  const link = await app.link();

  const owner = await app.stranger();
  await owner.page.goto(link);
  await expect(owner.dialog()).toContainText("Blood/BLOOD.RFF/E1M2.MAP");
  await owner.drop(INSTALLED);
  await expect(owner.title()).toHaveText("The Mill");

  const saved = await app.savePage(info.outputPath("mill.html"));
  const cargo = /id="cargo"[^>]*>(\{"version".*?)<\/script>/.exec(readFileSync(saved, "utf8"))?.[1] ?? "";
  const paths = JSON.parse(cargo).files.map(([path]: string[]) => path);
  expect(paths).toEqual(["BLOOD.INI", "BLOOD.RFF/E1M2.MAP", "CRYPTIC.INI"]);
  const reader = await app.stranger({ offline: true });
  await reader.visit(pathToFileURL(saved).href);
  await expect(reader.title()).toHaveText("The Mill");
  await expect(await reader.tab("Layers")).toContainText("Add BLOOD.RFF");
});

test("the archive alone lists its maps, textures the open one, and then opens links to any", async ({ app, page }) => {
  await app.visit(AT_THE_DOOR);
  await app.drop(join(INSTALLED, "BLOOD.RFF"), TILES);
  await expect(app.button("Episode 2")).toBeVisible();
  await page.keyboard.press("Escape");
  await app.settled();
  expect(await quarters(app)).toEqual([RED, GREEN, BLUE, YELLOW]);

  await page.goto("about:blank");
  await app.visit("/#file=Blood/BLOOD.RFF/E2M1.MAP");
  await expect(app.title()).toHaveText("E2M1");
  await page.reload();
  await expect(app.title()).toHaveText("E2M1");
});
