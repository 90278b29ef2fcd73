import type { Engine } from "../engine";
import type { Opener } from "./opener";

const INTERVAL_MS = 1000;

/** Opens the level again whenever an editor saves its file. */
export function watchOpenFile(engine: Engine, opener: Opener): void {
  setInterval(async () => {
    const [collection, source] = [opener.collection.peek(), engine.status.peek()?.source];
    if (!collection || !source || !opener.isIdle() || !(await collection.hasChanged(source.file))) return;
    if (opener.isIdle() && collection === opener.collection.peek()) await opener.reopen(collection, source);
  }, INTERVAL_MS);
}
