import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { largeMap } from "../large-map";
import { CORPUS, type Levelscope, test } from "../levelscope";
import { row } from "./core";

const FREEZES = join(CORPUS, "../faults/page-freezes");
const PATIENCE = { timeout: 300_000 };

interface Input {
  name: string;
  files: (folder: string) => string[];
  /** Which of a project's levels to choose, and the part of the gallery that it is in. */
  level?: [string, RegExp];
  title: RegExp;
}

const INPUTS: Input[] = [
  { name: "rnd320x3", files: () => ["rnd320x3.tmx", "s.png"].map((name) => join(FREEZES, name)), title: /rnd320x3/ },
  { name: "1000 × 1000 × 3 cells", files: (folder) => largeMap(folder, 1000), title: /large/ },
  { name: "fan1600", files: () => [join(FREEZES, "fan1600.map")], title: /fan1600/ },
  { name: "fo1m3", files: () => [join(CORPUS, "blood/community/fo1m3.MAP")], title: /fo1m3/ },
  {
    name: "Death Egg 1",
    files: () => [join(CORPUS, "sonic/s3k")],
    level: ["Sonic & Knuckles", /Death Egg.* 1/],
    title: /Death Egg/,
  },
];

/** The browser reports only tasks of over 50 ms. */
function watchTasks() {
  window.longestTask = 0;
  new PerformanceObserver((tasks) => {
    window.longestTask = Math.max(window.longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
  const request = window.requestAnimationFrame;
  window.requestAnimationFrame = (callback) => {
    window.lastFrameAt = performance.now();
    return request(callback);
  };
}

/** Does the work, and waits for the frames that follow it, which finish the picture and the checks. */
async function longestTask({ page }: Levelscope, work: () => Promise<unknown>) {
  await page.evaluate("window.longestTask = 0");
  const began = Date.now();
  await work();
  const seconds = (Date.now() - began) / 1000;
  await page.waitForFunction(() => performance.now() - window.lastFrameAt > 500, null, { polling: 100, ...PATIENCE });
  const longest = await page.evaluate(() => window.longestTask);
  return `${longest > 0 ? longest.toFixed(0) : "under 50"} ms, in ${seconds.toFixed(1)} s`;
}

for (const { name, files, level, title } of INPUTS) {
  test(`longest tasks: ${name}`, async ({ app, page }, info) => {
    const paths = files(info.outputPath());
    test.skip(!paths.every(existsSync), "the level is not on this machine");
    await page.evaluate(watchTasks);
    const open = async () => {
      await app.drop(...paths);
      if (level) {
        await app.dialog().getByText(level[0], { exact: true }).click();
        await app.chooseLevel(level[1]);
      }
      await expect(app.title()).toContainText(title, PATIENCE);
    };
    const save = async () => {
      await app.button("Share").click();
      await Promise.all([page.waitForEvent("download", PATIENCE), app.button("Whole level").click()]);
    };
    row(`Longest task: open ${name}`, await longestTask(app, open));
    row(`Longest task: zoom ${name}`, await longestTask(app, () => app.press("Zoom in", 4)));
    row(`Longest task: PNG of all ${name}`, await longestTask(app, save));
  });
}
