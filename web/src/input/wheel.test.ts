import { expect, test } from "vitest";
import { Wheel } from "./wheel";

const AT = { x: 5, y: 6 };
const turn = (fields) => ({ deltaX: 0, deltaY: 0, deltaMode: 0, ctrlKey: false, timeStamp: 0, ...fields });

test.each([
  ["a mouse's notch in pixels", { deltaY: -100 }],
  ["a mouse's notch in lines", { deltaY: -3, deltaMode: 1 }],
  ["a pinch", { deltaY: -4, ctrlKey: true }],
])("%s zooms in at the pointer", (_, fields) => {
  const command = new Wheel().read(turn(fields), AT);
  expect(command).toMatchObject({ kind: "zoom", ...AT });
  expect(command.factor).toBeGreaterThan(1);
});

test("a two-finger scroll pans, however fast it gets", () => {
  const wheel = new Wheel();
  expect(wheel.read(turn({ deltaX: 2, deltaY: 3 }), AT)).toEqual({ kind: "pan", dx: -2, dy: -3 });
  expect(wheel.read(turn({ deltaY: 150, timeStamp: 16 }), AT).kind).toBe("pan");
  expect(wheel.read(turn({ deltaY: 150, timeStamp: 1000 }), AT).kind).toBe("zoom");
});

test("a mouse on macOS zooms, by a step that can be seen, however fast it is turned", () => {
  for (const notches of [1, 3, 25]) {
    const command = new Wheel().read(turn({ deltaY: -4.000244140625 * notches }), AT);
    expect(command.kind).toBe("zoom");
    expect(command.factor).toBeGreaterThan(1.09);
  }
  expect(new Wheel().read(turn({ deltaY: -4 }), AT).kind).toBe("pan");
});
