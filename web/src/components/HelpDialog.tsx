import { SHORTCUTS } from "../input/keys";
import { Dialog } from "./Dialog";

const KEY_NAMES: Record<string, string> = {
  " ": "Space",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};
const PAGE_KEYS = [
  { keys: ["Enter"], does: "With the focus on the level: click its middle" },
  { keys: ["Shift + arrows"], does: "With the focus on the level: drag what is in its middle" },
  { keys: ["/"], does: "Search, or run a command (also Ctrl + K)" },
  { keys: ["Esc"], does: "Close the latest panel" },
  { keys: ["\\"], does: "Hide or show all panels" },
  { keys: ["[ ]"], does: "The lesson's previous or next step" },
  { keys: ["?"], does: "This help" },
];

export function HelpDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Using Levelscope" onClose={onClose}>
      <p>
        Drag, or scroll with two fingers, to move. Turn the wheel, or pinch, to zoom. Click an object to see its fields;
        click again for the one beneath it.
      </p>
      <p>
        In 3D, drag to turn, and drag with the right button, Shift or two fingers to move sideways. W, A, S and D fly; Q
        and E go down and up; Shift is faster.
      </p>
      <dl class="facts">
        {[...SHORTCUTS, ...PAGE_KEYS].map(({ keys: [key = ""], does }) => (
          <div key={key}>
            <dt>
              <kbd>{KEY_NAMES[key] ?? key}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
