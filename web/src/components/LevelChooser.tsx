import { useSignal } from "@preact/signals";
import type { LevelEntry } from "../../generated/types";
import type { Engine } from "../engine";
import type { Collection } from "../loading/collection";
import type { Opener } from "../loading/opener";
import { Dialog } from "./Dialog";
import { Notices } from "./Notices";

interface Props {
  engine: Engine;
  opener: Opener;
}

export function LevelChooser({ engine, opener }: Props) {
  const collection = opener.choosing.value;
  return collection && <Chooser engine={engine} opener={opener} collection={collection} />;
}

function Chooser({ engine, opener, collection }: Props & { collection: Collection }) {
  const search = useSignal("");
  const words = search.value.toLowerCase().split(/\s+/);
  const levels = collection.levels.filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)));
  const unsearched = collection.unsearched.length;
  const open = (level: LevelEntry | undefined) => {
    const source = level?.variants[0]?.source;
    if (source) void opener.openLevel(collection, source);
  };
  return (
    <Dialog title={`Levels in ${collection.picked.name}`} onClose={() => (opener.choosing.value = null)}>
      <input
        type="search"
        class="wide"
        aria-label="Find a level"
        placeholder="Find a level"
        onInput={(event) => (search.value = event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && open(levels[0])}
      />
      <Notices engine={engine} opener={opener} />
      <ul class="levels">
        {levels.map((level) => (
          <li key={`${level.name} ${level.variants[0]?.source.file}`}>
            <button type="button" onClick={() => open(level)}>
              <span>{level.name}</span>
              <span class="muted">
                {level.variants[0]?.label}
                {level.variants.length > 1 && ` and ${level.variants.length - 1} more`}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {unsearched > 0 && (
        <button type="button" onClick={() => opener.openPicked({ ...collection.picked, suffices: undefined })}>
          Look for levels in {unsearched} more {unsearched === 1 ? "file" : "files"}
        </button>
      )}
    </Dialog>
  );
}
