/** Which of the pad's buttons are held. Several keys and fingers can hold the same one. */
export class HeldButtons {
  private readonly letterOf = new Map<string, string>();

  /** `onChange` gets the letters of all the held buttons. */
  constructor(private readonly onChange: (letters: string) => void) {}

  /** `holder` names a key or a finger. */
  press(holder: string, letter: string): void {
    this.change(() => this.letterOf.set(holder, letter));
  }

  /** Returns whether `holder` was holding a button. */
  release(holder: string): boolean {
    const wasHolding = this.letterOf.has(holder);
    this.change(() => this.letterOf.delete(holder));
    return wasHolding;
  }

  releaseAll(): void {
    this.change(() => this.letterOf.clear());
  }

  private letters(): string {
    return [...new Set(this.letterOf.values())].sort().join("");
  }

  private change(apply: () => void): void {
    const before = this.letters();
    apply();
    if (this.letters() !== before) this.onChange(this.letters());
  }
}
