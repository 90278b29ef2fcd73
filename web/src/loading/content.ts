// What a file is by its content, whatever its name or its host say.

import { cores } from "../core";
import { bytesOf } from "./picked";

const headOf = (file: Blob) => bytesOf(file.slice(0, cores.loaded.sniffedBytes()));

/** With an extension added, if the file's own is absent or wrong. */
export async function nameByContent(name: string, file: Blob): Promise<string> {
  return cores.loaded.nameByContent(name, await headOf(file));
}

export async function isLfsPointer(file: Blob): Promise<boolean> {
  return cores.loaded.isLfsPointer(await headOf(file));
}

export async function isWebPage(file: Blob): Promise<boolean> {
  return cores.loaded.isWebPage(await headOf(file));
}
