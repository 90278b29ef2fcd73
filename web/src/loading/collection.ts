import type { LevelEntry, LevelRef, Place } from "../../generated/types";
import { Files } from "../../generated/wasm/levelscope";
import { isOutOfMemory, messageOf } from "../crash";
import { limitOf } from "../limits";
import { nameByContent } from "./content";
import { keepForecast } from "./forecast";
import { recallGameFiles } from "./game-files";
import { isCommit } from "./github-address";
import { Transfer } from "./network";
import { boundedBytesOf, bytesOf, type Lacking, type Picked, WHOLE_BYTES } from "./picked";
import REPOSITORIES from "./repositories.json";
import { type Save, SeenFile } from "./saves";
import { Missing, Trouble } from "./trouble";

/** How much of the end of a large zip is read at first, in the hope that it holds the directory. */
const FIRST_TAIL_BYTES = 1 << 20;

/** Undefined or false while files are needed. */
type Answer<T> = T | undefined | false;

/** Picked files as the Rust loaders see them. It fetches what they ask for. */
export class Collection {
  /** Empty if only one level's files were picked. */
  levels: LevelEntry[] = [];
  /** The project files that were not fetched to look for levels in. */
  unsearched: string[] = [];
  /** The files that the open level had to do without. A copy of the level needs this list. */
  lacking: Lacking = [];
  /** The files of the open level's art, if that is read apart. A copy of the level may do without them. */
  art: string[] = [];
  readonly place: Place;
  readonly files: Files;
  /** The user's own files that have been read. */
  private readonly seen = new Map<string, SeenFile>();
  /** The files that have come from the source, as opposed to those that the browser has kept. */
  private readonly fetched = new Set<string>();
  /** Of a large zip, only the files that are asked for are ever read. */
  private readonly zips = new Map<string, Blob>();
  /** The game files that the browser has kept, by their paths among the rest. */
  private readonly kept: Picked["files"] = new Map();

  private constructor(readonly picked: Picked) {
    this.place = picked.place ?? { kind: "local" };
    this.files = picked.lacking ? Files.excerpt() : new Files(picked.reach !== undefined);
    this.files.comeFrom({ place: this.place, carried: picked.carried ?? [], ours: "", theirs: "" });
    for (const [path, cause] of picked.lacking ?? []) this.files.refuse(path, cause);
  }

  /** Throws a message for the user if the files hold no level. */
  static async of(picked: Picked, transfer: Transfer): Promise<Collection> {
    return (await Collection.unsearched(picked, transfer)).searched(transfer);
  }

  /** A collection with no levels listed yet. */
  static async unsearched(picked: Picked, transfer: Transfer): Promise<Collection> {
    const collection = new Collection(await namedByContent(picked, transfer));
    for (const [name, content] of await recallGameFiles()) {
      collection.kept.set(collection.files.listKept(name), async () => content);
    }
    for (const [path, read] of collection.picked.files) {
      // A zip inside a folder is left packed: it is more likely a backup than the level.
      const isOpened = /^[^/]*\.zip$/i.test(path) && collection.place.kind !== "github";
      if (isOpened) await collection.addZip(path, await read(transfer));
      else collection.files.list(path);
    }
    await transfer.each(picked.expected ?? [], (path) => collection.fetch(path, transfer));
    return collection;
  }

  async searched(transfer: Transfer): Promise<this> {
    if (this.picked.isPartial) return this;
    this.levels = await this.findLevels(transfer).catch((problem) => Promise.reject(this.withOffer(problem)));
    return this;
  }

  /** The game files that the browser has kept, if they hold the very level that a link names. */
  static async keptFor(fragment: string, transfer: Transfer): Promise<Collection | undefined> {
    const picked: Picked = { name: "Game files", files: new Map(), isPartial: true, caveat: "from your game files" };
    const collection = await Collection.unsearched(picked, transfer);
    const [hasIt] = await collection.load((files) => files.hasLinkedFile(fragment), transfer);
    if (hasIt) return collection;
    collection.files.free();
    return undefined;
  }

  /** Repeats `attempt`, with the files that it needs, until it has an answer. */
  async load<T>(attempt: (files: Files) => Answer<T> | Promise<Answer<T>>, transfer: Transfer): Promise<T> {
    for (;;) {
      transfer.signal.throwIfAborted();
      const answer = await attempt(this.files);
      if (answer !== undefined && answer !== false) return answer;
      await transfer.each(this.files.needs(), (path) => this.fetch(path, transfer));
    }
  }

  /** Notes which files a level of a commit has used, so that its link next asks for them all at once. */
  noteUse(source: LevelRef, used: string[]): void {
    const { place, picked } = this;
    if (place.kind !== "github" || !isCommit(place.commit) || picked.carried?.length) return;
    const fetched = used.filter((path) => this.fetched.has(path));
    keepForecast(place, source, fetched);
  }

  /** Whether a file, or the archive that holds it, has been saved since it was read, or since this was last asked. */
  async lookAt(inner: string): Promise<Save> {
    const path = this.files.outerFile(inner);
    const seen = this.seen.get(path);
    const read = this.picked.files.get(path);
    return seen && read ? seen.look(() => read(new Transfer())) : "none";
  }

  /** The refusal of a known game's ROM offers that game's source. */
  private withOffer(problem: unknown): unknown {
    const repository = isAboutTheFiles(problem) ? this.files.sourceOfRom() : undefined;
    const game = REPOSITORIES.find((offered) => offered.repository === repository);
    if (!game) return problem;
    return new Trouble(messageOf(problem), [
      { label: `Open ${game.title} from its source`, repository: game.repository },
    ]);
  }

  private async addZip(path: string, zip: Blob): Promise<void> {
    const most = limitOf("ZipBytes");
    if (zip.size > most) throw new Error(`${path}: the file is larger than the limit of ${most >> 20} MB`);
    const whole = zip.size <= WHOLE_BYTES ? await bytesOf(zip) : undefined;
    if (zip instanceof File) this.seen.set(path, new SeenFile(zip, () => whole));
    if (whole) return void this.files.addZip(path, whole, whole.length);
    this.zips.set(path, zip);
    for (let count = FIRST_TAIL_BYTES; count <= limitOf("FileBytes"); count *= 4) {
      if (this.files.addZip(path, await bytesOf(zip.slice(-count)), zip.size)) return;
    }
    throw new Error(`${path}: the zip has changed since it was chosen. Drop it here again.`);
  }

  private async findLevels(transfer: Transfer): Promise<LevelEntry[]> {
    const { within, files } = this.picked;
    try {
      return await this.findLevelsIn(within, transfer);
    } catch (problem) {
      // The folder may be a part of a project whose levels are described elsewhere.
      if (within === undefined || files.has(within) || !isAboutTheFiles(problem)) throw problem;
      return this.findLevelsIn(undefined, transfer);
    }
  }

  private async findLevelsIn(within: string | undefined, transfer: Transfer): Promise<LevelEntry[]> {
    const { name, suffices } = this.picked;
    const search = () => this.load((tree) => tree.levels(name, within, this.unsearched), transfer);
    this.unsearched = suffices ? this.files.minorProjects(within) : [];
    if (this.unsearched.length > 0) {
      const levels = await search().catch((problem) => (isAboutTheFiles(problem) ? [] : Promise.reject(problem)));
      if (suffices?.(levels)) return levels;
      this.unsearched = [];
    }
    return search();
  }

  private async fetch(path: string, transfer: Transfer): Promise<void> {
    const listed = this.picked.files.get(path) ?? this.kept.get(path);
    const [container = "", start, end] = this.files.packedSpan(path) ?? [];
    const span = this.zips.get(container)?.slice(start, end);
    try {
      const file = span ?? (await (listed?.(transfer) ?? this.picked.reach?.(path, transfer)));
      if (!file) throw new Error("it is not among the files that you opened");
      const bytes = await (span ? bytesOf(span) : boundedBytesOf(file));
      transfer.signal.throwIfAborted();
      if (span) this.files.supplyPacked(path, bytes);
      else this.files.supply(path, bytes);
      if (!this.kept.has(path)) this.fetched.add(path);
      if (file instanceof File) this.seen.set(path, new SeenFile(file, () => this.files.content(path)));
    } catch (problem) {
      // A network failure must fail the load, or an incomplete level would pass for the real one.
      const isAbsent = problem instanceof Missing && !listed;
      if (transfer.signal.aborted || !(isAbsent || isAboutTheFiles(problem))) throw problem;
      this.files.refuse(path, isAbsent ? "the file is missing" : `it cannot be read: ${messageOf(problem)}`);
    }
  }
}

/** False for a failure of the network, of memory or of Levelscope. */
function isAboutTheFiles(problem: unknown): boolean {
  return !(problem instanceof Trouble || problem instanceof WebAssembly.RuntimeError || isOutOfMemory(problem));
}

/** A lone file of the user's may have been downloaded under any name. */
async function namedByContent(picked: Picked, transfer: Transfer): Promise<Picked> {
  const [only] = picked.files;
  if (!only || picked.files.size > 1 || picked.place || picked.isPartial) return picked;
  const [path, read] = only;
  // If the file cannot be read, the loader that asks for it reports that.
  const name = await read(transfer)
    .then((file) => nameByContent(path, file))
    .catch(() => path);
  return { ...picked, files: new Map([[name, read]]) };
}
