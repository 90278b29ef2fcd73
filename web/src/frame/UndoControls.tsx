import { useSignal } from "@preact/signals";
import { Redo2, Undo2, X } from "lucide";
import { IconButton } from "../components/IconButton";
import type { Engine } from "../engine";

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
            icon={kind === "undo" ? Undo2 : Redo2}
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
    <div class="float notice" role="status">
      <span>{history.notice.text}</span>
      {history.notice.offers_undo && (
        <button type="button" onClick={() => engine.send({ kind: "undo" })}>
          Bring back
        </button>
      )}
      <IconButton icon={X} label="Dismiss" onClick={() => (dismissed.value = name)} />
    </div>
  );
}
