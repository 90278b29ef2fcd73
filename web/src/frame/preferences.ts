import { signal } from "@preact/signals";
import { stored } from "../storage";

/** The panels that the user can resize. */
export type Side = "left" | "right" | "bottom";

interface Choices {
  /** In pixels. */
  sizes: Partial<Record<Side, number>>;
  /** Whether a fold is open, by its title or its panel, oldest first. */
  folds: [name: string, isOpen: boolean][];
  closedOverview: boolean;
}

/** Some titles name an object, so the list of folds would otherwise grow without end. */
const MOST_FOLDS = 200;

/** How the user has arranged the panels. */
export class Preferences {
  readonly choices = signal<Choices>({ sizes: {}, folds: [], closedOverview: false });
  private readonly kept;

  /** A viewer within another site's page does not remember. */
  constructor(remembers: boolean) {
    this.kept = remembers ? stored<Choices>("layout", 1) : undefined;
  }

  async restore(): Promise<void> {
    this.choices.value = { ...this.choices.peek(), ...(await this.kept?.get()) };
  }

  change(changes: Partial<Choices>): void {
    this.choices.value = { ...this.choices.peek(), ...changes };
    void this.kept?.set(this.choices.peek());
  }

  /** Undefined if the user has never folded or unfolded it. */
  isUnfolded(name: string): boolean | undefined {
    return this.choices.value.folds.find(([own]) => own === name)?.[1];
  }

  fold(name: string, isOpen: boolean): void {
    const others = this.choices.peek().folds.filter(([own]) => own !== name);
    this.change({ folds: [...others.slice(-MOST_FOLDS), [name, isOpen]] });
  }
}
