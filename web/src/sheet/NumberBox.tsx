import { useLayoutEffect, useRef } from "preact/hooks";
import { wholeNumber } from "./whole-number";

interface Props {
  label: string;
  /** For a screen reader. */
  name: string | undefined;
  value: number;
  min: number;
  max: number;
  onEnter: (value: number) => void;
}

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** A text box, since the browser's own number box silently drops the letters of `$1A`. */
export function NumberBox({ label, name, value, min, max, onEnter }: Props) {
  const box = useRef<HTMLInputElement>(null);
  /** What is being typed is left alone, though the panel is drawn again many times a second during play. */
  const isTyping = useRef(false);
  const show = (shown: number) => {
    isTyping.current = false;
    if (!box.current) return;
    box.current.value = String(shown);
    box.current.setCustomValidity("");
    box.current.toggleAttribute("data-entered", true);
  };
  useLayoutEffect(() => {
    if (!isTyping.current) show(value);
  });

  const enter = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (!isTyping.current) return;
    const entered = wholeNumber(input.value);
    if (entered !== undefined && entered >= min && entered <= max) {
      show(entered);
      return onEnter(entered);
    }
    input.setCustomValidity(`Enter a whole number from ${min} to ${max}. Write hexadecimal as $1A or 0x1A.`);
    if (input.matches(":focus")) input.reportValidity();
  };
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLInputElement }) => {
    if (event.key === "Enter") enter(event);
    if (event.key === "Escape" && isTyping.current) {
      // It takes back what was typed, and leaves the panel open.
      event.preventDefault();
      show(value);
    }
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const next = Math.max(min, Math.min(max, (wholeNumber(event.currentTarget.value) ?? value) + step));
    show(next);
    onEnter(next);
  };
  return (
    <label>
      {label}
      <input
        ref={box}
        type="text"
        class="number"
        role="spinbutton"
        aria-label={name}
        aria-valuenow={value}
        aria-valuemin={min}
        aria-valuemax={max}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => {
          isTyping.current = true;
          event.currentTarget.removeAttribute("data-entered");
          event.currentTarget.setCustomValidity("");
        }}
        onKeyDown={onKeyDown}
        onBlur={(event) => {
          enter(event);
          // A refused entry must not stay in sight as if it had been taken.
          if (isTyping.current) show(value);
        }}
      />
    </label>
  );
}
