// Asks for the files that a link names while the module is on its way. Only the module can read a link for certain,
// so a link that is in any doubt is left alone.

import { requestEarly } from "./early";
import { EXAMPLES, FIRST_VIEW } from "./examples";
import { fetchForecast } from "./forecast";
import { isCommit, isRepository, readGithubAddress } from "./github-address";
import { cacheOf } from "./github-cache";
import { mirrorAddress, rawAddress } from "./github-files";
import { AT_ONCE, checkedAddress, foreignOptions } from "./network";

/** Both are well within the limits on a link, which only the module knows. */
const LONGEST_LINK = 50_000;
const MOST_UNPACKED_BYTES = 1 << 20;

type Parts = Map<string, string>;

/** Never fails: whatever is wrong, the load will say so. */
export async function getHeadStart(fragment: string): Promise<void> {
  try {
    const parts = partsOf(fragment || FIRST_VIEW);
    const isWhole = !parts.has("long") || parts.has("end");
    if (fragment.length > LONGEST_LINK || (parts.get("v") ?? "1") !== "1" || !isWhole) return;
    // Unpacking fails if a part has been damaged.
    const [files] = await Promise.all(["files", "run"].map((name) => unpack(parts.get(name))));
    if (parts.has("example")) askForExample(parts.get("example"));
    else if (parts.has("github")) await askForCommit(parts, carriedIn(files));
    else if (parts.has("url")) askForAddress(parts.get("url") ?? "");
  } catch {}
}

function partsOf(fragment: string): Parts {
  // A plus sign in a link is not a space.
  return new Map(new URLSearchParams(fragment.replaceAll("+", "%2B")));
}

function askForExample(name: string | undefined): void {
  const example = EXAMPLES.find((example) => example.name === name);
  for (const path of example ? [example.file, ...(example.uses ?? [])] : []) {
    void requestEarly(new URL(`examples/${path}`, document.baseURI), {});
  }
}

/** What is fetched for an address on GitHub depends on its API's answers. */
function askForAddress(address: string): void {
  const url = checkedAddress(address);
  url.hash = "";
  if (!readGithubAddress(url)) void requestEarly(url, foreignOptions());
}

async function askForCommit(parts: Parts, carried: Map<string, boolean>): Promise<void> {
  const [repository = "", commit = "", file = ""] = ["github", "commit", "file"].map((name) => parts.get(name));
  if (!isRepository(repository) || !isCommit(commit) || file === "") return;
  const pinned = { repository, commit };
  const cache = cacheOf(pinned);
  const ask = async (path: string) =>
    (await cache.get(rawAddress(pinned, path))) !== undefined ||
    requestEarly(checkedAddress(mirrorAddress(pinned, path)), foreignOptions());
  const isWanted = (path: string) => !carried.get(path) && !path.split("/").includes("..");
  const forecast = fetchForecast(pinned, { file, level: parts.get("level") ?? null });
  const [first, ...named] = [...new Set([file, ...carried.keys()])].filter(isWanted);
  // A mirror that does not give the first file would not be asked for the rest.
  if (first === undefined || !(await ask(first))) return;
  // A stranger's link may name any number of files, so only a few of those are asked for.
  const rest = new Set([...named.slice(0, AT_ONCE - 1), ...(await forecast)]);
  const waiting = [...rest].filter((path) => path !== first && isWanted(path));
  const takeTurns = async () => {
    for (let path = waiting.shift(); path !== undefined && (await ask(path)); ) path = waiting.shift();
  };
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
}

/** The paths in a link's `files`, each with whether its content is there too. */
function carriedIn(framed: Uint8Array = new Uint8Array()): Map<string, boolean> {
  const carried = new Map<string, boolean>();
  let at = 0;
  const nextText = () => {
    const [start, end] = [at, framed.indexOf(0, at)];
    if (end < 0) throw new Error("the list of files is damaged");
    at = end + 1;
    return new TextDecoder().decode(framed.subarray(start, end));
  };
  while (at < framed.length) {
    const [path, length] = [nextText(), nextText()];
    if (!/^\d*$/.test(length)) throw new Error("the list of files is damaged");
    carried.set(path, length !== "");
    at += Number(length);
  }
  return carried;
}

async function unpack(text: string | undefined): Promise<Uint8Array | undefined> {
  if (text === undefined) return undefined;
  const packed = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, stream) {
      size += piece.length;
      if (size > MOST_UNPACKED_BYTES) throw new Error("the part is too large to unpack here");
      stream.enqueue(piece);
    },
  });
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded);
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
