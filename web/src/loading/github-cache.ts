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
  const cacheName = `${CACHE_PREFIX}${repository} ${commit}`;
  // Opening a cache may push another out, so only writing does that.
  let opening: Promise<Cache> | undefined;
  const get: CommitCache["get"] = async (address) => {
    const kept = await caches.match(address, { cacheName });
    return kept && (kept.ok ? kept.blob() : null);
  };
  const set = async (address: string, file: Blob | null) => {
    opening ??= openCache(cacheName);
    await (await opening).put(address, new Response(file, { status: file ? 200 : 404 }));
  };
  // Storage may be blocked or full.
  return {
    get: (address) => get(address).catch(() => undefined),
    set: (address, file) => void set(address, file).catch(() => {}),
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
