import { useSignal } from "@preact/signals";
import type { LevelRef } from "../../generated/types";
import type { Engine } from "../engine";
import type { Opener } from "../loading/opener";
import { IconButton } from "./IconButton";
import { OpenDialog } from "./OpenDialog";
import { ShareDialog } from "./ShareDialog";

interface Props {
  engine: Engine;
  opener: Opener;
}

export function TopBar({ engine, opener, onHelp }: Props & { onHelp: () => void }) {
  const dialog = useSignal<"open" | "share" | null>(null);
  const close = () => (dialog.value = null);
  return (
    <header>
      <h1>
        <img src="icon.svg" alt="" />
        <span>Levelscope</span>
      </h1>
      <button type="button" onClick={() => (dialog.value = "open")}>
        Open…
      </button>
      <LevelMenu engine={engine} opener={opener} />
      <span class="muted loading">{opener.loading.value && "Loading…"}</span>
      {engine.status.value && (
        <button type="button" onClick={() => (dialog.value = "share")}>
          Share
        </button>
      )}
      <IconButton icon="help" label="Help" onClick={onHelp} />
      {dialog.value === "open" && <OpenDialog opener={opener} onClose={close} />}
      {dialog.value === "share" && <ShareDialog engine={engine} onClose={close} />}
    </header>
  );
}

function LevelMenu({ engine, opener }: Props) {
  const [status, collection] = [engine.status.value, opener.collection.value];
  if (!status || !collection) return null;
  const isOpen = ({ source }: { source: LevelRef }) =>
    source.file === status.source.file && source.level === status.source.level;
  const variants = collection.levels.find((entry) => entry.variants.some(isOpen))?.variants ?? [];
  return (
    <>
      <h2>{status.title}</h2>
      {collection.levels.length > 1 && (
        <button type="button" onClick={() => (opener.choosing.value = collection)}>
          Levels…
        </button>
      )}
      {variants.length > 1 && (
        <select
          aria-label="Project"
          value={variants.findIndex(isOpen)}
          onChange={(event) => {
            const variant = variants[event.currentTarget.selectedIndex];
            if (variant) void opener.openLevel(collection, variant.source);
          }}
        >
          {variants.map(({ label }, index) => (
            <option key={label} value={index}>
              {label}
            </option>
          ))}
        </select>
      )}
    </>
  );
}
