import { signal } from "@preact/signals";
import load, { onPanic } from "../generated/wasm/levelscope";
import MODULE from "../generated/wasm/levelscope_bg.wasm?url";
import { isOutOfMemory, messageOf, reportCrash } from "./crash";
import { RELOAD, Trouble } from "./loading/trouble";
import { saved } from "./sharing/saved-page";

/** How much of the module has arrived, from 0 to 1. Null while that is not known. */
export const moduleProgress = signal<number | null>(null);

/** Loads the WebAssembly module, from the site or from within a saved page. */
export async function loadModule(): Promise<void> {
  // The browser check has already said that the browser is too old, and a further failure would only mislead.
  if (document.getElementById("cannot-start")) return new Promise(() => {});
  try {
    await load({ module_or_path: await (saved ? saved.module() : download()) });
  } catch (problem) {
    if (isOutOfMemory(problem)) throw problem;
    throw new Trouble(`A part of Levelscope could not be loaded: ${messageOf(problem)}`, [RELOAD]);
  }
  onPanic(reportCrash);
}

/** Only a copy is counted, so the browser can still compile the response as it arrives, and cache the result. */
async function download(): Promise<Response> {
  const response = await fetch(MODULE);
  // The original fails in the same way, and reports it.
  if (response.ok) count(response.clone()).catch(() => {});
  return response;
}

async function count({ body }: Response): Promise<void> {
  // The response's own length is that of the compressed file, so the build gives the size.
  const size = Number(import.meta.env.MODULE_BYTES);
  const reader = size > 0 ? body?.getReader() : undefined;
  let bytes = 0;
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    bytes += piece.value.length;
    moduleProgress.value = Math.min(bytes / size, 1);
  }
}
