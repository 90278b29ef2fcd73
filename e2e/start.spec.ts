// What happens before the module has arrived, and if it never does.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { FIXTURES, type Levelscope, test, VAULT } from "./levelscope";
import { filesIn, MIRROR } from "./web";

const ADDRESS = "https://maps.example/far.map";

/** Visits a link in a new profile, and keeps the module back until `arrive` is called. */
async function start(app: Levelscope, fragment: string) {
  const user = await app.stranger();
  const asked: string[] = [];
  let release: () => void;
  const arrival = new Promise<void>((resolve) => (release = resolve));
  await user.page.route("**/*.wasm", (route) => arrival.then(() => route.continue()));
  user.page.on("request", (request) => /^https:|\/examples\//.test(request.url()) && asked.push(request.url()));
  await user.page.goto(`/#${fragment}`);
  await expect(user.page.getByRole("progressbar")).toBeVisible();
  const arrive = async () => {
    release();
    await expect(user.title()).toBeAttached();
    await user.settled();
  };
  return { user, asked, arrive };
}

test("the first screen's files are all fetched while the module is, and none again", async ({ app }) => {
  const { asked, arrive } = await start(app, "");
  await expect.poll(() => asked.length).toBe(4);
  await arrive();
  expect(asked).toHaveLength(4);
});

test("a file at an address is fetched early, once, and as any stranger's file is", async ({ app, web }) => {
  web.serve(ADDRESS, { "": readFileSync(VAULT) });
  const { user, arrive } = await start(app, `url=${encodeURIComponent(ADDRESS)}`);
  const requests = () => web.requests.filter(({ url }) => url === ADDRESS);
  await expect.poll(() => requests().length).toBe(1);
  expect(requests()[0].headers).not.toHaveProperty("referer");
  await arrive();
  await expect(user.title()).toContainText("far");
  expect(requests()).toHaveLength(1);
});

test("a pinned link's file and the names that it carries are fetched early, and once", async ({ app, web }) => {
  const commit = web.push("me/hack", filesIn(join(FIXTURES, "sonic")));
  const names = deflateSync("art/tiles.bin\0\0").toString("base64url");
  const link = `github=me/hack&commit=${commit}&file=project/SonLVL.ini&level=Meadow Zone Act 1&files=${names}`;
  const { user, arrive } = await start(app, link);
  const paths = () => web.requestsTo(MIRROR).map(({ url }) => url.split(`${commit}/`)[1]);
  await expect.poll(paths).toEqual(["project/SonLVL.ini", "art/tiles.bin"]);
  await arrive();
  await expect(user.title()).toContainText("Meadow");
  expect(paths()).toEqual([...new Set(paths())]);
});

test("a link that is refused fetches nothing of its own", async ({ app, web }) => {
  for (const link of [
    `v=99&url=${ADDRESS}`,
    `long=1&url=${ADDRESS}`,
    `url=${ADDRESS}&run=eNpN`,
    "url=http://maps.example/far.map",
    "url=https://me:secret@maps.example/far.map",
  ]) {
    const { user, arrive } = await start(app, link);
    await arrive();
    await expect(user.page.getByRole("alert")).toBeVisible();
    expect(web.requestsTo("maps.example")).toEqual([]);
  }
});

test("a module that is missing or cut short is reported in place of the progress bar", async ({ app }) => {
  const cutShort = { contentType: "application/wasm", body: Buffer.from("\0asm\x01\0\0\0\x01\x7f") };
  for (const answer of [{ status: 404 }, cutShort]) {
    const user = await app.stranger();
    await user.page.route("**/*.wasm", (route) => route.fulfill(answer));
    await user.page.goto("/#example=vault");
    await expect(user.page.locator("body")).toContainText("Levelscope could not be downloaded");
    await expect(user.page.getByRole("progressbar")).toHaveCount(0);
    await user.page.unroute("**/*.wasm");
    await user.button("Reload this view").click();
    await expect(user.title()).toContainText("vault");
  }
});
