import { batch, signal } from "@preact/signals";
import type { LevelRef } from "../../generated/types";
import { type Files, linkOrigin } from "../../generated/wasm/levelscope";
import { messageOf, reportCrash } from "../crash";
import type { Engine } from "../engine";
import { Collection } from "./collection";
import { EXAMPLES, type Example, FIRST_EXAMPLE, filesOf } from "./examples";
import type { Picked } from "./picked";
import { scenariosIn } from "./scenarios";

/** A link to a level that only the user can supply. */
export interface Wanted {
  fragment: string;
  file: string;
  hash: string;
}

/** Opens levels. Whatever goes wrong, the level that was open stays open. */
export class Opener {
  /** Where the open level came from. */
  readonly collection = signal<Collection | null>(null);
  /** Files whose levels the user is choosing among. */
  readonly choosing = signal<Collection | null>(null);
  readonly wanted = signal<Wanted | null>(null);
  readonly loading = signal(false);
  /** Only the latest request may change the page. */
  private turn = 0;

  constructor(private readonly engine: Engine) {}

  openPicked(picking: Picked | Promise<Picked>): Promise<void> {
    return this.attempt(async (turn) => {
      const picked = await picking;
      const scenarios = await scenariosIn(picked);
      if (scenarios) return turn === this.turn ? this.engine.send(scenarios) : undefined;
      const collection = await Collection.of(picked);
      const wanted = this.wanted.peek();
      if (wanted) return this.showLink(turn, collection, wanted.fragment);
      if (collection.levels.length === 1) return this.showFirst(turn, collection);
      if (turn === this.turn) this.choosing.value = collection;
    });
  }

  openLevel(collection: Collection, source: LevelRef): Promise<void> {
    return this.attempt((turn) => this.showLevel(turn, collection, source));
  }

  /** Reads the files afresh. The viewer keeps the view and the actions. */
  reopen({ picked }: Collection, source: LevelRef): Promise<void> {
    return this.attempt(async (turn) => this.showLevel(turn, await Collection.of(picked), source));
  }

  openExample(example: Example): Promise<void> {
    return this.attempt((turn) => this.followLink(turn, `example=${example.name}&${example.view}`));
  }

  /** An empty fragment, or one that cannot be opened on a blank page, shows the first example. */
  async openLink(fragment: string): Promise<void> {
    if (fragment !== "") await this.attempt((turn) => this.followLink(turn, fragment));
    if (this.collection.peek() !== null || this.loading.peek()) return;
    const [wanted, error] = [this.wanted.peek(), this.engine.error.peek()];
    await this.openExample(FIRST_EXAMPLE);
    batch(() => {
      this.wanted.value = wanted;
      this.engine.error.value ??= error;
    });
  }

  private async followLink(turn: number, fragment: string): Promise<void> {
    const origin = linkOrigin(fragment);
    if (origin.kind === "example") {
      const example = EXAMPLES.find(({ name }) => name === origin.name);
      if (!example) throw new Error(`This link names the example "${origin.name}", which this Levelscope lacks.`);
      return this.showLink(turn, await Collection.of(filesOf(example), example.name), fragment);
    }
    const [collection, open] = [this.collection.peek(), this.engine.status.peek()?.origin];
    if (collection && open?.kind === "local" && open.hash === origin.hash)
      return this.showLink(turn, collection, fragment);
    this.wanted.value = { fragment, file: origin.file, hash: origin.hash };
  }

  private async showFirst(turn: number, collection: Collection): Promise<void> {
    const source = collection.levels[0]?.variants[0]?.source;
    if (source) await this.showLevel(turn, collection, source);
  }

  private showLevel(turn: number, collection: Collection, source: LevelRef): Promise<void> {
    return this.show(turn, collection, (files) => this.engine.stage.openLevel(files, source, collection.example));
  }

  private showLink(turn: number, collection: Collection, fragment: string): Promise<void> {
    return this.show(turn, collection, (files) => this.engine.stage.openLink(files, fragment));
  }

  private async show(turn: number, collection: Collection, open: (files: Files) => boolean): Promise<void> {
    await collection.load((files) => turn !== this.turn || open(files));
    if (turn !== this.turn) return;
    batch(() => {
      this.collection.value = collection;
      this.choosing.value = this.wanted.value = null;
      this.engine.levelChanged();
    });
  }

  private async attempt(work: (turn: number) => Promise<void>): Promise<void> {
    const turn = ++this.turn;
    this.loading.value = true;
    this.engine.error.value = null;
    try {
      await work(turn);
    } catch (problem) {
      if (problem instanceof WebAssembly.RuntimeError) reportCrash(problem);
      else if (turn === this.turn) this.engine.error.value = messageOf(problem);
    } finally {
      if (turn === this.turn) this.loading.value = false;
    }
  }
}
