import { effect } from "@preact/signals";
import { limitOf } from "../core";
import type { Engine } from "../engine";
import { throttled } from "../throttle";
import { partsOf } from "./linked";
import type { Opener } from "./opener";

/** Browsers refuse to change the address more often than about three times a second. */
const ADDRESS_INTERVAL_MS = 400;
/** A change in one of these is a place to go back to. Moving the camera or stepping is not. */
const STATION_PARTS = ["example", "url", "github", "file", "level", "select", "channel", "o.page"];

/** Opens what the address names, and keeps the address a link to the present view. */
export function followAddress(engine: Engine, opener: Opener): void {
  let known = location.hash;
  /** The view that the present entry of the history stands for. */
  let station = "";
  const write = throttled(ADDRESS_INTERVAL_MS, () => {
    // A link that is still to be opened, or that failed, stays in the address so that it is not lost.
    if (!opener.isIdle() || engine.error.peek() || location.hash !== known) return;
    const fragment = engine.link();
    if (fragment === undefined || fragment.length > limitOf("LinkLength")) return;
    const now = partsOf(fragment, STATION_PARTS);
    history[now === station ? "replaceState" : "pushState"](null, "", `#${fragment}`);
    [known, station] = [location.hash, now];
  });
  const read = async () => {
    known = location.hash;
    station = partsOf(known, STATION_PARTS);
    if (!(await opener.openLink(known.slice(1)))) return;
    station = partsOf(engine.link() ?? "", STATION_PARTS);
  };
  addEventListener("hashchange", read);
  void read();
  engine.framing.subscribe(write);
  engine.status.subscribe(write);
  effect(() => {
    const title = engine.status.value?.title;
    document.title = title ? `${title} – Levelscope` : "Levelscope";
  });
}
