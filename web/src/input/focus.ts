// Whether a key is meant for the level, or for the control that has the focus.

import { useListener } from "../components/hooks";
import { nameOf } from "./keys";

const TEXT_BOXES = "textarea, input:not([type=checkbox], [type=radio], [type=range])";
const CONTROLS = "button, summary, select, input, hr";
/** The controls that use the arrows themselves. */
const STEERED = "[role=tab], hr, select, input[type=range]";

/** The control that has the focus only because it was clicked. Its user still expects the level to get the keys. */
let clicked: Element | null = null;

const targetOf = (event: Event) => event.composedPath().find((target) => target instanceof Element);

export function useClickedControls(): void {
  const onPointerDown = (event: Event) => {
    const target = targetOf(event);
    clicked = target?.closest(CONTROLS) ?? target?.closest("label")?.control ?? null;
  };
  useListener("pointerdown", onPointerDown, { capture: true });
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Tab") clicked = null;
    // A button is pressed when Space comes up on it, whatever became of the key on its way down.
    const isSpaceOnClicked = event.key === " " && clicked === targetOf(event) && !isTyping(event);
    if (isSpaceOnClicked && clicked instanceof HTMLElement) clicked.blur();
  };
  useListener("keydown", onKeyDown, { capture: true });
}

export function isTyping(event: KeyboardEvent): boolean {
  return Boolean(targetOf(event)?.closest(`dialog, ${TEXT_BOXES}`));
}

/** Whether an arrow is meant for a control that the user reached with the keyboard. */
export function steersControl(event: KeyboardEvent): boolean {
  const target = targetOf(event);
  return event.key.startsWith("Arrow") && target !== clicked && Boolean(target?.matches(STEERED));
}

/** Whether the key is meant for the focused control or a dialog, not for the level. */
export function isTaken(event: KeyboardEvent): boolean {
  const target = targetOf(event);
  if (event.defaultPrevented || target?.closest("dialog")) return true;
  // Once a value is entered, the box's own undo would show the old value and keep the edit.
  if (target?.matches("[data-entered]") && (event.ctrlKey || event.metaKey) && /^[yz]$/i.test(event.key)) return false;
  if (isTyping(event)) return event.key !== "Escape";
  if (event.key.startsWith("Arrow")) return Boolean(target?.matches(STEERED));
  if (target === clicked) return false;
  // A list jumps to the choice that begins with a typed letter or digit.
  if (target?.matches("select") && /^\w$/.test(nameOf(event))) return true;
  return event.key === " " && Boolean(target?.matches("button, summary, select, input:not([type=range])"));
}
