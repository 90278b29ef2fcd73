import { useLayoutEffect, useRef } from "preact/hooks";
import type { Diagram } from "../../generated/types";
import { isOnButton, PartView } from "./PartView";
import type { Send } from "./send";

export function DiagramView({ diagram: { width, height, scale, parts }, send }: { diagram: Diagram; send: Send }) {
  const box = useRef<HTMLDivElement>(null);
  // Scroll only when the current part moves, so that the user can scroll away from it.
  const outline = parts.find((part) => part.current)?.shapes[0];
  const place = outline && "path" in outline ? `${scale} ${outline.path}` : null;
  useLayoutEffect(() => {
    if (place !== null && box.current) reveal(box.current);
  }, [place]);

  // Touch scrolls the diagram natively, so it needs no dragging.
  const grab = (event: PointerEvent) => {
    if (event.pointerType === "mouse" && !isOnButton(event)) box.current?.setPointerCapture(event.pointerId);
  };
  const drag = ({ pointerId, movementX, movementY }: PointerEvent) => {
    if (box.current?.hasPointerCapture(pointerId)) box.current.scrollBy(-movementX, -movementY);
  };
  return (
    <div class="diagram" ref={box} onPointerDown={grab} onPointerMove={drag}>
      <svg aria-label="Diagram" width={width * scale} height={height * scale} viewBox={`0 0 ${width} ${height}`}>
        {parts.map((part, index) => (
          <PartView key={index} part={part} send={send} />
        ))}
      </svg>
    </div>
  );
}

/** Centres the current part on each axis on which it is out of sight. */
function reveal(box: Element): void {
  const [seen, part] = [box.getBoundingClientRect(), box.querySelector("[aria-current=true]")?.getBoundingClientRect()];
  if (!part) return;
  const shift = (low: "left" | "top", high: "right" | "bottom") =>
    part[low] >= seen[low] && part[high] <= seen[high] ? 0 : (part[low] + part[high] - seen[low] - seen[high]) / 2;
  box.scrollBy(shift("left", "right"), shift("top", "bottom"));
}
