import { encodePath, type GithubAddress, isCommit } from "./github-address";
import { download, type Transfer } from "./network";
import { Missing, OPEN_ANOTHER, RETRY, Trouble, Withheld } from "./trouble";

const API = "https://api.github.com/repos";
/** Each costs one of the 60 calls that GitHub allows a network in an hour. */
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

/** GitHub allows any site to read it, and says plainly what it lacks. Any other refusal is for the moment only. */
export function downloadFromGithub(address: string, transfer: Transfer, accept?: string): Promise<Blob> {
  return download(address, transfer, accept).catch((problem) => {
    if (!(problem instanceof Withheld)) throw problem;
    const message = "GitHub refused a request, most likely after too many from your network. Try again in a minute.";
    throw new Trouble(message, [RETRY, OPEN_ANOTHER]);
  });
}

/** The commit that the address means now, and the path in it. */
export async function pin({ repository, rest }: GithubAddress, transfer: Transfer): Promise<Pinned & { path: string }> {
  const parts = rest.length > 0 ? rest : ["HEAD"];
  for (let count = 1; count <= Math.min(parts.length, MOST_PARTS_OF_A_BRANCH); count++) {
    const commit = await commitOf(repository, parts.slice(0, count).join("/"), transfer);
    if (isCommit(commit)) return { repository, commit, path: parts.slice(count).join("/") };
  }
  const what = [repository, ...rest].join("/");
  throw new Missing(`${what} was not found on GitHub. It may have been renamed, or made private.`, [OPEN_ANOTHER]);
}

/** Empty if there is none. */
async function commitOf(repository: string, name: string, transfer: Transfer): Promise<string> {
  if (isCommit(name)) return name;
  const address = `${API}/${repository}/commits/${encodePath(name)}`;
  try {
    return (await (await downloadFromGithub(address, transfer, "application/vnd.github.sha")).text()).trim();
  } catch (problem) {
    if (problem instanceof Missing) return "";
    throw problem;
  }
}

/** The paths of the commit's files. Of a repository too large to list, at least those in or beside `path`. */
export async function list(pinned: Pinned, path: string, transfer: Transfer): Promise<string[]> {
  const read = async (tree: string, query = ""): Promise<Tree> => {
    const answer = await downloadFromGithub(`${API}/${pinned.repository}/git/trees/${tree}${query}`, transfer);
    return JSON.parse(await answer.text());
  };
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
