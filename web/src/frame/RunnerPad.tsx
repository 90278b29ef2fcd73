import { useSignal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { Pad } from "../../generated/types";
import { useListener } from "../components/hooks";
import type { Engine } from "../engine";
import { isTyping, steersControl } from "../input/focus";
import { HeldButtons } from "../input/held";

/** While a runner is in the level, takes the keys that drive it, and shows the same buttons for fingers. */
export function RunnerPad({ engine }: { engine: Engine }) {
  const pad = engine.status.value?.pad;
  return pad ? <Buttons engine={engine} pad={pad} /> : null;
}

function Buttons({ engine, pad }: { engine: Engine; pad: Pad }) {
  const lit = useSignal("");
  const held = useMemo(
    () =>
      new HeldButtons((letters) => {
        const keys = letters.join("");
        lit.value = keys;
        engine.send({ kind: "runner", command: { do: "hold", keys } });
      }),
    [engine],
  );

  const onKeyDown = (event: KeyboardEvent) => {
    if (isTyping(event) || steersControl(event) || event.ctrlKey || event.metaKey || event.altKey) return;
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
          class="float btn"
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
