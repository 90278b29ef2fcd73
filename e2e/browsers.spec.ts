// Browsers that are old, short of memory or cut off, and what each lets a page do with the user's files.

import { cpSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { zipSync } from "fflate";
import { FIXTURES, Levelscope, test, VAULT } from "./levelscope";
import { MEADOW } from "./views";
import { filesIn } from "./web";

const SONIC = join(FIXTURES, "sonic");
const vault = readFileSync(VAULT);
const otherMap = readFileSync(join(FIXTURES, "blood/maps/SYN-TX.map"));

/** What one of the oldest supported browsers lacks. */
const NEWER = `AbortSignal.any URL.canParse URL.parse Promise.withResolvers Promise.try Object.groupBy Map.groupBy
  Array.fromAsync Set.prototype.union Set.prototype.difference Set.prototype.intersection Iterator.prototype.map
  Iterator.prototype.filter Iterator.prototype.toArray Blob.prototype.bytes Response.prototype.bytes
  Uint8Array.fromBase64 Uint8Array.prototype.toBase64 Element.prototype.checkVisibility HTMLElement.prototype.showPopover
  ReadableStream.prototype[Symbol.asyncIterator] window.requestIdleCallback`.split(/\s+/);

function saveAgain(file: string, bytes: Uint8Array) {
  writeFileSync(file, bytes);
  utimesSync(file, 0, Date.now() / 1000 + 10);
}

test("the page needs nothing that the oldest supported browsers lack", async ({ app, web }, info) => {
  web.push("me/hack", filesIn(SONIC));
  const user = await app.stranger();
  await user.page.addInitScript(NEWER.map((name) => `delete ${name};`).join(""));
  await user.visit("/");
  await user.button("Push Button").click();
  await user.press("Step");
  await user.openAddress("github.com/me/hack");
  await user.chooseLevel(MEADOW);
  await user.visit(pathToFileURL(await user.savePage(info.outputPath("meadow.html"))).href);
  await expect(user.title()).toHaveText(MEADOW);
  await expect(user.page.getByRole("alert")).toHaveCount(0);
});

for (const [lack, message] of [
  ["window.DecompressionStream", /too old for Levelscope.* Firefox 115/],
  ["Array.prototype.toReversed", /too old for Levelscope/],
  ["window.WebAssembly", /WebAssembly, which is turned off/],
] as const) {
  test(`a browser without ${lack} is told so, by the site and by a saved page`, async ({ app, baseURL }, info) => {
    const saved = pathToFileURL(await app.savePage(info.outputPath("vault.html"))).href;
    const { page } = await app.stranger();
    await page.addInitScript(`delete ${lack}`);
    for (const address of [baseURL, saved]) {
      await page.goto(address);
      await expect(page.getByRole("alert")).toHaveText(message);
      await expect(page.getByRole("dialog").or(page.getByRole("banner"))).toHaveCount(0);
    }
  });
}

test("a failed download of Levelscope is not called a fault, and a reload keeps the link", async ({ app }) => {
  for (const [files, link] of [
    ["**/*.wasm", "/"],
    ["**/*.wasm", "/#example=vault&step=30"],
    ["**/assets/*.js", "/"],
  ]) {
    const user = await app.stranger();
    await user.page.route(files, (route) => route.abort());
    await user.page.goto(link);
    await expect(user.page.locator("body")).toContainText("Levelscope could not be downloaded");
    await expect(user.page.getByText("fault")).toHaveCount(0);
    if (link === "/") continue;
    await user.page.unroute(files);
    await user.button("Reload this view").click();
    await expect(user.clock()).toContainText("tick 116");
  }
});

test("with 32 MB of memory a far larger zip opens twice, and what does not fit is not called a fault", async ({
  playwright,
  launchOptions,
  baseURL,
}, info) => {
  const browser = await playwright.chromium.launch({ ...launchOptions, args: ["--js-flags=--wasm-max-mem-pages=512"] });
  try {
    const app = new Levelscope(await browser.newPage({ baseURL, serviceWorkers: "block" }));
    const filler = new Uint8Array(48 << 20);
    await app.visit();
    for (const name of ["first", "second"]) {
      const zip = info.outputPath(`${name}.zip`);
      writeFileSync(zip, zipSync({ "a.ogg": filler, [`${name}.map`]: vault, "z.ogg": filler }, { level: 0 }));
      await app.drop(zip);
      await expect(app.title()).toHaveText(name);
    }
    // The first cannot be handed over. The second can, but not be decoded too.
    for (const megabytes of [48, 18]) {
      writeFileSync(info.outputPath("vast.tmx"), Buffer.alloc(megabytes << 20, " "));
      await app.drop(info.outputPath("vast.tmx"));
      await expect(app.page.getByText("run out of memory")).toBeVisible();
      await expect(app.page.getByText("a fault")).toHaveCount(0);
      await app.page.goto("about:blank");
      await app.visit();
    }
  } finally {
    await browser.close();
  }
});

test("a saved page takes a dropped file and a dropped folder", async ({ app }, info) => {
  const saved = await app.inNewTab(pathToFileURL(await app.savePage(info.outputPath("vault.html"))).href);
  writeFileSync(info.outputPath("mine.map"), vault);
  await saved.drop(info.outputPath("mine.map"));
  await expect(saved.title()).toHaveText("mine");
  await saved.drop(SONIC);
  await saved.chooseLevel(MEADOW);
  await expect(saved.title()).toHaveText(MEADOW);
});

test("a dropped zip is opened again when it is saved", async ({ app }, info) => {
  const zip = info.outputPath("mod.zip");
  writeFileSync(zip, zipSync({ "mine.map": vault }));
  await app.drop(zip);
  const before = await app.fingerprint();
  saveAgain(zip, zipSync({ "mine.map": otherMap }));
  await expect.poll(() => app.fingerprint()).not.toBe(before);
  await expect(app.page.getByRole("alert")).toHaveCount(0);
});

test("a save that the browser keeps from the page is not passed over in silence", async ({ app }, info) => {
  const file = info.outputPath("maps/mine.map");
  cpSync(VAULT, file);
  await app.button("Open").click();
  await app.pick(info.outputPath("maps"));
  await expect(app.title()).toHaveText("mine");
  saveAgain(file, otherMap);
  await expect(app.page.getByRole("alert")).toContainText("has been saved again, but this browser does not let");
});
