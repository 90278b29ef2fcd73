import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Pad } from "../../generated/types";
import type { Engine } from "../engine";
import { HeldButtons } from "../input/held";
import { useListener } from "./hooks";

/** Elements in which keys are typed text, not runner controls. */
const TYPING = "dialog, textarea, input:not([type=checkbox], [type=range]), select";
/** Elements in which the arrow keys move the focus or a dock's edge. */
const STEERED = "[role=tab], [role=separator], hr";

/** While a runner is in the level, takes the keys that drive it, and shows the same buttons for fingers. */
export function RunnerPad({ engine }: { engine: Engine }) {
  const pad = engine.status.value?.pad;
  return pad ? <Buttons engine={engine} pad={pad} /> : null;
}

function Buttons({ engine, pad }: { engine: Engine; pad: Pad }) {
  const lit = useSignal("");
  const held = useMemo(
    () =>
      new HeldButtons((keys) => {
        lit.value = keys;
        engine.send({ kind: "runner", command: { do: "hold", keys } });
      }),
    [engine],
  );

  const clicked = useRef<Element | null>(null);
  useListener("pointerdown", (event) => {
    const [target] = event.composedPath();
    clicked.current = target instanceof Element ? target.closest(STEERED) : null;
  });

  const onKeyDown = (event: KeyboardEvent) => {
    const target = event.target instanceof Element ? event.target : null;
    // A tab that has the focus only because it was clicked leaves the arrow keys to the runner.
    const takesArrows =
      target?.matches("input[type=range]") || (target?.matches(STEERED) && target !== clicked.current);
    if (
      target?.closest(TYPING) ||
      (takesArrows && event.code.startsWith("Arrow")) ||
      event.ctrlKey ||
      event.metaKey ||
      event.altKey
    )
      return;
    const button = pad.buttons.find(({ codes }) => codes.includes(event.code));
    const shortcut = pad.shortcuts.find(({ code }) => code === event.code);
    if (button) held.press(event.code, button.letter);
    if (shortcut) engine.send(shortcut.command);
    if (button || shortcut) event.preventDefault();
  };
  // Captured ahead of the page's own shortcuts, which ignore a key that has been handled.
  useListener("keydown", onKeyDown, { capture: true });
  useListener("keyup", (event) => {
    if (held.release(event.code)) event.preventDefault();
  });
  useListener("blur", () => held.releaseAll());
  useEffect(() => () => held.releaseAll(), [held]);

  return (
    <div class="pad">
      {pad.buttons.map(({ letter, label, name }) => (
        <button
          key={letter}
          type="button"
          tabIndex={-1}
          aria-label={name}
          aria-pressed={lit.value.includes(letter)}
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            held.press(`pointer ${event.pointerId}`, letter);
          }}
          onPointerUp={(event) => held.release(`pointer ${event.pointerId}`)}
          onPointerCancel={(event) => held.release(`pointer ${event.pointerId}`)}
          onContextMenu={(event) => event.preventDefault()}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
