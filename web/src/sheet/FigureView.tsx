import { useLayoutEffect, useRef } from "preact/hooks";
import type { Figure } from "../../generated/types";
import type { Send } from "./send";

export function FigureView({ figure, send }: { figure: Figure; send: Send }) {
  const { width, height, rgba, scale, caption, command, current } = figure;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (rgba.length === 0) return;
    canvas.current?.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(rgba), width), 0, 0);
  }, [rgba, width]);

  const content = (
    <>
      <canvas
        ref={canvas}
        width={width}
        height={height}
        style={{ width: `${width * scale}px`, imageRendering: scale >= 1 ? "pixelated" : "auto" }}
      />
      <span>{caption}</span>
    </>
  );
  return command ? (
    <button type="button" class="figure" aria-current={current} onClick={() => send(command)}>
      {content}
    </button>
  ) : (
    <div class="figure" aria-current={current}>
      {content}
    </div>
  );
}
