import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Preferences, Side } from "./preferences";

const KEY_STEP = 32;

/** The way in which each panel grows, and the keys that make it larger and smaller. */
const GROWTH = {
  left: { sign: 1, keys: ["ArrowRight", "ArrowLeft"] },
  right: { sign: -1, keys: ["ArrowLeft", "ArrowRight"] },
  bottom: { sign: -1, keys: ["ArrowUp", "ArrowDown"] },
};

/** The draggable edge that resizes its parent dock. The style sheet keeps the size within bounds. */
export function Edge({ side, preferences }: { side: Side; preferences: Preferences }) {
  const edge = useRef<HTMLHRElement>(null);
  const grip = useRef(0);
  const [percent, setPercent] = useState(0);
  const { sign, keys } = GROWTH[side];
  const isFlat = side === "bottom";

  const size = () => edge.current?.parentElement?.[isFlat ? "offsetHeight" : "offsetWidth"] ?? 0;
  const along = (event: PointerEvent) => sign * (isFlat ? event.clientY : event.clientX);
  const resize = (pixels: number | null) => {
    const { [side]: _, ...others } = preferences.choices.peek().sizes;
    preferences.change({ sizes: pixels === null ? others : { ...others, [side]: pixels } });
  };
  useLayoutEffect(() => setPercent(Math.round((100 * size()) / (isFlat ? innerHeight : innerWidth))));

  const grab = (event: PointerEvent) => {
    grip.current = size() - along(event);
    edge.current?.setPointerCapture(event.pointerId);
  };
  const drag = (event: PointerEvent) => {
    if (edge.current?.hasPointerCapture(event.pointerId)) resize(grip.current + along(event));
  };
  const press = (event: KeyboardEvent) => {
    if (event.key === "Enter") resize(null);
    else if (keys.includes(event.key)) resize(size() + (event.key === keys[0] ? KEY_STEP : -KEY_STEP));
    else return;
    event.preventDefault();
  };
  return (
    <hr
      ref={edge}
      class="edge"
      tabIndex={0}
      aria-label={`Size of the ${side} panel`}
      aria-orientation={isFlat ? "horizontal" : "vertical"}
      aria-valuenow={percent}
      title="Drag to resize; double-click to restore"
      onPointerDown={grab}
      onPointerMove={drag}
      onDblClick={() => resize(null)}
      onKeyDown={press}
    />
  );
}
