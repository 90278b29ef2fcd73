import type { Engine } from "../engine";
import type { Opener } from "../loading/opener";
import { Dialog } from "./Dialog";
import { FilePickers } from "./FilePickers";
import { Notices } from "./Notices";

/** Asks for the local file that a link names. */
export function WantedDialog({ engine, opener }: { engine: Engine; opener: Opener }) {
  const wanted = opener.wanted.value?.origin;
  if (!wanted) return null;
  return (
    <Dialog title="This link needs a file of yours" onClose={() => (opener.wanted.value = null)}>
      <p>Open your copy, and the view is restored. This browser then remembers it for the next link.</p>
      <dl class="facts">
        <dt>File</dt>
        <dd>
          <code>{wanted.file}</code>
        </dd>
        <dt>SHA-256 begins</dt>
        <dd>
          <code>{wanted.hash || "not stated"}</code>
        </dd>
      </dl>
      {wanted.sum && <p>It names other files, so open the whole folder or zip that holds them.</p>}
      <FilePickers onPick={(picked) => void opener.openPicked(picked)} />
      <Notices engine={engine} opener={opener} />
    </Dialog>
  );
}
