/** Which buttons of a game are held. Several keys and fingers can hold the same one. */
export class HeldButtons {
  private readonly buttonsOf = new Map<string, string[]>();

  /** `onChange` gets the names of all the held buttons, in order. */
  constructor(private readonly onChange: (buttons: string[]) => void) {}

  /** `holder` names a key or a finger. */
  press(holder: string, button: string): void {
    this.replace(holder, [button]);
  }

  /** Makes these the buttons that `holder` holds. */
  replace(holder: string, buttons: string[]): void {
    this.change(() => this.buttonsOf.set(holder, buttons));
  }

  /** Returns whether `holder` was holding a button. */
  release(holder: string): boolean {
    const wasHolding = this.buttonsOf.has(holder);
    this.change(() => this.buttonsOf.delete(holder));
    return wasHolding;
  }

  releaseAll(): void {
    this.change(() => this.buttonsOf.clear());
  }

  private buttons(): string[] {
    return [...new Set([...this.buttonsOf.values()].flat())].sort();
  }

  private change(apply: () => void): void {
    const before = String(this.buttons());
    apply();
    if (String(this.buttons()) !== before) this.onChange(this.buttons());
  }
}
