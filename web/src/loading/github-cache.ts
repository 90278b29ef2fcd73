import type { Pinned } from "./github-api";

/** The number is the version of what is kept. */
const CACHE_PREFIX = "levelscope-github@1 ";
const MOST_COMMITS_KEPT = 8;

/** A commit's files by address. They never change, so the browser caches each file, and each absence. */
export interface CommitCache {
  /** Null for a file that the commit lacks, and undefined if that is not known. */
  get(address: string): Promise<Blob | null | undefined>;
  set(address: string, file: Blob | null): void;
}

export function cacheOf({ repository, commit }: Pinned): CommitCache {
  const opening = openCache(`${CACHE_PREFIX}${repository} ${commit}`);
  const attempt = <T>(work: (cache: Cache) => Promise<T>) => opening.then(work).catch(() => undefined);
  // Storage may be blocked, and a level may be given up before any file is asked for.
  opening.catch(() => {});
  return {
    get: (address) => attempt((cache) => cache.match(address).then((kept) => kept && (kept.ok ? kept.blob() : null))),
    set: (address, file) =>
      void attempt((cache) => cache.put(address, new Response(file, { status: file ? 200 : 404 }))),
  };
}

async function openCache(name: string): Promise<Cache> {
  const others = (await cacheNames()).filter((other) => other !== name);
  await Promise.all(others.slice(0, 1 - MOST_COMMITS_KEPT).map((oldest) => caches.delete(oldest)));
  return caches.open(name);
}

async function cacheNames(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

export async function forgetGithubFiles(): Promise<void> {
  for (const name of await cacheNames().catch(() => [])) await caches.delete(name);
}
