import { useSignal } from "@preact/signals";
import { Command as CommandIcon, type IconNode, Images, Search as SearchIcon } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Block } from "../../generated/types";
import { Dialog } from "../components/Dialog";
import { Icon } from "../components/Icon";
import type { Engine } from "../engine";
import { findLevels } from "../gallery/find";
import { reveal } from "../reveal";
import { Line } from "../sheet/ListView";
import { pageCommands } from "./page-commands";
import type { PageParts } from "./TopBar";

interface Hit {
  line: ComponentChildren;
  run: () => void;
}

const COMMANDS = "Commands";
const MOST_PLAIN_HITS = 6;
const NO_SENDING = () => {};

/** The one search, for objects, channels, levels and commands. */
export function Search({ onClose, ...parts }: PageParts & { onClose: () => void }) {
  const { engine, layout, opener } = parts;
  const query = useSignal("");
  const chosen = useSignal(0);
  const list = useRef<HTMLDivElement>(null);
  // The viewer answers from this draft, and marks its hits on the level while it is set.
  const ask = (value: string) => engine.send({ kind: "set_option", key: "_search", value });
  useEffect(() => () => ask(""), []);
  useLayoutEffect(() => reveal(list.current?.querySelector("[aria-selected=true]"), list.current), [chosen.value]);

  const groups = useMemo(() => {
    const words = query.value.toLowerCase().split(/\s+/);
    const commands = pageCommands(parts).filter(({ title }) =>
      words.every((word) => title.toLowerCase().includes(word)),
    );
    const levels = query.value.trim() ? findLevels(opener, query.value) : [];
    const found = viewerHits(engine, engine.sheet("search"));
    // The viewer forgives typos, and knows nothing of a command that is named exactly.
    const named = commands.filter(({ title }) => title.toLowerCase().startsWith(`${words.join(" ")} `));
    const others = commands.filter((command) => !named.includes(command));
    // A map keeps a key where it was first set, so this puts the commands first.
    const ordered = new Map<string, Hit[]>(named.length > 0 ? [[COMMANDS, []], ...found] : found);
    const own = [...plainHits(CommandIcon, named), ...(found.get(COMMANDS) ?? []), ...plainHits(CommandIcon, others)];
    ordered.set(COMMANDS, own).set("Levels", plainHits(Images, levels));
    return [...ordered].filter(([, hits]) => hits.length > 0);
  }, [query.value]);
  const hits = groups.flatMap(([, own]) => own);
  const choose = (hit?: Hit) => {
    if (!hit) return;
    onClose();
    const before = engine.raised.peek();
    hit.run();
    if (engine.raised.peek() === before) return;
    // The keyboard goes on from the panel that has come forward.
    const slot = layout.shown.peek().at(-1);
    const body = slot === "drawer" ? ".transport > .body" : `.panel.${slot} > .body`;
    const isElsewhere = (panel: Element | null) => !panel?.contains(document.activeElement);
    requestAnimationFrame(() => [...document.querySelectorAll<HTMLElement>(body)].find(isElsewhere)?.focus());
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: hits.length - 1 }[event.key];
    if (event.key === "Enter") choose(hits[chosen.value]);
    else if (step !== undefined && hits.length > 0) chosen.value = (chosen.value + step) % hits.length;
    else return;
    event.preventDefault();
  };
  return (
    <Dialog title="Search" class="palette" bare onClose={onClose}>
      <div class="h query">
        <Icon of={SearchIcon} class="muted" />
        <input
          class="grow"
          role="combobox"
          aria-label="Search or run a command"
          aria-expanded={hits.length > 0}
          aria-controls="hits"
          aria-activedescendant={hits.length > 0 ? `hit-${chosen.value}` : undefined}
          placeholder="Objects, channels, levels and commands"
          autocapitalize="off"
          spellcheck={false}
          onKeyDown={onKeyDown}
          onInput={({ currentTarget: { value } }) => {
            ask(value);
            query.value = value;
            chosen.value = 0;
          }}
        />
        <button type="button" class="btn" aria-label="Close" onClick={onClose}>
          <kbd>Esc</kbd>
        </button>
      </div>
      <div
        ref={list}
        id="hits"
        class="hits"
        role="listbox"
        aria-label="Results"
        tabIndex={-1}
        hidden={hits.length === 0}
      >
        {groups.map(([title, own]) => (
          // biome-ignore lint/a11y/useSemanticElements: a list box may hold only groups and options.
          <div key={title} class="part" role="group" aria-label={title}>
            <div class="group" aria-hidden="true">
              {title}
            </div>
            {own.map((hit) => (
              <button
                key={hits.indexOf(hit)}
                type="button"
                id={`hit-${hits.indexOf(hit)}`}
                class="item"
                role="option"
                tabIndex={-1}
                aria-selected={hit === hits[chosen.value]}
                onClick={() => choose(hit)}
              >
                {hit.line}
              </button>
            ))}
          </div>
        ))}
      </div>
      {hits.length === 0 && (
        <p class="muted" role="status">
          Nothing matches. Try a kind of object, a number, a channel or a level.
        </p>
      )}
    </Dialog>
  );
}

function viewerHits(engine: Engine, blocks: Block[]): Map<string, Hit[]> {
  const hitsIn = (block: Block): Hit[] =>
    (block.kind === "list" ? block.items : []).map((item) => ({
      line: <Line item={item} send={NO_SENDING} />,
      run: () => item.command && engine.send(item.command),
    }));
  return new Map(
    blocks.flatMap((block) => (block.kind === "part" ? [[block.title, block.blocks.flatMap(hitsIn)]] : [])),
  );
}

function plainHits(icon: IconNode, found: { title: string; aside: string; open: () => void }[]): Hit[] {
  return found.slice(0, MOST_PLAIN_HITS).map(({ title, aside, open }) => ({
    run: open,
    line: (
      <>
        <span class="key none">
          <Icon of={icon} />
        </span>
        <span class="line">{title}</span>
        <span class="aside muted">{aside}</span>
      </>
    ),
  }));
}
