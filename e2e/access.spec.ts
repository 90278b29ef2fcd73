// The page for everyone: screen readers, keyboards, phones, dense screens, light and dark.

import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { FIXTURES, type Levelscope, test, VAULT } from "./levelscope";
import { lookAtTheMeadow, MEADOW, stepIntoAChain } from "./views";

const PHONE = { viewport: { width: 360, height: 700 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

async function audit(app: Levelscope, what: string, part?: string) {
  const axe = new AxeBuilder({ page: app.page }).setLegacyMode();
  const { violations } = await (part ? axe.include(part) : axe).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  const told = serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect.soft(told, what).toEqual([]);
}

async function auditEveryPanel(app: Levelscope) {
  const { page } = app;
  const auditOpen = async (part: string) => {
    const closed = page.locator(`${part} details:not([open]) > summary`).filter({ visible: true });
    while (await closed.count()) await closed.first().click();
    await app.settled();
    await audit(app, part, part);
  };
  const auditTabs = async (part: string) => {
    await auditOpen(part);
    for (const tab of await page.locator(`${part} [role=tab][aria-selected=false]`).elementHandles()) {
      await tab.click();
      await auditOpen(part);
    }
  };
  await audit(app, "the page");
  if (await app.panel("object").count()) await auditOpen(".inspector");
  if (await app.button("Show all tools").count()) await app.press("Show all tools");
  for (const tool of await page.locator(".tools > button").all()) {
    if ((await tool.getAttribute("aria-expanded")) === "false") await tool.click();
    await auditTabs(".panel.tool");
  }
  await app.tab("Layers");
  await auditOpen(".panel.layers");
  if (await page.locator(".opener").count()) await app.events().then(() => auditTabs(".transport"));
}

/** Opens each dialog in turn. */
async function forEachDialog(app: Levelscope, look: (name: string) => Promise<void>) {
  for (const name of ["Share", "Search or run a command", "Help"]) {
    if (name === "Help") await app.press("Levelscope menu");
    await app.press(name);
    await look(name);
    await app.press("Close");
  }
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing serious in a run's panels or the dialogs: ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.drop(VAULT);
    await stepIntoAChain(app);
    await auditEveryPanel(app);
    await forEachDialog(app, (name) => audit(app, name, "dialog"));
  });
}

test("axe finds nothing serious in a Sonic level's panels", async ({ app }) => {
  await app.drop(join(FIXTURES, "sonic"));
  await audit(app, "the list of levels");
  await app.chooseLevel(MEADOW);
  await lookAtTheMeadow(app);
  await auditEveryPanel(app);
});

test("axe finds nothing serious on the first screen, among the examples or in a lesson", async ({ app }) => {
  await app.visit("/");
  await audit(app, "the first screen");
  await app.button(/Learn triggers/).click();
  await audit(app, "the lessons", "dialog");
  await app.chooseLevel(/Channels/);
  await auditEveryPanel(app);
});

test("axe finds nothing serious in a Super Mario 64 level's panels", async ({ app }) => {
  await app.visit("/#example=garden&select=object:1");
  await auditEveryPanel(app);
});

test("the colours follow the system until the user chooses", async ({ app, page }) => {
  const isDark = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)) < 128);
  await page.emulateMedia({ colorScheme: "dark" });
  expect(await isDark()).toBe(true);
  await page.emulateMedia({ colorScheme: "light" });
  expect(await isDark()).toBe(false);
  await app.press("Levelscope menu");
  await app.press("Dark");
  await page.reload();
  await expect.poll(isDark).toBe(true);
});

test("the keyboard alone selects on the canvas, pushes, steps and shares", async ({ app, page }) => {
  const tabTo = async (name: string) => {
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    for (let presses = 0; (await focused()) !== name; presses++) {
      expect(presses, `${name} is within reach`).toBeLessThan(150);
      await page.keyboard.press("Tab");
    }
  };
  const search = async (words: string) => {
    await page.keyboard.press("/");
    await page.keyboard.type(words);
    await page.keyboard.press("Enter");
  };
  await app.visit("/#example=vault&at=0,0,1");
  await search("door 1");
  await expect(app.panel("object")).toContainText("Door 1");
  await page.keyboard.press("Escape");
  await expect(app.panel("object")).toHaveCount(0);
  await tabTo("The level");
  await page.keyboard.press("Enter");
  await expect(app.panel("object")).toContainText(/sector \d/i);

  await search("toggle switch 0");
  await tabTo("Push");
  await page.keyboard.press("Enter");
  await page.keyboard.press(".");
  await expect(app.clock()).toContainText("step 2");
  await tabTo("Share");
  await page.keyboard.press("Enter");
  await tabTo("Copy link");
  await page.keyboard.press("Escape");
  await expect(app.button("Share")).toBeFocused();
  await page.keyboard.press("?");
  await expect(app.dialog()).toContainText("Step forward");
});

test("on a phone a link shows the same step, sharply, and all of it fits", async ({ app }) => {
  await app.visit("/#example=vault");
  await stepIntoAChain(app);
  const phone = await app.stranger(PHONE);
  await phone.visit(await app.link());
  await expect(phone.clock()).toHaveText(await app.clock().textContent());
  const sizes = (canvas: HTMLCanvasElement) => [canvas.width, canvas.clientWidth];
  expect(await phone.page.locator(".level canvas").evaluate(sizes)).toEqual([1080, 360]);

  await phone.button("Step").tap();
  await expect(phone.clock()).toContainText("tick 120");
  await forEachDialog(phone, async (name) => {
    expect(await phone.dialog().evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth), name).toBe(0);
  });
  expect(await phone.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await audit(phone, "the page on a phone");
});

test("with reduced motion, nothing moves while a load waits", async ({ app, page, web }) => {
  await app.visit("/");
  web.handlers.set("https://maps.example/a.map", () => {});
  await page.evaluate(() => location.assign("#url=https://maps.example/a.map"));
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await expect(page.getByRole("progressbar")).toBeHidden();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await app.press("Cancel");
});
