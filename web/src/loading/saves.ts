import { bytesOf, WHOLE_BYTES } from "./picked";

/** Enough of the end of a zip to hold the checksums of its last files, and where its directory lies. */
const TAIL_BYTES = 1 << 16;

/** `out of reach` is a save that this browser does not let the page read. */
export type Save = "none" | "new" | "out of reach";

/** One of the user's files as it was last seen. */
export class SeenFile {
  private sample: Uint8Array | undefined;
  private isOutOfReach = false;

  /** `content` gives the whole file as it was read. It is called only if the file is checked again. */
  constructor(
    private file: File,
    private readonly content: () => Uint8Array | undefined,
  ) {}

  /** What has happened since the last check. Each save is reported once. */
  async look(read: () => Promise<Blob>): Promise<Save> {
    if (this.file.size <= WHOLE_BYTES) this.sample ??= this.content();
    // An editor may be replacing the file at this very moment.
    const file = await read().catch(() => undefined);
    if (!(file instanceof File)) return "none";
    const isWhole = file.size <= WHOLE_BYTES;
    const isNewer = file.lastModified !== this.file.lastModified;
    const sample = await bytesOf(isWhole ? file : file.slice(-TAIL_BYTES)).catch((problem: Error) => problem);
    // Chromium refuses to read a file from a plain dialog once it has been saved again.
    if (!(sample instanceof Uint8Array)) return sample.name === "NotReadableError" && !isNewer ? this.lose() : "none";
    // Firefox keeps a file's first time and size, but a read of all of it gives its present content.
    const before = this.sample;
    const differs = before && (before.length !== sample.length || before.some((byte, at) => byte !== sample[at]));
    this.file = file;
    this.sample = sample;
    if (isNewer || (differs && isWhole)) return "new";
    return differs ? this.lose() : "none";
  }

  private lose(): Save {
    const save = this.isOutOfReach ? "none" : "out of reach";
    this.isOutOfReach = true;
    return save;
  }
}
