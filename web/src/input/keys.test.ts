import { expect, test } from "vitest";
import { commandFor } from "./keys";

const press = (key, code, more = {}) => commandFor({ key, code, shiftKey: false, ...more })?.kind;

test("Shift, and not Caps Lock, turns Undo into Redo", () => {
  expect([press("u", "KeyU"), press("U", "KeyU")]).toEqual(["undo", "undo"]);
  expect([press("U", "KeyU", { shiftKey: true }), press("u", "KeyU", { shiftKey: true })]).toEqual(["redo", "redo"]);
  expect(press("N", "KeyN")).toBe("pin");
});

test("a layout without Latin letters goes by the key's place, and one with them by the letter", () => {
  expect([press("г", "KeyU"), press("Г", "KeyU", { shiftKey: true })]).toEqual(["undo", "redo"]);
  expect([press("ν", "KeyN"), press("ю", "Period"), press("б", "Comma")]).toEqual(["pin", "step_forward", "step_back"]);
  expect([press("u", "KeyF"), press("g", "KeyU")]).toEqual(["undo", undefined]);
  expect([press("à", "Digit0"), press("0", "Digit0", { shiftKey: true })]).toEqual(["fit", "fit"]);
});

test("the system's own keys undo and redo too, and its other shortcuts are left to it", () => {
  expect([press("z", "KeyZ", { ctrlKey: true }), press("z", "KeyY", { metaKey: true })]).toEqual(["undo", "undo"]);
  expect(press("Z", "KeyZ", { ctrlKey: true, shiftKey: true })).toBe("redo");
  expect(press("y", "KeyY", { ctrlKey: true })).toBe("redo");
  expect([press("u", "KeyU", { ctrlKey: true }), press("+", "Equal", { metaKey: true })]).toEqual([
    undefined,
    undefined,
  ]);
});
