import { ChevronDown, ChevronUp, Pause, Play, RotateCcw, StepBack, StepForward } from "lucide";
import type { Transport as Run } from "../../generated/types";
import { Icon } from "../components/Icon";
import { IconButton } from "../components/IconButton";
import type { Engine } from "../engine";
import { TextView } from "../sheet/TextView";
import { Edge } from "./Edge";
import type { Parts } from "./Frame";
import { Grip } from "./Grip";
import { PanelBody } from "./PanelBody";
import { Tabs } from "./Tabs";

const SPEEDS = [0.02, 0.1, 0.25, 0.5, 1, 2, 5, 20, 100];

/** The bar that steers the run, and the panels that open above it. */
export function Transport({ engine, layout }: Parts) {
  const run = engine.status.value?.transport;
  const way = engine.status.value?.walkthrough;
  const panels = layout.panels("transport");
  const panel = panels.find(({ id }) => id === layout.drawerTab.value) ?? panels[0];
  if (!panel) return null;
  const isOpen = layout.shows("drawer");
  const isWide = layout.size.value === "wide";
  return (
    <section class="float transport" aria-label="Time" aria-busy={run?.working} data-covers="bottom">
      {isOpen && (
        <>
          {layout.size.value === "phone" && <Grip />}
          <div class="h">
            <Tabs panels={panels} shown={panel.id} onChoose={(id) => (layout.drawerTab.value = id)} />
            {run && !isWide && <Stride engine={engine} run={run} />}
            {run && !isWide && <Speed engine={engine} run={run} />}
          </div>
          <PanelBody
            key={panel.id}
            engine={engine}
            layout={layout}
            id={panel.id}
            title={panel.title}
            blocks={engine.sheet(panel.id)}
          />
          {isWide && <Edge side="bottom" preferences={layout.preferences} />}
        </>
      )}
      {!isOpen && run?.latest && (
        <p class="say">
          <TextView text={run.latest} send={(command) => engine.send(command)} />
        </p>
      )}
      <div class="bar">
        {run && (
          <>
            <Buttons engine={engine} run={run} isStepping={isOpen} />
            {isOpen && isWide && <Stride engine={engine} run={run} />}
            <Clock clock={run.clock} leg={way?.ends.length ? `Leg ${way.leg} of ${way.legs}` : undefined} />
            <Slider engine={engine} run={run} />
            {isWide && <Speed engine={engine} run={run} />}
            <span class="sep" />
          </>
        )}
        <button type="button" class="btn opener" aria-expanded={isOpen} onClick={() => layout.toggle("drawer")}>
          {run ? "Events" : panel.title}
          <Icon of={isOpen ? ChevronDown : ChevronUp} />
        </button>
      </div>
    </section>
  );
}

interface Props {
  engine: Engine;
  run: Run;
}

function Buttons({ engine, run: { playing }, isStepping }: Props & { isStepping: boolean }) {
  return (
    <>
      <IconButton icon={RotateCcw} label="Restart" onClick={() => engine.send({ kind: "reset" })} />
      <IconButton icon={StepBack} label="Step back" onClick={() => engine.send({ kind: "step_back" })} />
      <IconButton
        icon={playing ? Pause : Play}
        label={playing ? "Pause" : "Play"}
        class="solid"
        onClick={() => engine.send({ kind: "play_or_pause" })}
      />
      <IconButton
        icon={StepForward}
        label="Step"
        text="Step"
        class={isStepping ? "primary" : "soft"}
        onClick={() => engine.send({ kind: "step_forward" })}
      />
    </>
  );
}

function Clock({ clock, leg }: { clock: string; leg: string | undefined }) {
  const [time = ""] = clock.split(",");
  return (
    <output class="clock" aria-live="off" title={clock}>
      {leg ?? time}
      <span class="muted">{leg ? `, ${time}` : clock.slice(time.length)}</span>
    </output>
  );
}

function Slider({ engine, run: { frame, last_frame, marks, clock } }: Props) {
  const legEnds = engine.status.value?.walkthrough?.ends ?? [];
  const end = Math.max(last_frame, ...legEnds);
  const percent = (at: number) => `${(100 * at) / end}%`;
  return (
    <div class="scrub" style={{ "--p": percent(frame) }}>
      {marks.map(([at, mark], index) => (
        <i key={index} class={mark} style={{ left: percent(at) }} />
      ))}
      {legEnds.slice(0, -1).map((at, leg) => (
        <i key={`leg ${leg}`} style={{ left: percent(at) }} />
      ))}
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={clock}
        max={end}
        value={frame}
        onInput={(event) => engine.send({ kind: "go_to", frame: event.currentTarget.valueAsNumber, step: null })}
      />
    </div>
  );
}

function Stride({ engine, run: { stride, strides } }: Props) {
  return (
    <select
      class="quiet muted"
      aria-label="Step by"
      title="How far a step goes"
      value={stride}
      onChange={(event) => engine.send({ kind: "set_stride", stride: event.currentTarget.value })}
    >
      {strides.map(([choice, label]) => (
        <option key={choice} value={choice}>
          by {label}
        </option>
      ))}
    </select>
  );
}

function Speed({ engine, run: { speed } }: Props) {
  return (
    <select
      class="quiet speed"
      aria-label="Speed"
      title="Speed"
      value={speed}
      onChange={(event) => engine.send({ kind: "set_speed", speed: Number(event.currentTarget.value) })}
    >
      {SPEEDS.map((choice) => (
        <option key={choice} value={choice}>
          {choice}×
        </option>
      ))}
    </select>
  );
}
