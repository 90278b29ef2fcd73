import type { Command } from "../../generated/types";
import type { Spot } from "./gestures";

type Turn = Pick<WheelEvent, "deltaX" | "deltaY" | "deltaMode" | "ctrlKey" | "timeStamp">;

const PIXELS_PER_LINE = 40;
/** A mouse's notch is at least this; a trackpad's scroll starts smaller. */
const SMALLEST_NOTCH = 40;
/** On macOS a mouse turns in multiples of this, which no trackpad does. */
const MAC_NOTCH = 4.000244140625;
/** Events closer together than this belong to one gesture. */
const GESTURE_GAP_MS = 200;

/** A mouse wheel and a trackpad's pinch zoom; a trackpad's two-finger scroll pans. The browser does not say which it is. */
export class Wheel {
  private last = { time: Number.NEGATIVE_INFINITY, pans: false };

  read(turn: Turn, at: Spot): Command {
    const inPixels = turn.deltaMode === 0;
    const notches = turn.deltaY / MAC_NOTCH;
    const isMacMouse = inPixels && Math.abs(notches) > 0.5 && Math.abs(notches - Math.round(notches)) < 1e-6;
    const looksLikeTrackpad = inPixels && (turn.deltaX !== 0 || Math.abs(turn.deltaY) < SMALLEST_NOTCH);
    const goesOn = turn.timeStamp - this.last.time < GESTURE_GAP_MS;
    const pans = !isMacMouse && (goesOn ? this.last.pans : looksLikeTrackpad);
    this.last = { time: turn.timeStamp, pans };
    if (pans && !turn.ctrlKey) return { kind: "pan", dx: -turn.deltaX, dy: -turn.deltaY };

    const turned = turn.deltaY * (inPixels ? 1 : PIXELS_PER_LINE);
    const pixels = isMacMouse ? turned + Math.sign(turned) * SMALLEST_NOTCH : turned;
    // A pinch arrives as small steps with Ctrl held.
    const doublings = -pixels / (turn.ctrlKey && Math.abs(pixels) < SMALLEST_NOTCH ? 70 : 300);
    return { kind: "zoom", factor: 2 ** Math.max(-1, Math.min(1, doublings)), ...at };
  }
}
