import type { Place, Supply } from "../../generated/types";
import type { Collection } from "../loading/collection";
import { readGithubAddress } from "../loading/github-address";
import { pin } from "../loading/github-api";
import { RepositoryReader } from "../loading/github-files";
import type { Transfer } from "../loading/network";
import { bytesOf, type Lacking } from "../loading/picked";
import { Missing } from "../loading/trouble";
import { typedAddress } from "../loading/typed";

/** How many files are looked for to tell whether a folder is the repository's top. */
const PROBES = 4;

/** The folders that hold all the paths, innermost first. Each ends in a slash, but for the last, which is empty. */
export function foldersAbove(paths: string[]): string[] {
  const parts = (paths[0] ?? "").split("/").slice(0, -1);
  const folders = parts.map((_, index) => `${parts.slice(0, index + 1).join("/")}/`);
  return ["", ...folders.filter((folder) => paths.every((path) => path.startsWith(folder)))].reverse();
}

/** The level's files by themselves, without the names of the user's folders above them. */
export function alone(used: string[], lacking: Lacking, place: Place): Supply {
  const paths = [...used, ...lacking.map(([path]) => path)];
  return { place, carried: place.kind === "link" ? paths : [], ours: foldersAbove(paths)[0] ?? "", theirs: "" };
}

/** Fetches the repository's version of each file that the level uses, to find which the user has changed. */
export async function changedCopyOf(
  address: string,
  { files }: Collection,
  used: string[],
  transfer: Transfer,
): Promise<Supply> {
  const onGithub = readGithubAddress(typedAddress(address));
  if (!onGithub) throw new Error("That is not the address of a repository on GitHub.");
  const { path: folder, ...pinned } = await pin(onGithub, transfer);
  const reader = new RepositoryReader(pinned);
  const theirs = folder && `${folder}/`;
  const original = (path: string, ours: string) =>
    reader.read(theirs + path.slice(ours.length), transfer).catch((problem) => {
      if (problem instanceof Missing) return undefined;
      throw problem;
    });

  const probes = used.filter((_, index) => index % Math.ceil(used.length / PROBES) === 0);
  for (const ours of foldersAbove(used)) {
    if (!(await Promise.all(probes.map((path) => original(path, ours)))).some(Boolean)) continue;
    const carried: string[] = [];
    await transfer.each(used, async (path) => {
      const file = await original(path, ours);
      if (!file || !files.hasContent(path, await bytesOf(file))) carried.push(path);
    });
    return { place: { kind: "github", ...pinned }, carried: carried.sort(), ours, theirs };
  }
  throw new Error(`This level's files are not in ${pinned.repository}, so it is no copy of that.`);
}
