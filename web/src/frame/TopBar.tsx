import { useSignal } from "@preact/signals";
import { Check, ChevronDown, FolderOpen, Keyboard, PanelsTopLeft, Search, Share2 } from "lucide";
import { useRef } from "preact/hooks";
import { useListener } from "../components/hooks";
import { Icon } from "../components/Icon";
import { IconButton } from "../components/IconButton";
import ICON from "../icon.svg?inline";
import { FIRST_EXAMPLE } from "../loading/examples";
import type { Opener } from "../loading/opener";
import { chooseTheme, THEMES, theme } from "../theme";
import { LeaveButton, WalkButtons } from "../walk/Walk";
import type { Parts } from "./Frame";

export type PageDialog = "help" | "search" | "share";

export interface PageParts extends Parts {
  opener: Opener;
  open: (dialog: PageDialog) => void;
}

/** A title of more characters than this needs the room of the word "Open". */
const LONG_TITLE = 13;

export const Logo = () => <img class="logo" src={ICON} alt="" />;

export function TitleBar({ engine, layout, opener, open }: PageParts) {
  const status = engine.status.value;
  const isFirst = layout.isWelcoming.value || !status;
  const subtitle = isFirst ? status && FIRST_EXAMPLE.title : status.subtitle;
  const hasLongTitle = !isFirst && status.title.length > LONG_TITLE;
  const caveat = opener.collection.value?.picked.caveat;
  return (
    <header class="float title" data-covers="top">
      <div class="bar">
        <Menu onHelp={() => open("help")} />
        <h1 class="grow">
          <button
            type="button"
            class="btn name"
            title="Choose another level"
            aria-haspopup="dialog"
            onClick={() => (opener.gallery.value = status?.lesson ? "lessons" : "levels")}
          >
            <b>{isFirst ? "Levelscope" : status.title}</b>
            {subtitle && <span class="muted"> {subtitle}</span>}
            <Icon of={ChevronDown} class="muted" />
          </button>
        </h1>
        {status?.walk ? (
          <LeaveButton engine={engine} />
        ) : status?.lesson ? (
          <button type="button" class="btn muted" onClick={() => (opener.gallery.value = "lessons")}>
            Leave
          </button>
        ) : (
          <IconButton
            icon={FolderOpen}
            label="Open"
            {...(hasLongTitle ? {} : { text: "Open" })}
            class="roomy"
            onClick={() => (opener.gallery.value = "files")}
          />
        )}
      </div>
      {caveat && <small class="caveat">{caveat}</small>}
    </header>
  );
}

export function FindBar({ engine, layout, open }: PageParts) {
  if (!engine.status.value) return null;
  const { walk } = engine.status.value;
  const hidesTools = layout.isLesson() && layout.lessonTools.value !== "all";
  return (
    <search class="float bar find" data-covers="top">
      {walk ? (
        <WalkButtons engine={engine} walk={walk} />
      ) : hidesTools ? (
        <IconButton
          icon={PanelsTopLeft}
          label="Show all tools"
          text="Show all tools"
          class="grow"
          onClick={() => (layout.lessonTools.value = "all")}
        />
      ) : (
        <button
          type="button"
          class="btn field grow"
          aria-label="Search or run a command"
          onClick={() => open("search")}
        >
          <Icon of={Search} />
          <span class="label">Search or run a command</span>
          <kbd class="label">/</kbd>
        </button>
      )}
      <span class="sep label" />
      <IconButton icon={Share2} label="Share" text="Share" onClick={() => open("share")} />
    </search>
  );
}

function Menu({ onHelp }: { onHelp: () => void }) {
  const isOpen = useSignal(false);
  const menu = useRef<HTMLDivElement>(null);
  const closeIfOutside = ({ target }: Event) => {
    if (!(target instanceof Node && menu.current?.contains(target))) isOpen.value = false;
  };
  useListener("pointerdown", closeIfOutside);
  useListener("focusin", closeIfOutside);
  const close = () => {
    isOpen.value = false;
    menu.current?.querySelector("button")?.focus();
  };
  const closeOnEscape = (event: KeyboardEvent) => {
    if (event.key !== "Escape" || !isOpen.value) return;
    event.preventDefault();
    close();
  };
  useListener("keydown", closeOnEscape, { capture: true });
  const showHelp = () => {
    close();
    onHelp();
  };
  return (
    <div ref={menu}>
      <button
        type="button"
        class="btn icon"
        aria-label="Levelscope menu"
        aria-expanded={isOpen.value}
        onClick={() => (isOpen.value = !isOpen.value)}
      >
        <Logo />
      </button>
      {isOpen.value && (
        <div class="float menu">
          <button type="button" class="row" aria-label="Help" onClick={showHelp}>
            <Icon of={Keyboard} /> Help and keys <kbd>?</kbd>
          </button>
          <fieldset class="part">
            <legend>Colours</legend>
            {THEMES.map((name) => (
              <button
                key={name}
                type="button"
                class="row"
                aria-pressed={theme.value === name}
                onClick={() => chooseTheme(name)}
              >
                <Icon of={Check} /> {name === "system" ? "As the system" : name === "light" ? "Light" : "Dark"}
              </button>
            ))}
          </fieldset>
        </div>
      )}
    </div>
  );
}
