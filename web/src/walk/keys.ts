import type { Viewpoint, WalkCommand } from "../../generated/types";
import type { Engine } from "../engine";

/** The player's keys by `KeyboardEvent.code`, so that they lie together on any layout. */
export const WALK_KEYS: Record<string, string> = {
  KeyW: "forward",
  KeyA: "left",
  KeyS: "back",
  KeyD: "right",
  ArrowUp: "forward",
  ArrowDown: "back",
  ArrowLeft: "turn_left",
  ArrowRight: "turn_right",
  ShiftLeft: "run",
  ShiftRight: "run",
  Space: "jump",
  KeyC: "crouch",
  KeyE: "use",
  KeyJ: "jump_boots",
};

/** Degrees for each press. The game's own look keys spring back, so nothing could be aimed at with them. */
export const TILT_KEYS: Record<string, number> = { PageUp: 4, PageDown: -4 };

/** On the plan, these begin a walk. */
export const STARTING_KEYS = ["KeyW", "KeyA", "KeyS", "KeyD"];

export const WALK_HELP = [
  { keys: ["W A S D"], does: "Move. With Shift, run" },
  { keys: ["← →"], does: "Turn, as the mouse does. Page Up and Page Down look up and down" },
  { keys: ["E"], does: "Use what you aim at (also a right click)" },
  { keys: ["F"], does: "Attack what you aim at (also a click)" },
  { keys: ["Space"], does: "Jump, or swim up" },
  { keys: ["C"], does: "Crouch, or swim down" },
  { keys: ["J"], does: "Put the jump boots on, or take them off" },
  { keys: ["Enter"], does: "Inspect what you aim at" },
  { keys: ["M"], does: "Watch from the plan, or through the player's eyes" },
  { keys: ["P"], does: "Pause, and free the mouse" },
  { keys: ["Esc"], does: "Return to the plan" },
];

export function sendWalk(engine: Engine, command: WalkCommand): void {
  engine.send({ kind: "walk", command });
}

export function watchFrom(engine: Engine, viewpoint: Viewpoint): void {
  if (viewpoint === "eyes" && engine.status.peek()?.space?.obstacle) engine.renewGraphics();
  sendWalk(engine, { do: "enter", viewpoint });
}

/** Whether the user walks now, as opposed to watching or having paused. */
export function isLive(engine: Engine): boolean {
  const status = engine.status.value;
  return Boolean(status?.walk && status.transport?.playing && !status.walk.is_replay);
}
