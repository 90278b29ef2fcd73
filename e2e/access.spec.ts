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
  await audit(app, "the page");
  for (const tab of await app.page.getByRole("tab").all()) {
    await tab.click();
    await app.settled();
    const dock = await tab.evaluate((element) => element.closest(".dock").classList[1]);
    await audit(app, await tab.textContent(), `.dock.${dock}`);
  }
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing serious in a run's panels or the dialogs: ${colorScheme}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await app.drop(VAULT);
    await stepIntoAChain(app);
    await auditEveryPanel(app);
    for (const name of ["Open…", "Share", "Help"]) {
      await app.press(name);
      await audit(app, name, "dialog");
      await app.press("Close");
    }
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
  await app.press("Examples");
  await audit(app, "Examples", "dialog");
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
  await app.press("Help");
  await page.getByLabel("Colours").selectOption("dark");
  await app.press("Close");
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
  await app.visit("/#example=vault&at=0,0,1&select=sprite:0");
  await app.panel("object").getByRole("button", { name: "Door 1" }).first().press("Enter");
  await page.keyboard.press("Escape");
  await expect(page.locator(".sheet-title", { hasText: "Door 1" })).toHaveCount(0);
  await tabTo("The level");
  await page.keyboard.press("Enter");
  await expect(app.panel("object")).toContainText("Door 1");

  await app.panel("object").getByRole("button", { name: "Toggle switch 0" }).first().press("Enter");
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
  expect(await phone.camera()).toEqual(await app.camera());
  const sizes = (canvas: HTMLCanvasElement) => [canvas.width, canvas.clientWidth];
  expect(await phone.page.locator(".level canvas").evaluate(sizes)).toEqual([1080, 360]);

  await phone.button("Step").tap();
  await expect(phone.clock()).toContainText("tick 120");
  for (const control of await phone.page.locator("header > button, .transport > *").all()) {
    await expect(control).toBeInViewport({ ratio: 1 });
  }
  for (const name of ["Open…", "Examples", "Share", "Help"]) {
    await phone.button(name).tap();
    expect(await phone.dialog().evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth), name).toBe(0);
    await phone.button("Close").tap();
  }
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
