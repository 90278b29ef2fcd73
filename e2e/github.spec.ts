// Levels on GitHub, for many people behind one address, and in each form that people paste.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { zipSync } from "fflate";
import { FIXTURES, type Levelscope, ROOT, test, VAULT } from "./levelscope";
import { MEADOW } from "./views";
import { ANY_ORIGIN, filesIn, lfsPointer, MIRROR, RAW } from "./web";

const PUPILS = 30;
const vault = readFileSync(VAULT);
const meadow = filesIn(join(FIXTURES, "sonic"));
const garden = filesIn(join(ROOT, "web/public/examples/garden"));

const meadowAt = (commit: string) =>
  `/#github=me/hack&commit=${commit}&file=project/SonLVL.ini&level=Meadow Zone Act 1`;
const alert = (app: Levelscope) => app.page.getByRole("alert").last();

/** With nothing that an earlier visit kept. */
async function visitAfresh(app: Levelscope, link: string) {
  await app.page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await app.page.goto("about:blank");
  await app.visit(link);
}

async function expectWhole(app: Levelscope, title: RegExp | string) {
  await expect(app.title()).toHaveText(title);
  await expect(app.page.getByRole("alert").or(app.tool("Problems"))).toHaveCount(0);
}

for (const [game, files, level, title] of [
  ["Sonic", meadow, "file=project/SonLVL.ini&level=Meadow Zone Act 1", MEADOW],
  ["Super Mario 64", garden, "file=levels/garden/script.c&level=garden", /Garden/],
] as const) {
  test(`a link to a level of ${game} opens for a whole class, with no request to GitHub`, async ({ app, web }) => {
    test.slow();
    const commit = web.push("me/game", files);
    for (let pupil = 0; pupil < PUPILS; pupil++) {
      await visitAfresh(app, `/#github=me/game&commit=${commit}&${level}`);
      await expectWhole(app, title);
    }
    expect(web.requests.length).toBeGreaterThan(10 * PUPILS);
    expect(web.requests).toEqual(web.requestsTo(MIRROR));
  });
}

test("a level of Super Mario 64 shows its collision first, and its run and view outlast the art's arrival", async ({
  app,
  web,
}) => {
  const commit = web.push("me/game", garden);
  web.areRepositoriesLarge = true;
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  // The texture is one that only the mirror is asked for, though it cannot say that the file is absent.
  const textures = garden["levels/garden/texture.inc.c"]
    .toString()
    .replace(/= \{[^}]*\}/, '= {\n#include "lost.i4.inc.c"\n}');
  web.handlers.set(`https://${MIRROR}/gh/me/game@${commit}/levels/garden/texture.inc.c`, (response) =>
    held.then(() => response.writeHead(200, ANY_ORIGIN).end(textures)),
  );
  await app.visit(`/#github=me/game&commit=${commit}&file=levels/garden/script.c&level=garden`);
  await app.press("Step", 3);
  const [link, rawBefore] = [await app.link(), web.requestsTo(RAW).length];
  await app.button("Layers").click();
  const slider = app.page.getByRole("slider", { name: "Art to collision" });
  await expect(app.page.getByRole("slider", { name: "Height cut" })).toBeVisible();
  await expect(slider).toHaveCount(0);

  release();
  await expect(slider).toBeVisible();
  await expect(app.page.getByText("Plain colours stand in for 1 of 2 textures")).toBeVisible();
  expect(await app.link()).toBe(link);
  expect(web.requestsTo(RAW).slice(rawBefore)).toEqual([]);
});

test("with GitHub's limits spent, a large repository opens, though its level names absent files", async ({
  app,
  web,
}) => {
  const commit = web.push("me/hack", meadow);
  web.areRepositoriesLarge = true;
  web.rawAllowance = web.allowance = 0;
  await app.visit(meadowAt(commit));
  await expectWhole(app, MEADOW);
  expect(web.requestsTo(RAW).length).toBeGreaterThan(0);
});

test("with the API spent, the mirror lists a commit, and an offered game opens at its own", async ({ app, web }) => {
  const commit = web.push("me/hack", meadow);
  web.allowance = 0;
  await app.visit(`/#github=me/hack&commit=${commit}&level=Meadow Zone Act 1`);
  await expectWhole(app, MEADOW);

  const [sonic1] = JSON.parse(readFileSync(join(ROOT, "web/src/loading/repositories.json"), "utf8"));
  const project = { "SonLVL INI Files/SonLVL.ini": meadow["project/SonLVL.ini"] };
  web.push(
    sonic1.repository,
    { ...meadow, ...project, "SonED2 v1.0x Projects/objdef/s1obj.lst": Buffer.from("") },
    sonic1,
  );
  await app.visit(`/#github=${sonic1.repository}&level=Meadow Zone Act 2`);
  await expect(app.title()).toHaveText("Meadow Zone Act 2");
  await expect(app.page.getByRole("banner")).toContainText(`at commit ${sonic1.commit.slice(0, 7)}`);
});

test("a link asks for its level's files while the module downloads, by a forecast that may be wrong", async ({
  app,
  web,
}) => {
  const [sonic1] = JSON.parse(readFileSync(join(ROOT, "web/src/loading/repositories.json"), "utf8"));
  web.push(sonic1.repository, meadow, sonic1);
  const link = `/#github=${sonic1.repository}&commit=${sonic1.commit}&file=project/SonLVL.ini&level=Meadow Zone Act 1`;
  const json = { paths: ["art/tiles.bin", "gone.bin"], levels: { "project/SonLVL.ini#Meadow Zone Act 1": [0, 1] } };
  await app.page.route(`**/forecasts/${sonic1.commit}.json`, (route) => route.fulfill({ json }));
  const asked = () => web.requests.map(({ url }) => url).filter((url) => url.endsWith("art/tiles.bin"));
  await app.page.route("**/*.wasm", async (route) => {
    await expect.poll(asked).toHaveLength(1);
    await route.continue();
  });
  await visitAfresh(app, link);
  await expectWhole(app, MEADOW);
  expect(asked()).toHaveLength(1);

  // The browser now has its own forecast, of the files that the level really used.
  web.requests.length = 0;
  await app.page.unrouteAll();
  await app.page.route("**/forecasts/*", () => app.errors.push(new Error("the site was asked again")));
  await app.page.goto("about:blank");
  await app.visit(link);
  await expectWhole(app, MEADOW);
  expect(web.requests).toEqual([]);
});

test("GitHub gives what the mirror does not, and a busy moment on both fails nothing", async ({ app, web }) => {
  const commit = web.push("me/hack", meadow);
  const art = {
    mirror: `https://${MIRROR}/gh/me/hack@${commit}/art/tiles.bin`,
    raw: `https://${RAW}/me/hack/${commit}/art/tiles.bin`,
  };
  for (const [status, text] of [
    [429, ""],
    [403, "Forbidden"],
    [404, "Failed to fetch me/hack from GitHub."],
    [200, "<!doctype html><title>Blocked</title>"],
  ] as const) {
    web.handlers.set(art.mirror, (response) => response.writeHead(status, ANY_ORIGIN).end(text));
    web.requests.length = 0;
    await visitAfresh(app, meadowAt(commit));
    await expectWhole(app, MEADOW);
    expect(web.requestsTo(RAW).map(({ url }) => url)).toEqual([art.raw]);
  }

  for (const address of Object.values(art)) {
    web.handlers.set(address, (response) => web.handlers.delete(address) && response.writeHead(429, ANY_ORIGIN).end());
  }
  await visitAfresh(app, meadowAt(commit));
  await expectWhole(app, MEADOW);
  expect(web.handlers.size).toBe(0);
});

test("a network that blocks the mirror reads from GitHub", async ({ app, web }) => {
  web.blocked.add(MIRROR);
  await app.visit(meadowAt(web.push("me/hack", meadow)));
  await expectWhole(app, MEADOW);
});

test("a zip in a repository, and a raw address, also open with GitHub's limit spent", async ({ app, web }) => {
  web.push("me/maps", { "pack.zip": zipSync({ "packed.map": vault }), "far.map": vault });
  web.rawAllowance = 0;
  await app.openAddress("github.com/me/maps/blob/main/pack.zip");
  await expectWhole(await app.inNewTab(await app.link()), "packed");
  await app.visit(`/#url=https://${RAW}/me/maps/main/far.map`);
  await expectWhole(app, "far");
});

test("only the likeliest projects are fetched, until the rest are asked for", async ({ app, web }) => {
  const other = Buffer.from(meadow["project/SonLVL.ini"].toString().replaceAll("Meadow", "Swamp"));
  const definitions = Object.fromEntries([1, 2, 3].map((number) => [`project/obj${number}.ini`, Buffer.from("[01]")]));
  web.push("me/hack", { ...meadow, ...definitions, "project/other.ini": other });
  await app.openAddress("github.com/me/hack");
  await expect(app.dialog().getByRole("button", { name: MEADOW })).toBeVisible();
  expect(web.requestsTo(MIRROR).map(({ url }) => url.split("/").pop())).toEqual(["SonLVL.ini", "SonLVL.user.ini"]);
  await app.button(/Look for levels in \d+ more files/).click();
  await app.chooseLevel(/Swamp Zone Act 2/);
  await expect((await app.inNewTab("/#github=me/hack&level=Swamp Zone Act 1")).title()).toHaveText("Swamp Zone Act 1");
});

test("a file in Git LFS is fetched from there, whatever the browser has kept", async ({ app, page, web }) => {
  const pointer = lfsPointer(meadow["art/tiles.bin"]);
  await app.visit(meadowAt(web.push("me/hack", meadow)));
  const picture = await app.fingerprint();
  const commit = web.push("me/hack", { ...meadow, "art/tiles.bin": pointer });
  const kept = {
    cache: `levelscope-github@1 me/hack ${commit}`,
    address: `https://${RAW}/me/hack/${commit}/art/tiles.bin`,
  };
  const keptSize = () =>
    page.evaluate(async ({ address }) => (await (await caches.match(address))?.blob())?.size, kept);

  await visitAfresh(app, meadowAt(commit));
  await expect(alert(app)).toContainText("art/tiles.bin is kept in Git LFS, and GitHub does not give it");
  expect(await keptSize()).toBeUndefined();

  await page.evaluate(
    async ([{ cache, address }, text]) => (await caches.open(cache)).put(address, new Response(text)),
    [kept, pointer.toString()] as const,
  );
  web.lfs["art/tiles.bin"] = meadow["art/tiles.bin"];
  await app.press("Try again");
  await expectWhole(app, MEADOW);
  expect(await app.fingerprint()).toBe(picture);
  await expect.poll(keptSize).toBe(meadow["art/tiles.bin"].length);
});

test("a pull request and a release open their own files, and other pages say that they have none", async ({
  app,
  web,
}) => {
  web.push("me/maps", { "old.map": vault });
  const commit = web.pushAside("me/maps", "pulls/12", { "proposed.map": vault });
  web.pushAside("me/maps", "releases/latest", { "released.map": vault });
  await app.openAddress("https://github.com/me/maps/pull/12/files");
  await expectWhole(app, "proposed");
  expect(await app.link()).toContain(`commit=${commit}`);
  await app.openAddress("https://github.com/me/maps/releases/latest");
  await expectWhole(app, "released");
  await app.visit("/#url=https://github.com/me/maps/blob/main/old.map");
  await expectWhole(app, "old");

  for (const [page, message] of [
    ["pull/13", "Pull request 13 of me/maps was not found"],
    ["issues/3", "That page of me/maps shows none of its files"],
  ]) {
    await app.openAddress(`https://github.com/me/maps/${page}`);
    await expect(alert(app)).toContainText(message);
  }
  web.requests.length = 0;
  for (const attachment of ["user-attachments/files/7/a.zip", "me/maps/files/7/a.zip"]) {
    await app.openAddress(`https://github.com/${attachment}`);
    await expect(alert(app).getByRole("link", { name: "Download it" })).toHaveAttribute(
      "href",
      `https://github.com/${attachment}`,
    );
  }
  expect(web.requestsTo("api.github.com")).toEqual([]);
});

test("a map in a repository's archive opens from a link, and Overview names the commit", async ({ app, web }) => {
  const commit = web.push("me/mod", filesIn(join(FIXTURES, "blood/installed")));
  await app.openAddress("github.com/me/mod");
  await app.chooseLevel(/The Vault/);
  const other = await app.inNewTab(await app.link());
  await expect(other.title()).toHaveText("The Vault");
  await expect(await other.tab("Overview")).toContainText(
    `BLOOD.RFF/E1M1.MAP, in me/mod at commit ${commit.slice(0, 7)}`,
  );
});

test("a known game's ROM offers its source, and the button fetches that", async ({ app, web }, info) => {
  const rom = info.outputPath("sonic.md");
  writeFileSync(rom, `${"".padEnd(0x100, "\0")}${"SEGA GENESIS".padEnd(0x80)}GM 00001051-01`);
  await app.drop(rom);
  await expect(alert(app)).toContainText("Its header says Sonic 2");
  expect(web.requests).toEqual([]);
  await app.press("Open Sonic 2 from its source");
  await expect.poll(() => web.requests.map(({ url }) => url).join()).toContain("sonicretro/s2disasm");
});
