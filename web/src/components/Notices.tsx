import { X } from "lucide";
import type { Engine } from "../engine";
import { HistoryNotice } from "../frame/UndoControls";
import type { Progress } from "../loading/network";
import type { Opener, Setback } from "../loading/opener";
import type { WayOn } from "../loading/trouble";
import { IconButton } from "./IconButton";

/** How a load is getting on, or what has gone wrong. */
export function Notices({ engine, opener }: { engine: Engine; opener: Opener }) {
  if (opener.loading.value) return <Loading progress={opener.progress.value} onCancel={() => opener.cancel()} />;
  const [message, setback] = [engine.error.value, opener.setback.value];
  const task = engine.task.value;
  if (task) return <Working label={task.label} share={task.share} onCancel={task.cancel} />;
  if (message === null && engine.confirmation.value) {
    return (
      <div class="float notice" role="status">
        {engine.confirmation.value}
      </div>
    );
  }
  if (message === null) return <HistoryNotice engine={engine} />;
  return (
    <div class="float notice error" role="alert">
      <div>
        {message}
        {setback?.message === message && setback.waysOn.length > 0 && (
          <div class="controls">
            {setback.waysOn.map((way) => (
              <WayOnView key={way.label} way={way} setback={setback} />
            ))}
          </div>
        )}
      </div>
      <IconButton icon={X} label="Dismiss" onClick={() => (engine.error.value = null)} />
    </div>
  );
}

function WayOnView({ way, setback }: { way: WayOn; setback: Setback }) {
  if ("address" in way) {
    return (
      <a href={way.address} target="_blank" rel="noreferrer">
        {way.label}
      </a>
    );
  }
  const acts = { retry: setback.retry, open: setback.openOwn, reload: () => location.reload() };
  return (
    <button type="button" onClick={"act" in way ? acts[way.act] : () => setback.browse(way.repository)}>
      {way.label}
    </button>
  );
}

export function Loading({ progress, onCancel }: { progress: Progress | null; onCancel: () => void }) {
  if (progress?.opened !== undefined) return <Working label="Opening…" share={progress.opened} onCancel={onCancel} />;
  const { files = 0, filesInAll = 0, bytes = 0, bytesInAll = 0 } = progress ?? {};
  const share = filesInAll > 1 ? files / filesInAll : bytes / bytesInAll;
  const counts = [filesInAll > 1 && `${files} of ${filesInAll} files`, bytes > 0 && sizeOf(bytes)];
  return <Working label={`Loading… ${counts.filter(Boolean).join(", ")}`} share={share} onCancel={onCancel} />;
}

/** `share` runs from 0 to 1. Anything else means that it is not known. */
function Working({ label, share, onCancel }: { label: string; share: number | null; onCancel: () => void }) {
  return (
    <div class="float notice progress">
      <progress aria-label="Progress" {...(share !== null && share <= 1 && { value: share })} />
      <span>{label}</span>
      <button type="button" onClick={onCancel}>
        Cancel
      </button>
    </div>
  );
}

export function sizeOf(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
