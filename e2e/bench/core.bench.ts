import { test } from "@playwright/test";
import { HAS_CORPUS } from "../levelscope";
import { bareCore, DEATH_EGG, frameRow, MAP, row, sonic, supply } from "./core";

test.skip(!HAS_CORPUS, "the real levels are not here");
test.beforeEach(({ page }) => bareCore(page));

const LARGEST_MAP = "blood/community/fo1m3.MAP";
const LARGEST = [
  ["Death Egg 1", "sonic/s3k", DEATH_EGG],
  ["fo1m3", LARGEST_MAP, MAP],
] as const;
const megabytes = (page) => page.evaluate(() => (window.memory.buffer.byteLength / 1e6).toFixed(0));

test("load", async ({ page }) => {
  for (const [game, source, sonlvl] of [
    ["s1", sonic("Green Hill Zone Act 1"), 630],
    ["s2", sonic("Emerald Hill Zone Act 1"), 2320],
    ["s3k", DEATH_EGG, 770],
  ] as const) {
    await supply(page, `sonic/${game}`);
    const time = await page.evaluate((source) => {
      const times = Array.from({ length: 21 }, () => {
        // A viewer that has the level open would take it for a new save, and compare the two.
        window.renew();
        const start = performance.now();
        window.viewer.openLevel(window.files, source);
        return performance.now() - start;
      });
      return times.sort((a, b) => a - b)[10];
    }, source);
    const work = `Browser: open ${source.level}, with definitions`;
    row(work, `${time.toFixed(1)} ms`, `SonLVL, recorded: ${sonlvl} ms`, `${(sonlvl / time).toFixed(0)} times faster`);
  }
});

test("messages", async ({ page }) => {
  // What the engine delivers in 240,000 ticks.
  const DELIVERIES = 43_199_260;
  const report = (how: string, rate: number) => {
    const [own, ratio] = [`${rate.toFixed(1)} million a second`, `${(rate / 2.1).toFixed(1)} times`];
    row(`Browser: messages on SYN-BUSY, ${how}`, own, "NBlood, recorded: 2.1 million", ratio);
  };
  await supply(page, "blood/synthetic/SYN-BUSY.map");
  for (const isRecorded of [false, true]) {
    const rates = [];
    for (let run = 0; run < 3; run++) {
      const rate = await page.evaluate(
        ([file, isRecorded]) => {
          const start = performance.now();
          return window.files.leaveIdle(file, 60_000, isRecorded) / (performance.now() - start) / 1000;
        },
        [MAP.file, isRecorded] as const,
      );
      rates.push(rate);
    }
    report(isRecorded ? "recorded" : "unrecorded", rates.sort((a, b) => a - b)[1]);
  }
  const seeking = await page.evaluate(
    ([source, deliveries]) => {
      window.viewer.openLevel(window.files, source);
      window.show(3000);
      const start = performance.now();
      window.show(63_000);
      return deliveries / (performance.now() - start) / 1000;
    },
    [MAP, DELIVERIES] as const,
  );
  report("while seeking", seeking);
});

for (const [name, path, source] of LARGEST) {
  test(`pan and zoom ${name}`, async ({ page }) => {
    await supply(page, path);
    const times = await page.evaluate(async (source) => {
      const { viewer } = window;
      viewer.openLevel(window.files, source);
      const toggles = viewer.sheet("layers")[0].items.map(({ control }) => control);
      for (const { on, command } of toggles) if (!on) viewer.apply(command);
      viewer.apply({ kind: "fit" });
      const times = [];
      // In from the whole level to 64 times closer and out again, moving all the while.
      for (let frame = 0; frame < 600; frame++) {
        await new Promise(requestAnimationFrame);
        const move = () => {
          viewer.apply({ kind: "zoom", factor: 64 ** ((frame < 300 ? 1 : -1) / 300), x: 960, y: 540 });
          viewer.apply({ kind: "pan", dx: 12 * Math.cos(frame / 40), dy: 4 * Math.sin(frame / 30) });
          viewer.draw();
          viewer.framing();
        };
        times.push(window.timed(move));
      }
      return times;
    }, source);
    frameRow(`Browser: pan and zoom ${name}, all layers`, times);
    row(`Browser: the module's memory after that`, `${await megabytes(page)} MB`);
  });
}

test("scrub, and an hour's run", async ({ page }) => {
  await supply(page, LARGEST_MAP);
  const slowest = await page.evaluate(async (source) => {
    window.viewer.openLevel(window.files, source);
    window.show(18_000);
    const slowest = await window.scrub();
    window.show(108_000);
    return slowest;
  }, MAP);
  row("Browser: scrub in ten minutes of fo1m3, the slowest of 100 jumps", `${slowest.toFixed(0)} ms`);
  row("Browser: the module's memory after an hour of fo1m3", `${await megabytes(page)} MB`);
});

test("a ten-minute walk", async ({ page }) => {
  test.slow();
  await supply(page, LARGEST_MAP);
  const { slowest, times } = await page.evaluate(async (source) => {
    const { viewer } = window;
    const walk = (command) => viewer.apply({ kind: "walk", command });
    viewer.useForSpace(document.createElement("canvas"));
    viewer.resize(1366, 768, 1);
    viewer.openLevel(window.files, source);
    walk({ do: "enter", viewpoint: "eyes" });
    const heal = { do: "set_inventory", target: "player:1", field: "health", value: 3200 };
    const step = (frame) => {
      if (frame % 30 === 1) viewer.apply({ kind: "act", action: heal });
      walk({ do: "hold", keys: frame % 30 < 20 ? "forward run" : "forward run jump use" });
      walk({ do: "look", right: frame % 97 === 0 ? 123 : 0.9, up: 0 });
      viewer.advance(1 / 30);
    };
    const times = [];
    for (let frame = 0; frame < 18_000; frame++) {
      // A frame in each second is timed with its picture, and so is every part of the walk.
      if (frame % 30 !== 10) {
        step(frame);
        continue;
      }
      await new Promise(requestAnimationFrame);
      times.push(window.timed(() => [step(frame), viewer.draw(), viewer.framing()]));
    }
    walk({ do: "leave" });
    return { slowest: await window.scrub(), times };
  }, MAP);
  frameRow("Browser: a frame of a walk in fo1m3, in 3D", times);
  row("Browser: scrub in that walk of ten minutes, the slowest of 100 jumps", `${slowest.toFixed(0)} ms`);
});

test("levels in turn", async ({ page }) => {
  await supply(page, "sonic/s2");
  const openHundred = async () => {
    await page.evaluate(async () => {
      const sources = window.files.levels("s2").map(({ variants }) => variants[0].source);
      const opens = (source) => {
        try {
          return window.viewer.openLevel(window.files, source);
        } catch {
          // The corpus holds the files of only some of the project's levels.
          return false;
        }
      };
      const whole = sources.filter(opens);
      for (let turn = 0; turn < 100; turn++) {
        opens(whole[turn % whole.length]);
        do await new Promise(requestAnimationFrame);
        while (!window.viewer.draw());
      }
    });
    return megabytes(page);
  };
  row(
    "Browser: the module's memory after 100 levels in turn, and 100 more",
    `${await openHundred()} MB, ${await openHundred()} MB`,
  );
});
