import type { CanvasViewer, Files } from "../../generated/wasm/levelscope";
import { inSlices, release } from "../slices";
import type { Collection } from "./collection";
import type { Transfer } from "./network";

/** Fetches and shows the art that the open level came without, such as Super Mario 64's models. */
export async function loadArt(viewer: CanvasViewer, collection: Collection, transfer: Transfer): Promise<void> {
  const attempt = async (files: Files) => {
    const loading = viewer.beginArt(files);
    try {
      await inSlices(loading, transfer.signal, (share) => transfer.reach(share));
      return viewer.showArt(files, loading);
    } finally {
      release(loading);
    }
  };
  collection.art = await collection.load(attempt, transfer);
}
