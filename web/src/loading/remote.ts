import type { EmbeddedFile } from "../../generated/types";
import { nameByContent } from "./content";
import { decodeName, encodePath, type GithubAddress, RAW_HOST, readGithubAddress } from "./github-address";
import { list, type Pinned, pin } from "./github-api";
import { RepositoryReader, rawAddress } from "./github-files";
import { checkedAddress, downloadNamed, type Transfer } from "./network";
import { fromBytes, type Lacking, type Picked } from "./picked";
import REPOSITORIES from "./repositories.json";
import { Busy, Missing, OPEN_ANOTHER } from "./trouble";
import { typedAddress } from "./typed";

/** A public repository that opens with no call to GitHub's API. `cargo run --example repository` makes its names. */
export interface Repository extends Pinned {
  title: string;
  /** By folder: its projects and maps, and the files that those do not name exactly. */
  names: Record<string, string[] | undefined>;
}

export const repositories: Repository[] = REPOSITORIES;

export function fromTypedAddress(text: string, transfer: Transfer): Promise<Picked> {
  const url = typedAddress(text);
  const onGithub = readGithubAddress(url);
  return onGithub ? fromGithub(onGithub, transfer) : fromAddress(url.href, transfer);
}

/** A zip, or a file whose neighbours are fetched as it names them. */
export async function fromAddress(address: string, transfer: Transfer): Promise<Picked> {
  const url = checkedAddress(address);
  url.hash = "";
  const read = addressReader();
  const [file, given] = await read(url, transfer, true);
  const tidy = (name: string) => decodeName(name).replace(/[/\\]/g, "_");
  const own = tidy(url.pathname.split("/").findLast(Boolean) ?? url.host);
  const name = given && (await nameByContent(own, file)) !== own ? tidy(given) : own;
  const path = await nameByContent(name, file);
  const picked: Picked = {
    name,
    place: { kind: "address", url: url.href },
    files: new Map([[path, async () => file]]),
  };
  if (/\.zip$/i.test(path)) return picked;
  const answers = new Map<string, Promise<Blob>>();
  const reach = (path: string, transfer: Transfer) => {
    const ask = async () => (await read(new URL(`./${encodePath(path)}`, url), transfer))[0];
    if (transfer.mayFetch) answers.set(path, ask());
    return answers.get(path) ?? ask();
  };
  return { ...picked, reach };
}

/** Files on GitHub's raw host are rate-limited and may be in Git LFS, so they are read as a repository's are. */
function addressReader() {
  const readers = new Map<string, RepositoryReader>();
  return async (url: URL, transfer: Transfer, isListed = false): Promise<[Blob, (string | undefined)?]> => {
    // A query holds the token of a private repository, which is not for the mirror.
    const { repository, rest } = (url.host === RAW_HOST && !url.search && readGithubAddress(url)) || {};
    const [commit, ...path] = rest ?? [];
    if (!repository || !commit) return downloadNamed(url.href, transfer);
    const key = `${repository} ${commit}`;
    const reader = readers.get(key) ?? new RepositoryReader({ repository, commit });
    readers.set(key, reader);
    return [await reader.read(path.join("/"), transfer, isListed)];
  };
}

export async function fromGithub(address: GithubAddress, transfer: Transfer): Promise<Picked> {
  try {
    return await fromPath(await pin(address, transfer), transfer);
  } catch (problem) {
    // A classroom can use up the API's calls, and an offered repository needs none.
    const known = offered(address.repository);
    const isWhole = !address.page && ["", "HEAD"].includes(address.rest.join("/"));
    if (!(problem instanceof Busy && known && isWhole)) throw problem;
    return { ...fromRepository(known), caveat: `at commit ${known.commit.slice(0, 7)}, which may not be the newest` };
  }
}

export function offered(name: string): Repository | undefined {
  return repositories.find(({ repository }) => repository.toLowerCase() === name.toLowerCase());
}

async function fromPath({ path, ...pinned }: Pinned & { path: string }, transfer: Transfer): Promise<Picked> {
  if (/\.zip$/i.test(path)) return fromAddress(rawAddress(pinned, path), transfer);
  const known = offered(pinned.repository);
  if (known?.commit === pinned.commit && path === "") return fromRepository(known);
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
export function fromPinnedLink(pinned: Pinned, file: string, embedded: EmbeddedFile[]): Picked {
  const picked = fromCommit(pinned, [file, ...embedded.map(({ path }) => path)]);
  const changed = fromBytes(contentsOf(embedded)).files;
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

/** A level whose files are all in the link. A name without content is a file that the sender lacked. */
export function fromEmbedded(embedded: EmbeddedFile[]): Picked {
  const lacking: Lacking = embedded.filter(({ bytes }) => !bytes).map(({ path }) => [path, "the file is missing"]);
  const carried = embedded.map(({ path }) => path);
  return { ...fromBytes(contentsOf(embedded)), place: { kind: "link" }, carried, lacking, isPartial: true };
}

function contentsOf(embedded: EmbeddedFile[]) {
  return embedded.flatMap(({ path, bytes }) => (bytes ? [[path, bytes] as const] : []));
}

function fromCommit({ repository, commit }: Pinned, paths: string[]): Picked {
  const reader = new RepositoryReader({ repository, commit });
  return {
    name: repository,
    place: { kind: "github", repository, commit },
    files: new Map(paths.map((path) => [path, (transfer: Transfer) => reader.read(path, transfer, true)])),
    reach: (path, transfer) => reader.read(path, transfer),
    suffices: (levels) => levels.length > 0,
  };
}
