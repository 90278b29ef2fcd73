import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { Area, Framing } from "../../generated/types";
import { useCanvasBox } from "../components/hooks";
import type { Engine } from "../engine";

const LARGEST = { width: 240, height: 130 };
/** How long it stays after the camera has come to rest. */
const LINGER_MS = 1800;
/** On a canvas narrower than this, such as a phone's, the minimap shrinks. */
const FULL_SIZE_FROM = 600;

const MOVES = ["pan", "slide", "zoom", "zoom_step", "look_at", "space"];

/** A level that is in sight but for this share at each edge needs no map. */
const MARGIN = 0.15;

function covers(outer: Area, inner: Area, margin: number): boolean {
  const spans = (start: "x" | "y", size: "width" | "height") =>
    outer[start] <= inner[start] + margin * inner[size] &&
    outer[start] + outer[size] >= inner[start] + (1 - margin) * inner[size];
  return spans("x", "width") && spans("y", "height");
}

export function Minimap({ engine }: { engine: Engine }) {
  const isMoving = useSignal(false);
  const camera = useComputed(() => JSON.stringify([engine.framing.value?.visible, engine.framing.value?.eye]));
  useSignalEffect(() => {
    // Opening a level or a panel changes what is visible too, but only the user's own moves call for the map.
    const isMoved = camera.value && MOVES.includes(engine.sent.peek()?.kind ?? "");
    isMoving.value = Boolean(isMoved);
    const timer = setTimeout(() => (isMoving.value = false), LINGER_MS);
    return () => clearTimeout(timer);
  });
  const framing = engine.framing.value;
  if (!framing) return null;
  const percent = framing.zoom_percent;
  return (
    <div class={`float locator ${isMoving.value ? "moving" : ""}`}>
      <WholeLevel engine={engine} framing={framing} />
      {!framing.eye && <small class="zoom-percent">{percent < 10 ? percent.toFixed(1) : Math.round(percent)}%</small>}
    </div>
  );
}

function WholeLevel({ engine, framing }: { engine: Engine; framing: Framing }) {
  const box = useCanvasBox(engine.overviewCanvas, (width, height) => engine.resizeOverview(width, height));
  const { level, visible, eye } = framing;
  const room = Math.min(1, engine.canvas.clientWidth / FULL_SIZE_FROM);
  const scale = Math.min(LARGEST.width / level.width, LARGEST.height / level.height) * room;
  const lookAt = (event: PointerEvent) => {
    const { left, top } = engine.overviewCanvas.getBoundingClientRect();
    engine.send({
      kind: "look_at",
      x: level.x + (event.clientX - left) / scale,
      y: level.y + (event.clientY - top) / scale,
    });
  };
  const pixels = (units: number) => `${Math.round(units * scale)}px`;
  return (
    <div
      class="minimap"
      role="img"
      aria-label="Minimap"
      ref={box}
      hidden={eye ? eye.orbits : covers(visible, level, MARGIN)}
      style={{ width: pixels(level.width), height: pixels(level.height) }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        lookAt(event);
      }}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && lookAt(event)}
    >
      {eye ? (
        <div
          class="minimap-eye"
          style={{ left: pixels(eye.x - level.x), top: pixels(eye.y - level.y), rotate: `${eye.heading}deg` }}
        />
      ) : (
        <div
          class="minimap-window"
          style={{
            left: pixels(visible.x - level.x),
            top: pixels(visible.y - level.y),
            width: pixels(visible.width),
            height: pixels(visible.height),
          }}
        />
      )}
    </div>
  );
}
