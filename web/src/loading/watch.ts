import { crash } from "../crash";
import type { Engine } from "../engine";
import type { Opener } from "./opener";

const INTERVAL_MS = 1000;
const OUT_OF_REACH = "has been saved again, but this browser does not let the page read that. Drop it here to see it.";

/** Opens the level again whenever an editor saves its file. */
export function watchOpenFile(engine: Engine, opener: Opener): void {
  const isFree = () => opener.isIdle() && opener.gallery.peek() === null;
  const look = async () => {
    const collection = opener.collection.peek();
    const source = engine.status.peek()?.source;
    if (crash.peek() !== null || !collection || !source || !isFree()) return;
    const save = await collection.lookAt(source.file);
    if (!isFree() || collection !== opener.collection.peek()) return;
    if (save === "new") await opener.reopen(collection, source);
    if (save === "out of reach") engine.error.value = `${collection.picked.name} ${OUT_OF_REACH}`;
  };
  const lookLater = () => setTimeout(() => look().finally(lookLater), INTERVAL_MS);
  lookLater();
}
