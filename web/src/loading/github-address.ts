/** What an address pasted from GitHub names. */
export interface GithubAddress {
  /** `owner/name`. */
  repository: string;
  /** A branch, tag or commit, then a path. Only GitHub knows where the one ends, since both may hold slashes. */
  rest: string[];
  /** Instead of `rest`: the number of a pull request, the newest release, or a page that shows no files. */
  page?: { pull: string } | "latest release" | "no files";
}

export const RAW_HOST = "raw.githubusercontent.com";
const SITE_HOSTS = ["github.com", "www.github.com", "github.dev"];
/** URL segments that are followed by a branch, tag or commit, and then perhaps a path. */
const VIEWS = ["tree", "blob", "raw", "blame", "edit", "find", "commit", "commits", "zipball", "tarball"];
/** Files that were attached to an issue or a pull request, and so are not in the repository. */
const ATTACHMENTS = ["files", "assets"];
/** Parts of the site that stand where an owner's name does. */
const NO_OWNERS = ["user-attachments", "orgs", "users", "topics", "settings", "sponsors", "marketplace", "login"];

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

/** Undefined for any other address, and for attachments and a release's files, which are not in the repository. */
export function readGithubAddress(url: URL): GithubAddress | undefined {
  const parts = url.pathname.split("/").filter(Boolean).map(decodeName);
  const isMedia = url.host === "media.githubusercontent.com";
  const [owner = "", name = "", ...more] = isMedia ? parts.slice(1) : parts;
  const repository = `${owner}/${name.replace(/\.git$/, "")}`;
  if (!isRepository(repository) || NO_OWNERS.includes(owner)) return undefined;
  if (isMedia || url.host === RAW_HOST || url.host === "raw.github.com") return at(repository, more);
  if (url.host === "codeload.github.com") return at(repository, more.slice(1));
  return SITE_HOSTS.includes(url.host) ? onSite(repository, more) : undefined;
}

function at(repository: string, rest: string[]): GithubAddress {
  const [refs, kind] = rest;
  return { repository, rest: refs === "refs" && (kind === "heads" || kind === "tags") ? rest.slice(2) : rest };
}

function onSite(repository: string, [view, ...rest]: string[]): GithubAddress | undefined {
  const without = (ending: RegExp) => at(repository, rest.join("/").replace(ending, "").split("/"));
  if (view === undefined) return at(repository, []);
  if (view === "commit" && rest.length > 0) return without(/\.(patch|diff)$/);
  if (VIEWS.includes(view)) return at(repository, rest);
  // A repository's zip may not be read by other sites, but its files may.
  if (view === "archive") return without(/\.(zip|tar\.gz)$/);
  if (ATTACHMENTS.includes(view) || (view === "releases" && rest.includes("download"))) return undefined;
  if (view === "releases" && rest[0] === "tag") return at(repository, rest.slice(1));
  if (view === "releases" && rest[0] === "latest") return { repository, rest: [], page: "latest release" };
  const named = view === "pull" ? ofPull(repository, rest) : view === "compare" && ofComparison(repository, rest);
  return named || { repository, rest: [], page: "no files" };
}

/** A pull request's newest commit, unless the address picks one or a range. */
function ofPull(repository: string, [number = "", , range = ""]: string[]): GithubAddress | undefined {
  const commit = /(?:^|\.\.)([0-9a-f]{7,40})$/.exec(range)?.[1];
  const pull = /^(\d+)(\.patch|\.diff)?$/.exec(number)?.[1];
  if (pull === undefined) return undefined;
  return commit ? at(repository, [commit]) : { repository, rest: [], page: { pull } };
}

/** The changed side of `base...head`. In a fork it is `owner:branch` or `owner:name:branch`. */
function ofComparison(repository: string, rest: string[]): GithubAddress | undefined {
  const head = rest
    .join("/")
    .replace(/^.*\.\./, "")
    .split(":");
  const branch = head.pop();
  const [baseOwner, baseName] = repository.split("/");
  const [owner = baseOwner, name = baseName] = head;
  const fork = `${owner}/${name}`;
  return branch && isRepository(fork) ? at(fork, branch.split("/")) : undefined;
}
