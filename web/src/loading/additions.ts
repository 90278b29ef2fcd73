// Files that add to the open level rather than replace it: a new save of one of its files, or a game's own files.

import type { Signal } from "@preact/signals";
import { messageOf } from "../crash";
import type { Collection } from "./collection";
import { keepGameFiles, refusals } from "./game-files";
import type { Transfer } from "./network";
import type { Picked } from "./picked";
import { Trouble } from "./trouble";

/** The open files with the picked one in place of its namesake, if it is a lone new save of one of several in use. */
export function withNewSave(open: Collection, inUse: string[], { files, place }: Picked): Picked | undefined {
  const [only, other] = files;
  if (!only || other || place || open.place.kind !== "local") return undefined;
  const used = inUse.filter((path) => open.picked.files.has(path));
  const [path, twin] = used.filter((path) => path.split("/").at(-1) === only[0]);
  if (path === undefined || twin !== undefined || used.length < 2) return undefined;
  return { ...open.picked, files: new Map([...open.picked.files, [path, only[1]]]) };
}

/**
 * Stores the game files among the user's files. False if there are levels to open too, which it then lists.
 * `asking` is whether the dialog of game files is open, and `wantsArt` whether the open level could use a ROM's.
 */
export async function tookAsGameFiles(
  collection: Collection,
  asking: Signal<boolean>,
  wantsArt: boolean,
  transfer: Transfer,
): Promise<boolean> {
  const isOwn = collection.place.kind === "local";
  const found = isOwn ? await collection.load((files) => files.gameFiles(asking.peek()), transfer) : undefined;
  const hasAny = found !== undefined && found.files.length + found.problems.length > 0;
  let refusal: unknown;
  const search = () =>
    collection.searched(transfer).catch((problem) => {
      if (!hasAny || transfer.signal.aborted) throw problem;
      refusal = problem;
    });
  const hasLevels = !asking.peek() && (await search()) !== undefined;
  if (hasAny) await keepGameFiles(found, hasLevels);
  else if (!hasLevels) refusals.value = [`There are no game files in ${collection.picked.name}.`];
  if (hasLevels) return false;
  collection.files.free();
  // A ROM has art and no levels. Unless the open level has use for the art, the game's source is offered.
  if (found && refusal instanceof Trouble && !wantsArt) {
    const kept = `${collection.picked.name} is kept in this browser for its textures. The levels are read from the game's source.`;
    throw new Trouble(
      found.files.length > 0 ? kept : `${messageOf(refusal)} ${found.problems.join(" ")}`,
      refusal.waysOn,
    );
  }
  asking.value = true;
  return true;
}
