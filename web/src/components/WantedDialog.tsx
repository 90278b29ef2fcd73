import type { Engine } from "../engine";
import type { Opener } from "../loading/opener";
import { Dialog } from "./Dialog";
import { ErrorBanner } from "./ErrorBanner";
import { FilePickers } from "./FilePickers";

/** Asks for the local file that a link names. */
export function WantedDialog({ engine, opener }: { engine: Engine; opener: Opener }) {
  const wanted = opener.wanted.value;
  if (!wanted) return null;
  return (
    <Dialog title="This link needs a file of yours" onClose={() => (opener.wanted.value = null)}>
      <p>It was made from a file on someone's computer. Open your copy, and the view is restored.</p>
      <dl class="facts">
        <dt>File</dt>
        <dd>
          <code>{wanted.file}</code>
        </dd>
        <dt>SHA-256 begins</dt>
        <dd>
          <code>{wanted.hash}</code>
        </dd>
      </dl>
      {wanted.file.includes("/") && <p>If it is a project file, open the whole project's folder or zip.</p>}
      <FilePickers onPick={(picked) => void opener.openPicked(picked)} />
      <ErrorBanner engine={engine} />
    </Dialog>
  );
}
