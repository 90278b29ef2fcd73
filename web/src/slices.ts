/** Work in the module that is done a slice at a time. */
export interface Job {
  /** True once it is done. */
  advance(): boolean;
  /** From 0 to 1. */
  share(): number;
}

/** Work that ends within this many slices is not worth a report. */
const QUIET_SLICES = 4;

/** Lets the browser handle input and paint. A timer would be slowed down, most of all in a hidden tab. */
export function nextTurn(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resume) => {
    port1.onmessage = () => resume(port1.close());
    port2.postMessage(null);
  });
}

/** Does a job to its end, in tasks of its own. It throws once `signal` is aborted. */
export async function inSlices(job: Job, signal: AbortSignal, onShare: (share: number) => void): Promise<void> {
  for (let slices = 0, isDone = false; !isDone; slices++) {
    signal.throwIfAborted();
    isDone = job.advance();
    if (slices >= QUIET_SLICES) onShare(job.share());
    await nextTurn();
  }
  signal.throwIfAborted();
}

/** Frees a job's memory. A job that has crashed refuses, and that must not hide the crash. */
export function release(job: { free(): void }): void {
  try {
    job.free();
  } catch {}
}
