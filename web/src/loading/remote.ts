import type { Enclosure } from "../../generated/types";
import { decodeName, encodePath, type GithubAddress, readGithubAddress } from "./github-address";
import { list, type Pinned, pin } from "./github-api";
import { rawAddress, readerOf } from "./github-files";
import { checkedAddress, download, type Transfer } from "./network";
import { fromBytes, type Picked } from "./picked";
import REPOSITORIES from "./repositories.json";
import { Missing, OPEN_ANOTHER } from "./trouble";

/** A public repository that opens with no call to GitHub's API. `cargo run --example repository` makes its names. */
export interface Repository extends Pinned {
  title: string;
  /** By folder: its projects and maps, and the files that those do not name exactly. */
  names: Record<string, string[] | undefined>;
}

export const repositories: Repository[] = REPOSITORIES;

/** People leave the scheme out. */
export function typedAddress(text: string): URL {
  return checkedAddress(/^[a-z][\w+-]*:(?!\d)/i.test(text.trim()) ? text.trim() : `https://${text.trim()}`);
}

export function fromTypedAddress(text: string, transfer: Transfer): Promise<Picked> {
  const url = typedAddress(text);
  const onGithub = readGithubAddress(url);
  return onGithub ? fromGithub(onGithub, transfer) : fromAddress(url.href, transfer);
}

/** A zip, or a file whose neighbours are fetched as it names them. */
export async function fromAddress(address: string, transfer: Transfer): Promise<Picked> {
  const url = checkedAddress(address);
  url.hash = "";
  const file = await download(url.href, transfer);
  const name = decodeName(url.pathname.split("/").pop() || url.host).replace(/[/\\]/g, "_");
  const place = { kind: "address", url: url.href } as const;
  const only = (path: string) => new Map([[path, async () => file]]);
  if ((await file.slice(0, 2).text()) === "PK") return { name, place, files: only(name.replace(/(\.zip)?$/i, ".zip")) };
  const reach: Picked["reach"] = (path, transfer) => download(new URL(`./${encodePath(path)}`, url).href, transfer);
  return { name, place, files: only(name), reach };
}

export async function fromGithub(address: GithubAddress, transfer: Transfer): Promise<Picked> {
  const { path, ...pinned } = await pin(address, transfer);
  if (/\.zip$/i.test(path)) return fromAddress(rawAddress(pinned, path), transfer);
  const known = repositories.find(
    ({ repository, commit }) => repository === pinned.repository && commit === pinned.commit,
  );
  if (known && path === "") return fromRepository(known);
  const paths = await list(pinned, path, transfer);
  if (path === "") return fromCommit(pinned, paths);
  if (!paths.some((listed) => listed === path || listed.startsWith(`${path}/`))) {
    throw new Missing(`${path} was not found in ${pinned.repository}.`, [OPEN_ANOTHER]);
  }
  return { ...fromCommit(pinned, paths), within: path };
}

export function fromRepository(known: Repository): Picked {
  const paths = Object.entries(known.names).flatMap(([folder, names = []]) => names.map((name) => folder + name));
  return fromCommit(known, paths);
}

/** One level of a commit, as a link names it. */
export function fromPinnedLink(pinned: Pinned, file: string, enclosures: Enclosure[]): Picked {
  const picked = fromCommit(pinned, [file, ...enclosures.map(({ path }) => path)]);
  const changed = fromEnclosures(enclosures).files;
  const { repository, commit } = pinned;
  // The other levels of a changed copy are not in the link.
  const widen: Picked["widen"] = (transfer) => fromGithub({ repository, rest: [commit] }, transfer);
  const files = new Map([...picked.files, ...changed]);
  return {
    ...picked,
    files,
    carried: [...changed.keys()],
    isPartial: true,
    ...(changed.size > 0 ? { caveat: "a changed copy" } : { widen }),
  };
}

export function fromEnclosures(enclosures: Enclosure[]): Picked {
  const carried = enclosures.flatMap(({ path, bytes }) => (bytes ? [[path, bytes] as const] : []));
  return { ...fromBytes(carried), place: { kind: "link" }, carried: carried.map(([path]) => path), isPartial: true };
}

function fromCommit({ repository, commit }: Pinned, paths: string[]): Picked {
  const reach = readerOf({ repository, commit });
  const files = new Map(paths.map((path) => [path, (transfer: Transfer) => reach(path, transfer)]));
  return { name: repository, place: { kind: "github", repository, commit }, files, reach };
}
