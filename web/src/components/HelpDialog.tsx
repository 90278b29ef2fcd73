import { SHORTCUTS } from "../input/keys";
import { WALK_HELP } from "../walk/keys";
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
  { keys: ["W A S D"], does: "On the plan of a Blood map: walk" },
  { keys: ["/"], does: "Search, or run a command (also Ctrl + K)" },
  { keys: ["Esc"], does: "Close the latest panel" },
  { keys: ["\\"], does: "Hide or show all panels" },
  { keys: ["[ ]"], does: "The previous or next leg, or step of a lesson" },
  { keys: ["?"], does: "This help" },
];

export function HelpDialog({ isWalking, onClose }: { isWalking: boolean; onClose: () => void }) {
  if (isWalking) {
    return (
      <Dialog title="Walking" onClose={onClose}>
        <p>Your keys are recorded. Pause to rewind or step, and move to go on from there.</p>
        <Keys list={WALK_HELP} />
      </Dialog>
    );
  }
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
      <Keys list={[...SHORTCUTS, ...PAGE_KEYS]} />
    </Dialog>
  );
}

function Keys({ list }: { list: { keys: string[]; does: string }[] }) {
  return (
    <dl class="facts">
      {list.map(({ keys: [key = ""], does }) => (
        <div key={key}>
          <dt>
            <kbd>{KEY_NAMES[key] ?? key}</kbd>
          </dt>
          <dd>{does}</dd>
        </div>
      ))}
    </dl>
  );
}
