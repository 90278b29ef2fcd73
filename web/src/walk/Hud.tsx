// What stands over the level during a walk.

import { Fragment } from "preact";
import type { Aim, Gauge, Halt, Headline, LegProgress, WalkStatus } from "../../generated/types";
import { useCanvasBox } from "../components/hooks";
import type { Engine } from "../engine";
import { ControlView } from "../sheet/ControlView";
import { GlyphView, Outline } from "../sheet/Signs";
import type { Send } from "../sheet/send";
import { TextView } from "../sheet/TextView";

export function AimLabel({ aim, send }: { aim: Aim; send: Send }) {
  return (
    <div class="float aim">
      <div class="h">
        <GlyphView glyph={aim.glyph} />
        <b>{aim.name}</b>
        <span class="muted">
          <TextView text={aim.state} send={send} />
        </span>
      </div>
      {aim.on_use && (
        <div class="h">
          <kbd>E</kbd>
          <span>
            <TextView text={aim.on_use} send={send} />
          </span>
        </div>
      )}
      {aim.on_attack && (
        <div class="h">
          <kbd>F</kbd>
          {aim.on_attack}
        </div>
      )}
    </div>
  );
}

export function Gauges({ groups, send }: { groups: Gauge[][]; send: Send }) {
  return (
    <div class="float bar gauges">
      {groups.map((gauges, index) => (
        <Fragment key={index}>
          {index > 0 && <span class="sep" />}
          {gauges.map(({ label, glyph, is_lit, value }, place) => (
            <span key={place} class="h" role="img" aria-label={label} title={label}>
              <span class={`key ${is_lit ? "" : "none"}`} style={{ "--k": glyph.colour }}>
                <Outline path={glyph.outline} />
              </span>
              {value.length > 0 && (
                <span>
                  <TextView text={value} send={send} />
                </span>
              )}
            </span>
          ))}
        </Fragment>
      ))}
    </div>
  );
}

export function Ticker({ lines, send }: { lines: Headline[]; send: Send }) {
  return (
    <ol class="ticker" aria-label="What you have set off" aria-live="polite">
      {lines.map(({ time, text }) => (
        <li key={text.map((span) => span.text).join("")} class="float">
          <time>{time}</time>
          <span>
            <TextView text={text} send={send} />
          </span>
        </li>
      ))}
    </ol>
  );
}

export function HaltCard({ halt, send }: { halt: Halt; send: Send }) {
  return (
    <div class="float notice halt" role="status">
      <span>
        <TextView text={halt.text} send={send} />
      </span>
      {halt.controls.map((control) => (
        <ControlView key={control.label} control={control} send={send} />
      ))}
    </div>
  );
}

export function LegTitle({ progress: { leg, legs, title } }: { progress: LegProgress }) {
  return (
    <p class="float bar leg-title">
      <span class="bead">{leg}</span>
      <b>{title}</b>
      <span class="muted">
        Leg {leg} of {legs}
      </span>
    </p>
  );
}

export function Surroundings({ engine, place }: { engine: Engine; place: string }) {
  const box = useCanvasBox(engine.overviewCanvas, (width, height) => engine.resizeOverview(width, height));
  return (
    <div class="float surroundings">
      <div class="minimap" role="img" aria-label="Minimap" ref={box} />
      <small>{place}</small>
    </div>
  );
}

export function Hints({ walk }: { walk: WalkStatus }) {
  const turning = walk.viewpoint === "plan" ? [["← →", "Turn"]] : [];
  const hints = walk.is_replay
    ? [
        ["WASD", "Take over"],
        ["Space", "Play or pause"],
      ]
    : [["WASD", "Move"], ...turning, ["E", "Use"], ["Space", "Jump"]];
  return (
    <div class="float bar hints">
      {[...hints, ["?", "More"]].map(([key, does]) => (
        <span key={key}>
          <kbd>{key}</kbd> {does}
        </span>
      ))}
    </div>
  );
}
