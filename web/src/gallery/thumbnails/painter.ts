// The page's end of the thumbnails' worker.

import { compiledModule } from "../../../generated/wasm/levelscope";
import { messageOf } from "../../crash";
import type { Picked } from "../../loading/picked";
import { Missing, NotAtHand, Trouble } from "../../loading/trouble";
import type { Drawn, FileAnswer, FromWorker, Job } from "./messages";
import { idOf, type Subject, transferFor } from "./subjects";

/** A level that takes longer goes without, so that the cards after it get theirs. */
const PATIENCE_MS = 20_000;

let startWorker: (() => Worker) | undefined;
let worker: Worker | undefined;
let endJob: ((drawn: Drawn) => void) | undefined;

/** Only the site calls this. A saved page and the npm element have no script for a worker. */
export function paintThumbnailsIn(start: () => Worker): void {
  startWorker = start;
}

/** Gives the worker's memory back. */
export function stopPainting(): void {
  worker?.terminate();
  worker = undefined;
  endJob?.(null);
}

/** One at a time. */
export async function paint({ files, source }: Subject, isDark: boolean, isWanted: () => boolean): Promise<Drawn> {
  const found = startWorker && (await files());
  if (!startWorker || !found || !isWanted()) return null;
  const { name, place, lacking, isPartial, reach } = found.picked;
  const job: Job = {
    module: compiledModule(),
    filesId: idOf(found.owner),
    picked: { name, place, lacking, isPartial },
    paths: [...found.picked.files.keys()],
    reaches: reach !== undefined,
    source,
    isDark,
  };
  worker ??= startWorker();
  worker.postMessage(job);
  worker.onerror = stopPainting;
  worker.onmessageerror = stopPainting;
  worker.onmessage = async ({ data, ports }: MessageEvent<FromWorker>) => {
    if ("path" in data) {
      ports[0]?.postMessage(data.filesId === job.filesId ? await read(found.picked, data.path) : "not at hand");
    } else if (data.hasCrashed) stopPainting();
    else endJob?.(data.drawn);
  };
  const timer = setTimeout(stopPainting, PATIENCE_MS);
  return new Promise<Drawn>((resolve) => (endJob = resolve)).finally(() => clearTimeout(timer));
}

async function read(picked: Picked, path: string): Promise<FileAnswer> {
  const transfer = transferFor(picked);
  try {
    return (await (picked.files.get(path)?.(transfer) ?? picked.reach?.(path, transfer))) ?? "missing";
  } catch (problem) {
    if (problem instanceof Missing) return "missing";
    return problem instanceof NotAtHand || problem instanceof Trouble
      ? "not at hand"
      : { unreadable: messageOf(problem) };
  }
}
