import { useLayoutEffect, useRef } from "preact/hooks";
import type { Control, Item } from "../../generated/types";
import { reveal } from "../reveal";
import { ControlView } from "./ControlView";
import { ItemBox, Line } from "./ListView";
import type { Send } from "./send";

/** A walkthrough's legs, as numbered beads on a thread. The current one is open, and has the controls. */
export function Legs({ items, controls, send }: { items: Item[]; controls: Control[]; send: Send }) {
  const list = useRef<HTMLOListElement>(null);
  const current = items.findIndex((item) => item.current);
  useLayoutEffect(() => {
    const line = list.current?.children[current];
    reveal(line, line?.closest(".body"));
  }, [current]);

  return (
    <ol class="list thread legs" ref={list}>
      {items.map((item, index) => {
        const line = (
          <>
            <span class="bead">{index + 1}</span>
            <Line item={item} send={send} />
          </>
        );
        return (
          <li key={index} aria-current={item.current}>
            <ItemBox item={item} send={send}>
              {line}
            </ItemBox>
            {item.current && controls.length > 0 && (
              <div class="h">
                {controls.map((control) => (
                  <ControlView key={control.label} control={control} send={send} />
                ))}
              </div>
            )}
          </li>
        );
      })}
    </ol>
  );
}
