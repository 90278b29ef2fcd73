import { X } from "lucide";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Block, Control } from "../../generated/types";
import { IconButton } from "../components/IconButton";
import { hasExamples } from "../gallery/offers";
import { GlyphView } from "../sheet/Signs";
import { Edge } from "./Edge";
import type { Parts } from "./Frame";
import { Grip } from "./Grip";
import { LISTS, type Slot } from "./layout";
import { PanelBody } from "./PanelBody";
import { Tabs } from "./Tabs";
import { ViewChoices } from "./ViewBar";

/** The open panels, but for the transport's. */
export function SidePanels(parts: Parts) {
  const { engine, layout } = parts;
  // The student will click objects, and the inspector must not then hide the others.
  const awaitsInspector = engine.status.value?.lesson_task === "exercise" && layout.size.value === "wide";
  return (
    <>
      {awaitsInspector && !layout.isHidden.value && <div class="room-for-inspector" data-covers="right" />}
      {layout.shows("lesson") && <Floating {...parts} slot="lesson" id="lesson" title="Lesson" />}
      {layout.shows("tool") && <Tool {...parts} />}
      {layout.shows("inspector") && <Floating {...parts} slot="inspector" id="inspector" title="Inspector" />}
      {layout.shows("layers") && (
        <Floating {...parts} slot="layers" id="layers" title="Layers">
          {layout.size.value !== "wide" && <ViewChoices {...parts} />}
        </Floating>
      )}
    </>
  );
}

function Tool(parts: Parts) {
  const { layout } = parts;
  const isLists = layout.tool.value === LISTS;
  const panels = layout.panels(isLists ? "lists" : "toolbar");
  const panel = panels.find(({ id }) => id === (isLists ? layout.listTab : layout.tool).value) ?? panels[0];
  if (!panel) return null;
  return (
    <Floating {...parts} slot="tool" id={panel.id} title={isLists ? "Objects" : panel.title}>
      {isLists && panels.length > 1 && (
        <Tabs panels={panels} shown={panel.id} onChoose={(id) => (layout.listTab.value = id)} />
      )}
    </Floating>
  );
}

interface Props extends Parts {
  slot: Slot;
  id: string;
  /** For the head, unless the sheet begins with a title of its own. */
  title: string;
  /** Shown between the head and the sheet. */
  children?: ComponentChildren;
}

function Floating({ engine, layout, slot, id, title, children }: Props) {
  const panel = useRef<HTMLElement>(null);
  useReturnedFocus(panel);
  const blocks = slot === "lesson" && !hasExamples() ? engine.sheet(id).map(withoutOtherLessons) : engine.sheet(id);
  const first = blocks[0];
  const hasOwnHead = first?.kind === "title" && !children;
  const head: Block = hasOwnHead ? first : { kind: "title", text: title, aside: "", glyph: null };
  const side = layout.isOnTheRight(slot) ? "right" : "left";
  const isSheet = layout.size.value === "phone";
  // Layers is soon closed again, so in a wide window the camera does not make way for it.
  const covers = isSheet ? "bottom" : slot === "layers" && layout.size.value === "wide" ? undefined : side;
  return (
    <section ref={panel} class={`float panel ${side} ${slot}`} aria-label={title} data-covers={covers}>
      {isSheet && <Grip />}
      {slot !== "lesson" && (
        <header class="head">
          {head.glyph && <GlyphView glyph={head.glyph} large />}
          <div class="grow">
            <h2>{head.text}</h2>
            {head.aside && <small>{head.aside}</small>}
          </div>
          <IconButton icon={X} label={`Close ${title}`} onClick={() => layout.close(slot)} />
        </header>
      )}
      {children}
      <PanelBody
        // Another step starts from the top.
        key={`${id} ${slot === "lesson" ? engine.status.value?.lesson?.page : ""}`}
        engine={engine}
        layout={layout}
        id={id}
        title={title}
        subject={head.text}
        blocks={hasOwnHead ? blocks.slice(1) : blocks}
      />
      {layout.size.value === "wide" && <Edge side={side} preferences={layout.preferences} />}
    </section>
  );
}

/** A saved page that knows no public site has only its own lesson. */
function withoutOtherLessons(block: Block): Block {
  if (block.kind !== "toolbar") return block;
  const isOwn = (control: Control) => control.kind !== "button" || control.command.kind !== "show_panel";
  return { ...block, controls: block.controls.filter(isOwn) };
}

/** When a panel closes with the focus in it, the focus goes back to where it was, so the keyboard keeps its place. */
function useReturnedFocus(panel: { current: HTMLElement | null }): void {
  useLayoutEffect(() => {
    const element = panel.current;
    const before = document.activeElement;
    return () => {
      if (element?.matches(":focus-within") && before instanceof HTMLElement) queueMicrotask(() => before.focus());
    };
  }, [panel]);
}
