import { effect, type ReadonlySignal } from "@preact/signals";
import { isolated } from "../direction";
import type { Engine } from "../engine";
import { HistoryKeeper, type Visit } from "../history";
import { limitOf } from "../limits";
import { throttled } from "../throttle";
import { partsOf } from "./linked";
import type { Opener } from "./opener";

/** Browsers refuse to change the address more often than about three times a second. */
const ADDRESS_INTERVAL_MS = 400;
/** A change in one of these link parts makes a new browser history entry. Moving the camera or stepping does not. */
const STATION_PARTS = ["example", "url", "github", "file", "level", "select", "channel", "o.page", "walk"];

/** Opens what the address names, and keeps the address a link to the present view. */
export function followAddress(engine: Engine, opener: Opener, isWelcoming: ReadonlySignal<boolean>): void {
  const keeper = new HistoryKeeper(engine, () => opener.collection.peek()?.picked.files.values().next().value);
  let known = location.hash;
  /** The view that the present entry of the history stands for. */
  let station = "";
  /** A link that failed stays in the address while its notice shows, unless there is work to keep in its place. */
  let failedAt: string | undefined;
  const work = () => `${engine.opened.peek()} ${engine.status.peek()?.history.revision}`;

  const write = throttled(ADDRESS_INTERVAL_MS, () => {
    // The first screen keeps its bare address, so that a reload or a bookmark shows it again.
    if (isWelcoming.peek() && known === "") return;
    if (!opener.isIdle() || location.hash !== known) return;
    if (failedAt === work() && engine.error.peek()) return;
    const fragment = engine.link();
    if (fragment === undefined || fragment.length > limitOf("LinkLength")) return;
    const now = partsOf(fragment, STATION_PARTS);
    const replaces = now === station && failedAt === undefined;
    history[replaces ? "replaceState" : "pushState"](keeper.visit, "", `#${fragment}`);
    [known, station] = [location.hash, now];
    failedAt = undefined;
  });
  const read = async () => {
    const visit: Visit | null = history.state;
    known = location.hash;
    station = partsOf(known, STATION_PARTS);
    failedAt = undefined;
    if (keeper.isOwn(visit)) {
      // Back and Forward within a visit change the view, and keep the work.
      opener.cancel();
      opener.wanted.value = engine.error.value = null;
      engine.send({ kind: "revisit", link: known.slice(1) });
    } else {
      keeper.arriving = visit ?? undefined;
      const asked = known;
      const isOpen = await opener.openLink(asked.slice(1));
      if (asked !== known) return;
      if (!isOpen) {
        failedAt = work();
        return;
      }
    }
    station = partsOf(engine.link() ?? "", STATION_PARTS);
  };
  addEventListener("hashchange", read);
  void read();
  engine.framing.subscribe(write);
  engine.status.subscribe(write);
  opener.loading.subscribe(write);
  isWelcoming.subscribe(write);
  effect(() => {
    const title = engine.status.value?.title;
    document.title = title ? `${isolated(title)} – Levelscope` : "Levelscope";
  });
}
