import { useSignal } from "@preact/signals";
import { fromDrop } from "../loading/dropped";
import type { Opener } from "../loading/opener";
import { useListener } from "./hooks";

/** The whole page takes dropped files. */
export function DropZone({ opener }: { opener: Opener }) {
  const hovering = useSignal(false);
  useListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    hovering.value = true;
  });
  useListener("dragleave", (event) => {
    if (event.relatedTarget === null) hovering.value = false;
  });
  useListener("drop", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    hovering.value = false;
    void opener.openPicked(fromDrop(event.dataTransfer));
  });
  return hovering.value ? <div class="drop-zone">Drop a map, a folder or a zip</div> : null;
}
