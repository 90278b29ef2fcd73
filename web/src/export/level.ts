import type { Saved } from "../../generated/types";
import { saveFile } from "../download";
import type { Engine } from "../engine";
import type { Collection } from "../loading/collection";

/** Saves the open level with the user's edits in it, or the exercise that is being made of it. */
export function saveWork(engine: Engine, what: Saved, collection: Collection | null): void {
  try {
    const file = collection && engine.viewer.saved(what, collection.files);
    if (file) saveFile(file);
  } catch (error) {
    engine.error.value = error instanceof Error ? error.message : String(error);
  }
}
