import { signal } from "@preact/signals";
import type { Origin, Status } from "../../generated/types";
import { forgetHistories } from "../history";
import { stored } from "../storage";
import type { Collection } from "./collection";
import { forgetGithubFiles } from "./github-cache";
import { fromBytes, type Lacking, type Picked } from "./picked";

const MOST_LEVELS = 12;
const MOST_BYTES_OF_A_LEVEL = 32 << 20;

/** The stored form of a recent level. docs/architecture.md describes it, and every version must keep opening. */
export interface Recent {
  title: string;
  /** A link to the level, without a view. */
  link: string;
  origin: Origin;
  level: string | null;
  /** When it was opened, in milliseconds since 1970. This tells two saves of a file apart. */
  opened: number;
  /** Only for the user's own level. Records from some releases lack it. */
  lacking?: Lacking;
}

const list = stored<Recent[]>("recent", 1);
const filesOf = ({ link }: Recent) => stored<[string, Uint8Array][]>(`files ${link}`, 1);
/** A level at an address has no stored files to draw from, so its thumbnails are stored, by theme. */
export const thumbnailsOf = <T>(link: string) => stored<T>(`thumbnails ${link}`, 1);

/** Newest first. */
export const recents = signal<Recent[]>([]);

let changing = Promise.resolve();

/** Applies changes one at a time, each to the list as any tab last left it. */
function change(work: (all: Recent[]) => Promise<Recent[]>): Promise<void> {
  changing = changing.then(async () => {
    const found = await list.get();
    const before = Array.isArray(found) ? found.filter((recent) => recent?.origin?.place) : [];
    const after = await work(before);
    const gone = before.filter(({ link }) => !after.some((kept) => kept.link === link));
    await Promise.all(gone.flatMap((recent) => [filesOf(recent).remove(), thumbnailsOf(recent.link).remove()]));
    recents.value = after === before || (await list.set(after)) ? after : before;
  });
  return changing;
}

export const readRecents = () => change(async (all) => all);

/** For the user's own level, the files that it uses are stored too. `replaces` is the link of an older save. */
export function remember(
  status: Status,
  link: string,
  { files, lacking }: Collection,
  used: string[],
  replaces?: string,
): void {
  const { title, origin, source } = status;
  const isOwn = origin.place.kind === "local";
  const recent = { title, link, origin, level: source.level, opened: Date.now(), ...(isOwn && { lacking }) };
  const contents = (isOwn ? used : []).map((path): [string, Uint8Array] => [path, files.content(path)]);
  if (contents.reduce((sum, [, bytes]) => sum + bytes.length, 0) > MOST_BYTES_OF_A_LEVEL) return;
  void change(async (all) => {
    if (isOwn && !(await filesOf(recent).set(contents))) return all;
    return [recent, ...all.filter((other) => other.link !== link && other.link !== replaces)].slice(0, MOST_LEVELS);
  });
}

/** The user's own files for a link, if the browser has kept that very version. */
export async function recall({ hash, sum }: Origin, level: string | null): Promise<Picked | undefined> {
  await readRecents();
  const isIt = ({ origin, ...recent }: Recent) =>
    origin.place.kind === "local" && origin.hash === hash && (!sum || origin.sum === sum) && recent.level === level;
  const recent = recents.peek().find(isIt);
  const contents = recent && (await filesOf(recent).get());
  if (!contents) return undefined;
  return {
    ...fromBytes(contents),
    lacking: recent.lacking ?? [],
    isPartial: true,
    caveat: "as this browser remembers it",
  };
}

export async function forgetAll(): Promise<void> {
  await Promise.all([change(async () => []), forgetGithubFiles(), forgetHistories()]);
}
