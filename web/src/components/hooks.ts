import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** Where keys are listened for. A viewer inside another site's page takes only those pressed in it. */
export const KeyScope = createContext<EventTarget>(window);

/** Listens on the window for as long as the component is shown. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  { capture = false } = {},
): void {
  const latest = useRef(listener);
  latest.current = listener;
  const scope = useContext(KeyScope);
  useLayoutEffect(() => {
    const target = type === "keydown" ? scope : window;
    const call = (event: Event) => latest.current(event as WindowEventMap[Type]);
    target.addEventListener(type, call, capture);
    return () => target.removeEventListener(type, call, capture);
  }, [type, capture, scope]);
}

export function useMedia(query: string): boolean {
  const [matches, setMatches] = useState(() => matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    return () => {
      media.onchange = null;
    };
  }, [query]);
  return matches;
}

/** Puts a canvas that the engine owns first in a box, and reports the box's size. */
export function useCanvasBox(canvas: HTMLCanvasElement, onSize: (width: number, height: number) => void) {
  const box = useRef<HTMLDivElement>(null);
  const latest = useRef(onSize);
  latest.current = onSize;
  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return undefined;
    element.prepend(canvas);
    const report = () => {
      const [width, height] = [element.clientWidth, element.clientHeight];
      // Whole device pixels, or the browser would stretch the canvas and blur it.
      const exact = (length: number) => `${Math.round(length * devicePixelRatio) / devicePixelRatio}px`;
      Object.assign(canvas.style, { width: exact(width), height: exact(height) });
      latest.current(width, height);
    };
    report();
    const observer = new ResizeObserver(report);
    observer.observe(element);
    // A window that is moved to a screen of another density keeps its size.
    const watching = new AbortController();
    const watchDensity = () => {
      const changed = () => {
        report();
        watchDensity();
      };
      const options = { once: true, signal: watching.signal };
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, options);
    };
    watchDensity();
    return () => {
      observer.disconnect();
      watching.abort();
    };
  }, [canvas]);
  return box;
}
