// Progress, and each way in which a link can fail.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { FIXTURES, type Levelscope, test, VAULT } from "./levelscope";
import { MEADOW } from "./views";
import { ANY_ORIGIN, filesIn, MIRROR, RAW } from "./web";

const vault = readFileSync(VAULT);
const SONIC = join(FIXTURES, "sonic");
const ADDRESS = "https://maps.example/far.map";

const alert = (app: Levelscope) => app.page.getByRole("alert").last();

test("a load shows its progress, and can be cancelled", async ({ app, web }) => {
  const before = await app.fingerprint();
  const commit = web.push("me/hack", filesIn(SONIC));
  const hungUp = new Promise((closed) => {
    const stalled = `https://${MIRROR}/gh/me/hack@${commit}/art/tiles.bin`;
    web.handlers.set(stalled, (response) => response.writeHead(200, ANY_ORIGIN).on("close", closed).write("a"));
  });
  await app.openAddress("github.com/me/hack");
  await app.dialog().getByRole("button", { name: MEADOW }).click();
  await expect(app.dialog()).toContainText(/Loading… \d+ of \d+ files, \d+ KB/);
  await app.dialog().getByRole("button", { name: "Cancel" }).click();
  await hungUp;
  await app.press("Close");
  await expect(app.page.getByRole("alert")).toHaveCount(0);
  expect(await app.fingerprint()).toBe(before);
});

test("offline, and then online again", async ({ app, web, context }) => {
  web.serve(ADDRESS, { "": vault });
  await context.setOffline(true);
  await app.openAddress(ADDRESS);
  await expect(alert(app)).toContainText("You are offline, and this is on maps.example.");
  await context.setOffline(false);
  await app.press("Try again");
  await expect(app.title()).toHaveText("far");
});

test("what is not found is named, and the user's own copy restores the view", async ({ app, web }) => {
  web.push("me/maps", { "vault.map": vault });
  for (const [address, message] of [
    [ADDRESS, `${ADDRESS} was not found`],
    ["github.com/me/private", "me/private was not found on GitHub"],
    ["github.com/me/maps/tree/gone", "me/maps/gone was not found on GitHub"],
    ["github.com/me/maps/blob/main/a.map", "a.map was not found in me/maps"],
    ["unreachable.example/a.map", "unreachable.example cannot be reached"],
  ]) {
    await app.openAddress(address);
    await expect(alert(app)).toContainText(message);
  }
  const other = await app.inNewTab(`/#github=me/maps&commit=${"0".repeat(40)}&file=vault.map&step=30`);
  await expect(alert(other)).toContainText("vault.map was not found in me/maps at 0000000");
  await other.press("Open your own copy…");
  await other.pick(VAULT);
  await expect(other.clock()).toContainText("tick 116");
});

test("a host that refuses other sites offers the file as a download", async ({ app, web }) => {
  web.serve(ADDRESS, { "": vault }, {});
  await app.openAddress(ADDRESS);
  await expect(alert(app)).toContainText("does not let other sites read its files");
  await expect(alert(app).getByRole("link", { name: "Download it" })).toHaveAttribute("href", ADDRESS);
});

test("GitHub's limits give only a wait that it states, and no level is shown without its art", async ({ app, web }) => {
  const commit = web.push("me/hack", filesIn(SONIC));
  web.allowance = 0;
  await app.openAddress("github.com/me/hack");
  await expect(alert(app)).toContainText("api.github.com has had too many requests from your network");
  await expect(alert(app)).toContainText("20 minutes");

  web.blocked.add(MIRROR);
  const art = `https://${RAW}/me/hack/${commit}/art/tiles.bin`;
  web.handlers.set(art, (response) => response.writeHead(429, ANY_ORIGIN).end());
  await app.visit(`/#github=me/hack&commit=${commit}&file=project/SonLVL.ini&level=Meadow Zone Act 1`);
  await expect(alert(app)).toContainText(
    `${RAW} has had too many requests from your network. It does not say how long`,
  );
  // Without the header the page cannot read the status, and must not take the file for missing.
  web.handlers.set(art, (response) => response.writeHead(429).end());
  await app.press("Try again");
  await expect(alert(app)).toContainText("GitHub refused a request");
  await expect(app.title()).not.toHaveText(MEADOW);
  web.handlers.clear();
  await app.press("Try again");
  await expect(app.title()).toHaveText(MEADOW);
  await expect(app.tool("Problems")).toHaveCount(0);
  expect(web.requests.filter(({ url }) => url.endsWith("SonLVL.ini"))).toHaveLength(1);
});

test("a repository too large to list asks for a folder, which then opens", async ({ app, web }) => {
  const filler = Object.fromEntries(Array.from({ length: 50 }, (_, index) => [`art/${index}.png`, vault]));
  web.push("me/vast", { ...filler, ...filesIn(SONIC, "games/sonic/") });
  web.mostEntries = 40;
  await app.openAddress("github.com/me/vast");
  await expect(alert(app)).toContainText("too many files for GitHub to list");
  await expect(alert(app).getByRole("link")).toHaveAttribute("href", /github.com\/me\/vast\/tree\//);
  await app.openAddress("github.com/me/vast/tree/main/games/sonic");
  await app.chooseLevel(MEADOW);
  await expect(app.title()).toHaveText(MEADOW);
});

test("a file that has changed at its address says so", async ({ app, web }) => {
  web.serve(ADDRESS, { "": vault });
  await app.openAddress(ADDRESS);
  await app.press("Zoom in");
  web.serve(ADDRESS, { "": readFileSync(join(FIXTURES, "blood/maps/SYN-TX.map")) });
  const other = await app.inNewTab(await app.link());
  await expect(alert(other)).toContainText("far.map has changed at its address since this link was made");
  await other.press("Open your own copy…");
  await other.pick(VAULT);
  expect(await other.fingerprint()).toBe(await app.fingerprint());
});

test("a link that is cut short, newer or too long says so, and stays in the address", async ({ app, page }) => {
  await app.drop(VAULT);
  const carrying = await app.link("Put the level in the link");
  for (const [link, message, wayOn] of [
    [carrying.slice(0, 900), /cut short after \d+ characters/, "Open your own copy…"],
    ["/#v=1&example=vault&run=eNpN", /"run" of this link is damaged/, "Open your own copy…"],
    ["/#v=2&example=vault", /made by a newer Levelscope/, "Reload the page"],
    [`/#example=vault&o.a=${"a".repeat(250_000)}`, /the limit is 250000/, "Open your own copy…"],
  ] as const) {
    await page.goto("about:blank");
    await app.visit(link);
    await expect(alert(app)).toContainText(message);
    await expect(alert(app).getByRole("button", { name: wayOn })).toBeVisible();
    expect(page.url().endsWith(link)).toBe(true);
  }
});

test("a link fetches only over HTTPS, without credentials, and within bounds", async ({ app, web, context }) => {
  for (const [source, message] of [
    ["url=javascript:alert(1)", "Only https addresses"],
    ["url=http://maps.example/a.map", "Only https addresses"],
    ["url=https://me:secret@maps.example/a.map", "user name or password"],
    ["github=me/..", "not the name of a repository"],
  ]) {
    await app.visit(`/#${source}`);
    await expect(alert(app)).toContainText(message);
  }
  expect(web.requests).toEqual([]);

  await context.addCookies([{ name: "session", value: "1", url: ADDRESS, sameSite: "None", secure: true }]);
  web.handlers.set(ADDRESS, (response) => {
    const pour = () => response.write(Buffer.alloc(1 << 20));
    response.writeHead(200, ANY_ORIGIN).on("drain", pour);
    pour();
  });
  await app.visit(`/#url=${ADDRESS}`);
  await expect(alert(app)).toContainText("a file of more than 64 MB, which is past the limit");
  expect(web.requests.map(({ headers }) => [headers.cookie, headers.referer])).toEqual([[undefined, undefined]]);
});

test("the content security policy keeps out scripts that are not the page's", async ({ app, page }) => {
  const refused = await page.evaluate(() => {
    const violation = new Promise((report) =>
      addEventListener("securitypolicyviolation", (it) => report(it.blockedURI)),
    );
    document.body.append(Object.assign(document.createElement("script"), { textContent: "document.title = 'ran'" }));
    return violation;
  });
  expect(refused).toBe("inline");
  await expect(page).not.toHaveTitle("ran");
  app.errors.length = 0;
});

for (const [state, sabotage] of [
  ["blocked", `for (const name of ["indexedDB", "caches"]) Object.defineProperty(window, name, { get: refuse })`],
  ["full", "IDBObjectStore.prototype.put = refuse; Cache.prototype.put = async () => refuse()"],
]) {
  test(`${state} storage costs only the remembering`, async ({ app, web }) => {
    web.push("me/maps", { "far.map": vault });
    const other = await app.stranger();
    await other.page.addInitScript(`const refuse = () => { throw new DOMException("${state}") }; ${sabotage}`);
    await other.visit("/#github=me/maps");
    await expect(other.title()).toHaveText("far");
    await other.drop(VAULT);
    await expect(other.page).toHaveURL(/file=vault.map/);
    await expect(other.page.getByRole("alert")).toHaveCount(0);
    await other.page.reload();
    await other.pick(VAULT);
    await expect(other.dialog()).toHaveCount(0);
  });
}
