import { named, type Picked } from "./picked";

declare global {
  interface DataTransferItem {
    /** Only some browsers have it. */
    getAsFileSystemHandle?: () => Promise<FileSystemHandle | null>;
  }
}

export async function fromDrop(data: DataTransfer): Promise<Picked> {
  // The items are gone after the first await. A `file:` page cannot read Chromium's entries.
  const isOnDisk = globalThis.location?.protocol === "file:";
  const items = [...data.items].map((item) => ({
    handle: isOnDisk ? item.getAsFileSystemHandle?.().catch(() => null) : null,
    entry: item.webkitGetAsEntry(),
    file: item.getAsFile(),
  }));
  const files: Picked["files"] = new Map();
  for (const { handle: pending, entry, file } of items) {
    const handle = await pending;
    // A handle or an entry, unlike a file, gives the newest save each time that it is read.
    if (handle) await walkHandle(handle, handle.name, files);
    else if (entry && !(isOnDisk && entry.isFile)) await walkEntry(entry, files);
    else if (file) files.set(file.name, async () => file);
  }
  return named(files);
}

async function walkEntry(entry: FileSystemEntry, files: Picked["files"]): Promise<void> {
  if (entry.isFile) {
    const read = () => new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    files.set(entry.fullPath.replace(/^\//, ""), read);
  } else if (entry.name !== ".git") {
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const nextBatch = () => new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
      await Promise.all(batch.map((child) => walkEntry(child, files)));
    }
  }
}

async function walkHandle(handle: FileSystemHandle, path: string, files: Picked["files"]): Promise<void> {
  if (handle.kind === "file") {
    files.set(path, () => (handle as FileSystemFileHandle).getFile());
  } else if (handle.name !== ".git") {
    for await (const child of (handle as FileSystemDirectoryHandle).values()) {
      await walkHandle(child, `${path}/${child.name}`, files);
    }
  }
}
