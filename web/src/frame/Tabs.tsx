import { useLayoutEffect, useRef } from "preact/hooks";
import type { Panel } from "../../generated/types";
import { reveal } from "../reveal";

interface Props {
  panels: Panel[];
  shown: string;
  onChoose: (id: string) => void;
}

export function Tabs({ panels, shown, onChoose }: Props) {
  const list = useRef<HTMLDivElement>(null);
  const place = panels.findIndex(({ id }) => id === shown);
  useLayoutEffect(() => {
    reveal(list.current?.children[place], list.current);
  }, [place]);

  const move = (event: KeyboardEvent) => {
    const places: Record<string, number> = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: -1 };
    const wanted = places[event.key];
    if (wanted === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const next = (wanted + panels.length) % panels.length;
    onChoose(panels[next]?.id ?? shown);
    list.current?.querySelectorAll("button")[next]?.focus();
  };
  return (
    <div role="tablist" class="tabs" ref={list} onKeyDown={move}>
      {panels.map(({ id, title, badge }) => (
        <button
          key={id}
          type="button"
          class="btn"
          role="tab"
          aria-selected={id === shown}
          tabIndex={id === shown ? 0 : -1}
          onClick={() => onChoose(id)}
        >
          {title}
          {badge !== null && <span class="tag">{badge}</span>}
        </button>
      ))}
    </div>
  );
}
