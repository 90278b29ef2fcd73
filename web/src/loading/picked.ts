import type { LevelEntry, Place } from "../../generated/types";
import { limitOf } from "../limits";
import type { Transfer } from "./network";

/** A zip or a watched file of up to this size is read whole. */
export const WHOLE_BYTES = 8 << 20;

/** The files that a level had to do without. */
export type Lacking = [path: string, cause: string][];

/** Files that the user or a link chose, by path. They are read only when a loader asks for them. */
export interface Picked {
  /** What the user would call them: a file's or a folder's name. */
  name: string;
  files: Map<string, (transfer: Transfer) => Promise<Blob>>;
  /** For a source that cannot be listed: reads any other path. */
  reach?: (path: string, transfer: Transfer) => Promise<Blob>;
  /** Files that the level will most likely ask for, which are read before it does. */
  expected?: string[];
  /** Where the files come from. Absent for the user's own files. */
  place?: Place;
  /** The paths of files that came in a link, and so must be carried in new links. */
  carried?: string[];
  /** The file or folder to look for levels in. */
  within?: string;
  /** For a source where each file costs a request: whether these levels make searching other projects needless. */
  suffices?: ((levels: LevelEntry[]) => boolean) | undefined;
  /** Only for a copy of a level's files: the files that the original is known to have lacked. */
  lacking?: Lacking;
  /** Whether the files are enough for one level only. */
  isPartial?: boolean;
  /** Gives the rest of a partial source. */
  widen?: (transfer: Transfer) => Promise<Picked>;
  /** Said beside the title, where the level may not be what its name suggests. */
  caveat?: string;
}

export async function bytesOf(blob: Blob): Promise<Uint8Array<ArrayBuffer>> {
  return new Uint8Array(await blob.arrayBuffer());
}

/** One byte past the limit is enough for the core to refuse a file that is too large. */
export function boundedBytesOf(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  const most = limitOf("FileBytes");
  // In Firefox a slice of a file that has been saved again ends at its old size.
  return bytesOf(file.size > most ? file.slice(0, most + 1) : file);
}

export function named(files: Picked["files"]): Picked {
  const tops = new Set([...files.keys()].map((path) => path.split("/")[0]));
  const [first = "The folder"] = tops;
  return { name: tops.size > 1 ? `${first} and ${tops.size - 1} more` : first, files };
}

export function fromBytes(files: (readonly [path: string, content: Uint8Array | string])[]): Picked {
  return named(new Map(files.map(([path, content]) => [path, async () => new Blob([content as BlobPart])])));
}

/** From a file or folder dialog. */
export function fromFileList(list: Iterable<File>): Picked {
  return named(new Map([...list].map((file) => [file.webkitRelativePath || file.name, async () => file])));
}

/** From a dialog that gives handles, which give the newest save each time that they are read. */
export function fromHandles(handles: FileSystemFileHandle[]): Picked {
  return named(new Map(handles.map((handle) => [handle.name, () => handle.getFile()])));
}
