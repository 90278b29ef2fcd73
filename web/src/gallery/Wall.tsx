import { Search, X } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../components/Icon";
import { IconButton } from "../components/IconButton";
import { Notices } from "../components/Notices";
import type { Engine } from "../engine";
import type { Opener } from "../loading/opener";
import { focusCard } from "./keys";

export interface Hosts {
  engine: Engine;
  opener: Opener;
}

interface Props extends Hosts {
  title: string;
  about: string;
  /** Controls beside the title. */
  tools?: ComponentChildren;
  hasFilter?: boolean;
  children?: ComponentChildren;
}

/** The gallery's right side: a heading, how a load is getting on, and the cards. */
export function Wall({ engine, opener, title, about, tools, hasFilter, children }: Props) {
  const wall = useRef<HTMLDivElement>(null);
  const find = (selector: string) => wall.current?.querySelector<HTMLElement>(selector);
  useEffect(() => {
    // Someone who is going down the shelf keeps their place in it.
    const root = wall.current?.getRootNode() as Document | ShadowRoot | undefined;
    const isOnShelf = root?.activeElement?.closest(".shelf [aria-current]") && root.activeElement.matches(".row");
    const wanted = find(".first") ?? find(".opens[aria-current]") ?? find(".opens");
    if (!isOnShelf && !root?.activeElement?.matches("input")) focusCard(wanted);
  }, []);

  // Typing anywhere goes to the filter.
  const type = (event: KeyboardEvent) => {
    const isLetter = /^[\p{L}\p{N}/]$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey;
    if (!hasFilter || !isLetter || (event.target as Element).closest("input, select")) return;
    find(".filter input")?.focus();
    if (event.key === "/") event.preventDefault();
  };
  const leaveFilter = (event: KeyboardEvent) => {
    if (event.key === "Enter") find(".opens")?.click();
    else if (event.key === "ArrowDown") focusCard(find(".opens"));
    else if (event.key === "Escape" && opener.filter.value !== "") opener.filter.value = "";
    else return;
    event.preventDefault();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: The keys come from the controls within.
    <div ref={wall} class="wall" onKeyDown={type}>
      <div class="top">
        <div class="naming">
          <h2>{title}</h2>
          <p class="muted" aria-live="polite">
            {about}
          </p>
        </div>
        {tools}
        {hasFilter && (
          <label class="filter" title="Find a level">
            <Icon of={Search} />
            <input
              type="search"
              aria-label="Find a level"
              placeholder="Find a level"
              autocapitalize="off"
              spellcheck={false}
              value={opener.filter.value}
              onInput={(event) => (opener.filter.value = event.currentTarget.value)}
              onKeyDown={leaveFilter}
            />
          </label>
        )}
        <IconButton icon={X} label="Close" onClick={() => opener.closeGallery()} />
      </div>
      <div class="scroller">{children}</div>
      {(opener.loading.value || engine.error.value !== null) && (
        <div class="news">
          <Notices engine={engine} opener={opener} />
        </div>
      )}
    </div>
  );
}

export function NoMatch({ opener }: { opener: Opener }) {
  return (
    <p class="remark">
      No level here matches “{opener.filter.value.trim()}”.
      <button type="button" class="btn soft" onClick={() => (opener.filter.value = "")}>
        Show them all
      </button>
    </p>
  );
}
