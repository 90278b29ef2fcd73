import { expect } from "@playwright/test";
import { test } from "./levelscope";

const START = { x: 14000, y: 9000, zoom: 0.0625 };

test.beforeEach(({ app }) => app.view(`at=${START.x},${START.y},${START.zoom}`));

test("the mouse drags the level, and its wheel zooms at the pointer", async ({ app, page }) => {
  await page.mouse.move(600, 200);
  await page.mouse.down();
  await page.mouse.move(550, 220, { steps: 5 });
  await page.mouse.up();
  expect(await app.camera()).toEqual({ ...START, x: START.x + 800, y: START.y - 320 });

  const before = await app.locate(12000, 8000);
  await page.mouse.move(before.x, before.y);
  await page.mouse.wheel(0, -300);
  const after = await app.locate(12000, 8000);
  expect((await app.camera()).zoom).toBe(2 * START.zoom);
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(3);
});

test("a trackpad's scroll pans", async ({ app, page }) => {
  await page.mouse.move(600, 200);
  await page.mouse.wheel(10, 20);
  expect(await app.camera()).toEqual({ ...START, x: START.x + 160, y: START.y + 320 });
});

test("two fingers pinch", async ({ app, page }) => {
  const session = await page.context().newCDPSession(page);
  const fingers = (gap) => [-gap, gap].map((offset, id) => ({ id, x: 600 + offset, y: 250 }));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(50) });
  await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(100) });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  expect((await app.camera()).zoom).toBeCloseTo(2 * START.zoom, 4);
});

test("keys pan and zoom, and / searches", async ({ app, page }) => {
  await page.keyboard.press("ArrowRight");
  expect(await app.camera()).toEqual({ ...START, x: START.x + 1280 });
  await page.keyboard.press("+");
  expect((await app.camera()).zoom).toBe(2 * START.zoom);

  await page.keyboard.press("/");
  await expect(page.getByRole("combobox", { name: "Search or run a command" })).toBeFocused();
  await page.keyboard.type("rx 104");
  await page.getByRole("option", { name: /Lift/ }).first().click();
  await expect(app.panel("object")).toContainText("Lift");
});

test("a click on the minimap goes there", async ({ app, page }) => {
  await app.press("Zoom in");
  await page.getByRole("img", { name: "Minimap" }).click({ position: { x: 10, y: 10 } });
  const { x, y } = await app.camera();
  expect(Math.max(x, y)).toBeLessThan(2000);
});
