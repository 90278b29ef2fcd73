import type { Ink, Part, Shape } from "../../generated/types";
import type { Send } from "./send";

const DASH = 4;
const colour = (ink: Ink) => `var(--ink-${ink})`;

export function Shapes({ shapes }: { shapes: Shape[] }) {
  return (
    <>
      {shapes.map((shape, index) => (
        <ShapeView key={index} shape={shape} />
      ))}
    </>
  );
}

function ShapeView({ shape }: { shape: Shape }) {
  switch (shape.kind) {
    case "fill":
      return <path d={shape.path} fill={colour(shape.ink)} />;
    case "stroke":
      return (
        <path
          d={shape.path}
          stroke={colour(shape.ink)}
          stroke-width={shape.width}
          stroke-dasharray={shape.dashed ? DASH : undefined}
        />
      );
    case "text":
      return (
        <text x={shape.x} y={shape.y} dy=".35em" fill={colour(shape.ink)}>
          {shape.text}
        </text>
      );
  }
}

export function PartView({ part: { shapes, tip, command, current }, send }: { part: Part; send: Send }) {
  const button = command && {
    role: "button" as const,
    tabindex: 0,
    onClick: () => send(command),
    onKeyDown: (event: KeyboardEvent) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      send(command);
    },
  };
  return (
    <g aria-current={current} {...button}>
      {tip !== null && <title>{tip}</title>}
      <Shapes shapes={shapes} />
    </g>
  );
}

/** Whether the pointer is on a part that answers clicks itself. */
export function isOnButton({ target }: Event): boolean {
  return target instanceof Element && target.closest("[role=button]") !== null;
}
