import type { TargetedMouseEvent, TargetedPointerEvent } from "preact";
import type { Chart, Strip } from "../../generated/types";
import { isOnButton, PartView, Shapes } from "./PartView";
import type { Send } from "./send";
import { TextView } from "./TextView";

export function ChartView({ chart, send }: { chart: Chart; send: Send }) {
  return (
    <div class="chart">
      {chart.strips.map((strip, index) => (
        <StripView key={index} chart={chart} strip={strip} send={send} />
      ))}
    </div>
  );
}

function StripView({ chart: { first, length, command }, strip, send }: { chart: Chart; strip: Strip; send: Send }) {
  const go = ({ currentTarget, clientX }: TargetedMouseEvent<SVGSVGElement>) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    const offset = Math.floor(((clientX - left) / width) * length);
    send(command, String(first + Math.max(0, Math.min(length - 1, offset))));
  };
  const grab = (event: TargetedPointerEvent<SVGSVGElement>) => {
    if (event.button === 0 && !isOnButton(event)) event.currentTarget.setPointerCapture(event.pointerId);
  };
  // Follows only a release or a sideways move, since a finger may be about to scroll.
  const follow = (event: TargetedPointerEvent<SVGSVGElement>) => {
    const isSideways = event.type === "pointerup" || Math.abs(event.movementX) > Math.abs(event.movementY);
    if (isSideways && !isOnButton(event) && event.currentTarget.hasPointerCapture(event.pointerId)) go(event);
  };
  const name = strip.label.map(({ text }) => text).join("") || "Scale";
  return (
    <div class="strip">
      <div class="strip-head">
        <TextView text={strip.label} send={send} />
        <span class="aside">
          <TextView text={strip.aside} send={send} />
        </span>
      </div>
      <svg aria-label={name} height={strip.height} onPointerDown={grab} onPointerMove={follow} onPointerUp={follow}>
        <svg aria-hidden="true" viewBox={`0 0 ${length} ${strip.height}`} preserveAspectRatio="none">
          <Shapes shapes={strip.shapes} />
        </svg>
        {strip.pins.map(({ at, part }, index) => (
          <svg key={index} role="presentation" x={`${(100 * at) / length}%`}>
            <PartView part={part} send={send} />
          </svg>
        ))}
      </svg>
    </div>
  );
}
