import { expect, type Page } from "@playwright/test";
import { type Levelscope, test } from "./levelscope";

/** Keys and how many frames they are held: the hall's switch, three levers, a running jump onto the lift, the key, the exit. */
const THROUGH_THE_VAULT = `
  none:3 ArrowRight:2 w+Shift:9 none:15 ArrowLeft:1 e:3 ArrowRight:17 w+Shift:22 none:15 ArrowRight:5 w+Shift:28
  none:15 ArrowLeft:12 w+Shift:24 none:15 ArrowRight:13 w+Shift:46 none:15 ArrowRight:5 e:3 ArrowRight:18 w+Shift:16
  none:15 ArrowLeft:21 e:3 ArrowRight:20 w+Shift:15 none:15 ArrowLeft:19 e:3 ArrowLeft:30 w+Shift:34 none:15
  ArrowLeft:12 w+Shift:23 none:15 ArrowRight:16 w+Shift:23 none:15 ArrowLeft:18 w+Shift:26 none:15 ArrowRight:7
  s+d+Shift:12 s+d+Shift+e:4 s+d+Shift+Space:14 none:30 ArrowRight:32 w+Shift:15 none:15 ArrowLeft:44 w+Shift:32
  none:15 ArrowLeft:22 w+Shift:33 none:15 ArrowRight:15 w+Shift:19 none:15 ArrowLeft:5 w+Shift:24 none:15
  ArrowRight:13 w+Shift:29 none:15 ArrowRight:3 w+Shift:26 none:15 ArrowRight:1 e:3 ArrowRight:24 w+Shift:15 none:15
  ArrowLeft:5 w+Shift:42 none:15 e:3`;
const FRAME_MS = 1000 / 30;
/** The page makes up no more than a tenth of a second at a time. */
const FRAMES_AT_ONCE = 3;

const halt = (page: Page) => page.locator(".halt");
const ticker = (page: Page) => page.getByRole("list", { name: "What you have set off" });
const place = async (page: Page) => (await page.locator(".surroundings small").innerText()).match(/-?\d+/g).map(Number);

/** Begins to walk with the page's clock stopped, and returns a way to hold keys for exactly so many frames. */
async function walkByFrames(app: Levelscope) {
  const { page } = app;
  await page.clock.install();
  await app.visit("/?#example=vault");
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press("4");
  // The first picture starts the run's time, and the second puts it half a frame ahead, so that rounding loses none.
  for (let picture = 0; picture < 2; picture++) await page.clock.fastForward(17);
  let [frame, held] = [0, []];
  return async (keys: string[], frames: number) => {
    for (const key of keys.filter((key) => !held.includes(key))) await page.keyboard.down(key);
    for (const key of held.filter((key) => !keys.includes(key))) await page.keyboard.up(key);
    held = keys;
    for (const end = frame + frames; frame < end; ) {
      const next = Math.min(end, frame + FRAMES_AT_ONCE);
      await page.clock.fastForward(Math.round(next * FRAME_MS) - Math.round(frame * FRAME_MS));
      frame = next;
    }
  };
}

test("the vault is walked to its exit by keys alone, and its link opens that walk", async ({ app, page }) => {
  test.slow();
  await page.setViewportSize({ width: 760, height: 520 });
  const hold = await walkByFrames(app);
  for (const stretch of THROUGH_THE_VAULT.trim().split(/\s+/)) {
    const [keys, frames] = stretch.split(":");
    await hold(keys === "none" ? [] : keys.split("+"), Number(frames));
  }
  await page.clock.resume();
  await expect(halt(page)).toContainText("You have finished the level in 0:42");
  await expect(page.getByRole("img", { name: "Eye key: held" })).toBeVisible();

  const link = await app.link();
  expect(link.length).toBeLessThan(700);
  const other = await app.inNewTab(link);
  await expect(halt(other.page)).toContainText("You have finished the level in 0:42");
  await other.button("Watch from the start").click();
  await expect(ticker(other.page)).toContainText("You push Toggle switch 0");
  await other.page.keyboard.press("Escape");
  await expect(other.button("Plan")).toHaveAttribute("aria-pressed", "true");
});

test("the aim tells what Use will do, the ticker what it did, and Esc shows the plan at that moment", async ({
  app,
  page,
}) => {
  await app.panel("object").getByRole("button", { name: "Walk from here" }).click();
  await expect(page.locator(".aim")).toContainText(/Toggle switch 0.*Open Door 1/);
  await page.keyboard.press("e");
  await expect(ticker(page)).toContainText(/You push Toggle switch 0.*Door 1 starts to open/);
  await page.keyboard.press("p");
  await expect(halt(page)).toContainText("Paused");
  const moment = await app.clock().innerText();

  await page.keyboard.press("Escape");
  await expect(app.button("Plan")).toHaveAttribute("aria-pressed", "true");
  await expect(app.clock()).toContainText(moment.split(",")[0]);
  await expect(await app.events()).toContainText("Door 1 starts to open");
});

test("the mouse is locked and turns the player, and losing it ends the walk", async ({ app, page }) => {
  await app.button("Walk").click();
  await expect.poll(() => page.evaluate(() => document.pointerLockElement?.className)).toBe("look");
  await page
    .locator(".look")
    .evaluate((look) => look.dispatchEvent(new PointerEvent("pointermove", { movementX: 750 })));
  await expect.poll(async () => (await place(page))[2]).toBe(0);
  await page.evaluate(() => document.exitPointerLock());
  await expect(app.button("Plan")).toHaveAttribute("aria-pressed", "true");
});

test("fingers move by the stick, look by dragging, and use by a button", async ({ app }) => {
  const phone = await app.stranger({ viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true });
  const { page } = phone;
  await phone.visit();
  await phone.button("Walk from here").tap();
  await page.getByRole("button", { name: "Use", exact: true }).tap();
  await expect(ticker(page)).toContainText("Door 1 starts to open");

  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [[x, y, angle], stick] = [await place(page), await page.locator(".stick").boundingBox()];
  await touch("touchStart", { x: stick.x + stick.width / 2, y: stick.y + stick.height - 20 });
  await expect
    .poll(async () => Math.hypot((await place(page))[0] - x, (await place(page))[1] - y))
    .toBeGreaterThan(300);
  await touch("touchEnd");
  await touch("touchStart", { x: 100, y: 300 });
  await touch("touchMove", { x: 250, y: 300 });
  await touch("touchEnd");
  await expect.poll(async () => (await place(page))[2]).toBe((angle + 256) % 2048);
});

test("without WebGL the same keys walk on the plan, and leave a trail", async ({ app, page }) => {
  await page.addInitScript(`
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind);
    };`);
  await page.reload();
  await app.button("Walk").click();
  await expect(page.getByText("3D needs WebGL 2")).toBeVisible();
  await page.keyboard.down("w");
  await expect(page.locator(".aim")).toContainText("Eye door");
  await expect.poll(() => app.count("11703f")).toBeGreaterThan(40);
  await page.keyboard.up("w");
  await app.button("Stop walking").click();
  await expect(page.getByText("3D needs WebGL 2")).toHaveCount(0);
});
