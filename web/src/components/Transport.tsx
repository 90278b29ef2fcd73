import type { Engine } from "../engine";
import { IconButton } from "./IconButton";

const SPEEDS = [0.02, 0.1, 0.25, 0.5, 1, 2, 5, 20, 100];

export function Transport({ engine }: { engine: Engine }) {
  const transport = engine.status.value?.transport;
  if (!transport) return null;
  const { playing, working, speed, stride, strides, clock, frame, last_frame } = transport;
  return (
    <div class="transport" aria-busy={working}>
      <IconButton icon="reset" label="Reset" onClick={() => engine.send({ kind: "reset" })} />
      <IconButton icon="back" label="Step back" onClick={() => engine.send({ kind: "step_back" })} />
      <IconButton
        icon="forward"
        label="Step"
        text="Step"
        primary
        onClick={() => engine.send({ kind: "step_forward" })}
      />
      {strides.length > 1 && (
        <select
          aria-label="Step by"
          title="How far a step goes"
          value={stride}
          onChange={(event) => engine.send({ kind: "set_stride", stride: event.currentTarget.value })}
        >
          {strides.map(([choice, label]) => (
            <option key={choice} value={choice}>
              {label}
            </option>
          ))}
        </select>
      )}
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play"}
        onClick={() => engine.send({ kind: "play_or_pause" })}
      />
      <select
        aria-label="Speed"
        value={speed}
        onChange={(event) => engine.send({ kind: "set_speed", speed: Number(event.currentTarget.value) })}
      >
        {SPEEDS.map((choice) => (
          <option key={choice} value={choice}>
            {choice}×
          </option>
        ))}
      </select>
      <output class="clock" aria-live="off">
        {clock}
      </output>
      <input
        type="range"
        aria-label="Time"
        max={last_frame}
        value={frame}
        onInput={(event) => engine.send({ kind: "go_to", frame: event.currentTarget.valueAsNumber, step: null })}
      />
    </div>
  );
}
