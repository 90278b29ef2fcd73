// The frame: how much of the level it leaves in sight, and that its parts fit every window.

import { expect, type Page } from "@playwright/test";
import { type Levelscope, test } from "./levelscope";

const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
const WINDOWS = [
  [360, 700],
  [667, 375],
  [844, 390],
  [1024, 768],
  [1366, 768],
  [1920, 1080],
];

/** The share of the window in which the level is the topmost thing. */
function uncovered(page: Page) {
  return page.evaluate(() => {
    const found = [];
    for (let y = 2; y < innerHeight; y += 4) {
      for (let x = 2; x < innerWidth; x += 4) found.push(document.elementFromPoint(x, y).matches(".level > canvas"));
    }
    return found.filter(Boolean).length / found.length;
  });
}

/** Tells of floating parts that overlap or leave the window, and of controls that are cut off or covered. */
function misfits(page: Page) {
  return page.evaluate(() => {
    const name = (element) => element.ariaLabel || element.className || element.textContent;
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
    const parts = shown(".frame .float, .hero").map((part) => [part, part.getBoundingClientRect()] as const);
    const found = [];
    for (const [index, [part, box]] of parts.entries()) {
      if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1) {
        found.push(`${name(part)} leaves the window`);
      }
      for (const [other, theirs] of parts.slice(index + 1)) {
        const across = Math.min(box.right, theirs.right) - Math.max(box.left, theirs.left);
        const down = Math.min(box.bottom, theirs.bottom) - Math.max(box.top, theirs.top);
        if (across > 1 && down > 1) found.push(`${name(part)} overlaps ${name(other)}`);
      }
    }
    // A phone's toolbar and a row of tabs scroll sideways on purpose.
    for (const box of shown(".bar:not(.phone .tools), .body, .head, .tray")) {
      if (box.scrollWidth > box.clientWidth + 1) found.push(`${name(box)} is cut off`);
    }
    for (const list of shown("[role=tablist], .tools")) {
      if (list.children.length > 8) found.push(`${name(list)} has more than 8 tabs`);
    }
    return found;
  });
}

test("the level has most of the window", async ({ app, page }) => {
  const phone = await app.stranger(PHONE);
  for (const [address, least] of [
    ["/", 0.75],
    ["/#example=vault", 0.65],
    ["/#example=vault&select=sector:1", 0.55],
  ] as const) {
    for (const [viewer, share] of [
      [app, least],
      [phone, 0.5],
    ] as const) {
      await viewer.page.goto("about:blank");
      await viewer.visit(address);
      expect(await uncovered(viewer.page), address).toBeGreaterThan(share);
    }
  }
  await app.tab("Overview");
  expect(await uncovered(page), "with Overview too").toBeGreaterThan(0.55);
});

const SCENES: Record<string, (app: Levelscope) => Promise<unknown>> = {
  "the first screen": (app) => app.page.goto("about:blank").then(() => app.visit("/")),
  "a new map": (app) => app.visit("/#example=vault"),
  "a selection": (app) => app.visit("/#example=vault&select=sprite:0"),
  "an action": (app) => app.press("Push"),
  Events: (app) => app.press("Step"),
  "Events and Objects": (app) => app.tab("Objects"),
  Layers: (app) => app.tab("Layers"),
  "a level with every tool": (app) => app.visit("/#example=showcase&select=object:1").then(() => app.tab("Runner")),
  "the runner": (app) => app.press("Put at the start"),
  "a lesson": (app) => app.visit("/#example=locks&o.page=2"),
  "3D": (app) => app.visit("/#example=garden&eye=-600,50,-500,90,0&select=object:1"),
};

for (const [width, height] of WINDOWS) {
  test(`nothing overlaps or is cut off at ${width} × ${height}`, async ({ app, page }) => {
    await page.setViewportSize({ width, height });
    for (const [name, show] of Object.entries(SCENES)) {
      await show(app);
      await app.settled();
      expect.soft(await misfits(page), name).toEqual([]);
    }
  });
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`the bundled levels look as they did: ${colorScheme}`, async ({ app, page }) => {
    test.skip(process.platform !== "linux", "the pictures have Linux's fonts");
    await page.emulateMedia({ colorScheme });
    for (const [name, address] of [
      ["showcase", "/"],
      ["vault", "/#example=vault"],
      ["garden", "/#example=garden&select=object:1"],
    ]) {
      await page.goto("about:blank");
      await app.visit(address);
      if (name === "vault") await expect(page.getByText("has not been played")).toBeVisible();
      // Another version of a font changes about a hundredth of the pixels.
      await expect.soft(page).toHaveScreenshot(`${name}-${colorScheme}.png`, { maxDiffPixelRatio: 0.015 });
    }
  });
}

test("a view that is shared from a desktop shows all of it on a phone", async ({ app }) => {
  await app.view("select=sprite:0&at=9000,14000,0.08");
  const areaOf = async (viewer: Levelscope) =>
    new URLSearchParams(await viewer.link()).get("area").split(",").map(Number);
  const phone = await app.stranger(PHONE);
  await phone.visit(await app.link());
  const [seen, shown] = [await areaOf(app), await areaOf(phone)];
  const slack = 4 / (await phone.camera()).zoom;
  expect(
    [seen[0] - shown[0], seen[1] - shown[1], shown[2] - seen[2], shown[3] - seen[3]].filter((gap) => gap < -slack),
  ).toEqual([]);
  await expect(phone.panel("object")).toBeVisible();
});

test("Escape closes the latest panel, and a backslash hides them all", async ({ app, page }) => {
  await app.tab("Objects");
  await page.keyboard.press("\\");
  await expect(page.locator(".float:visible")).toHaveCount(0);
  await page.keyboard.press("\\");
  await page.keyboard.press("Escape");
  await expect(page.locator(".panel")).toHaveClass([/inspector/]);
  await page.keyboard.press("Escape");
  await expect(page.locator(".panel")).toHaveCount(0);
  expect(await app.link()).not.toContain("select=");
});

test("a closed Overview, a panel's size and a fold are remembered", async ({ app, page }) => {
  await app.tab("Properties");
  await page.getByRole("separator", { name: /right/ }).press("ArrowLeft");
  await app.tab("Overview");
  await app.press("Close Overview");
  await page.goto("about:blank");
  await app.visit("/#example=vault");
  await expect(page.locator(".panel")).toHaveCount(0);
  await app.view("select=sector:1");
  await expect(app.panel("what-if")).toHaveAttribute("open");
  expect((await app.panel("object").boundingBox()).width).toBe(372);
});

test("a control that was clicked leaves the keys to the level", async ({ app, page }) => {
  await app.press("Push");
  await page.keyboard.press("Space");
  await app.press("Pause");
  expect((await (await app.events()).textContent()).match(/You push/g)).toHaveLength(1);

  for (const control of [page.getByRole("slider", { name: "Time" }), page.getByLabel("Speed")]) {
    await app.press("Restart");
    await app.press("Push");
    await control.dispatchEvent("pointerdown");
    await control.focus();
    await page.keyboard.press(".");
    await expect(app.clock()).toContainText("step 2");
  }
});

test("Escape cancels putting the runner down", async ({ app, page }) => {
  await app.visit("/#example=showcase");
  await app.tab("Runner");
  await app.press("Put anywhere…");
  await page.keyboard.press("Escape");
  await expect(app.button("Put anywhere…")).toBeVisible();
});

test("the frame and a progress bar show before the module arrives", async ({ page }) => {
  await page.route("**/*.wasm", () => {});
  await page.goto("/", { waitUntil: "commit" });
  await expect(page.getByRole("heading", { name: "Levelscope" })).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeVisible();
});

test("Overview gives way to a selection from the search, which takes the keyboard there", async ({ app, page }) => {
  await app.tab("Overview");
  await page.keyboard.press("/");
  await page.keyboard.type("eye door");
  await page.keyboard.press("Enter");
  await expect(page.locator(".panel")).toHaveClass([/inspector/]);
  await expect(app.panel("inspector")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(app.panel("overview")).toBeVisible();
});

test("Ctrl+Z in a value's box takes back the edit that was entered", async ({ app, page }) => {
  await app.tab("Properties");
  await page.getByLabel("Sends on (TX ID)").fill("999");
  await page.keyboard.press("Enter");
  await expect(app.panel("object")).toContainText("TX 999");
  await page.keyboard.press("Control+z");
  await expect(app.panel("object")).toContainText("TX 100");
  await expect(page.getByLabel("Sends on (TX ID)")).toHaveValue("100");
});
