import type { Command } from "../../generated/types";

export interface Spot {
  x: number;
  y: number;
}

/** A press that moves less than this is a click. */
const CLICK_SLACK = 4;

/** Turns presses and moves of any number of pointers into clicks, drags, pans and pinches. */
export class Gestures {
  private readonly pointers = new Map<number, Spot>();
  private mode: "press" | "press-on-draggable" | "pan" | "slide" | "drag" = "press";

  constructor(private readonly send: (command: Command) => void) {}

  get active(): boolean {
    return this.pointers.size > 0;
  }

  /** With "slide", the press moves the view whatever is under it. */
  down(id: number, at: Spot, on: "ground" | "draggable" | "slide"): void {
    this.pointers.set(id, at);
    if (this.pointers.size > 1 || on === "slide") this.mode = "slide";
    else this.mode = on === "draggable" ? "press-on-draggable" : "press";
  }

  move(id: number, to: Spot): void {
    const from = this.pointers.get(id);
    if (!from) return;
    if (this.mode === "press" || this.mode === "press-on-draggable") {
      if (distance(from, to) < CLICK_SLACK) return;
      this.mode = this.mode === "press" ? "pan" : "drag";
      if (this.mode === "drag") this.send({ kind: "grab", ...from });
    }
    this.pointers.set(id, to);
    const other = [...this.pointers].find(([otherId]) => otherId !== id)?.[1];
    if (this.mode === "drag") this.send({ kind: "drag_to", ...to });
    else if (other) this.pinch(from, to, other);
    else this.send({ kind: this.mode, dx: to.x - from.x, dy: to.y - from.y });
  }

  up(id: number): void {
    const at = this.pointers.get(id);
    this.cancel(id);
    if (at && this.mode.startsWith("press")) this.send({ kind: "click", ...at });
  }

  cancel(id: number): void {
    if (this.pointers.delete(id) && this.mode === "drag") this.send({ kind: "drop" });
  }

  private pinch(from: Spot, to: Spot, other: Spot): void {
    this.send({ kind: "slide", dx: (to.x - from.x) / 2, dy: (to.y - from.y) / 2 });
    const factor = Math.max(distance(to, other), 1) / Math.max(distance(from, other), 1);
    this.send({ kind: "zoom", factor, x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 });
  }
}

function distance(a: Spot, b: Spot): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
