import { effect, untracked } from "@preact/signals";
import type { Status, StoredHistory } from "../generated/types";
import type { Engine } from "./engine";
import { removeAll, stored } from "./storage";

/** One period of work on a level in one tab. Each entry of the browser's history names its visit. */
export interface Visit {
  id: string;
  level: string;
}

/** The stored form of a history. docs/architecture.md describes it, and every version must keep opening. */
interface Kept extends StoredHistory {
  /** The visit that wrote it. */
  visit: string;
}

const OF_AN_EXAMPLE = "history example ";
const OF_A_FILE = "history file ";

/** A file is known by its content, so another of the same name never gets its history. */
function levelKey({ origin: { place, hash, sum, lesson: isLinked }, source, lesson }: Status): string {
  // An exercise in a link gives the level with changes of its own, so it has a history of its own.
  const exercise = isLinked && lesson?.name;
  if (place.kind === "example") return OF_AN_EXAMPLE + [place.name, exercise].filter(Boolean).join(" ");
  return OF_A_FILE + [hash, sum, source.level, exercise].filter(Boolean).join(" ");
}

/** Forgets the histories of the user's files. Those of bundled levels stay, since the sandbox is among them. */
export const forgetHistories = () => removeAll(OF_A_FILE);

const isKept = (value: Kept | undefined): value is Kept =>
  typeof value?.present === "string" &&
  [value.past, value.future].every((steps) => Array.isArray(steps) && steps.every((step) => typeof step === "string"));

/** Stores the open level's undo history at each change, and gives it back when the level is opened again. */
export class HistoryKeeper {
  visit: Visit | undefined;
  /** The visit of the browser's history entry whose link is being opened. */
  arriving: Visit | undefined;

  private revision = 0;
  /** Reads and writes go one at a time, in order. */
  private queue = Promise.resolve();
  private isRestored = false;
  /** What this tab has written, for when the browser refuses to store it. */
  private readonly unstored = new Map<string, Kept>();
  /** The stored work that this visit began from. Any other stored work was done in another tab meanwhile. */
  private known: string | undefined;
  private readonly fromOtherTabs = new Map<string, string>();

  private files: unknown;
  /** The keys of the open level's earlier saves. */
  private readonly olderSaves = new Set<string>();

  /** `openFiles` gives the same value for as long as the open level is read from the same files on disk. */
  constructor(
    private readonly engine: Engine,
    private readonly openFiles: () => unknown,
  ) {
    let opened = engine.opened.peek();
    effect(() => {
      const status = engine.status.value;
      if (!status) return;
      if (opened !== engine.opened.value) {
        opened = engine.opened.value;
        untracked(() => this.begin(status));
      }
      if (this.isRestored && status.history.revision !== this.revision) this.store(status);
    });
  }

  /** Whether an entry of the browser's history is a view of the open level, whose work is newer than the entry's. */
  isOwn(entry: Visit | null): boolean {
    return entry?.id !== undefined && (entry.id === this.visit?.id || this.olderSaves.has(entry.level));
  }

  private begin(status: Status): void {
    const level = levelKey(status);
    // Only a level that has taken over from an older save opens with changes.
    const goesOn = status.history.revision > 0 ? this.visit : undefined;
    const earlier = goesOn ?? (this.arriving?.level === level ? this.arriving : undefined);
    const visit = { id: earlier?.id ?? crypto.getRandomValues(new Uint32Array(2)).join("-"), level };
    const isNewSave = goesOn !== undefined && goesOn.level !== level && this.files === this.openFiles();
    if (isNewSave) this.olderSaves.add(goesOn.level);
    else if (level !== this.visit?.level) this.olderSaves.clear();
    this.olderSaves.delete(level);
    this.files = this.openFiles();
    this.visit = visit;
    this.arriving = undefined;
    this.revision = 0;
    this.isRestored = false;
    this.queue = this.queue.then(async () => {
      const kept = await this.read(level);
      if (this.visit !== visit) return;
      this.known = kept?.present;
      this.fromOtherTabs.clear();
      this.isRestored = true;
      // The same file, opened again, has brought its history along.
      if (kept && goesOn?.level !== level) this.engine.resumeHistory(kept, !goesOn && kept.visit === visit.id);
      else this.store(this.engine.status.peek());
      // Otherwise each save of a map would leave a copy of the history behind.
      if (isNewSave && !status.history.notice) this.queue = this.queue.then(() => stored(goesOn.level, 1).remove());
    });
  }

  private async read(level: string): Promise<Kept | undefined> {
    const kept = this.unstored.get(level) ?? (await stored<Kept>(level, 1).get());
    return isKept(kept) ? kept : undefined;
  }

  private store(status: Status | null): void {
    if (!status || !this.visit || status.history.revision === this.revision) return;
    const history = this.engine.storedHistory();
    if (!history) return;
    const { id, level } = this.visit;
    this.revision = status.history.revision;
    const kept = { ...history, visit: id };
    this.unstored.set(level, kept);
    this.queue = this.queue.then(async () => {
      // A later write has superseded this one.
      if (this.unstored.get(level) !== kept) return;
      const slot = stored<Kept>(level, 1);
      const found = await slot.get();
      if (isKept(found) && found.visit !== id && found.present !== this.known) {
        this.fromOtherTabs.set(found.visit, found.present);
      }
      const isStored = await slot.set({ ...kept, past: [...this.fromOtherTabs.values(), ...kept.past] });
      if (isStored && this.unstored.get(level) === kept) this.unstored.delete(level);
    });
  }
}
