import { expect, test } from "vitest";
import { type Connected, layOut, STEP } from "./route-map";

const level = (number: number, to: number[], is_secret = false): Connected => ({
  number,
  is_secret,
  exits: to.map((each) => ({ to: each, is_secret: false })),
});

test("a secret level hangs between the levels that it joins", () => {
  const [, second, third, secret] = layOut([level(1, [2]), level(2, [3, 4]), level(3, []), level(4, [3], true)]);
  expect(secret.x).toBe((second.x + third.x) / 2);
  expect(secret.y).toBeGreaterThan(second.y);
});

test("no two levels of a long episode touch", () => {
  const stops = layOut(Array.from({ length: 64 }, (_, index) => level(index + 1, [1], index >= 58)));
  for (const [index, one] of stops.entries()) {
    for (const other of stops.slice(index + 1)) {
      expect(Math.hypot(one.x - other.x, one.y - other.y)).toBeGreaterThanOrEqual(STEP);
    }
  }
});
