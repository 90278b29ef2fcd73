import type { Command } from "../../generated/types";

const PAN_STEP = 80;

/** How far one press drags, in screen pixels. */
const DRAG_STEP = 8;
const DIRECTIONS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export const ADD_PIN: Command = { kind: "pin", command: { do: "add" } };

export interface Shortcut {
  /** Key names as `nameOf` gives them; the first is shown in the help. */
  keys: string[];
  does: string;
  command: Command;
}

export const SHORTCUTS: Shortcut[] = [
  { keys: ["ArrowLeft"], does: "Look left", command: { kind: "pan", dx: PAN_STEP, dy: 0 } },
  { keys: ["ArrowRight"], does: "Look right", command: { kind: "pan", dx: -PAN_STEP, dy: 0 } },
  { keys: ["ArrowUp"], does: "Look up", command: { kind: "pan", dx: 0, dy: PAN_STEP } },
  { keys: ["ArrowDown"], does: "Look down", command: { kind: "pan", dx: 0, dy: -PAN_STEP } },
  { keys: ["+", "="], does: "Zoom in", command: { kind: "zoom_step", closer: true } },
  { keys: ["-"], does: "Zoom out", command: { kind: "zoom_step", closer: false } },
  { keys: ["0"], does: "Fit the level", command: { kind: "fit" } },
  { keys: ["2"], does: "Show the plan", command: { kind: "space", command: { do: "leave" } } },
  { keys: ["3"], does: "Show the level in 3D", command: { kind: "space", command: { do: "enter" } } },
  { keys: ["4"], does: "Walk", command: { kind: "walk", command: { do: "enter", viewpoint: "eyes" } } },
  { keys: [" "], does: "Play or pause", command: { kind: "play_or_pause" } },
  { keys: ["."], does: "Step forward", command: { kind: "step_forward" } },
  { keys: [","], does: "Step back", command: { kind: "step_back" } },
  { keys: ["u", "Ctrl + z"], does: "Undo (also Ctrl + Z)", command: { kind: "undo" } },
  { keys: ["Shift + u", "Ctrl + Shift + z", "Ctrl + y"], does: "Redo", command: { kind: "redo" } },
  { keys: ["n", "Shift + n"], does: "Add a pin where you last clicked", command: ADD_PIN },
];

/** What is printed on the keys of a US keyboard, where that is not the end of their `code`. */
const PUNCTUATION: Record<string, string> = {
  Period: ".",
  Comma: ",",
  Slash: "/",
  Minus: "-",
  Equal: "=",
  BracketLeft: "[",
  BracketRight: "]",
  Backslash: "\\",
};

/** "u", "Shift + u", "Ctrl + z", "?". Caps Lock does not count, and a key without a Latin letter goes by its place. */
export function nameOf({ key, code, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  const place = PUNCTUATION[code] ?? /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const printed = /^[ -~]+$/.test(key) ? key : (place ?? key);
  const isLetter = /^[a-z]$/i.test(printed);
  // Windows reports AltGr, which some layouts need for a sign, as Ctrl with Alt.
  const isAltGraph = ctrlKey && altKey && !isLetter;
  const held = isAltGraph ? [] : [(ctrlKey || metaKey) && "Ctrl", altKey && "Alt", shiftKey && isLetter && "Shift"];
  return [...held, isLetter ? printed.toLowerCase() : printed].filter(Boolean).join(" + ");
}

/** What a key does while the level has the focus, in place of a pointer at the middle of the canvas. */
export function pointerCommandFor({ key, shiftKey }: KeyboardEvent, x: number, y: number): Command | undefined {
  if (key === "Enter") return { kind: "click", x, y };
  const direction = DIRECTIONS[key];
  if (!direction || !shiftKey) return undefined;
  const [dx, dy] = [direction[0] * DRAG_STEP, direction[1] * DRAG_STEP];
  const commands: Command[] = [
    { kind: "grab", x, y },
    { kind: "drag_to", x: x + dx, y: y + dy },
    { kind: "pan", dx: -dx, dy: -dy },
  ];
  return { kind: "all", commands };
}

export function commandFor(event: KeyboardEvent): Command | undefined {
  return SHORTCUTS.find(({ keys }) => keys.includes(nameOf(event)))?.command;
}
