import type { Signal } from "@preact/signals";
import { crashCause } from "../crash";
import { Dialog } from "./Dialog";

export function CrashNotice({ crash }: { crash: Signal<string | null> }) {
  if (crash.value === null) return null;
  const cause = crashCause.value;
  const startAfresh = () => {
    history.replaceState(null, "", location.pathname);
    location.reload();
  };
  return (
    <Dialog title={cause === "download" ? "Levelscope could not be downloaded" : "Levelscope has stopped"}>
      {cause === "fault" && <p>This is a fault in Levelscope. Your files are untouched.</p>}
      {cause === "download" && <p>Check your connection, then reload the page.</p>}
      {cause === "memory" ? <p>{crash.value} Your files are untouched.</p> : <pre>{crash.value}</pre>}
      <div class="controls">
        <button type="button" class="primary" onClick={() => location.reload()}>
          Reload this view
        </button>
        {cause !== "download" && (
          <button type="button" onClick={startAfresh}>
            Start afresh
          </button>
        )}
      </div>
    </Dialog>
  );
}
