import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";

const HEIGHTS = ["peek", "half", "full"];
/** A finger that has moved this far is dragging, not tapping. */
const DRAG_PIXELS = 24;

/** The handle of a phone's sheet. A tap goes to the next height, and a drag to the one in its direction. */
export function Grip() {
  const height = useSignal(1);
  const pressedAt = useRef(0);
  const move = (rise: number) => {
    const dragged = Math.max(0, Math.min(HEIGHTS.length - 1, height.value + Math.sign(rise)));
    height.value = Math.abs(rise) < DRAG_PIXELS ? (height.value + 1) % HEIGHTS.length : dragged;
  };
  return (
    <button
      type="button"
      class={`grip ${HEIGHTS[height.value]}`}
      aria-label={`Height of the panel: ${HEIGHTS[height.value]}`}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        pressedAt.current = event.clientY;
      }}
      onPointerUp={({ clientY }) => move(pressedAt.current - clientY)}
      // Only a click that comes from the keyboard has no detail.
      onClick={({ detail }) => detail === 0 && move(0)}
    />
  );
}
