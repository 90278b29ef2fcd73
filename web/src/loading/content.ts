// Identifies a file by its content, whatever its name or its host says.

import * as core from "../../generated/wasm/levelscope";
import { bytesOf } from "./picked";

const headOf = (file: Blob) => bytesOf(file.slice(0, core.sniffedBytes()));

/** The file's name, with an extension added if its own is absent or wrong. */
export async function nameByContent(name: string, file: Blob): Promise<string> {
  return core.nameByContent(name, await headOf(file));
}

export async function isLfsPointer(file: Blob): Promise<boolean> {
  return core.isLfsPointer(await headOf(file));
}

export async function isWebPage(file: Blob): Promise<boolean> {
  return core.isWebPage(await headOf(file));
}
