import load, { onPanic } from "../generated/wasm/levelscope";
import { isOutOfMemory, messageOf, reportCrash } from "./crash";
import { RELOAD, Trouble } from "./loading/trouble";
import { saved } from "./sharing/saved-page";

/** Loads the WebAssembly module, from the site or from within a saved page. */
export async function loadModule(): Promise<void> {
  // The browser check has already said that the browser is too old, and a further failure would only mislead.
  if (document.getElementById("cannot-start")) return new Promise(() => {});
  try {
    await load(saved ? { module_or_path: await saved.module() } : undefined);
  } catch (problem) {
    if (isOutOfMemory(problem)) throw problem;
    throw new Trouble(`A part of Levelscope could not be loaded: ${messageOf(problem)}`, [RELOAD]);
  }
  onPanic(reportCrash);
}
