import type { IconNode } from "lucide";
import { Icon } from "./Icon";

interface Props {
  icon: IconNode;
  label: string;
  /** Shown beside the icon. */
  text?: string;
  /** Shown under the pointer in place of the label. */
  tip?: string;
  class?: string;
  /** Whether the panel that it opens is open. */
  expanded?: boolean;
  /** A disabled button keeps the focus, so that the keyboard does not lose its place. */
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, text, tip, class: extra = "", expanded, disabled, onClick }: Props) {
  return (
    <button
      type="button"
      class={`btn ${text ? "" : "icon"} ${extra}`}
      aria-label={label}
      aria-disabled={disabled}
      aria-expanded={expanded}
      title={tip ?? label}
      onClick={onClick}
    >
      <Icon of={icon} />
      {text && <span class="label">{text}</span>}
    </button>
  );
}
