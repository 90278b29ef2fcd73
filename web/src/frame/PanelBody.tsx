import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Block } from "../../generated/types";
import type { Raised } from "../engine";
import { reveal } from "../reveal";
import { Host, Sheet, type SheetHost } from "../sheet/Sheet";
import type { Parts } from "./Frame";

interface Props extends Parts {
  id: string;
  title: string;
  /** What the sheet is about. It scrolls back to the top when that changes. */
  subject?: string;
  blocks: Block[];
}

/** The requests that a panel has answered, which it must not answer again when it is next drawn. */
const answered = new WeakSet<Raised>();

/** The part of a panel that scrolls. */
export function PanelBody({ engine, layout: { preferences }, id, title, subject = "", blocks }: Props) {
  const body = useRef<HTMLDivElement>(null);
  const host = useMemo<SheetHost>(
    () => ({ sheet: (panel) => engine.sheet(panel), preferences }),
    [engine, preferences],
  );
  useLayoutEffect(() => {
    if (subject) body.current?.scrollTo(0, 0);
  }, [subject]);

  const raised = engine.raised.value;
  useLayoutEffect(() => {
    if (!raised || answered.has(raised)) return;
    const part = body.current?.querySelector(`[data-panel="${CSS.escape(raised.panel)}"]`);
    const note = raised.focusesText && body.current?.querySelector("textarea");
    if (!part && !note) return;
    answered.add(raised);
    if (note) note.focus();
    if (part instanceof HTMLDetailsElement) preferences.fold(raised.panel, true);
    requestAnimationFrame(() => reveal(part, body.current));
  });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must be able to reach it.
    // biome-ignore lint/a11y/useSemanticElements: a fieldset would claim that it is a form.
    <div ref={body} class="body" role="group" aria-label={title} data-panel={id} tabIndex={0}>
      <Host.Provider value={host}>
        <Sheet blocks={blocks} send={(command, entry) => engine.send(command, entry)} />
      </Host.Provider>
    </div>
  );
}
