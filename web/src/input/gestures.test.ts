import { expect, test } from "vitest";
import { Gestures } from "./gestures";

function recorder() {
  const sent = [];
  return { sent, gestures: new Gestures((command) => sent.push(command)) };
}

test("a press that barely moves is a click", () => {
  const { sent, gestures } = recorder();
  gestures.down(1, { x: 10, y: 10 }, "ground");
  gestures.move(1, { x: 12, y: 11 });
  gestures.up(1);
  expect(sent).toEqual([{ kind: "click", x: 10, y: 10 }]);
});

test("a longer move pans by the whole distance and does not click", () => {
  const { sent, gestures } = recorder();
  gestures.down(1, { x: 10, y: 10 }, "ground");
  gestures.move(1, { x: 12, y: 10 });
  gestures.move(1, { x: 30, y: 5 });
  gestures.up(1);
  expect(sent).toEqual([{ kind: "pan", dx: 20, dy: -5 }]);
});

test("a move that starts on a draggable object drags it", () => {
  const { sent, gestures } = recorder();
  gestures.down(1, { x: 10, y: 10 }, "draggable");
  gestures.move(1, { x: 30, y: 10 });
  gestures.up(1);
  expect(sent).toEqual([{ kind: "grab", x: 10, y: 10 }, { kind: "drag_to", x: 30, y: 10 }, { kind: "drop" }]);
});

test("two fingers zoom about their middle, and lifting them is no click", () => {
  const { sent, gestures } = recorder();
  gestures.down(1, { x: 0, y: 0 }, "ground");
  gestures.down(2, { x: 100, y: 0 }, "ground");
  gestures.move(2, { x: 200, y: 0 });
  gestures.up(1);
  gestures.up(2);
  expect(sent).toEqual([
    { kind: "slide", dx: 50, dy: 0 },
    { kind: "zoom", factor: 2, x: 100, y: 0 },
  ]);
});
