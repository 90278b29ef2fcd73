// A level that is remembered, saved as a page or carried in a link has the Problems of its original.

import { appendFileSync, cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { FIXTURES, type Levelscope, ROOT, test } from "./levelscope";
import { MEADOW } from "./views";

const FOLDER = "private name";

/** Real levels include models, which are checked for and never read. */
function gardenIn(folder: string, ...models: string[]) {
  cpSync(join(ROOT, "web/public/examples/garden"), folder, { recursive: true });
  writeFileSync(join(folder, "levels/garden/model.inc.c"), "");
  const includes = models.map((name) => `#include "levels/garden/${name}.inc.c"\n`);
  appendFileSync(join(folder, "levels/garden/leveldata.c"), includes.join(""));
  return folder;
}

function without(file: string, fixture: string, folder: string) {
  cpSync(join(FIXTURES, fixture), folder, { recursive: true });
  rmSync(join(folder, file));
  return folder;
}

async function problemsOf(app: Levelscope) {
  await app.tab("Problems");
  return (await app.panel("problems").textContent()).replaceAll(`${FOLDER}/`, "");
}

for (const { about, make, level, lacks } of [
  {
    about: "Super Mario 64",
    make: (to: string) => gardenIn(to, "model", "gone"),
    level: /Garden/,
    lacks: "gone.inc.c",
  },
  {
    about: "one level's folder of Super Mario 64",
    make: (to: string) => join(gardenIn(to, "model"), "levels/garden"),
    lacks: "Open the project's whole folder",
  },
  {
    about: "Sonic",
    make: (to: string) => without("levels/objects1.bin", "sonic", to),
    level: MEADOW,
    lacks: "objects1.bin",
  },
  { about: "Tiled", make: (to: string) => without("set.tsx", "tiled", to), level: /^yard.*tmx/, lacks: "set.tsx" },
]) {
  test(`every copy has the original's Problems: ${about}`, async ({ app, page }, info) => {
    await app.drop(make(info.outputPath(FOLDER)));
    if (level) await app.chooseLevel(level);
    const original = await problemsOf(app);
    expect(original).toContain(lacks);
    expect(original).not.toContain("model.inc.c");

    const saved = await app.inNewTab(pathToFileURL(await app.savePage(info.outputPath("copy.html"))).href);
    expect(await problemsOf(saved)).toBe(original);
    const carried = await app.inNewTab(await app.link("Put the level in the link"));
    expect(await problemsOf(carried)).toBe(original);
    expect(await problemsOf(await app.inNewTab(await carried.link()))).toBe(original);

    // The second time it is a copy of a copy.
    await expect(page).toHaveURL(/file=/);
    for (let time = 0; time < 2; time++) {
      await page.reload();
      await expect(page.getByRole("banner")).toContainText("as this browser remembers it");
      expect(await problemsOf(app)).toBe(original);
    }
  });
}

test("a remembered level whose record does not say what it lacked has no false errors", async ({ app, page }, info) => {
  await app.drop(gardenIn(info.outputPath(FOLDER), "model"));
  await app.chooseLevel(/Garden/);
  await app.button("Open").click();
  await expect(page.getByRole("list", { name: "Recent" })).toContainText("Garden");
  await page.evaluate(async () => {
    const done = (request: IDBRequest) => new Promise((resolve) => request.addEventListener("success", resolve));
    const opening = indexedDB.open("levelscope");
    await done(opening);
    const store = opening.result.transaction("values", "readwrite").objectStore("values");
    const reading = store.get("recent@1");
    await done(reading);
    await done(
      store.put(
        reading.result.map(({ lacking: _, ...rest }) => rest),
        "recent@1",
      ),
    );
  });
  await page.goto("about:blank");
  await app.visit();
  await app.button("Open").click();
  await app.chooseLevel(/^The Garden/);
  await expect(page.getByRole("banner")).toContainText("as this browser remembers it");
  await expect(app.tool("Problems")).toHaveCount(0);
});
