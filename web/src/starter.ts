// The first screen needs only the starter module, which is half the size. The whole one follows it.

import * as starter from "../generated/starter/levelscope";
import * as whole from "../generated/wasm/levelscope";
import { type Core, cores } from "./core";
import { isOutOfMemory, messageOf, reportCrash } from "./crash";
import { FIRST_EXAMPLE } from "./loading/examples";
import { partsOf } from "./loading/linked";
import { RELOAD, RETRY, Trouble } from "./loading/trouble";
import { saved } from "./sharing/saved-page";

let loadingWhole: Promise<Core> | undefined;

function adopt(core: Core): Core {
  core.onPanic(reportCrash);
  cores.loaded = core;
  return core;
}

async function loadWhole(): Promise<Core> {
  try {
    await whole.default(saved ? { module_or_path: await saved.module() } : undefined);
    return adopt(whole);
  } catch (problem) {
    loadingWhole = undefined;
    return failed(problem);
  }
}

function failed(problem: unknown): never {
  if (isOutOfMemory(problem)) throw problem;
  throw new Trouble(`A part of Levelscope could not be loaded: ${messageOf(problem)}`, [RETRY, RELOAD]);
}

/** Loads the smallest module that can show what the link names. */
export async function loadCoreFor(fragment: string): Promise<void> {
  // The check has told the user that the browser is too old, and any failure from here on would only mislead.
  if (document.getElementById("cannot-start")) return new Promise(() => {});
  cores.whole = () => {
    loadingWhole ??= loadWhole();
    return loadingWhole;
  };
  const isFirstScreen = fragment === "" || partsOf(fragment, ["example"]) === `example=${FIRST_EXAMPLE.name}`;
  if (saved || !isFirstScreen) await cores.whole();
  else await starter.default().then(() => adopt(starter), failed);
}
