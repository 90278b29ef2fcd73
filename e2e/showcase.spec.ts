import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT, test } from "./levelscope";

test("on the first screen, one click fires a whole chain", async ({ app, page }) => {
  await page.goto("about:blank");
  await app.visit("/");
  await expect(page.getByRole("heading", { name: "See how a level works." })).toBeVisible();
  const before = await app.fingerprint();
  await app.button("Push Button").click();
  await expect(app.title()).toHaveText("The showcase");
  await expect(await app.events()).toContainText("Beacon turns On");
  expect(await app.fingerprint()).not.toBe(before);
});

test("the runner goes from the start, through the keyed door, to the exit", async ({ app, page }) => {
  await app.visit("/#example=showcase&select=player:1");
  const events = await app.events();
  await app.press("Run Player");
  await page.keyboard.down("ArrowRight");
  await expect(events).toContainText("The level is over", { timeout: 100_000 });
  await page.keyboard.up("ArrowRight");
  await app.tab("Objects");
  await app.panel("objects").getByRole("searchbox").fill("Castle");
  await app.panel("objects").getByRole("button", { name: "Castle door" }).click();
  await expect(app.panel("object")).toContainText("Open · On");
});

test("Tiled's own renderer opens every bundled map", () => {
  test.skip(spawnSync("tmxrasterizer", ["--version"]).error !== undefined, "Tiled is not installed");
  const folder = join(ROOT, "web/public/examples");
  const maps = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".tmx"));
  expect(maps.length).toBeGreaterThan(12);
  for (const map of maps) {
    const env = { ...process.env, QT_QPA_PLATFORM: "offscreen" };
    execFileSync("tmxrasterizer", [join(folder, map), test.info().outputPath("map.png")], { env, stdio: "pipe" });
  }
});
