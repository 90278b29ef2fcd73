import type { Signal } from "@preact/signals";
import { Dialog } from "./Dialog";

export function CrashNotice({ crash }: { crash: Signal<string | null> }) {
  if (crash.value === null) return null;
  const startAfresh = () => {
    history.replaceState(null, "", location.pathname);
    location.reload();
  };
  return (
    <Dialog title="Levelscope has stopped">
      <p>This is a fault in Levelscope. Your files are untouched.</p>
      <pre>{crash.value}</pre>
      <div class="controls">
        <button type="button" class="primary" onClick={() => location.reload()}>
          Reload this view
        </button>
        <button type="button" onClick={startAfresh}>
          Start afresh
        </button>
      </div>
    </Dialog>
  );
}
