import { signal } from "@preact/signals";

/** What went wrong, once the WebAssembly core can no longer be trusted. */
export const crash = signal<string | null>(null);

export function messageOf(problem: unknown): string {
  return problem instanceof Error ? problem.message : String(problem);
}

/** The first report stands: a panic's own message comes before the trap that follows it. */
export function reportCrash(problem: unknown): void {
  crash.value ??= messageOf(problem);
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
