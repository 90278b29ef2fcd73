import { saveFile } from "../download";
import type { Engine } from "../engine";
import type { Collection } from "../loading/collection";

/** Saves the open level with the user's edits in it. */
export function saveLevel(engine: Engine, collection: Collection | null): void {
  try {
    const file = collection && engine.viewer.savedLevel(collection.files);
    if (file) saveFile(file);
  } catch (error) {
    engine.error.value = error instanceof Error ? error.message : String(error);
  }
}
