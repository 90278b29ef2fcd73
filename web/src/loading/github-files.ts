// A level is about a hundred files, and GitHub's raw host allows a whole network about 60 an hour. So a commit's files
// come from a mirror, and GitHub is asked only for what the mirror does not give.

import { isLfsPointer } from "./content";
import { encodePath, isCommit, RAW_HOST } from "./github-address";
import { fromGithubHost, type Pinned } from "./github-api";
import { type CommitCache, cacheOf } from "./github-cache";
import { download, downloadOnce, patiently, type Transfer } from "./network";
import { Busy, Missing, OPEN_ANOTHER, RETRY, Trouble } from "./trouble";

/** What jsDelivr says of a file that a commit lacks. */
const SURELY_ABSENT = /^Couldn't find the requested file/;
/** What jsDelivr says instead in a large repository, where it also says this of a file of over 20 MB. */
const ABSENT_OR_HUGE = /^Package size exceeded/;

export function rawAddress({ repository, commit }: Pinned, path: string): string {
  return `https://${RAW_HOST}/${repository}/${commit}/${encodePath(path)}`;
}

export function mirrorAddress({ repository, commit }: Pinned, path: string): string {
  return `https://cdn.jsdelivr.net/gh/${repository}@${encodeURIComponent(commit)}/${encodePath(path)}`;
}

/** The files of a commit, or of a branch as it is now. */
export class RepositoryReader {
  private readonly cache: CommitCache | undefined;
  /** Until a file has come, "not found" may mean that the repository is private for now. */
  private isPublic = false;
  /** A network that blocks the mirror should not make every file wait for it. */
  private prefersMirror: boolean;

  constructor(private readonly pinned: Pinned) {
    // The mirror's copy of a branch can be half a day old.
    this.prefersMirror = isCommit(pinned.commit);
    this.cache = isCommit(pinned.commit) ? cacheOf(pinned) : undefined;
  }

  /** `isListed` if the file is known to exist, and its name is not just one that a level mentions. */
  async read(path: string, transfer: Transfer, isListed = false): Promise<Blob> {
    const address = rawAddress(this.pinned, path);
    const kept = path.split("/").includes("..") ? null : await this.cache?.get(address);
    const found = kept === undefined ? await patiently(() => this.fetch(path, transfer, isListed), transfer) : kept;
    if (found === null) {
      const { repository, commit } = this.pinned;
      const where = `${repository} at ${isCommit(commit) ? commit.slice(0, 7) : commit}`;
      throw new Missing(`${path} was not found in ${where}. It may have been made private.`, [OPEN_ANOTHER]);
    }
    this.isPublic = true;
    const file = (await isLfsPointer(found)) ? await this.fromLfs(path, transfer) : found;
    if (file !== kept) this.cache?.set(address, file);
    return file;
  }

  /** Null if there is no such file. */
  private async fetch(path: string, transfer: Transfer, isListed: boolean): Promise<Blob | null> {
    const isMirrorOnly = transfer.sparesGithub && isCommit(this.pinned.commit);
    const first = this.prefersMirror || isMirrorOnly ? await this.fromMirror(path, transfer) : undefined;
    if (first instanceof Blob) return first;
    const mayBeAbsent = this.isPublic && !isListed;
    if (mayBeAbsent && first instanceof Missing && SURELY_ABSENT.test(first.answer?.text ?? "")) return this.lack(path);

    const raw =
      (isMirrorOnly && first) || (await outcomeOf(fromGithubHost(rawAddress(this.pinned, path), transfer), transfer));
    if (raw instanceof Blob) return raw;
    if (raw instanceof Missing && !isMirrorOnly) {
      if (raw.answer?.status === 404) return this.lack(path);
      throw raw;
    }
    const mirrored = first ?? (await this.fromMirror(path, transfer));
    if (mirrored instanceof Blob) return mirrored;
    // GitHub cannot confirm the mirror's answer at present, so it is not cached.
    const answer = mirrored instanceof Missing ? mirrored.answer : undefined;
    if (mayBeAbsent && answer && (answer.status === 404 || ABSENT_OR_HUGE.test(answer.text))) return null;
    const isSooner = mirrored instanceof Busy && !(raw instanceof Busy && (raw.wait ?? 0) < (mirrored.wait ?? 0));
    throw isSooner ? mirrored : raw;
  }

  private async fromMirror(path: string, transfer: Transfer): Promise<Blob | Trouble> {
    const outcome = await outcomeOf(downloadOnce(mirrorAddress(this.pinned, path), transfer), transfer);
    if (outcome instanceof Blob) this.prefersMirror = isCommit(this.pinned.commit);
    else if (!(outcome instanceof Busy || (outcome instanceof Missing && outcome.answer))) this.prefersMirror = false;
    return outcome;
  }

  private lack(path: string): null {
    if (this.isPublic) this.cache?.set(rawAddress(this.pinned, path), null);
    return null;
  }

  private async fromLfs(path: string, transfer: Transfer): Promise<Blob> {
    const { repository, commit } = this.pinned;
    const address = `https://media.githubusercontent.com/media/${repository}/${commit}/${encodePath(path)}`;
    const file = await outcomeOf(download(address, transfer), transfer);
    if (file instanceof Blob && !(await isLfsPointer(file))) return file;
    if (file instanceof Trouble && !(file instanceof Missing)) throw file;
    const cause = "It may never have been uploaded, or the repository's LFS allowance may be used up.";
    throw new Trouble(`${path} is kept in Git LFS, and GitHub does not give it. ${cause}`, [RETRY, OPEN_ANOTHER]);
  }
}

/** The file, or why the host did not give it. */
function outcomeOf(request: Promise<Blob>, transfer: Transfer): Promise<Blob | Trouble> {
  return request.catch((problem) => {
    if (!(problem instanceof Trouble) || transfer.signal.aborted) throw problem;
    return problem;
  });
}
