// Where the files of a card's thumbnail come from.

import type { LevelRef } from "../../../generated/types";
import type { Collection } from "../../loading/collection";
import { type Example, filesOf } from "../../loading/examples";
import { Linked } from "../../loading/linked";
import { Transfer } from "../../loading/network";
import type { Picked } from "../../loading/picked";
import { type Recent, recall } from "../../loading/recents";

export interface Subject {
  /** Equal keys mean equal levels. */
  key: string;
  source: LevelRef;
  /** The same `owner` means the same files. Undefined if they are not at hand. */
  files(): Promise<{ picked: Picked; owner: object } | undefined>;
  /** The link of the recent level that its thumbnails are stored with. */
  storedWith?: string | undefined;
}

const ids = new WeakMap<object, number>();
let lastId = 0;

export function idOf(owner: object): number {
  const id = ids.get(owner) ?? ++lastId;
  ids.set(owner, id);
  return id;
}

/** Only the site's own files may be fetched for a thumbnail. */
export function transferFor({ place }: Pick<Picked, "place">): Transfer {
  return Object.assign(new Transfer(), { mayFetch: place?.kind === "example" });
}

export function ofLevel(collection: Collection, source: LevelRef): Subject {
  const { picked, place } = collection;
  // A commit never changes. The user's own files are read into a new collection when they do.
  const files = place.kind === "github" && !picked.carried?.length ? place : idOf(collection);
  return { key: JSON.stringify([files, source]), source, files: async () => ({ picked, owner: collection }) };
}

export function ofExample(example: Example): Subject {
  const picked: Picked = { ...filesOf(example), place: { kind: "example", name: example.name } };
  return {
    key: `example ${example.name}`,
    source: { file: example.file, level: null },
    files: async () => ({ picked, owner: example }),
  };
}

/** `open` has the level's files if it is the one being viewed. */
export function ofRecent({ link, origin, level }: Recent, open: Collection | null): Subject {
  const files = async () => {
    if (open) return { picked: open.picked, owner: open };
    const picked = (await new Linked(link).files(transferFor(origin))) ?? (await recall(origin, level));
    return picked && { picked, owner: picked };
  };
  const storedWith = origin.place.kind === "address" ? link : undefined;
  return { key: link, source: { file: origin.file, level }, files, storedWith };
}
