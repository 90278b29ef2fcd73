import { useLayoutEffect, useRef } from "preact/hooks";
import type { Item } from "../../generated/types";
import { reveal } from "../reveal";
import { ControlView } from "./ControlView";
import type { Send } from "./send";
import { Swatch, TextView } from "./TextView";

const INDENT_EM = 1.1;

export function ListView({ items, send }: { items: Item[]; send: Send }) {
  const list = useRef<HTMLUListElement>(null);
  const current = items.findLastIndex((item) => item.current);
  // Scroll only when the current line changes, so that the user can scroll away from it.
  const currentLine = JSON.stringify([current, items[current]?.margin, items[current]?.text]);
  useLayoutEffect(() => {
    const line = list.current?.querySelector(":scope > :nth-last-child(1 of [aria-current=true])");
    if (currentLine) reveal(line, line?.closest(".dock-body"));
  }, [currentLine]);

  const hasMargin = items.some((item) => item.margin.length > 0);
  return (
    <ul class="list" ref={list}>
      {items.map((item, index) => (
        <li key={index} aria-current={item.current}>
          {hasMargin && (
            <span class="margin">
              <TextView text={item.margin} send={send} />
            </span>
          )}
          <span class={item.depth > 0 ? "line nested" : "line"} style={{ marginLeft: `${item.depth * INDENT_EM}em` }}>
            <Swatch colour={item.swatch} />
            <TextView text={item.text} send={send} />{" "}
            {item.control && <ControlView control={item.control} send={send} />}
          </span>
          {item.aside.length > 0 && (
            <span class="aside">
              <TextView text={item.aside} send={send} />
            </span>
          )}
        </li>
      ))}
    </ul>
  );
}
