import { expect, test } from "vitest";
import { isolated } from "./direction";

test("a mark in a name cannot reach the words after it", () => {
  expect(isolated("Gate\u202e object:1")).toBe("Gate object:1");
  expect(isolated("\u2067Gate is On")).toBe("Gate is On");
});

test("words that are written from the right keep their order, and their neighbours' too", () => {
  expect(isolated("שער ראשי 1 → מתג")).toBe("\u2067שער ראשי\u2069 1 → \u2067מתג\u2069");
  expect(isolated(isolated("باب 2"))).toBe(isolated("باب 2"));
  expect(isolated("Door 1 is On.")).toBe("Door 1 is On.");
});
