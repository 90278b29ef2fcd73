import type { SpaceCommand } from "../../generated/types";

const HURRY = 4;

/** Keyed by `KeyboardEvent.code`, so that the keys lie together on any layout. */
export const TRAVEL_KEYS: Record<string, string> = {
  KeyW: "w",
  KeyA: "a",
  KeyS: "s",
  KeyD: "d",
  KeyQ: "q",
  KeyE: "e",
  ShiftLeft: "+",
  ShiftRight: "+",
};

/** How the 3D camera moves while the keys of these letters are held. */
export function travelCommand(letters: string[]): SpaceCommand {
  const held = (letter: string) => Number(letters.includes(letter));
  const pace = (forth: string, back: string) => (held(forth) - held(back)) * (held("+") ? HURRY : 1);
  return { do: "travel", ahead: pace("w", "s"), right: pace("d", "a"), up: pace("e", "q") };
}
