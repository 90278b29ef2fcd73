// The open level as a PNG. Both kinds are drawn by the canvas back end, so they have what the canvas has.

import { isOutOfMemory, messageOf, OUT_OF_MEMORY, reportCrash } from "../crash";
import { saveBlob, saveFile } from "../download";
import type { Engine } from "../engine";
import { inSlices, release } from "../slices";

type Report = (share: number) => void;

/** The canvas as it is, with a pixel for each of the screen's. */
export function saveView(engine: Engine): Promise<void> {
  return asTask(engine, "Saving this view…", async (signal) => {
    const { viewer, canvas } = engine;
    // Some terrain may still be missing or blurred.
    await inSlices({ advance: () => viewer.draw(), share: () => 0 }, signal, () => {});
    const name = viewer.fileName("-view.png");
    const file = await new Promise<Blob | null>((done) => canvas.toBlob(done));
    signal.throwIfAborted();
    if (!file || !name) throw new Error("The browser could not make a picture of this view.");
    saveBlob(name, file);
  });
}

export function saveWholeLevel(engine: Engine): Promise<void> {
  return asTask(engine, "Saving the whole level…", async (signal, report) => {
    const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    if (!context) throw new Error("The browser has no canvas to spare for the picture.");
    const poster = engine.viewer.beginPoster(context);
    try {
      await inSlices(poster, signal, report);
      saveFile(poster.takeFile());
    } finally {
      release(poster);
    }
  });
}

/** Shows the work with its progress and a way to cancel it. It takes the place of any task before it. */
async function asTask(engine: Engine, label: string, work: (signal: AbortSignal, report: Report) => Promise<void>) {
  const controller = new AbortController();
  const cancel = () => {
    controller.abort();
    if (engine.task.peek()?.cancel === cancel) engine.task.value = null;
  };
  engine.task.peek()?.cancel();
  engine.task.value = { label, share: null, cancel };
  try {
    await work(controller.signal, (share) => {
      engine.task.value = { label, share, cancel };
    });
  } catch (problem) {
    if (problem instanceof WebAssembly.RuntimeError) reportCrash(problem);
    else if (!controller.signal.aborted)
      engine.error.value = isOutOfMemory(problem) ? OUT_OF_MEMORY : messageOf(problem);
  } finally {
    cancel();
  }
}
