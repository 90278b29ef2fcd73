import { batch, signal } from "@preact/signals";
import type { LevelRef } from "../../generated/types";
import type { CanvasViewer, Files, Opening } from "../../generated/wasm/levelscope";
import { isOutOfMemory, messageOf, OUT_OF_MEMORY, reportCrash } from "../crash";
import type { Engine } from "../engine";
import { inSlices, release } from "../slices";
import { tookAsGameFiles, withNewSave } from "./additions";
import { loadArt } from "./art";
import { Collection } from "./collection";
import { type Example, FIRST_VIEW } from "./examples";
import { forgetGameFiles, keptNames } from "./game-files";
import { LEVEL_PARTS, Linked, partsOf, viewOn } from "./linked";
import { type Progress, Transfer } from "./network";
import type { Picked } from "./picked";
import { recall, remember } from "./recents";
import { fromRepository, offered } from "./remote";
import { scenariosIn } from "./scenarios";
import { OPEN_ANOTHER, RETRY, Trouble, type WayOn } from "./trouble";

type Work = (transfer: Transfer) => Promise<void>;
type Begin = (viewer: CanvasViewer, files: Files) => Opening;

/** A load that failed, and what can be done about it. */
export interface Setback {
  message: string;
  waysOn: WayOn[];
  retry: () => void;
  /** Asks the user for their own copy of the level. */
  openOwn: () => void;
  /** Lists the levels of an offered repository. */
  browse: (repository: string) => void;
}

type Picking = Picked | Promise<Picked> | ((transfer: Transfer) => Promise<Picked>);

/** "levels" is the files that are being chosen among, or else those of the open level. */
export type GalleryPage = "files" | "levels" | "games" | "recent" | "examples" | "lessons";

/** Opens levels. Whatever goes wrong, the level that was open stays open. */
export class Opener {
  /** Where the open level came from. */
  readonly collection = signal<Collection | null>(null);
  /** Files whose levels the user is choosing among. */
  readonly choosing = signal<Collection | null>(null);
  /** A link to a level that only the user can supply. */
  readonly wanted = signal<Linked | null>(null);
  /** Null while the gallery is closed. */
  readonly gallery = signal<GalleryPage | null>(null);
  /** What is typed in the gallery's filter. */
  readonly filter = signal("");
  readonly loading = signal(false);
  readonly progress = signal<Progress | null>(null);
  readonly setback = signal<Setback | null>(null);
  /** Only the latest request may change the page: it cancels the one before. */
  private transfer = new Transfer();
  /** The fetching of the open level's art, which goes on until another level takes its place. */
  private artTransfer = new Transfer();
  private linked: Linked | undefined;
  /** A load that began before the gallery was opened leaves it open. */
  private beganInGallery = false;
  /** The links of the levels that have been shown from the open collection. */
  private readonly shown = new Set<string>();

  /** `saved` is the level of a saved page. `remember` is false for a page that is embedded in another site. */
  constructor(
    private readonly engine: Engine,
    private readonly options: { saved?: { link: string; picked: Picked }; remembers: boolean },
  ) {}

  openPicked(picking: Picking): Promise<boolean> {
    return this.attempt(async (transfer) => {
      const picked = await (typeof picking === "function" ? picking(transfer) : picking);
      const scenarios = await scenariosIn(picked, transfer);
      transfer.signal.throwIfAborted();
      if (scenarios) return this.engine.send(scenarios);
      const [open, source] = [this.collection.peek(), this.engine.status.peek()?.source];
      const mended = open && !this.wanted.peek() && withNewSave(open, this.engine.viewer.usedFiles(), picked);
      if (mended && source) return this.showLevel(transfer, await Collection.of(mended, transfer), source);
      const collection = await Collection.unsearched(picked, transfer);
      const keptBefore = keptNames();
      const wantsArt = Boolean(open?.art.length);
      if (await tookAsGameFiles(collection, this.engine.managingGameFiles, wantsArt, transfer))
        return this.reload(transfer);
      const [wanted, only] = [this.wanted.peek(), collection.levels[0]?.variants[0]?.source];
      if (wanted) return this.showLink(transfer, collection, wanted);
      if (only && collection.levels.length === 1) return this.showLevel(transfer, collection, only);
      // The level that stays open behind the list may have got its art.
      if (keptNames() !== keptBefore) await this.reload(transfer).catch(() => {});
      this.offerLevels(transfer, collection);
    });
  }

  /** Lists levels in the gallery, even if there is only one. */
  browse(pick: (transfer: Transfer) => Picked | Promise<Picked>): Promise<boolean> {
    return this.attempt(async (transfer) =>
      this.offerLevels(transfer, await Collection.of(await pick(transfer), transfer)),
    );
  }

  closeGallery(): void {
    batch(() => {
      this.gallery.value = this.choosing.value = null;
      this.filter.value = "";
    });
  }

  /** Opens the open level as another project file describes it, with the same view. */
  changeProject(collection: Collection, source: LevelRef): Promise<boolean> {
    const fragment = viewOn(source, this.engine.link() ?? "");
    return this.attempt((transfer) =>
      this.show(transfer, collection, (viewer, files) => viewer.beginLink(files, fragment)),
    );
  }

  openLevel(collection: Collection, source: LevelRef): Promise<boolean> {
    return this.attempt((transfer) => this.showLevel(transfer, collection, source));
  }

  /** Reads the files afresh. The viewer keeps the view and the actions. */
  reopen({ picked }: Collection, source: LevelRef): Promise<boolean> {
    const older = this.levelLink();
    return this.attempt(async (transfer) =>
      this.showLevel(transfer, await Collection.of(picked, transfer), source, older),
    );
  }

  forgetGameFiles(names: string[]): Promise<boolean> {
    return this.attempt((transfer) => forgetGameFiles(names).then(() => this.reload(transfer)));
  }

  /** `page` is the step of a lesson. */
  openExample({ name }: Example, page?: number): Promise<boolean> {
    return this.follow(`example=${name}${page ? `&o.page=${page}` : ""}`);
  }

  /** False if the link's level did not open. `pick` gives other files than the link's own. */
  follow(fragment: string, pick?: (transfer: Transfer) => Promise<Picked>): Promise<boolean> {
    return this.attempt(async (transfer) => {
      const linked = new Linked(fragment);
      this.linked = linked;
      const picked = await pick?.(transfer);
      const collection = await (picked ? Collection.of(picked, transfer) : this.collectionFor(linked, transfer));
      transfer.signal.throwIfAborted();
      this.wanted.value = collection ? null : linked;
      if (collection) await this.showLink(transfer, collection, linked);
    });
  }

  /** As `follow`, but a page that would stay blank shows its first level, behind any message or question. */
  async openLink(fragment: string): Promise<boolean> {
    const first = this.options.saved?.link ?? FIRST_VIEW;
    if (await this.follow(fragment || first)) return true;
    if (fragment === "" || this.collection.peek() !== null || this.loading.peek()) return false;
    this.transfer = new Transfer();
    // Ignore a failure here, since the one that is already showing matters more.
    await this.showBehind(this.transfer, new Linked(first)).catch(() => {});
    return false;
  }

  /** Nothing is loading, and the user is not being asked for anything. */
  isIdle(): boolean {
    return !this.loading.peek() && !this.choosing.peek() && !this.wanted.peek();
  }

  cancel(): void {
    this.transfer.cancel();
    this.loading.value = false;
  }

  /** Undefined if the user must be asked for the files. */
  private async collectionFor(linked: Linked, transfer: Transfer): Promise<Collection | undefined> {
    const [open, { saved, remembers }] = [this.collection.peek(), this.options];
    // Going back keeps the open folder, with its list of levels and its watch for saves.
    if (open && [...this.shown].some((link) => linked.agreesWith(link))) return open;
    let picked = saved && linked.agreesWith(saved.link) ? saved.picked : await linked.files(transfer);
    if (!picked && remembers) picked = await recall(linked.origin, linked.level);
    if (picked) return Collection.of(picked, transfer);
    const isLinked = ({ source }: { source: LevelRef }) => source.file === linked.origin.file;
    if (open?.place.kind === "local" && open.levels.some(({ variants }) => variants.some(isLinked))) return open;
    return Collection.keptFor(linked.fragment, transfer);
  }

  /** Shows the same view again, with the game files as they are now. */
  private async reload(transfer: Transfer): Promise<void> {
    const [open, link, wanted] = [this.collection.peek(), this.engine.link(), this.wanted.peek()];
    if (open && link) await this.showLink(transfer, await Collection.of(open.picked, transfer), new Linked(link));
    this.wanted.value = wanted;
  }

  private offerLevels(transfer: Transfer, collection: Collection): void {
    transfer.signal.throwIfAborted();
    batch(() => {
      this.choosing.value = collection;
      this.gallery.value = "levels";
    });
  }

  private showLevel(transfer: Transfer, collection: Collection, source: LevelRef, older?: string): Promise<void> {
    return this.show(
      transfer,
      collection,
      (viewer, files) => viewer.beginLevel(files, source, older !== undefined),
      older,
    );
  }

  private async showLink(transfer: Transfer, collection: Collection, linked: Linked): Promise<void> {
    const fragment = linked.completedBy(collection);
    if (fragment === undefined) return this.offerLevels(transfer, collection);
    await this.show(transfer, collection, (viewer, files) => viewer.beginLink(files, fragment));
    if (collection.place.kind === "address" && this.engine.viewer.differsFrom(fragment)) {
      const changed = `${collection.picked.name} has changed at its address since this link was made.`;
      throw new Trouble(`${changed} This is the new version, so the view and the run may differ.`, [OPEN_ANOTHER]);
    }
  }

  private async showBehind(transfer: Transfer, linked: Linked): Promise<void> {
    const collection = await this.collectionFor(linked, transfer);
    const fragment = collection && linked.completedBy(collection);
    if (fragment) await this.open(transfer, collection, (viewer, files) => viewer.beginLink(files, fragment));
  }

  private async show(transfer: Transfer, collection: Collection, open: Begin, older?: string) {
    await this.open(transfer, collection, open);
    this.wanted.value = null;
    if (this.beganInGallery) this.closeGallery();
    // Files that are at hand are soon read. Those from elsewhere arrive while the level is in use.
    if (["github", "address"].includes(collection.place.kind))
      void this.addArt(collection, Object.assign(new Transfer(), { sparesGithub: true }));
    else await this.addArt(collection, transfer);
    if (collection !== this.collection.peek()) return;
    const status = this.engine.status.peek();
    if (status && this.options.remembers && collection.place.kind !== "example") {
      collection.noteUse(status.source, this.engine.viewer.usedFiles());
      remember(status, this.levelLink(), collection, [...this.engine.viewer.usedFiles(), ...collection.art], older);
    }
  }

  private async open(transfer: Transfer, collection: Collection, open: Begin): Promise<void> {
    const before = this.collection.peek();
    const attempt = async (files: Files) => {
      const opening = open(this.engine.viewer, files);
      try {
        await inSlices(opening, transfer.signal, (share) => transfer.reach(share));
        if (!this.engine.viewer.show(files, opening)) return false;
        if (this.artTransfer !== transfer) this.artTransfer.cancel();
        collection.art = [];
        return files.lacking();
      } finally {
        release(opening);
      }
    };
    collection.lacking = await collection.load(attempt, transfer);
    batch(() => {
      this.collection.value = collection;
      this.engine.levelChanged();
    });
    if (before !== collection) {
      before?.files.free();
      this.shown.clear();
    }
    this.shown.add(this.levelLink());
  }

  /** A failure leaves the level as it is, with a message that offers to try again, then from any host. */
  private async addArt(collection: Collection, transfer: Transfer): Promise<void> {
    this.artTransfer = transfer;
    try {
      await loadArt(this.engine.viewer, collection, transfer);
      if (collection.art.length > 0) this.engine.refresh();
    } catch (problem) {
      if (problem instanceof WebAssembly.RuntimeError) return reportCrash(problem);
      if (transfer.signal.aborted) return;
      const message = `The level is shown without its art. ${messageOf(problem)}`;
      this.report(new Trouble(message, [RETRY]), (again) => this.addArt(collection, again));
    }
  }

  private levelLink(): string {
    return partsOf(this.engine.link() ?? "", LEVEL_PARTS);
  }

  /** True if the work left a level open as it was asked to. */
  private async attempt(work: Work): Promise<boolean> {
    this.transfer.cancel();
    const transfer = new Transfer((progress) => {
      if (!transfer.signal.aborted) this.progress.value = progress;
    });
    const listed = this.choosing.peek();
    this.beganInGallery = this.gallery.peek() !== null;
    batch(() => {
      [this.transfer, this.linked, this.loading.value] = [transfer, undefined, true];
      this.engine.error.value = this.progress.value = this.setback.value = null;
    });
    try {
      await work(transfer);
      // The files were a scenario or game files, or the link needs the user's own.
      const isDone = this.beganInGallery && !transfer.signal.aborted && this.choosing.peek() === listed;
      if (isDone) this.closeGallery();
      return !this.wanted.peek() && !this.choosing.peek();
    } catch (problem) {
      if (problem instanceof WebAssembly.RuntimeError) reportCrash(problem);
      else if (!transfer.signal.aborted) this.report(problem, work);
      return false;
    } finally {
      if (transfer === this.transfer) this.cancel();
    }
  }

  private report(problem: unknown, work: Work): void {
    const message = isOutOfMemory(problem) ? OUT_OF_MEMORY : messageOf(problem);
    const linked = this.linked;
    const openOwn = () => {
      this.engine.error.value = null;
      this.closeGallery();
      if (linked?.origin.file) this.wanted.value = linked;
      else this.gallery.value = "files";
    };
    const browse = (name: string) => {
      const known = offered(name);
      if (known) void this.browse(() => fromRepository(known));
    };
    const waysOn = problem instanceof Trouble ? problem.waysOn : [];
    this.setback.value = { message, waysOn, retry: () => void this.attempt(work), openOwn, browse };
    this.engine.error.value = message;
  }
}
