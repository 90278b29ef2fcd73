// What is opened goes by its content, and what is downloaded has its proper name.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, type Locator } from "@playwright/test";
import { FIXTURES, type Levelscope, ROOT, test, VAULT } from "./levelscope";
import { ANY_ORIGIN, filesIn, lfsPointer } from "./web";

const vault = readFileSync(VAULT);
const SIGN_IN = Buffer.from("\n<!DOCTYPE html><html><title>Sign in</title><form></html>");
const PROJECT = join(ROOT, "web/public/examples/levelscope.tiled-project");

test("a map opens from an address that does not name it, and so does its link", async ({ app, web }) => {
  const tiled = filesIn(join(FIXTURES, "tiled"));
  web.serve("https://maps.example/", { ...tiled, "download?id=1": vault, "get.php?id=2": tiled["yard.tmx"] });
  const named = { "content-disposition": 'attachment; filename="crypt.map"', "access-control-expose-headers": "*" };
  web.serve("https://maps.example/", { "files/3/": vault }, { ...ANY_ORIGIN, ...named });
  for (const [path, title] of [
    ["download?id=1", "download"],
    ["get.php?id=2", "get.php"],
    ["files/3/", "crypt"],
  ]) {
    await app.openAddress(`https://maps.example/${path}`);
    await expect(app.title()).toHaveText(title);
    const other = await app.inNewTab(await app.link());
    await expect(other.title()).toHaveText(title);
    await expect(other.page.getByRole("alert")).toHaveCount(0);
  }
});

test("a downloaded map without its extension opens when it is dropped", async ({ app, page }, info) => {
  writeFileSync(info.outputPath("download"), vault);
  await app.drop(info.outputPath("download"));
  await expect(page).toHaveURL(/file=download/);
  await page.reload();
  await expect(app.title()).toHaveText("download");
});

test("a sign-in page and an LFS pointer are called what they are", async ({ app, web }, info) => {
  const alert = app.page.getByRole("alert");
  for (const name of ["a.map", "a.tmx", "a.zip", "view?id=1"]) {
    web.serve("https://maps.example/", { [name]: SIGN_IN });
    await app.openAddress(`https://maps.example/${name}`);
    await expect(alert).toContainText("maps.example sent a web page instead of the file");
    await expect(alert.getByRole("link")).toHaveAttribute("href", `https://maps.example/${name}`);
  }
  for (const [name, bytes, cause] of [
    ["b.tmx", SIGN_IN, "it is a web page"],
    ["b.zip", SIGN_IN, "it is a web page"],
    ["c.map", lfsPointer(vault), "it is a Git LFS pointer"],
    ["c.zip", lfsPointer(vault), "it is a Git LFS pointer"],
  ] as const) {
    writeFileSync(info.outputPath(name), bytes);
    await app.drop(info.outputPath(name));
    await expect(alert).toContainText(`${name}: ${cause}`);
  }
});

test("any host that is busy for a moment is asked again", async ({ app, web }) => {
  const address = "https://maps.example/far.map";
  web.handlers.set(address, (response) => {
    web.serve(address, { "": vault });
    response.writeHead(429, ANY_ORIGIN).end();
  });
  await app.openAddress(address);
  await expect(app.title()).toHaveText("far");
});

test("a link without its version opens when it is pasted", async ({ app }) => {
  await app.openAddress("https://elsewhere.example/#example=vault&step=30");
  await expect(app.clock()).toContainText("tick 116");
});

async function downloadBy(app: Levelscope, control: Locator) {
  const [download] = await Promise.all([app.page.waitForEvent("download"), control.click()]);
  return download;
}

test("the Tiled project downloads under its name, also from a saved page", async ({ app, page, web }, info) => {
  const expectTheProject = async (from: Levelscope) => {
    await from.lessons();
    const download = await downloadBy(from, from.page.getByRole("link", { name: "this project" }));
    expect(download.suggestedFilename()).toBe("levelscope.tiled-project");
    expect(readFileSync(await download.path())).toEqual(readFileSync(PROJECT));
    await from.button("Close").click();
  };
  await expectTheProject(app);

  web.serve("https://site.example/examples/", { "levelscope.tiled-project": readFileSync(PROJECT) });
  await page
    .locator("meta[name=levelscope-address]")
    .evaluate((meta) => meta.setAttribute("content", "https://site.example/"));
  await app.button("Share").click();
  const saved = await downloadBy(app, app.button("Save HTML file"));
  expect(saved.suggestedFilename()).toBe("vault.html");
  await saved.saveAs(info.outputPath("vault.html"));
  await expectTheProject(await app.inNewTab(pathToFileURL(info.outputPath("vault.html")).href));
});
