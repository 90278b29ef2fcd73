import { effect, untracked } from "@preact/signals";
import type { Visit } from "../../generated/types";
import type { Engine } from "../engine";
import type { Opener } from "./opener";

/** Opens the levels that commands lead to, as a warp does. */
export function followVisits(engine: Engine, opener: Opener): void {
  const visit = async ({ source, then }: Visit) => {
    const collection = opener.collection.peek();
    if (!collection) return;
    const { isPartial, reach, files } = collection.picked;
    if (isPartial && !reach && !files.has(source.file)) {
      engine.error.value = "That is in another level, and this copy holds only one. Open the whole folder to go there.";
      return;
    }
    await opener.openLevel(collection, source);
    if (engine.status.peek()?.source.level === source.level) engine.send(then);
  };
  effect(() => {
    const wanted = engine.visit.value;
    if (wanted) void untracked(() => visit(wanted));
  });
}
