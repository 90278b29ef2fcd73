import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Engine } from "../engine";
import { addressOf } from "../loading/address";
import { Dialog } from "./Dialog";

/** Chat programs tend to cut links longer than this. */
const SAFE_LENGTH = 1800;

export function ShareDialog({ engine, onClose }: { engine: Engine; onClose: () => void }) {
  const link = useMemo(() => addressOf(engine.link() ?? ""), [engine]);
  const origin = engine.status.peek()?.origin;
  const result = useSignal("");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      result.value = "Copied.";
    } catch {
      result.value = "The browser would not copy it. Select the link and copy it yourself.";
    }
  };
  return (
    <Dialog title="Share this view" onClose={onClose}>
      <p>The link holds the level, the position and zoom, the layers, the selection, your actions and the step.</p>
      <div class="controls">
        <button type="button" class="primary" onClick={copy}>
          Copy link
        </button>
        <input class="wide" aria-label="Link" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </div>
      <p role="status">{result.value}</p>
      {origin?.kind === "local" && (
        <p>
          The level itself is not in the link. Whoever opens it is asked for their own copy of{" "}
          <code>{origin.file}</code>.
        </p>
      )}
      {link.length > SAFE_LENGTH && <p class="warning">At {link.length} characters, some chat programs will cut it.</p>}
    </Dialog>
  );
}
