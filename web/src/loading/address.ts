import { effect } from "@preact/signals";
import type { Engine } from "../engine";
import { throttled } from "../throttle";
import type { Opener } from "./opener";

/** Browsers refuse to change the address more often than about three times a second. */
const ADDRESS_INTERVAL_MS = 400;

export function addressOf(fragment: string): string {
  return `${location.href.split("#")[0]}#${fragment}`;
}

/** Opens what the address names, and keeps the address a link to the present view. */
export function followAddress(engine: Engine, opener: Opener): void {
  const read = () => void opener.openLink(location.hash.slice(1));
  const write = throttled(ADDRESS_INTERVAL_MS, () => {
    // A link that is still to be opened, or that failed, stays in the address so that it is not lost.
    if (opener.wanted.peek() || opener.loading.peek() || engine.error.peek()) return;
    const fragment = engine.link();
    if (fragment !== undefined) history.replaceState(null, "", addressOf(fragment));
  });
  addEventListener("hashchange", read);
  read();
  engine.framing.subscribe(write);
  engine.status.subscribe(write);
  effect(() => {
    const title = engine.status.value?.title;
    document.title = title ? `${title} – Levelscope` : "Levelscope";
  });
}
