import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Card } from "./Card";
import { moveAmongCards } from "./keys";
import type { Offer } from "./offers";

/** A folder can hold thousands of maps. More are shown as the end comes near. */
const AT_A_TIME = 60;

interface Props {
  label: string;
  offers: Offer[];
  /** Matches are shown in their own order, without headings. */
  isFiltered?: boolean;
  /** A last card, which is no level. */
  children?: ComponentChildren;
}

/** Small groups, such as zones of two acts, stand side by side. */
export function Cards({ label, offers, isFiltered, children }: Props) {
  const grid = useRef<HTMLDivElement>(null);
  const end = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(1);
  const [count, setCount] = useState(AT_A_TIME + offers.findIndex(({ isViewing }) => isViewing) + 1);
  useLayoutEffect(() => {
    const element = grid.current;
    if (!element) return undefined;
    const measure = () => {
      const style = getComputedStyle(element);
      const [gap, width] = [style.columnGap, style.getPropertyValue("--card")].map(Number.parseFloat);
      setRoom(Math.floor((element.clientWidth + (gap ?? 0)) / ((width ?? 0) + (gap ?? 0))) || 1);
    };
    measure();
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    const observer = new IntersectionObserver(([change]) => change?.isIntersecting && setCount(count + AT_A_TIME));
    if (end.current) observer.observe(end.current);
    return () => observer.disconnect();
  }, [count, offers.length]);

  const groups = new Map<string, Offer[]>();
  for (const offer of offers.slice(0, count)) {
    const group = isFiltered ? "" : offer.group;
    groups.set(group, [...(groups.get(group) ?? []), offer]);
  }
  const hasHeadings = [...groups.keys()].some(Boolean);
  // Zones of three acts would leave a fourth column empty all the way down.
  const threes = [...groups.values()].filter(({ length }) => length === 3).length;
  const columns = room === 4 && groups.size > 1 && threes * 2 > groups.size ? 3 : room;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: The keys come from the cards' buttons.
    <div ref={grid} class="groups" style={{ "--columns": columns }} onKeyDown={moveAmongCards}>
      {[...groups].map(([group, members], index) => (
        <section key={group} style={{ "--columns": hasHeadings ? Math.min(members.length, columns) : columns }}>
          {hasHeadings && <h3>{group || "Other levels"}</h3>}
          <ul class="cards" aria-label={group || label}>
            {members.map((offer) => (
              <Card key={offer.key} offer={offer} isGrouped={group !== ""} />
            ))}
            {index === groups.size - 1 && children}
          </ul>
        </section>
      ))}
      {count < offers.length && <div ref={end} class="end" />}
    </div>
  );
}
