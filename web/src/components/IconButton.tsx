/** Stroked outlines on a 16 by 16 grid. */
const ICONS = {
  minus: "M3.5 8h9",
  plus: "M3.5 8h9M8 3.5v9",
  fit: "M2.5 6v-3.5h3.5M10 2.5h3.5v3.5M13.5 10v3.5h-3.5M6 13.5h-3.5v-3.5",
  reset: "M3 8a5 5 0 1 0 1.6-3.7L2.8 6M2.6 2.8V6.2H6",
  back: "M4 3.5v9M12 3.5l-5.5 4.5 5.5 4.5z",
  forward: "M12 3.5v9M4 3.5l5.5 4.5-5.5 4.5z",
  play: "M4.5 3l8 5-8 5z",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  home: "M2.5 8l5.5-5.2 5.5 5.2M4 7v6.5h8v-6.5",
  undo: "M5.5 3L2.5 6l3 3M2.5 6h7.5a3.5 3.5 0 0 1 0 7H7",
  redo: "M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3",
  close: "M4 4l8 8M12 4l-8 8",
  pin: "M8 14v-5.5M8 8.5a3 3 0 1 0 0-6 3 3 0 0 0 0 6z",
  help: "M5.5 5.8a2.5 2.5 0 1 1 3.8 2.1c-.9.6-1.3 1-1.3 2M8 12.8h.01",
};

interface Props {
  icon: keyof typeof ICONS;
  label: string;
  /** Shown beside the icon. */
  text?: string;
  /** Shown under the pointer in place of the label. */
  tip?: string;
  primary?: boolean;
  /** A disabled button keeps the focus, so that the keyboard does not lose its place. */
  disabled?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, text, tip, primary, disabled, onClick }: Props) {
  return (
    <button
      type="button"
      class={primary ? "icon primary" : "icon"}
      aria-label={label}
      aria-disabled={disabled}
      title={tip ?? label}
      onClick={onClick}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      {text && <span>{text}</span>}
    </button>
  );
}
