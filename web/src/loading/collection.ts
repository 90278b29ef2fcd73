import type { LevelEntry, Place } from "../../generated/types";
import type { Files } from "../../generated/wasm/levelscope";
import { type Core, cores } from "../core";
import { messageOf } from "../crash";
import { FIRST_EXAMPLE } from "./examples";
import { recallGameFiles } from "./game-files";
import { Transfer } from "./network";
import { boundedBytesOf, type Picked, zipBytesOf } from "./picked";
import { Missing, Trouble } from "./trouble";

/** Picked files as the Rust loaders see them. It fetches what they ask for. */
export class Collection {
  /** Empty if only one level's files were picked. */
  levels: LevelEntry[] = [];
  readonly place: Place;
  readonly files: Files;
  /** When each file that was read had last been saved. */
  private readonly savedAt = new Map<string, number>();
  /** The game files that the browser has kept, by their paths among the rest. */
  private readonly kept: Picked["files"] = new Map();

  private constructor(
    readonly picked: Picked,
    readonly core: Core,
  ) {
    this.place = picked.place ?? { kind: "local" };
    this.files = new core.Files(picked.reach !== undefined);
    this.files.comeFrom({ place: this.place, carried: picked.carried ?? [], ours: "", theirs: "" });
  }

  /** Throws a message for the user if the files hold no level. */
  static async of(picked: Picked, transfer: Transfer): Promise<Collection> {
    return (await Collection.unsearched(picked, transfer)).searched(transfer);
  }

  /** With no levels listed yet. */
  static async unsearched(picked: Picked, transfer: Transfer): Promise<Collection> {
    const suitsStarter = picked.place?.kind === "example" && picked.place.name === FIRST_EXAMPLE.name;
    const collection = new Collection(picked, suitsStarter ? cores.loaded : await cores.whole());
    for (const [name, content] of await recallGameFiles()) {
      collection.kept.set(collection.files.listKept(name), async () => content);
    }
    for (const [path, read] of picked.files) {
      // A zip inside a folder is left packed: it is more likely a backup than the level.
      const isOpened = /^[^/]*\.zip$/i.test(path) && collection.place.kind !== "github";
      if (isOpened) collection.files.addZip(path, await zipBytesOf(path, await read(transfer)));
      else collection.files.list(path);
    }
    return collection;
  }

  async searched(transfer: Transfer): Promise<this> {
    if (!this.picked.isPartial) this.levels = await this.findLevels(transfer);
    return this;
  }

  /** Repeats `attempt`, with the files that it needs, until it has an answer. */
  async load<T>(attempt: (files: Files) => T | undefined | false, transfer: Transfer): Promise<T> {
    for (;;) {
      transfer.signal.throwIfAborted();
      const answer = attempt(this.files);
      if (answer !== undefined && answer !== false) return answer;
      await transfer.each(this.files.needs(), (path) => this.fetch(path, transfer));
    }
  }

  /** Whether a file has been saved since it was read, or since this was last asked. */
  async hasChanged(path: string): Promise<boolean> {
    const before = this.savedAt.get(path);
    if (before === undefined) return false;
    // An editor may be replacing the file at this very moment.
    const file = await this.picked.files
      .get(path)?.(new Transfer())
      .catch(() => undefined);
    if (!(file instanceof File) || file.lastModified === before) return false;
    this.savedAt.set(path, file.lastModified);
    return true;
  }

  private async findLevels(transfer: Transfer): Promise<LevelEntry[]> {
    const { name, within, files } = this.picked;
    try {
      return await this.load((tree) => tree.levels(name, within), transfer);
    } catch (problem) {
      // The folder may be a part of a project whose levels are described elsewhere.
      if (within === undefined || files.has(within) || problem instanceof Trouble) throw problem;
      return this.load((tree) => tree.levels(name), transfer);
    }
  }

  private async fetch(path: string, transfer: Transfer): Promise<void> {
    const listed = this.picked.files.get(path) ?? this.kept.get(path);
    try {
      const file = await (listed?.(transfer) ?? this.picked.reach?.(path, transfer));
      if (!file) throw new Error("it is not among the files that you opened");
      if (file instanceof File) this.savedAt.set(path, file.lastModified);
      const bytes = await boundedBytesOf(file);
      transfer.signal.throwIfAborted();
      this.files.supply(path, bytes);
    } catch (problem) {
      // A level drawn without a file that the network withheld would pass for the real one.
      const isAbsent = problem instanceof Missing && !listed;
      if (transfer.signal.aborted || (problem instanceof Trouble && !isAbsent)) throw problem;
      this.files.refuse(path, isAbsent ? "the file is missing" : `it cannot be read: ${messageOf(problem)}`);
    }
  }
}
