import { X } from "lucide";
import type { Engine } from "../engine";
import { areRemembered, keptGameFiles, refusals } from "../loading/game-files";
import type { Opener } from "../loading/opener";
import { Dialog } from "./Dialog";
import { FilePickers } from "./FilePickers";
import { IconButton } from "./IconButton";
import { sizeOf } from "./Notices";

export function GameFilesDialog({ engine, opener }: { engine: Engine; opener: Opener }) {
  if (!engine.managingGameFiles.value) return null;
  const files = keptGameFiles.value;
  const forget = (...names: string[]) => void opener.forgetGameFiles(names);
  const close = () => {
    engine.managingGameFiles.value = false;
    refusals.value = [];
  };
  return (
    <Dialog title="Game files" onClose={close}>
      <p>
        The art of your own copy of a game: its folder, its ROM, single files, or the zip of a mod. It never goes into a
        link or a saved page.
      </p>
      <FilePickers onPick={(picked) => void opener.openPicked(picked)} />
      {refusals.value.map((problem) => (
        <p key={problem} role="alert">
          {problem}
        </p>
      ))}
      {files.length > 0 && (
        <>
          <h3>
            {areRemembered.value ? "This browser remembers" : "Until you leave, since this browser will not store them"}
          </h3>
          <ul class="game-files">
            {files.map(([name, content]) => (
              <li key={name}>
                <span>{name}</span>
                <span class="muted">{sizeOf(content.size)}</span>
                <IconButton icon={X} label={`Forget ${name}`} onClick={() => forget(name)} />
              </li>
            ))}
          </ul>
          <button type="button" onClick={() => forget(...files.map(([name]) => name))}>
            Forget all
          </button>
        </>
      )}
    </Dialog>
  );
}
