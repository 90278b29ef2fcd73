import type { Area } from "../../generated/types";
import type { Engine } from "../engine";
import { useCanvasBox } from "./hooks";

const LARGEST = { width: 260, height: 130 };
/** On a canvas narrower than this, such as a phone's, the minimap shrinks. */
const FULL_SIZE_FROM = 600;

function covers(outer: Area, inner: Area): boolean {
  const spans = (start: "x" | "y", size: "width" | "height") =>
    outer[start] <= inner[start] && outer[start] + outer[size] >= inner[start] + inner[size];
  return spans("x", "width") && spans("y", "height");
}

export function Minimap({ engine }: { engine: Engine }) {
  const box = useCanvasBox(engine.overviewCanvas, (width, height) => engine.resizeOverview(width, height));
  const framing = engine.framing.value;
  if (!framing) return <div class="minimap overlay" ref={box} hidden />;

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
      class="minimap overlay"
      role="img"
      aria-label="Minimap"
      ref={box}
      hidden={eye ? eye.orbits : covers(visible, level)}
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
