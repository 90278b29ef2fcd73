import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Item } from "../../generated/types";
import { reveal } from "../reveal";
import { ControlView } from "./ControlView";
import { GlyphView, MarkView } from "./Signs";
import type { Send } from "./send";
import { Swatch, TextView } from "./TextView";

const INDENT_EM = 1.1;

export function ListView({ items, send, isThread = false }: { items: Item[]; send: Send; isThread?: boolean }) {
  const list = useRef<HTMLUListElement>(null);
  const current = items.findLastIndex((item) => item.current);
  // Only when the current line changes, so that the user can scroll away from it.
  const currentLine = JSON.stringify([current, items[current]?.margin, items[current]?.text]);
  useLayoutEffect(() => {
    const line = list.current?.querySelector(":scope > :nth-last-child(1 of [aria-current=true])");
    if (currentLine) reveal(line, line?.closest(".body"));
  }, [currentLine]);

  const hasMargin = items.some((item) => item.margin.length > 0);
  return (
    <ul class={isThread ? "list thread" : "list"} ref={list}>
      {items.map((item, index) => {
        const line = (
          <Line item={isThread ? { ...item, mark: item.mark ?? "done" } : item} hasMargin={hasMargin} send={send} />
        );
        return (
          <li key={index} aria-current={item.current}>
            <ItemBox item={item} send={send}>
              {line}
            </ItemBox>
          </li>
        );
      })}
    </ul>
  );
}

/** A button if the item has a command. */
export function ItemBox({
  item: { command },
  send,
  children,
}: {
  item: Item;
  send: Send;
  children: ComponentChildren;
}) {
  if (!command) return <div class="item">{children}</div>;
  return (
    <button type="button" class="item" onClick={() => send(command)}>
      {children}
    </button>
  );
}

export function Line({ item, hasMargin = false, send }: { item: Item; hasMargin?: boolean; send: Send }) {
  const { margin, depth, mark, glyph, swatch, text, detail, control, aside } = item;
  return (
    <>
      {hasMargin && (
        <span class="margin">
          <TextView text={margin} send={send} />
        </span>
      )}
      {depth > 0 && (
        <span
          class={mark ? "indent" : "indent nested"}
          style={{ width: `${(depth - (mark ? 0.5 : 0)) * INDENT_EM}em` }}
        />
      )}
      {mark && <MarkView mark={mark} />}
      {glyph ? <GlyphView glyph={glyph} /> : <Swatch colour={swatch} />}
      <span class="line">
        <TextView text={text} send={send} /> {control && <ControlView control={control} send={send} />}
        {detail.length > 0 && (
          <small>
            <TextView text={detail} send={send} />
          </small>
        )}
      </span>
      {aside.length > 0 && (
        <span class="aside">
          <TextView text={aside} send={send} />
        </span>
      )}
    </>
  );
}
