import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Engine } from "../engine";
import { type Layout, sizeOf } from "./layout";

/** Tells the layout how much room the frame has. */
export function useSize(frame: RefObject<HTMLElement | null>, layout: Layout): void {
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const report = () => (layout.size.value = sizeOf(element.clientWidth, element.clientHeight));
    report();
    const observer = new ResizeObserver(report);
    observer.observe(element);
    return () => observer.disconnect();
  }, [frame, layout]);
}

/** Tells the camera how far the elements that have `data-covers` reach over each edge of the level. */
export function useCover(frame: RefObject<HTMLElement | null>, engine: Engine): void {
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return undefined;
    const covers = (edge = "") => [...element.querySelectorAll(edge ? `[data-covers=${edge}]` : "[data-covers]")];
    const report = () => {
      const whole = element.getBoundingClientRect();
      const reach = (edge: string, depth: (box: DOMRect) => number) => {
        const boxes = covers(edge).map((cover) => cover.getBoundingClientRect());
        return Math.round(Math.max(0, ...boxes.filter(({ height }) => height > 0).map(depth)));
      };
      engine.cover([
        reach("left", ({ right }) => right - whole.left),
        reach("top", ({ bottom }) => bottom - whole.top),
        reach("right", ({ left }) => whole.right - left),
        reach("bottom", ({ top }) => whole.bottom - top),
      ]);
    };
    report();
    const observer = new ResizeObserver(report);
    for (const watched of [element, ...covers()]) observer.observe(watched);
    return () => observer.disconnect();
  });
}
