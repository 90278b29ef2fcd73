import type { Control } from "../../generated/types";
import { NumberBox } from "./NumberBox";
import { NamedIcon } from "./Signs";
import type { Send } from "./send";
import { Swatch } from "./TextView";

interface Props<Kind extends Control["kind"]> {
  control: Extract<Control, { kind: Kind }>;
  /** For a screen reader, where the control has no label of its own. */
  name?: string | undefined;
  send: Send;
}

export function ControlView({ control, name, send }: Props<Control["kind"]>) {
  const spoken = control.label || name;
  switch (control.kind) {
    case "button":
      return (
        <button
          type="button"
          class={`btn ${control.primary ? "primary" : "soft"}`}
          onClick={() => send(control.command)}
        >
          {control.icon !== "next" && <NamedIcon name={control.icon} />}
          {control.label}
          {control.icon === "next" && <NamedIcon name={control.icon} />}
        </button>
      );
    case "toggle":
      return (
        <label class="toggle">
          <input type="checkbox" aria-label={spoken} checked={control.on} onChange={() => send(control.command)} />
          <Swatch colour={control.swatch} />
          {control.label}
        </label>
      );
    case "choice":
      return <ChoiceView control={control} name={spoken || control.choices[0]?.label} send={send} />;
    case "number":
      return <NumberView control={control} name={spoken} send={send} />;
    case "text":
      return <TextBox control={control} name={spoken} send={send} />;
    case "search":
      return (
        <input
          type="search"
          class="wide"
          aria-label={spoken}
          placeholder={spoken}
          value={control.value}
          onInput={(event) => send(control.command, event.currentTarget.value)}
        />
      );
  }
}

function TextBox({ control: { value, hint, lines, command }, name, send }: Props<"text">) {
  const onInput = (event: { currentTarget: { value: string } }) => send(command, event.currentTarget.value);
  const common = { "aria-label": name, placeholder: hint, value, onInput };
  return lines > 1 ? <textarea rows={lines} {...common} /> : <input type="text" class="wide" {...common} />;
}

function ChoiceView({ control, name, send }: Props<"choice">) {
  return (
    <label>
      {control.label}
      <select
        aria-label={name}
        value={control.chosen}
        onChange={(event) => {
          const choice = control.choices[event.currentTarget.selectedIndex];
          if (choice) send(choice.command);
        }}
      >
        {control.choices.map(({ label }, index) => (
          <option key={index} value={index}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

function NumberView({ control: { label, value, min, max, slider, command }, name, send }: Props<"number">) {
  const enter = (entered: number) => send(command, String(entered));
  if (!slider) return <NumberBox label={label} name={name} value={value} min={min} max={max} onEnter={enter} />;
  return (
    <label>
      {label}
      <input
        type="range"
        aria-label={name}
        min={min}
        max={max}
        value={value}
        onInput={(event) => enter(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}
