import { useSignal, useSignalEffect } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Dock as DockName } from "../../generated/types";
import type { Engine } from "../engine";
import { Sheet } from "../sheet/Sheet";
import { DockEdge } from "./DockEdge";
import { Tabs } from "./Tabs";

interface Props {
  engine: Engine;
  place: DockName;
  /** The docks whose panels it holds. A small screen has one dock for all. */
  docks: DockName[];
  /** Shown before the tabs. */
  children?: ComponentChildren;
}

export function Dock({ engine, place, docks, children }: Props) {
  const chosen = useSignal<string | null>(null);
  const panelsHere = (all = engine.status.peek()?.panels ?? []) =>
    docks.flatMap((dock) => all.filter((panel) => panel.dock === dock));
  useSignalEffect(() => {
    const raised = engine.raised.value?.panel;
    // Where a lesson shares its dock with all else, it stays in front until the user picks another tab.
    const showsLesson = docks.length > 1 && chosen.peek() === "lesson" && engine.status.peek()?.lesson;
    if (showsLesson && !engine.raised.peek()?.focusesText) return;
    if (panelsHere().some(({ id }) => id === raised)) chosen.value = raised ?? null;
  });

  const panels = panelsHere(engine.status.value?.panels);
  const shown = panels.find(({ id }) => id === chosen.value) ?? panels[0];
  const body = useRef<HTMLDivElement>(null);
  const raised = engine.raised.value;
  const focused = useRef(raised);
  useLayoutEffect(() => {
    if (!raised?.focusesText || raised.panel !== shown?.id || focused.current === raised) return;
    focused.current = raised;
    Array.from(body.current?.querySelectorAll<HTMLElement>("input[type=search]") ?? [])
      .at(-1)
      ?.focus();
  });
  if (!shown) return null;
  return (
    <section class={`dock ${place}`} aria-label={`Panels, ${place}`}>
      <div class="dock-head">
        {children}
        <Tabs panels={panels} shown={shown.id} onChoose={(id) => (chosen.value = id)} />
      </div>
      <div
        key={shown.id}
        ref={body}
        class="dock-body"
        role="tabpanel"
        aria-label={shown.title}
        data-panel={shown.id}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it.
        tabIndex={0}
      >
        <Sheet blocks={engine.sheet(shown.id)} send={(command, entry) => engine.send(command, entry)} />
      </div>
      <DockEdge place={place} />
    </section>
  );
}
