import type { Place } from "../../generated/types";
import { limitOf } from "../core";
import type { Transfer } from "./network";

/** Files that the user or a link chose, by path. They are read only when a loader asks for them. */
export interface Picked {
  /** What the user would call them: a file's or a folder's name. */
  name: string;
  files: Map<string, (transfer: Transfer) => Promise<Blob>>;
  /** For a source that cannot be listed: reads any other path. */
  reach?: (path: string, transfer: Transfer) => Promise<Blob>;
  /** Without it they are the user's own. */
  place?: Place;
  /** Those that came in a link, and so must go on in links. */
  carried?: string[];
  /** The file or folder to look for levels in. */
  within?: string;
  /** They are enough for one level only. */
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
  return bytesOf(file.slice(0, limitOf("FileBytes") + 1));
}

/** A zip that is too large is refused unread: the browser might not be able to hold it. */
export function zipBytesOf(name: string, zip: Blob): Promise<Uint8Array<ArrayBuffer>> {
  const most = limitOf("ZipBytes");
  if (zip.size > most) throw new Error(`${name}: the file is larger than the limit of ${most >> 20} MB`);
  return bytesOf(zip);
}

function named(files: Picked["files"]): Picked {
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

export async function fromDrop(data: DataTransfer): Promise<Picked> {
  // The items are gone after the first await.
  const entries = [...data.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  // An entry, unlike a file, gives the newest save each time that it is read.
  if (entries.length === 0) return fromFileList(data.files);
  const files: Picked["files"] = new Map();
  await Promise.all(entries.map((entry) => walk(entry, files)));
  return named(files);
}

async function walk(entry: FileSystemEntry, files: Picked["files"]): Promise<void> {
  if (entry.isFile) {
    const read = () => new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    files.set(entry.fullPath.replace(/^\//, ""), read);
  } else if (entry.name !== ".git") {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const nextBatch = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
      await Promise.all(batch.map((child) => walk(child, files)));
    }
  }
}
