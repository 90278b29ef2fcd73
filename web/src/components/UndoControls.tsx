import { useSignal } from "@preact/signals";
import type { Engine } from "../engine";
import { IconButton } from "./IconButton";

export function UndoButtons({ engine }: { engine: Engine }) {
  const history = engine.status.value?.history;
  if (!history?.undo && !history?.redo) return null;
  return (
    <>
      {(["undo", "redo"] as const).map((kind) => {
        const label = kind === "undo" ? "Undo" : "Redo";
        return (
          <IconButton
            key={kind}
            icon={kind}
            label={label}
            tip={history[kind] ? `${label} the change to your ${history[kind]}` : `Nothing to ${kind}`}
            disabled={!history[kind]}
            onClick={() => engine.send({ kind })}
          />
        );
      })}
    </>
  );
}

/** Reports work that has been set aside, and offers to restore it. */
export function HistoryNotice({ engine }: { engine: Engine }) {
  const dismissed = useSignal("");
  const history = engine.status.value?.history;
  const name = `${engine.opened.value} ${history?.steps} ${history?.notice?.text}`;
  if (!history?.notice || dismissed.value === name) return null;
  return (
    <div class="notice" role="status">
      <span>{history.notice.text}</span>
      {history.notice.offers_undo && (
        <button type="button" onClick={() => engine.send({ kind: "undo" })}>
          Bring back
        </button>
      )}
      <IconButton icon="close" label="Dismiss" onClick={() => (dismissed.value = name)} />
    </div>
  );
}
