import type { Opener } from "../loading/opener";
import { Dialog } from "./Dialog";
import { FilePickers } from "./FilePickers";
import { useListener } from "./hooks";
import { RecentLevels, WebSources } from "./Sources";

export function OpenDialog({ opener, onClose }: { opener: Opener; onClose: () => void }) {
  useListener("drop", onClose);
  const closeAfter = (_opening: Promise<unknown>) => onClose();
  return (
    <Dialog title="Open a level" onClose={onClose}>
      <p>A map, or the folder or zip of a whole project. A scenario file runs on the level that is open.</p>
      <FilePickers onPick={(picked) => closeAfter(opener.openPicked(picked))} />
      <RecentLevels opener={opener} onOpen={closeAfter} />
      <WebSources opener={opener} onOpen={closeAfter} />
    </Dialog>
  );
}
