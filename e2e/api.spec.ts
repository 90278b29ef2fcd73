// Every method of the npm API, over a whole run of each bundled level.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { EXAMPLES } from "../web/src/loading/examples";
import { ROOT } from "./levelscope";

/** More steps than any bundled level takes to come to rest, but for those that go round for ever. */
const MOST_STEPS = 80;

const library = () => import(pathToFileURL(join(ROOT, "dist/npm/node.js")).href);

test("a step that must wait for time to pass returns", async () => {
  const level = await (await library()).open("example=showcase");
  const frames = [(await level.push("object:1")).frame];
  for (let i = 0; i < 8; i++) frames.push((await level.step()).frame);
  expect(Math.max(...frames.slice(1).map((frame, i) => frame - frames[i]))).toBeGreaterThan(1);
});

test("an action after the level has ended is refused", async () => {
  const level = await (await library()).open("example=vault");
  await level.act({ do: "send", channel: 4, command: 1 });
  await level.goTo(10);
  await expect(level.push("sprite:0")).rejects.toThrow(/ends in this frame/);
});

for (const { name } of EXAMPLES) {
  test(`every method answers over a run of ${name}`, async () => {
    const { open } = await library();
    const level = await open(`example=${name}`);
    expect(level.title).not.toBe("");
    const objects = level.objects();
    for (const { object, name } of objects) expect(level.inspect(object).name).toBe(name);
    // A lesson may open at a later frame.
    const start = await level.reset();
    expect(start.frame).toBe(0);

    const switches = objects.filter(({ object }) => level.inspect(object).fields.push === 1);
    for (const { object } of switches.length > 0 ? switches : [{ object: undefined }]) {
      const moments = [object ? await level.push(object) : start];
      while (moments.length < MOST_STEPS) {
        const next = await level.step();
        if (next.clock === moments.at(-1).clock) break;
        moments.push(next);
      }
      expect(level.moment()).toEqual(moments.at(-1));
      expect((await open(level.link())).moment()).toEqual(moments.at(-1));
      for (const earlier of moments.slice(1, -1).reverse()) expect((await level.stepBack()).clock).toBe(earlier.clock);
      expect((await level.goTo(600)).frame).toBeGreaterThanOrEqual(Math.min(600, moments.at(-1).frame));
      expect(await level.reset()).toEqual(start);
    }
  });
}
