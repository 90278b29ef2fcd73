import { useSignal } from "@preact/signals";
import type { Viewpoint } from "../../generated/types";
import type { Engine } from "../engine";
import type { HeldButtons } from "../input/held";
import { sendWalk } from "./keys";
import { stickKeys } from "./stick";

/** On the plan there is no view to drag, so the stick turns. */
const SIDEWAYS = { eyes: ["left", "right"], plan: ["turn_left", "turn_right"] } as const;
const BUTTONS = [
  { key: "crouch", label: "Crouch" },
  { key: "jump", label: "Jump" },
  { key: "use", label: "Use" },
];

interface Props {
  engine: Engine;
  held: HeldButtons;
  viewpoint: Viewpoint;
}

/** A stick under the left thumb, and buttons under the right. */
export function TouchControls({ engine, held, viewpoint }: Props) {
  return (
    <div class="touch">
      <Stick onChange={(x, y) => held.replace("stick", stickKeys(x, y, SIDEWAYS[viewpoint]))} />
      <div class="touch-buttons">
        <button type="button" class="float" onPointerDown={() => sendWalk(engine, { do: "attack" })}>
          Attack
        </button>
        {BUTTONS.map(({ key, label }) => (
          <button
            key={key}
            type="button"
            class={`float ${key}`}
            onPointerDown={() => held.press(label, key)}
            onPointerUp={() => held.release(label)}
            onPointerCancel={() => held.release(label)}
            onContextMenu={(event) => event.preventDefault()}
          >
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}

/** `onChange` gets the thumb's offset from the middle, in radii. */
function Stick({ onChange }: { onChange: (x: number, y: number) => void }) {
  const knob = useSignal({ x: 0, y: 0 });
  const put = (x: number, y: number) => {
    const length = Math.max(1, Math.hypot(x, y));
    knob.value = { x: x / length, y: y / length };
    onChange(x, y);
  };
  const follow = ({ clientX, clientY, currentTarget }: PointerEvent & { currentTarget: HTMLElement }) => {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    put((2 * (clientX - left)) / width - 1, (2 * (clientY - top)) / width - 1);
  };
  return (
    <div
      class="stick"
      role="img"
      aria-label="Stick: drag to move"
      style={{ "--x": knob.value.x, "--y": knob.value.y }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        follow(event);
      }}
      onPointerMove={(event) => event.currentTarget.hasPointerCapture(event.pointerId) && follow(event)}
      onLostPointerCapture={() => put(0, 0)}
    />
  );
}
