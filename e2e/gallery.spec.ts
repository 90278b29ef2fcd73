// The gallery: its order, its filter, its thumbnails, and what they cost.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { expect, type TestInfo } from "@playwright/test";
import { zipSync } from "fflate";
import { FIXTURES, type Levelscope, test, VAULT } from "./levelscope";
import { MEADOW } from "./views";
import { filesIn } from "./web";

const vault = readFileSync(VAULT);
const SONIC = join(FIXTURES, "sonic");
const INI = `[Episode1]\nTitle=Dusk\nMap1=yard\nMap2=crypt\nMap3=attic\n[Episode2]\nTitle=Dawn\nMap1=bridge
[yard]\nTitle=The Yard\nEndingA=2\nEndingB=3\n[crypt]\nTitle=Cold Crypt\n[attic]\nTitle=Up There\nEndingA=2
[bridge]\nTitle=Last Bridge`;

function campaign(info: TestInfo, more: string[] = []) {
  const maps = Object.fromEntries(["attic", "bridge", "crypt", "yard", ...more].map((name) => [`${name}.map`, vault]));
  const zip = info.outputPath("night_train_v1_2.zip");
  writeFileSync(zip, zipSync({ ...maps, "night.ini": Buffer.from(INI), "broken.map": vault.subarray(0, 900) }));
  return zip;
}

const titles = (app: Levelscope) => app.dialog().locator(".opens");
const card = (app: Levelscope, name: string | RegExp) =>
  app
    .dialog()
    .getByRole("listitem")
    .filter({ has: app.page.getByRole("button", { name }) });
const picture = (app: Levelscope, name: string | RegExp) => card(app, name).locator("img");
const placeholder = (app: Levelscope, name: string | RegExp) => card(app, name).locator(".placeholder");

test("a campaign opens in its INI's order, by episode, with pictures and facts", async ({ app, page }, info) => {
  await app.drop(campaign(info));
  await expect(app.dialog().getByRole("heading", { name: "Night Train" })).toBeVisible();
  await expect(app.dialog()).toContainText("Blood campaign · 5 levels");
  await expect(titles(app)).toHaveText(["The Yard", "Cold Crypt", "Up There"]);
  await expect(card(app, "Up There")).toContainText("Secret level");
  await expect(page.getByRole("img", { name: "1 to 2, 1 to 3 by a secret exit, 3 to 2" })).toBeVisible();
  await expect(card(app, "The Yard")).toContainText(/1 enemy · \d+ \w+/);

  const light = await picture(app, "The Yard").getAttribute("src");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(picture(app, "The Yard")).not.toHaveAttribute("src", light);

  await app.press("Other levels");
  await expect(card(app, "broken")).toContainText("Cannot be opened");
  await titles(app).click();
  await expect(app.dialog().getByRole("alert")).toContainText("cut short");
  await app.press("2 · Dawn");
  await app.chooseLevel(/^Last Bridge/);
  await app.openGallery();
  await expect(card(app, "Last Bridge")).toContainText("Viewing");
});

test("the keyboard alone moves among the cards, filters and opens", async ({ app, page }, info) => {
  await app.drop(campaign(info));
  await expect(titles(app).first()).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(titles(app).nth(1)).toBeFocused();
  await page.keyboard.type("swamp");
  await expect(app.dialog()).toContainText("No level here matches");
  await page.keyboard.press("Escape");
  await expect(titles(app)).toHaveCount(3);
  await page.keyboard.type("e2m1");
  await expect(titles(app)).toHaveText(["Last Bridge"]);
  await page.keyboard.press("Enter");
  await expect(app.dialog()).toHaveCount(0);
  await expect(page).toHaveURL(/file=bridge.map/);
});

test("only the cards in sight get a picture, and a long list grows as it is scrolled", async ({ app }, info) => {
  const more = Array.from({ length: 90 }, (_, index) => `m${index}`);
  await app.drop(campaign(info, more));
  await app.press("Other levels");
  await expect(picture(app, /^m9,/)).toBeVisible();
  await expect(picture(app, /^m40,/)).toHaveCount(0);
  await titles(app).last().scrollIntoViewIfNeeded();
  await card(app, /^m89,/).scrollIntoViewIfNeeded();
  await expect(picture(app, /^m89,/)).toBeVisible();
  await expect(picture(app, /^m30,/)).toHaveCount(0);
});

test("thumbnails ask nothing of a host, and a level has one once it has been opened", async ({ app, page, web }) => {
  web.push("me/hack", filesIn(SONIC));
  await app.openAddress("github.com/me/hack");
  await expect(placeholder(app, /Act 2/)).toBeVisible();
  expect(web.requests.map(({ url }) => url).filter((url) => url.endsWith(".bin"))).toEqual([]);
  await app.chooseLevel(MEADOW);

  web.requests.length = 0;
  await app.openGallery();
  await expect(picture(app, MEADOW)).toBeVisible();
  await expect(placeholder(app, /Act 2/)).toBeVisible();
  await page.goto("about:blank");
  await app.visit();
  await app.openGallery("Recent");
  await expect(picture(app, MEADOW)).toBeVisible();
  expect(web.requests).toEqual([]);
});

test("a level at an address keeps its picture until it is forgotten", async ({ app, page, web }) => {
  web.serve("https://maps.example/far.map", { "": vault });
  await app.openAddress("https://maps.example/far.map");
  await app.openGallery("Recent");
  await expect(picture(app, /^far/)).toBeVisible();
  await page.goto("about:blank");
  await app.visit();
  await app.openGallery("Recent");
  await expect(picture(app, /^far/)).toBeVisible();
  expect(web.requests).toHaveLength(1);
  await app.press("Forget all");
  await expect(titles(app)).toHaveCount(0);
});

test("changing the project file keeps the view", async ({ app, page }, info) => {
  const folder = info.outputPath("hack");
  cpSync(SONIC, folder, { recursive: true });
  cpSync(join(folder, "project/SonLVL.ini"), join(folder, "project/SonLVL-older.ini"));
  await app.drop(folder);
  await app.chooseLevel(MEADOW);
  await app.view("at=448,304,3&select=object:0&pin.1=400,300,Here");
  const view = async () => (await app.link()).split("&").filter((part) => /^(at|select|pin.1)=/.test(part));
  const before = await view();
  expect(before).toHaveLength(3);
  await app.openGallery();
  await page.getByLabel("Project", { exact: true }).selectOption({ label: "SonLVL-older.ini" });
  await expect(page).toHaveURL(/SonLVL-older.ini/);
  expect(await view()).toEqual(before);
});

test("examples open unselected, and a campaign stays on the shelf", async ({ app, page }, info) => {
  await app.drop(campaign(info));
  await app.press("Examples");
  for (const name of ["The showcase", "The vault", "The garden"]) await expect(picture(app, name)).toBeVisible();
  await app.chooseLevel(/^The showcase/);
  await expect(page).toHaveURL(/example=showcase/);
  await expect(page).not.toHaveURL(/select=/);
  await app.openGallery("Night Train");
  await app.chooseLevel(/^Cold Crypt/);
  await expect(page).toHaveURL(/file=crypt.map/);
});

test("the search finds a level by its code", async ({ app, page }) => {
  await app.drop(SONIC);
  await app.chooseLevel(MEADOW);
  await page.keyboard.press("/");
  await page.keyboard.type("mz2");
  await page.getByRole("option", { name: /Meadow Zone Act 2/ }).click();
  await expect(app.title()).toHaveText("Meadow Zone Act 2");
});

for (const [colorScheme, width, height] of [
  ["light", 1366, 768],
  ["dark", 360, 700],
  ["light", 844, 390],
] as const) {
  test(`it fits, and axe finds nothing serious, at ${width} in ${colorScheme}`, async ({ app, page }, info) => {
    await app.drop(campaign(info));
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height });
    await expect(picture(app, "The Yard")).toBeVisible();
    for (const source of ["Night Train", "Lessons", "Open a file or folder"]) {
      await app.dialog().getByRole("navigation").getByRole("button", { name: source }).click();
      await app.settled();
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().include("dialog").analyze();
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
      await expect(app.dialog().getByRole("button", { name: "Close" })).toBeInViewport({ ratio: 1 });
      const spill = (element: Element) => element.scrollWidth - element.clientWidth;
      for (const part of [".top", ".scroller"]) expect(await app.dialog().locator(part).evaluate(spill)).toBe(0);
    }
  });
}
