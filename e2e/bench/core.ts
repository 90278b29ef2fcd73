import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { CORPUS, ROOT } from "../levelscope";

export const row = (...cells: string[]) => console.log(`| ${[...cells, "", ""].slice(0, 4).join(" | ")} |`);

/** A row for frames that `window.timed` has timed. */
export function frameRow(work: string, frames: { whole: number; own: number }[]) {
  const spread = (part: "whole" | "own") => {
    const times = frames.map((frame) => frame[part]).sort((a, b) => a - b);
    const [high, median] = [0.95, 0.5].map((share) => times[Math.ceil(share * times.length) - 1].toFixed(1));
    return `95% under ${high} ms, median ${median} ms`;
  };
  row(work, `Our own work: ${spread("own")}`, `With the browser's: ${spread("whole")}`);
}

/** A blank page with the module as `window.core`, a viewer of 1920 × 1080 as `window.viewer`, and `window.show`. */
export async function bareCore(page: Page) {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await page.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "<body style=margin:0>" }));
  await page.route("**/module/*", (route) =>
    route.fulfill({ path: join(ROOT, "web/generated/wasm", route.request().url().split("/").pop()) }),
  );
  await page.goto("/blank");
  await page.evaluate(`import('/module/levelscope.js').then(async (core) => {
    window.memory = (await core.default()).memory;
    window.core = core;
    const canvas = document.body.appendChild(document.createElement("canvas"));
    window.renew = () => {
      window.viewer?.free();
      window.viewer = new core.CanvasViewer(canvas, document.createElement("canvas"));
      viewer.resize(1920, 1080, 1);
    };
    renew();
    window.show = (frame) => {
      viewer.apply({ kind: "go_to", frame, step: null });
      while (viewer.isBusy()) viewer.advance(0);
      viewer.sheet("events");
      viewer.draw();
    };
    // Without a graphics card, these calls are where the browser copies and draws the pixels itself.
    let inBrowser = 0;
    for (const name of ["drawImage", "putImageData"]) {
      const call = CanvasRenderingContext2D.prototype[name];
      CanvasRenderingContext2D.prototype[name] = function (...values) {
        const start = performance.now();
        call.apply(this, values);
        inBrowser += performance.now() - start;
      };
    }
    window.timed = (work) => {
      const [start, before] = [performance.now(), inBrowser];
      work();
      const whole = performance.now() - start;
      return { whole, own: whole - (inBrowser - before) };
    };
    window.scrub = async () => {
      let slowest = 0;
      for (let jump = 1; jump <= 100; jump++) {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        window.show((jump * 7919) % 18_000);
        slowest = Math.max(slowest, performance.now() - start);
      }
      return slowest;
    };
  })`);
}

/** Makes a file or a folder of the corpus `window.files`. */
export async function supply(page: Page, path: string) {
  const full = join(CORPUS, path);
  const inFolder = () =>
    readdirSync(full, { recursive: true, encoding: "utf8" }).filter((name) => statSync(join(full, name)).isFile());
  const contents = statSync(full).isFile()
    ? [["level.map", readFileSync(full, "base64")]]
    : inFolder().map((name) => [name, readFileSync(join(full, name), "base64")]);
  await page.evaluate((contents) => {
    window.files?.free();
    window.files = new window.core.Files(false);
    for (const [name, bytes] of contents) window.files.supply(name, Uint8Array.fromBase64(bytes));
  }, contents);
}

export const MAP = { file: "level.map", level: null };
export const sonic = (level: string) => ({ file: "SonLVL INI Files/SonLVL.ini", level });
export const DEATH_EGG = sonic("Sonic & Knuckles\\Death Egg Zone Act 1");
