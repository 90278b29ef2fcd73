import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { expect } from "@playwright/test";
import { zipSync } from "fflate";
import { CORPUS, commandLine, FIXTURES, HAS_CORPUS, test } from "./levelscope";

// The colours and places are those in fixtures/README.md.
const MEADOW = join(FIXTURES, "sonic");
const [SKY, GRASS, EARTH] = ["6db6ff", "49b624", "924924"];

function zipOf(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map((file) => join(file.parentPath, file.name));
  return zipSync(Object.fromEntries(paths.map((path) => [`outer/${relative(folder, path)}`, readFileSync(path)])));
}

for (const way of ["a dropped folder", "a dropped zip", "a folder picked in the dialog"]) {
  test(`${way} opens a project, and the chosen level is drawn`, async ({ app }, info) => {
    if (way === "a dropped folder") {
      await app.drop(MEADOW);
    } else if (way === "a dropped zip") {
      writeFileSync(info.outputPath("meadow.zip"), zipOf(MEADOW));
      await app.drop(info.outputPath("meadow.zip"));
    } else {
      await app.press("Open");
      await app.pick(MEADOW);
    }
    await app.chooseLevel(/Meadow Zone Act 1/);
    await app.view("at=300,300,1");
    expect([await app.colourAt(20, 200), await app.colourAt(20, 386), await app.colourAt(20, 420)]).toEqual([
      SKY,
      GRASS,
      EARTH,
    ]);
  });
}

test.describe("in the meadow", () => {
  test.beforeEach(async ({ app }) => {
    await app.drop(MEADOW);
    await app.chooseLevel(/Meadow Zone Act 1/);
    await app.view("at=300,300,1");
  });

  test("layers change the picture", async ({ app, page }) => {
    await app.tab("Layers");
    await expect(page.getByLabel("Background", { exact: true })).toBeChecked();
    await page.getByLabel("Background, repeated").check();
    expect(await app.colourAt(128, 96)).toBe("ffffff");
    await page.getByLabel("Foreground").uncheck();
    expect(await app.colourAt(20, 420)).not.toBe(EARTH);
    for (const layer of [/^Solidity/, /^Grid/, /^Objects$/]) {
      const before = await app.fingerprint();
      await page.getByRole("checkbox", { name: layer }).first().click();
      await app.settled();
      expect(await app.fingerprint()).not.toBe(before);
    }
  });

  test("a click shows an object's fields, and the pointer the ground's solidity and angle", async ({ app, page }) => {
    await app.click(448, 304);
    await expect(app.panel("object")).toContainText("$26");
    await expect(app.panel("object")).toContainText("$06");
    await app.hover(300, 364);
    await expect(page.locator(".tip")).toContainText(/solid.*\$EE/i);
    await app.hover(150, 310);
    await expect(page.locator(".tip")).toContainText(/top/i);
  });

  test("a link asks for the project, then shows the same level and view", async ({ app, page }) => {
    await app.openGallery();
    await app.chooseLevel(/Meadow Zone Act 2/);
    await app.tab("Layers");
    await page
      .getByRole("checkbox", { name: /^Solidity/ })
      .first()
      .check();
    await app.press("Zoom in");
    const other = await app.inNewTab(await app.link());
    await other.pick(MEADOW);
    await expect(other.title()).toHaveText("Meadow Zone Act 2");
    expect(await other.fingerprint()).toBe(await app.fingerprint());
  });
});

test("Green Hill 1 is on the canvas pixel for pixel as the command line has it", async ({ app }) => {
  test.skip(!HAS_CORPUS, "needs the real levels");
  const source = [join(CORPUS, "sonic/s1/SonLVL INI Files/SonLVL.ini"), "--level", "Green Hill Zone Act 1"];
  const { size, palettes } = JSON.parse(commandLine("inspect", ...source, "--json").toString());
  const plane = commandLine("render", ...source, "--layer", "fg", "--format", "raw", "-o", "-");
  const steps = [0x00, 0x24, 0x49, 0x6d, 0x92, 0xb6, 0xdb, 0xff];
  const colours = palettes[0].md.map((word) =>
    [1, 5, 9].reduce((rgb, shift) => (rgb << 8) | steps[(word >> shift) & 7], 0),
  );

  await app.drop(join(CORPUS, "sonic/s1"));
  await app.chooseLevel(/Green Hill Zone Act 1/);
  for (const zoom of [1, 2]) {
    await app.view(`at=5400,800,${zoom}&hide=objects,rings,starts,wiring`);
    const [x, y, width, height] = [5220, 700, 360, 200];
    const { left, top } = await app.locate(x, y);
    const pixels = await app.pixels({ left, top, width: width * zoom, height: height * zoom });
    const tally = { right: 0, wrong: 0 };
    for (let i = 0; i < pixels.length / 4; i++) {
      const [column, row] = [i % (width * zoom), i / (width * zoom)].map((at) => Math.floor(at / zoom));
      const index = plane[(y + row) * size.fg.pixels[0] + x + column];
      if (index !== 0) tally[pixels.readUIntBE(i * 4, 3) === colours[index] ? "right" : "wrong"]++;
    }
    expect(tally.wrong).toBe(0);
    expect(tally.right).toBeGreaterThan(20_000);
  }
});
