// Each kind of link, opened in a clean profile.

import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { zipSync } from "fflate";
import { FIXTURES, type Levelscope, test, VAULT } from "./levelscope";
import { expectTheSameView, lookAtTheMeadow, MEADOW, stepIntoAChain } from "./views";
import { filesIn } from "./web";

const vault = readFileSync(VAULT);
const PIN = "2f4fe0";
const SONIC = join(FIXTURES, "sonic");
const OTHER_MAP = join(FIXTURES, "blood/maps/SYN-TX.map");

async function expectShareToSay(app: Levelscope, ...texts: string[]) {
  await app.button("Share").click();
  const length = (await app.page.getByLabel("Link", { exact: true }).inputValue()).length.toLocaleString("en");
  for (const text of [...texts, `Length${length} characters`]) await expect(app.dialog()).toContainText(text);
  await app.button("Close").click();
}

test("a link to the bundled level shows the same view and step", async ({ app }) => {
  await app.visit("/#example=vault");
  await stepIntoAChain(app);
  await expectShareToSay(app, "Bundled with Levelscope", "opens only on this computer");
  await app.button("Share").click();
  await app.button("Copy link").click();
  await expect(app.page.getByText("Copied.")).toBeVisible();
  await app.button("Close").click();
  const link = await app.page.evaluate(() => navigator.clipboard.readText());
  await expectTheSameView(await app.inNewTab(link), app);
  await expect(app.page).toHaveURL(link);
});

test("a link to a local file asks for it by name and hash, once", async ({ app }) => {
  await app.drop(VAULT);
  await stepIntoAChain(app);
  await expectShareToSay(app, "Their own copy of vault.map");
  const link = await app.link();
  const other = await app.inNewTab(link);
  await expect(other.dialog()).toContainText("vault.map");
  await expect(other.dialog()).toContainText(createHash("sha256").update(vault).digest("hex").slice(0, 16));

  await other.pick(OTHER_MAP);
  await expect(other.dialog().getByRole("alert")).toContainText("vault.map: the link needs this file");
  await other.pick(VAULT);
  await expectTheSameView(other, app);

  await other.button("Open").click();
  await expect(other.page.getByRole("list", { name: "Recent" })).toContainText("vault.map");
  await other.page.goto("about:blank");
  await other.visit(link);
  await expect(other.page.getByRole("banner")).toContainText("as this browser remembers it");
  await expectTheSameView(other, app);

  await other.button("Open").click();
  await other.button("Forget all").click();
  await expect(other.page.getByRole("list", { name: "Recent" })).toHaveCount(0);
  await other.page.reload();
  await expect(other.dialog()).toContainText("This link needs a file of yours");
});

test("another version of any of the level's files opens with a warning", async ({ app }, info) => {
  await app.drop(SONIC);
  await app.chooseLevel(MEADOW);
  cpSync(SONIC, info.outputPath("copy"), { recursive: true });
  cpSync(join(SONIC, "levels/objects2.bin"), info.outputPath("copy/levels/objects1.bin"));
  const other = await app.inNewTab(await app.link());
  await other.pick(info.outputPath("copy"));
  await expect(other.panel("problems")).toContainText("not the version that the link was made from");
});

test("a small level is carried in the link", async ({ app }) => {
  await app.drop(VAULT);
  await stepIntoAChain(app);
  const other = await app.inNewTab(await app.link("Put the level in the link"));
  await expectTheSameView(other, app);
  await expectShareToSay(other, "Carried in the link: 1 file");
});

test("a link to the address of a file", async ({ app, web }) => {
  web.serve("https://maps.example/mine/", { "my vault.map?key=1": vault });
  await app.openAddress("maps.example/mine/my%20vault.map?key=1");
  await expect(app.title()).toHaveText("my vault");
  await stepIntoAChain(app);
  await expectShareToSay(app, "Fetched from https://maps.example/mine/my%20vault.map?key=1");
  await expectTheSameView(await app.inNewTab(await app.link()), app);
});

for (const path of ["download", "project/SonLVL.ini"]) {
  test(`a link to the address of a project: ${path}`, async ({ app, web }) => {
    web.serve("https://maps.example/hack/", { ...filesIn(SONIC), download: zipSync(filesIn(SONIC, "hack/")) });
    await app.openAddress(`https://maps.example/hack/${path}`);
    await app.chooseLevel(MEADOW);
    await lookAtTheMeadow(app);
    await expectTheSameView(await app.inNewTab(await app.link()), app);

    const typed = await app.inNewTab(`/#url=https://maps.example/hack/${path}&level=meadow zone act 2`);
    await expect(typed.title()).toHaveText("Meadow Zone Act 2");
  });
}

test("a link to GitHub is pinned, carries the odd letter case, and makes no call to the API", async ({ app, web }) => {
  const { "art/tiles.bin": tiles, ...rest } = filesIn(SONIC);
  const commit = web.push("me/hack", { ...rest, "art/TILES.Bin": tiles });
  await app.openAddress("https://github.com/me/hack");
  await app.chooseLevel(MEADOW);
  await lookAtTheMeadow(app);
  await expectShareToSay(app, `me/hack on GitHub, at commit ${commit.slice(0, 7)}`);
  const link = await app.link();

  web.push("me/hack", { "README.md": Buffer.from("Moved away") });
  web.allowance = web.requests.length = 0;
  const other = await app.inNewTab(link);
  await expectTheSameView(other, app);
  expect(await other.link()).toBe(link);
  expect(web.requestsTo("api.github.com")).toEqual([]);
  expect(web.requests.filter(({ url }) => /objects2|foreground2/.test(url))).toEqual([]);

  web.allowance = 1;
  await other.openGallery();
  await other.chooseLevel(/Act 2/);
  await expect(other.title()).toHaveText("Meadow Zone Act 2");
});

test("a folder or a file on a branch is opened as pasted, with what lies beside a map", async ({ app, web }) => {
  const episode = Buffer.from("[vault]\nTitle=The Treasury\n");
  const maps = { "maps/vault.map": vault, "maps/EPISODE.INI": episode, "old/other.map": readFileSync(OTHER_MAP) };
  web.push("me/maps", { ...maps, ...filesIn(SONIC, "sonic/") }, { branch: "new/doors" });
  await app.openAddress("https://github.com/me/maps/tree/new/doors/old");
  await expect(app.title()).toHaveText("other");
  await app.openAddress("https://github.com/me/maps/blob/new/doors/sonic/project/SonLVL.ini");
  await app.chooseLevel(MEADOW);
  await app.openAddress("https://github.com/me/maps/blob/new/doors/maps/vault.map");
  await expect(app.title()).toContainText("The Treasury");
  await stepIntoAChain(app);
  await expectTheSameView(await app.inNewTab(await app.link()), app);
});

test("a changed copy of a repository carries only what differs, and sends none of it", async ({ app, web }, info) => {
  web.push("them/game", filesIn(SONIC));
  const hack = info.outputPath("my hack");
  cpSync(SONIC, hack, { recursive: true });
  cpSync(join(SONIC, "levels/foreground2.bin"), join(hack, "levels/foreground1.bin"));
  const project = join(hack, "project/SonLVL.ini");
  writeFileSync(project, readFileSync(project, "utf8").replaceAll("\n", "\r\n"));
  await app.drop(hack);
  await app.chooseLevel(MEADOW);
  await lookAtTheMeadow(app);

  await app.button("Share").click();
  await app.page.getByLabel("It is a changed copy").check();
  await app.page.getByLabel("Address of another repository").fill("github.com/them/game");
  await app.button("Compare").click();
  await expect(app.page.getByText("Changed:")).toHaveText("Changed: levels/foreground1.bin");
  await expect(app.dialog()).toContainText("with 1 changed file carried in the link");
  const link = await app.page.getByLabel("Link", { exact: true }).inputValue();
  expect(link.length).toBeLessThan(1800);
  expect(web.requests.filter(({ url, headers }) => /hack/.test(url) || headers["content-length"])).toEqual([]);
  await app.button("Close").click();

  web.allowance = 0;
  const other = await app.inNewTab(link);
  await expectTheSameView(other, app);
  // The line that tells of the changed file takes some of the receiver's screen, so the camera differs.
  const withoutCamera = (text: string) => text.replace(/&(at|area)=[^&]*/g, "");
  expect(withoutCamera(await other.link())).toBe(withoutCamera(link));
});

test("the repositories that Open offers make no call to the API", async ({ app, web }) => {
  const offered = JSON.parse(readFileSync(join(FIXTURES, "../web/src/loading/repositories.json"), "utf8"));
  const { title, repository, commit, names } = offered.find(({ repository }) => /xmapedit/.test(repository));
  const paths = Object.keys(names).flatMap((folder) => names[folder].map((name: string) => folder + name));
  const standIn = (path: string) => [path, /\.map$/i.test(path) ? vault : Buffer.from("")];
  web.push(repository, Object.fromEntries(paths.map(standIn)), { commit });
  await app.button("Open").click();
  await app.press(title);
  await app.chooseLevel(/^DOOR-CEILING/);
  await stepIntoAChain(app);
  await expectTheSameView(await app.inNewTab(await app.link()), app);
  expect(web.requestsTo("api.github.com")).toEqual([]);
});

test("a level of Super Mario 64 in 3D, with a pin, opens from GitHub and as a saved page", async ({
  app,
  web,
}, info) => {
  web.push("me/garden", filesIn(join(FIXTURES, "kept/files/garden")));
  await app.openAddress("github.com/me/garden");
  await app.chooseLevel(/garden/i);
  await app.view("eye=0,3000,4000,0,-35&select=object:1&o.frame=30");
  const bare = await app.count(PIN);
  await app.page.keyboard.press("n");
  await app.settled();
  expect(await app.count(PIN)).toBeGreaterThan(bare);
  web.allowance = 0;
  await expectTheSameView(await app.inNewTab(await app.link()), app);
  await expectTheSameView(await app.inNewTab(pathToFileURL(await app.savePage(info.outputPath("3d.html"))).href), app);
});

test("back and forward go through levels and selections, not through every move", async ({ app, page }) => {
  await app.visit("/#example=vault&select=sprite:0");
  await expect(page).toHaveURL(/at=/);
  await page.keyboard.press("Escape");
  await expect(page).not.toHaveURL(/select=/);
  await app.drop(SONIC);
  await app.chooseLevel(MEADOW);
  await expect(page).toHaveURL(/Act%201/);
  await app.openGallery();
  await app.chooseLevel(/Act 2/);
  await expect(page).toHaveURL(/Act%202/);
  const before = page.url();
  await app.press("Zoom in");
  await expect(page).not.toHaveURL(before);
  const last = await app.fingerprint();

  await page.goBack();
  await expect(app.title()).toHaveText("Meadow Zone Act 1");
  await app.openGallery();
  await expect(app.dialog().getByRole("button", { name: /Act 2/ })).toBeVisible();
  await app.press("Close");
  await page.goBack();
  await expect(app.title()).toHaveText("vault");
  await page.goBack();
  await expect(app.panel("object")).toContainText("Toggle switch 0");
  await page.evaluate(() => history.go(3));
  await expect(app.title()).toHaveText("Meadow Zone Act 2");
  await app.settled();
  expect(await app.fingerprint()).toBe(last);
});

test("a pin is put where the user clicked, and its note travels as text", async ({ app, page }) => {
  const note = "<b>Here</b>, 100% & more";
  await app.visit("/#example=vault");
  const bare = await app.count(PIN);
  await app.click(9000, 9000);
  await page.keyboard.press("n");
  await page.getByLabel("Note", { exact: true }).pressSequentially(note);
  const other = await app.inNewTab(await app.link());
  await expect(other.panel("object").getByLabel("Note")).toHaveValue(note);
  expect(await other.count(PIN)).toBeGreaterThan(bare);
  await other.press("Remove");
  expect(await other.count(PIN)).toBe(bare);
});
