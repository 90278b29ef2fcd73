import type { LevelEntry } from "../../generated/types";
import { Files } from "../../generated/wasm/levelscope";
import { messageOf } from "../crash";
import type { Picked } from "./picked";

/** Picked files as the Rust loaders see them. It fetches what they ask for. */
export class Collection {
  levels: LevelEntry[] = [];
  /** When each file that was read had last been saved. */
  private readonly savedAt = new Map<string, number>();
  private readonly files: Files;

  private constructor(
    readonly picked: Picked,
    readonly example: string | undefined,
  ) {
    this.files = new Files(picked.reach !== undefined);
  }

  /** Throws a message for the user if the files hold no level. */
  static async of(picked: Picked, example?: string): Promise<Collection> {
    const collection = new Collection(picked, example);
    for (const [path, read] of picked.files) {
      // A zip inside a folder is left packed: it is more likely a backup than the level.
      if (/^[^/]*\.zip$/i.test(path)) collection.files.addZip(path, await bytesOf(await read()));
      else collection.files.list(path);
    }
    collection.levels = await collection.load((files) => files.levels(picked.name));
    return collection;
  }

  /** Repeats `attempt`, with the files that it needs, until it has an answer. */
  async load<T>(attempt: (files: Files) => T | undefined | false): Promise<T> {
    for (;;) {
      const answer = attempt(this.files);
      if (answer !== undefined && answer !== false) return answer;
      await Promise.all(this.files.needs().map((path) => this.fetch(path)));
    }
  }

  /** Whether a file has been saved since it was read, or since this was last asked. */
  async hasChanged(path: string): Promise<boolean> {
    const before = this.savedAt.get(path);
    if (before === undefined) return false;
    // An editor may be replacing the file at this very moment.
    const file = await this.picked.files
      .get(path)?.()
      .catch(() => undefined);
    if (!(file instanceof File) || file.lastModified === before) return false;
    this.savedAt.set(path, file.lastModified);
    return true;
  }

  private async fetch(path: string): Promise<void> {
    try {
      const file = await (this.picked.files.get(path)?.() ?? this.picked.reach?.(path));
      if (!file) throw new Error("it is not among the files that you opened");
      if (file instanceof File) this.savedAt.set(path, file.lastModified);
      this.files.supply(path, await bytesOf(file.slice(0, Files.readLimit())));
    } catch (problem) {
      this.files.refuse(path, `it cannot be read: ${messageOf(problem)}`);
    }
  }
}

async function bytesOf(blob: Blob): Promise<Uint8Array> {
  return new Uint8Array(await blob.arrayBuffer());
}
