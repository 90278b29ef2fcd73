// Long work can be cancelled, and a PNG has what the canvas shows.

import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { largeMap } from "./large-map";
import { type Levelscope, test } from "./levelscope";

/** Makes every slice as short as can be, and holds the work after that many, until `release` is called. */
async function holdAfter(page: Page, slices: number) {
  await page.evaluate((slices) => {
    const [now, post] = [Date.now, MessagePort.prototype.postMessage];
    const held = [];
    let [skew, left] = [0, slices];
    Date.now = () => now() + ++skew * 1000;
    MessagePort.prototype.postMessage = function (message) {
      if (left-- > 0) post.call(this, message);
      else held.push(() => post.call(this, message));
    };
    window.release = () => {
      [Date.now, MessagePort.prototype.postMessage] = [now, post];
      for (const send of held) send();
    };
  }, slices);
  return () => page.evaluate(() => window.release());
}

/** Presses a button of Share, and gives the size and the RGBA bytes of the PNG that it saves. */
async function savedPicture(app: Levelscope, label: string) {
  await app.button("Share").click();
  const [download] = await Promise.all([app.page.waitForEvent("download"), app.button(label).click()]);
  await app.page.keyboard.press("Escape");
  const { width, height, text } = await app.page.evaluate(
    async (file) => {
      const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(file)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      const { width, height, data } = context.getImageData(0, 0, image.width, image.height);
      return { width, height, text: new Uint8Array(data.buffer).toBase64() };
    },
    readFileSync(await download.path(), "base64"),
  );
  return { width, height, pixels: Buffer.from(text, "base64") };
}

test("opening shows its progress, and Cancel keeps the level that was open", async ({ app, page }, info) => {
  const files = largeMap(info.outputPath(), 160);
  const [title, before] = [await app.title().textContent(), await app.fingerprint()];
  const release = await holdAfter(page, 80);
  const dropping = app.drop(...files);
  await expect(page.getByText("Opening…")).toBeVisible();
  await expect.poll(async () => Number(await page.getByRole("progressbar").getAttribute("value"))).toBeGreaterThan(0);
  await app.button("Cancel").click();
  await release();
  await dropping;
  await app.settled();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect([await app.title().textContent(), await app.fingerprint()]).toEqual([title, before]);

  await app.drop(...files);
  await expect(app.title()).toContainText("large");
});

test("a picture of the whole level can be cancelled, and then saves nothing", async ({ app, page }) => {
  const saved = [];
  page.on("download", (download) => saved.push(download.suggestedFilename()));
  await app.button("Share").click();
  const release = await holdAfter(page, 20);
  await app.button("Whole level").click();
  await app.dialog().getByRole("button", { name: "Cancel" }).click();
  await release();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(app.button("Whole level")).toBeFocused();
  await Promise.all([page.waitForEvent("download"), app.button("This view").click()]);
  expect(saved).toEqual(["vault-view.png"]);
});

for (const [name, view] of [
  ["the plan", ""],
  ["3D", "&eye=2000,4000,12000,-30,-25"],
]) {
  test(`a picture of ${name} is the canvas, on a dense screen in the dark`, async ({ app }) => {
    const user = await app.stranger({
      deviceScaleFactor: 2,
      colorScheme: "dark",
      viewport: { width: 900, height: 600 },
    });
    await user.visit(`/#example=vault&select=sprite:0${view}`);
    const { width, height, pixels } = await savedPicture(user, "This view");
    expect([width, height]).toEqual([1800, 1200]);
    expect(pixels.equals(await user.pixels())).toBe(true);
  });
}

test("a picture of the whole level has the selection and the names, on the page's ground", async ({ app }) => {
  const pictures = [];
  for (const [view, colorScheme] of [
    ["", "light"],
    ["&select=sector:1", "light"],
    ["&hide=names", "light"],
    ["", "dark"],
  ] as const) {
    const user = await app.stranger({ colorScheme });
    await user.visit(`/#example=vault${view}`);
    const { pixels } = await savedPicture(user, "Whole level");
    const ground = await user.page.evaluate(() => getComputedStyle(document.body).backgroundColor);
    expect(pixels.includes(Buffer.from([...ground.match(/\d+/g).map(Number), 255]))).toBe(true);
    expect(pictures.some((other) => other.equals(pixels))).toBe(false);
    pictures.push(pixels);
  }
});
