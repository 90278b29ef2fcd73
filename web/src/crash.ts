import { signal } from "@preact/signals";
import { Trouble } from "./loading/trouble";

export const OUT_OF_MEMORY =
  "The browser has run out of memory for this page. Close other tabs, or open a smaller level, and try again.";

/** What went wrong, if the WebAssembly core has crashed or failed to load. */
export const crash = signal<string | null>(null);
export const crashCause = signal<"fault" | "memory" | "download">("fault");

export function messageOf(problem: unknown): string {
  return problem instanceof Error ? problem.message : String(problem);
}

/** Browsers have no single kind of error for running out of memory. */
export function isOutOfMemory(problem: unknown): boolean {
  const message = messageOf(problem);
  // A panic reports itself before its trap. Rust traps silently only when it is refused memory.
  if (problem instanceof WebAssembly.RuntimeError) return /unreachable|out of memory/i.test(message);
  if (problem instanceof RangeError) return /allocat|memory/i.test(message);
  // The second message is what a development build throws instead of trapping.
  return /^(out of memory|invalid malloc request)$/i.test(message);
}

/** Only the first report is kept: a panic's own message comes before the trap that follows it. */
export function reportCrash(problem: unknown): void {
  if (crash.peek() !== null) return;
  const isMemory = isOutOfMemory(problem);
  crashCause.value = problem instanceof Trouble ? "download" : isMemory ? "memory" : "fault";
  crash.value = isMemory ? OUT_OF_MEMORY : messageOf(problem);
}

/** Calls into the core, unless it has crashed. A call that throws is a crash. */
export function guarded<T>(call: () => T): T | undefined {
  if (crash.peek() !== null) return undefined;
  try {
    return call();
  } catch (problem) {
    reportCrash(problem);
    return undefined;
  }
}
