import { type Signal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Pointed } from "../../generated/types";
import { useCanvasBox } from "../components/hooks";
import type { Engine } from "../engine";
import { Gestures, type Spot } from "../input/gestures";
import { pointerCommandFor } from "../input/keys";
import { Wheel } from "../input/wheel";

/** What is under the pointer. It is forgotten when the level or the camera changes, since it would be stale. */
export function usePointed(engine: Engine): Signal<Pointed | null> {
  const pointed = useSignal<Pointed | null>(null);
  const picture = useComputed(() => {
    const { visible, eye } = engine.framing.value ?? {};
    return JSON.stringify([engine.opened.value, visible, eye]);
  });
  useSignalEffect(() => {
    if (picture.value) pointed.value = null;
  });
  return pointed;
}

export function Canvas({ engine, pointed }: { engine: Engine; pointed: Signal<Pointed | null> }) {
  const box = useCanvasBox(engine.canvas, (width, height) => engine.resize(width, height));
  const gestures = useMemo(() => new Gestures((command) => engine.send(command)), [engine]);
  const wheel = useMemo(() => new Wheel(), []);

  const scale = engine.magnification.value;
  const isInSpace = () => engine.status.peek()?.space?.shown === true;
  const spotOf = (event: MouseEvent): Spot => {
    const { left, top } = engine.canvas.getBoundingClientRect();
    return { x: (event.clientX - left) / scale, y: (event.clientY - top) / scale };
  };
  const pointAt = ({ x, y }: Spot) => {
    pointed.value = engine.pointedAt(x, y);
    engine.canvas.style.cursor = pointed.value?.draggable ? "move" : pointed.value?.object ? "pointer" : "grab";
  };

  const middle = engine.middle.value;
  return (
    <div
      class="level"
      role="application"
      aria-label="The level"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys in place of a pointer.
      tabIndex={0}
      ref={box}
      style={{ "--middle-x": `${middle.x}px`, "--middle-y": `${middle.y}px` }}
      onKeyDown={(event) => {
        const command = pointerCommandFor(event, middle.x / scale, middle.y / scale);
        if (!command || event.defaultPrevented) return;
        event.preventDefault();
        engine.send(command);
      }}
      onPointerDown={(event) => {
        if (event.button === 2 && !isInSpace()) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        pointAt(spotOf(event));
        const slides = event.button > 0 || (event.shiftKey && isInSpace());
        const on = slides ? "slide" : pointed.value?.draggable ? "draggable" : "ground";
        gestures.down(event.pointerId, spotOf(event), on);
      }}
      onPointerMove={(event) => {
        if (gestures.active) gestures.move(event.pointerId, spotOf(event));
        else pointAt(spotOf(event));
      }}
      onPointerUp={(event) => gestures.up(event.pointerId)}
      onPointerCancel={(event) => gestures.cancel(event.pointerId)}
      onPointerLeave={(event) => {
        // A finger leaves as soon as it lifts, before its tip could be read.
        if (event.pointerType !== "touch") pointed.value = null;
      }}
      onContextMenu={(event) => isInSpace() && event.preventDefault()}
      onWheel={(event) => {
        event.preventDefault();
        engine.send(wheel.read(event, spotOf(event)));
      }}
    />
  );
}

export function Tip({ pointed }: { pointed: Signal<Pointed | null> }) {
  const { object, beneath = 0, ground } = pointed.value ?? {};
  if (!object && !ground) return null;
  return (
    <div class="float tip">
      {object && (
        <div>
          <strong>{object}</strong>
          {beneath > 0 && <span class="muted"> · {beneath} more here; click again for the next</span>}
        </div>
      )}
      {ground && <div>{ground}</div>}
    </div>
  );
}
