import type { Download } from "../generated/types";

/** The browser may still be reading the file for a while after the click. */
const KEEP_MS = 60_000;

export function saveFile({ file_name, bytes }: Download): void {
  saveBlob(file_name, new Blob([new Uint8Array(bytes)]));
}

export function saveBlob(name: string, file: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
