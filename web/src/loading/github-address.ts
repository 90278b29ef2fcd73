/** What an address pasted from GitHub names. */
export interface GithubAddress {
  /** `owner/name`. */
  repository: string;
  /** A branch, tag or commit, then a path. Only GitHub knows where the one ends, since both may hold slashes. */
  rest: string[];
}

const VIEWS = ["tree", "blob", "raw", "blame", "commit", "commits"];

export const isCommit = (text: string) => /^[0-9a-f]{40}$/.test(text);
export const isRepository = (text: string) => /^[\w-]+\/(?!\.\.?$)[\w.-]+$/.test(text);
export const encodePath = (path: string) => path.split("/").map(encodeURIComponent).join("/");

export function decodeName(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** Undefined for any other address, and for a release's files, which are not in the repository. */
export function readGithubAddress(url: URL): GithubAddress | undefined {
  const [owner, name, ...more] = url.pathname.split("/").filter(Boolean).map(decodeName);
  const repository = `${owner}/${name?.replace(/\.git$/, "")}`;
  if (name === undefined || !isRepository(repository)) return undefined;
  const named = (rest: string[]) => ({ repository, rest: rest[0] === "refs" ? rest.slice(2) : rest });
  if (url.host === "raw.githubusercontent.com") return named(more);
  if (url.host !== "github.com" && url.host !== "www.github.com") return undefined;

  const [view = "", ...rest] = more;
  if (VIEWS.includes(view)) return named(rest);
  // A repository's zip may not be read by other sites, but its files may.
  if (view === "archive")
    return named(
      rest
        .join("/")
        .replace(/\.(zip|tar\.gz)$/, "")
        .split("/"),
    );
  if (view === "releases" && rest[0] === "tag") return named(rest.slice(1));
  return view === "releases" && rest.includes("download") ? undefined : named([]);
}
