import { expect, test } from "vitest";
import { stickKeys } from "./stick";

const SIDEWAYS = ["left", "right"] as const;

test("the stick rests in its middle, has eight directions, and runs at its rim", () => {
  expect(stickKeys(0.1, -0.1, SIDEWAYS)).toEqual([]);
  expect(stickKeys(0.1, -0.6, SIDEWAYS)).toEqual(["forward"]);
  expect(stickKeys(-0.4, 0.4, SIDEWAYS)).toEqual(["back", "left"]);
  expect(stickKeys(1.5, 0, SIDEWAYS)).toEqual(["right", "run"]);
});
