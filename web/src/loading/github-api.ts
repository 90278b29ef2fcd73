import { encodePath, type GithubAddress, isCommit } from "./github-address";
import { download, downloadOnce, patiently, type Transfer } from "./network";
import { busy } from "./refusals";
import { Busy, Missing, OPEN_ANOTHER, Trouble, Withheld } from "./trouble";

const API = "https://api.github.com/repos";
const MIRROR_API = "https://data.jsdelivr.com/v1/packages/gh";
/** Each part that is tried costs one of the 60 calls that GitHub allows a network in an hour. */
const MOST_PARTS_OF_A_BRANCH = 4;
const DEEPEST_FOLDER = 8;

export interface Pinned {
  repository: string;
  commit: string;
}

interface Tree {
  tree: { path: string; type: string; sha: string }[];
  truncated: boolean;
}

/** GitHub allows any site to read it and reports missing files plainly, so any other refusal is temporary. */
export function fromGithubHost(address: string, transfer: Transfer, accept?: string): Promise<Blob> {
  return downloadOnce(address, transfer, accept).catch((problem) => {
    if (!(problem instanceof Withheld)) throw problem;
    throw busy("GitHub refused a request, most likely after too many from your network.");
  });
}

async function call(path: string, transfer: Transfer, accept?: string): Promise<string> {
  return (await patiently(() => fromGithubHost(`${API}/${path}`, transfer, accept), transfer)).text();
}

/** The commit that the address means now, and the path in it. */
export async function pin(address: GithubAddress, transfer: Transfer): Promise<Pinned & { path: string }> {
  const { repository, rest } = address;
  const parts = await refOf(address, transfer);
  for (let count = 1; count <= Math.min(parts.length, MOST_PARTS_OF_A_BRANCH); count++) {
    const commit = await commitOf(repository, parts.slice(0, count).join("/"), transfer);
    if (isCommit(commit)) return { repository, commit, path: parts.slice(count).join("/") };
  }
  throw notFound([repository, ...rest].join("/"));
}

function notFound(what: string): Missing {
  return new Missing(`${what} was not found on GitHub. It may have been renamed, or made private.`, [OPEN_ANOTHER]);
}

/** The parts of a branch, tag or commit, and then of a path. */
async function refOf({ repository, rest, page }: GithubAddress, transfer: Transfer): Promise<string[]> {
  if (page === undefined) return rest.length > 0 ? rest : ["HEAD"];
  if (page === "no files") {
    const advice = "Paste the address of the repository or a file, or download an attachment and drop it here.";
    throw new Trouble(`That page of ${repository} shows none of its files. ${advice}`, [OPEN_ANOTHER]);
  }
  const read = async (path: string, what: string) =>
    JSON.parse(
      await call(`${repository}/${path}`, transfer).catch((problem) => {
        throw problem instanceof Missing ? notFound(`${what} of ${repository}`) : problem;
      }),
    );
  if (page === "latest release") return [(await read("releases/latest", "The latest release")).tag_name];
  return [(await read(`pulls/${page.pull}`, `Pull request ${page.pull}`)).head.sha];
}

/** The commit that `name` refers to, or empty if there is none. */
async function commitOf(repository: string, name: string, transfer: Transfer): Promise<string> {
  if (isCommit(name)) return name;
  try {
    return (await call(`${repository}/commits/${encodePath(name)}`, transfer, "application/vnd.github.sha")).trim();
  } catch (problem) {
    if (problem instanceof Missing) return "";
    throw problem;
  }
}

/** The paths of the commit's files. Of a repository too large to list, at least those in or beside `path`. */
export async function list(pinned: Pinned, path: string, transfer: Transfer): Promise<string[]> {
  try {
    return await listOnGithub(pinned, path, transfer);
  } catch (problem) {
    if (!(problem instanceof Busy)) throw problem;
    // The mirror lists no repository of over 50 MB. If it fails too, report GitHub's error.
    return listOnMirror(pinned, transfer).catch(() => Promise.reject(problem));
  }
}

async function listOnMirror({ repository, commit }: Pinned, transfer: Transfer): Promise<string[]> {
  const answer = await download(`${MIRROR_API}/${repository}@${commit}?structure=flat`, transfer);
  const { files }: { files: { name: string }[] } = JSON.parse(await answer.text());
  return files.map(({ name }) => name.replace(/^\//, ""));
}

async function listOnGithub(pinned: Pinned, path: string, transfer: Transfer): Promise<string[]> {
  const read = async (tree: string, query = ""): Promise<Tree> =>
    JSON.parse(await call(`${pinned.repository}/git/trees/${tree}${query}`, transfer));
  const filesOf = ({ tree }: Tree, folder: string) =>
    tree.filter(({ type }) => type === "blob").map((entry) => folder + entry.path);
  const whole = await read(pinned.commit, "?recursive=1");
  if (!whole.truncated) return filesOf(whole, "");

  const parts = path.split("/").filter(Boolean);
  let [tree, folder] = [pinned.commit, ""];
  for (const part of parts.slice(0, DEEPEST_FOLDER)) {
    const listed = await read(tree);
    const entry = listed.tree.find((entry) => entry.path === part);
    if (entry?.type !== "tree") return [...filesOf(whole, ""), ...filesOf(listed, folder)];
    [tree, folder] = [encodeURIComponent(entry.sha), `${folder}${part}/`];
  }
  const inner = parts.length > 0 ? await read(tree, "?recursive=1") : whole;
  if (!inner.truncated) return [...filesOf(whole, ""), ...filesOf(inner, folder)];
  throw new Trouble(
    `${pinned.repository} has too many files for GitHub to list. Paste the address of the level's own folder or file.`,
    [{ label: "Find it on GitHub", address: pageOf(pinned, path) }, OPEN_ANOTHER],
  );
}

export function pageOf({ repository, commit }: Pinned, path = ""): string {
  return `https://github.com/${repository}/tree/${commit}/${encodePath(path)}`;
}
