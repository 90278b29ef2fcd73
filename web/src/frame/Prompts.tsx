import { Pointer } from "lucide";
import { Icon } from "../components/Icon";
import type { Engine } from "../engine";

/** Buttons and pointers that stand over objects on the canvas. */
export function Prompts({ engine }: { engine: Engine }) {
  const scale = engine.magnification.value;
  return engine.framing.value?.prompts.map(({ x, y, label, description, command, beckons }, place) => (
    <div
      key={place}
      class={`prompt ${beckons ? "beckons" : ""}`}
      style={{ left: `${x * scale}px`, top: `${y * scale}px` }}
    >
      {command ? (
        <button type="button" class="push" aria-label={description} onClick={() => engine.send(command)}>
          <Icon of={Pointer} />
          {label}
        </button>
      ) : (
        <svg viewBox="0 0 20 24" role="img" aria-label={description}>
          <path d="M6 1h8v11h5l-9 11-9-11h5z" />
        </svg>
      )}
    </div>
  ));
}
