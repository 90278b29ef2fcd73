import { expect, type Page } from "@playwright/test";
import { type Levelscope, test } from "./levelscope";

/** In the hall of the vault, facing its east door, with the switch that opens it straight ahead. */
const AT_THE_SWITCH = "/#example=vault&eye=2000,640,15360,0,0";
const AT_THE_DOOR = "/#example=vault&hide=wiring,names&eye=7000,1200,14592,0,0";

async function middle(page: Page) {
  const box = await page.locator(".level").boundingBox();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2, box };
}

async function eyeOf(app: Levelscope) {
  const parts = new URLSearchParams((await app.link()).split("#")[1]);
  const [x, height, y, yaw, pitch] = parts.get("eye").split(",").map(Number);
  return { x, height, y, yaw, pitch, orbit: parts.get("orbit") };
}

async function dragBy(page: Page, dx: number, dy: number, button: "left" | "right" = "left") {
  const { x, y } = await middle(page);
  await page.mouse.move(x, y - 100);
  await page.mouse.down({ button });
  await page.mouse.move(x + dx, y - 100 + dy, { steps: 3 });
  await page.mouse.up({ button });
}

/** How many pixels have the door's orange. */
async function doorPixels(app: Levelscope) {
  const pixels = await app.pixels();
  let count = 0;
  for (let i = 0; i < pixels.length; i += 4) count += Number(pixels[i] > 120 && pixels[i] > 1.8 * pixels[i + 2]);
  return count;
}

const isChosen = (app: Levelscope, name: string) => expect(app.button(name)).toHaveAttribute("aria-pressed", "true");

test("a click in 3D selects an object, and the selection stays in the plan", async ({ app, page }) => {
  await app.visit(AT_THE_SWITCH);
  await isChosen(app, "3D");
  const { x, y } = await middle(page);
  await page.mouse.move(x, y);
  await expect(page.locator(".tip")).toContainText("Toggle switch 0");
  await page.mouse.click(x, y);
  await expect(app.panel("object")).toContainText("Toggle switch 0");

  await page.mouse.click(x - 60, y - 50);
  await expect(app.panel("object")).toContainText("Door 1");
  await app.press("Plan");
  expect(await app.link()).toMatch(/^(?!.*eye=).*select=sector:1/);
});

test("a door's pixels move with a step, and move back", async ({ app, page }) => {
  await app.visit(`${AT_THE_DOOR}&select=sprite:0`);
  await app.panel("object").getByRole("button", { name: "Push" }).click();
  await page.keyboard.press("Escape");
  const link = (await app.link()).replace(/&step=[^&]*/, "");
  await app.visit(`${link}&step=16`);
  await app.events();
  await page.getByLabel("Step by").selectOption("frame");
  const before = await doorPixels(app);
  expect(before).toBeGreaterThan(5000);

  await app.press("Step");
  expect(await doorPixels(app)).toBeLessThan(before - 500);
  await app.press("Step back");
  expect(await doorPixels(app)).toBe(before);
});

test("a link restores a flying and an orbiting camera, pixel for pixel", async ({ app, page }) => {
  await app.visit("/#example=vault");
  await app.press("3D");
  for (const camera of ["Fly", "Orbit"]) {
    await app.press(camera);
    const before = await app.fingerprint();
    await dragBy(page, 70, 30);
    await page.mouse.wheel(0, camera === "Fly" ? -100 : 300);
    const link = await app.link();
    expect(link.includes("&orbit=")).toBe(camera === "Orbit");
    const moved = await app.fingerprint();
    expect(moved).not.toBe(before);

    const other = await app.inNewTab(link);
    await isChosen(other, camera);
    expect(await other.fingerprint()).toBe(moved);
    await other.page.close();
  }
});

test("keys, the right button and fingers move the camera", async ({ app, page }) => {
  await app.visit(AT_THE_SWITCH);
  await page.keyboard.down("w");
  await expect(page).not.toHaveURL(/eye=2000,/);
  await page.keyboard.up("w");
  const flown = await eyeOf(app);
  expect(flown.x).toBeGreaterThan(2000);
  expect([flown.height, flown.y]).toEqual([640, 15360]);
  expect(await eyeOf(app)).toEqual(flown);

  await app.view("eye=2000,640,15360,0,0");
  await dragBy(page, 40, 0, "right");
  const slid = await eyeOf(app);
  expect([slid.y < 15360, slid.yaw]).toEqual([true, 0]);

  const [session, { x, y }] = [await page.context().newCDPSession(page), await middle(page)];
  const touch = async (...stages: number[][]) => {
    for (const [index, offsets] of [...stages, []].entries()) {
      const type = index === 0 ? "touchStart" : offsets.length > 0 ? "touchMove" : "touchEnd";
      const touchPoints = offsets.map((offset, id) => ({ x: x + offset, y: y - 100, id }));
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  };
  await touch([-40, 40], [-60, 60], [-80, 80]);
  expect((await eyeOf(app)).x).toBeGreaterThan(slid.x + 1000);
  await touch([0], [-50], [-100]);
  expect((await eyeOf(app)).yaw).toBeCloseTo(18, 0);
});

test("a lost WebGL context shows the plan and why, and 3D comes back as it was", async ({ app, page }) => {
  await page.addInitScript(`
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      const context = getContext.call(this, kind);
      if (kind === "webgl2") window.loser = context.getExtension("WEBGL_lose_context");
      return context;
    };`);
  await app.visit(AT_THE_DOOR);
  await page.reload();
  await isChosen(app, "3D");
  await app.settled();
  const [before, notice] = [await app.fingerprint(), page.getByText("has taken WebGL away")];

  for (const recover of [() => page.evaluate("loser.restoreContext()"), () => app.press("3D")]) {
    await page.evaluate("loser.loseContext()");
    await expect(notice).toBeVisible();
    await isChosen(app, "Plan");
    await app.settled();
    expect(await app.fingerprint()).not.toBe(before);

    await recover();
    await expect(notice).toHaveCount(0);
    await app.settled();
    expect(await app.fingerprint()).toBe(before);
  }
});

test("without WebGL a 3D link opens as the plan, which works, and says why", async ({ app, page }) => {
  await page.addInitScript(`
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind);
    };`);
  await app.visit(AT_THE_SWITCH);
  await page.reload();
  await expect(page.getByText("3D needs WebGL 2")).toBeVisible();
  await isChosen(app, "Plan");
  await app.click(5324, 15360);
  await expect(app.panel("object")).toContainText("Toggle switch 0");
  await app.press("Plan");
  await expect(page.getByText("3D needs WebGL 2")).toHaveCount(0);
});
