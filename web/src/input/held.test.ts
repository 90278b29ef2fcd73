import { expect, test } from "vitest";
import { HeldButtons } from "./held";

test("a button is held until the last key on it is let go, and repeats change nothing", () => {
  const changes: string[] = [];
  const held = new HeldButtons((letters) => changes.push(letters.join("")));
  held.press("ArrowRight", "R");
  held.press("ArrowRight", "R");
  held.press("KeyD", "R");
  held.press("Space", "J");
  expect(held.release("ArrowRight")).toBe(true);
  expect(held.release("KeyQ")).toBe(false);
  held.release("KeyD");
  held.releaseAll();
  expect(changes).toEqual(["R", "JR", "J", ""]);
});
