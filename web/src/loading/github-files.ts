import { encodePath } from "./github-address";
import { downloadFromGithub, type Pinned } from "./github-api";
import type { Transfer } from "./network";
import { Missing, OPEN_ANOTHER } from "./trouble";

/** The number is the version of what is kept. */
const CACHE_PREFIX = "levelscope-github@1 ";
const MOST_COMMITS_KEPT = 8;

export function rawAddress({ repository, commit }: Pinned, path: string): string {
  return `https://raw.githubusercontent.com/${repository}/${commit}/${encodePath(path)}`;
}

/** Reads the files of a commit. They never change, so the browser keeps each, and each absence. */
export function readerOf(pinned: Pinned): (path: string, transfer: Transfer) => Promise<Blob> {
  const opening = openCache(`${CACHE_PREFIX}${pinned.repository} ${pinned.commit}`).catch(() => undefined);
  // Until then "not found" may mean that the repository is private for now.
  let isPublic = false;
  return async (path, transfer) => {
    const [cache, address] = [await opening, rawAddress(pinned, path)];
    const where = `${pinned.repository} at ${pinned.commit.slice(0, 7)}`;
    const missing = new Missing(`${path} was not found in ${where}. It may have been made private.`, [OPEN_ANOTHER]);
    if (path.split("/").includes("..")) throw missing;
    const keep = (response: Response) => cache?.put(address, response).catch(() => {});
    const kept = await cache?.match(address).catch(() => undefined);
    if (kept && !kept.ok) throw missing;
    try {
      const file = await (kept?.blob() ?? downloadFromGithub(address, transfer));
      isPublic = true;
      if (!kept) void keep(new Response(file));
      return file;
    } catch (problem) {
      if (!(problem instanceof Missing)) throw problem;
      if (isPublic) void keep(new Response(null, { status: 404 }));
      throw missing;
    }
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
