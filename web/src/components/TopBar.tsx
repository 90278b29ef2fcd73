import { useSignal, useSignalEffect } from "@preact/signals";
import type { LevelRef } from "../../generated/types";
import type { Engine } from "../engine";
import ICON from "../icon.svg?inline";
import type { Opener } from "../loading/opener";
import { saved } from "../sharing/saved-page";
import { publicAddress } from "../sharing/site";
import { ExamplesDialog } from "./ExamplesDialog";
import { IconButton } from "./IconButton";
import { OpenDialog } from "./OpenDialog";
import { ShareDialog } from "./ShareDialog";

interface Props {
  engine: Engine;
  opener: Opener;
}

export function TopBar({ engine, opener, onHelp }: Props & { onHelp: () => void }) {
  const [sharing, browsing] = [useSignal(false), useSignal(false)];
  useSignalEffect(() => {
    if (engine.raised.value?.panel === "examples") browsing.value = true;
  });
  const [{ offering }, collection] = [opener, opener.collection.value];
  return (
    <header>
      <h1>
        <img src={ICON} alt="" />
        <span>Levelscope</span>
      </h1>
      <button type="button" onClick={() => (offering.value = true)}>
        Open…
      </button>
      {(!saved || publicAddress()) && (
        <button type="button" onClick={() => (browsing.value = true)}>
          Examples
        </button>
      )}
      <LevelMenu engine={engine} opener={opener} />
      <span class="muted caveat">{collection?.picked.caveat}</span>
      {engine.status.value && (
        <button type="button" onClick={() => (sharing.value = true)}>
          Share
        </button>
      )}
      <IconButton icon="help" label="Help" onClick={onHelp} />
      {offering.value && <OpenDialog opener={opener} onClose={() => (offering.value = false)} />}
      {browsing.value && <ExamplesDialog opener={opener} onClose={() => (browsing.value = false)} />}
      {sharing.value && collection && (
        <ShareDialog engine={engine} collection={collection} onClose={() => (sharing.value = false)} />
      )}
    </header>
  );
}

function LevelMenu({ engine, opener }: Props) {
  const [status, collection] = [engine.status.value, opener.collection.value];
  if (!status || !collection) return null;
  const isOpen = ({ source }: { source: LevelRef }) =>
    source.file === status.source.file && source.level === status.source.level;
  const { widen } = collection.picked;
  const chooseLevel = () => {
    if (widen) void opener.openPicked(widen);
    else opener.choosing.value = collection;
  };
  const variants = collection.levels.find((entry) => entry.variants.some(isOpen))?.variants ?? [];
  return (
    <>
      <h2>{status.title}</h2>
      {(widen || collection.levels.length > 1 || collection.unsearched.length > 0) && (
        <button type="button" class="levels-button" onClick={chooseLevel}>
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
