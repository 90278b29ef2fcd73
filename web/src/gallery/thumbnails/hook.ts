import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isDark } from "../../theme";
import type { Drawn } from "./messages";
import { keptThumbnail, orderThumbnail } from "./queue";
import type { Subject } from "./subjects";

/** Orders a thumbnail while the card is in sight. Undefined until it is known whether there is one. */
export function useThumbnail(card: RefObject<Element | null>, subject: Subject | undefined): Drawn | undefined {
  const dark = isDark.value;
  const [delivered, deliver] = useState<{ key: string; drawn: Drawn }>();
  useEffect(() => {
    if (!subject || !card.current) return undefined;
    let withdraw: (() => void) | undefined;
    const observer = new IntersectionObserver((changes) => {
      withdraw?.();
      if (!changes.at(-1)?.isIntersecting) return;
      withdraw = orderThumbnail(subject, dark, (drawn) => {
        observer.disconnect();
        deliver({ key: subject.key, drawn });
      });
    });
    observer.observe(card.current);
    return () => {
      observer.disconnect();
      withdraw?.();
    };
  }, [subject?.key, dark]);
  if (!subject) return null;
  return keptThumbnail(subject, dark) ?? (delivered?.key === subject.key ? delivered.drawn : undefined);
}
