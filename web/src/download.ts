import type { Download } from "../generated/types";

/** The browser may still be reading the file for a while after the click. */
const KEEP_MS = 60_000;

export function saveFile({ file_name, bytes }: Download): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([new Uint8Array(bytes)]));
  link.download = file_name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
