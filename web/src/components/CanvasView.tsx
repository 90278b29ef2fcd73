import { type Signal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Pointed } from "../../generated/types";
import type { Engine } from "../engine";
import { Gestures, type Spot } from "../input/gestures";
import { ADD_PIN, pointerCommandFor } from "../input/keys";
import { Wheel } from "../input/wheel";
import { useCanvasBox } from "./hooks";
import { IconButton } from "./IconButton";
import { Minimap } from "./Minimap";
import { Prompts } from "./Prompts";
import { RunnerPad } from "./RunnerPad";
import { SpaceControls } from "./SpaceControls";
import { UndoButtons } from "./UndoControls";

export function CanvasView({ engine }: { engine: Engine }) {
  const box = useCanvasBox(engine.canvas, (width, height) => engine.resize(width, height));
  const gestures = useMemo(() => new Gestures((command) => engine.send(command)), [engine]);
  const wheel = useMemo(() => new Wheel(), []);
  const pointed = useSignal<Pointed | null>(null);

  // Changes with the level or the 3D camera, which makes the tooltip stale.
  const picture = useComputed(() => `${engine.status.value?.title} ${JSON.stringify(engine.framing.value?.eye)}`);
  useSignalEffect(() => {
    if (picture.value) pointed.value = null;
  });

  const isInSpace = () => engine.status.peek()?.space?.shown === true;
  const spotOf = (event: MouseEvent): Spot => {
    const { left, top } = engine.canvas.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  const pointAt = ({ x, y }: Spot) => {
    pointed.value = engine.pointedAt(x, y);
    engine.canvas.style.cursor = pointed.value?.draggable ? "move" : pointed.value?.object ? "pointer" : "grab";
  };

  return (
    <>
      <div
        class="level"
        role="application"
        aria-label="The level"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys in place of a pointer.
        tabIndex={0}
        ref={box}
        onKeyDown={(event) => {
          const { clientWidth, clientHeight } = event.currentTarget;
          const command = pointerCommandFor(event, clientWidth / 2, clientHeight / 2);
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
      <Prompts engine={engine} />
      <Tip pointed={pointed} />
      <ZoomControls engine={engine} />
      <SpaceControls engine={engine} />
      <Minimap engine={engine} />
      <RunnerPad engine={engine} />
    </>
  );
}

function Tip({ pointed }: { pointed: Signal<Pointed | null> }) {
  const { object, beneath = 0, ground } = pointed.value ?? {};
  if (!object && !ground) return null;
  return (
    <div class="tip overlay">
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

function ZoomControls({ engine }: { engine: Engine }) {
  const percent = engine.framing.value?.zoom_percent ?? 100;
  return (
    <div class="zoom overlay">
      <UndoButtons engine={engine} />
      <IconButton icon="pin" label="Pin a note where you last clicked" onClick={() => engine.send(ADD_PIN)} />
      <IconButton icon="minus" label="Zoom out" onClick={() => engine.send({ kind: "zoom_step", closer: false })} />
      {!engine.framing.value?.eye && (
        <span class="zoom-percent">{percent < 10 ? percent.toFixed(1) : Math.round(percent)}%</span>
      )}
      <IconButton icon="plus" label="Zoom in" onClick={() => engine.send({ kind: "zoom_step", closer: true })} />
      <IconButton icon="fit" label="Show the whole level" onClick={() => engine.send({ kind: "fit" })} />
    </div>
  );
}
