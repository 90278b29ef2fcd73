import { useSignal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import type { Engine } from "../engine";
import type { HeldButtons } from "../input/held";
import { isLive, sendWalk } from "./keys";

const MOUSE_DEGREES_PER_PIXEL = 0.12;
const DRAG_DEGREES_PER_PIXEL = 0.3;
const RIGHT_BUTTON = 2;

/** Lies over the first-person view, and turns the player's head: by a locked mouse, or by dragging. */
export function LookSurface({ engine, held }: { engine: Engine; held: HeldButtons }) {
  const surface = useRef<HTMLDivElement>(null);
  const isLocked = useSignal(false);
  const drags = useRef(new Map<number, { x: number; y: number }>());
  const wantsMouse = isLive(engine) && !engine.status.value?.walk?.halt;

  const lock = async () => {
    try {
      await surface.current?.requestPointerLock();
    } catch {
      // A frame of another site may not lock the mouse. Dragging still turns.
    }
  };
  useEffect(() => {
    if (!wantsMouse) return undefined;
    const element = surface.current;
    const root = element?.getRootNode();
    const holdsLock = () =>
      (root instanceof Document || root instanceof ShadowRoot) && root.pointerLockElement === element;
    const onChange = () => {
      const wasLocked = isLocked.value;
      isLocked.value = holdsLock();
      // The browser keeps Esc to itself while the mouse is locked, and frees the mouse.
      if (wasLocked && !isLocked.value) sendWalk(engine, { do: document.hasFocus() ? "leave" : "pause" });
    };
    document.addEventListener("pointerlockchange", onChange);
    if (matchMedia("(pointer: fine)").matches) void lock();
    return () => {
      document.removeEventListener("pointerlockchange", onChange);
      isLocked.value = false;
      if (holdsLock()) document.exitPointerLock();
    };
  }, [engine, isLocked, wantsMouse]);

  const look = (dx: number, dy: number, rate: number) =>
    sendWalk(engine, { do: "look", right: dx * rate, up: -dy * rate });
  const endDrag = ({ pointerId }: PointerEvent) => {
    drags.current.delete(pointerId);
    held.release("mouse");
  };
  return (
    <div
      ref={surface}
      class="look"
      aria-hidden="true"
      onPointerDown={(event) => {
        // The level keeps the focus, and so the keys.
        event.preventDefault();
        engine.canvas.parentElement?.focus({ preventScroll: true });
        if (isLocked.value) {
          if (event.button === RIGHT_BUTTON) held.press("mouse", "use");
          else sendWalk(engine, { do: "attack" });
          return;
        }
        event.currentTarget.setPointerCapture(event.pointerId);
        drags.current.set(event.pointerId, { x: event.clientX, y: event.clientY });
        if (!isLive(engine)) engine.send({ kind: "play_or_pause" });
        else if (event.pointerType === "mouse") void lock();
      }}
      onPointerMove={(event) => {
        const from = drags.current.get(event.pointerId);
        if (isLocked.value) {
          look(event.movementX, event.movementY, MOUSE_DEGREES_PER_PIXEL);
        } else if (from) {
          look(event.clientX - from.x, event.clientY - from.y, DRAG_DEGREES_PER_PIXEL);
          drags.current.set(event.pointerId, { x: event.clientX, y: event.clientY });
        }
      }}
      onPointerUp={endDrag}
      onPointerCancel={endDrag}
      onContextMenu={(event) => event.preventDefault()}
    />
  );
}
