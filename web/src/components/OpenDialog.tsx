import { EXAMPLES } from "../loading/examples";
import type { Opener } from "../loading/opener";
import { Dialog } from "./Dialog";
import { FilePickers } from "./FilePickers";
import { useListener } from "./hooks";

export function OpenDialog({ opener, onClose }: { opener: Opener; onClose: () => void }) {
  useListener("drop", onClose);
  const closeAfter = (_opening: Promise<void>) => onClose();
  return (
    <Dialog title="Open a level" onClose={onClose}>
      <p>A map, or the folder or zip of a whole project. A scenario file runs on the level that is open.</p>
      <FilePickers onPick={(picked) => closeAfter(opener.openPicked(picked))} />
      <h3>Examples</h3>
      <div class="controls">
        {EXAMPLES.map((example) => (
          <button key={example.name} type="button" onClick={() => closeAfter(opener.openExample(example))}>
            {example.title}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
