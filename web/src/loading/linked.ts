import type { EmbeddedFile, LevelEntry, LevelRef, Origin } from "../../generated/types";
import { isNewerLink, readLink } from "../../generated/wasm/levelscope";
import { messageOf } from "../crash";
import type { Collection } from "./collection";
import { EXAMPLES, filesOf } from "./examples";
import { forecastOf } from "./forecast";
import { type GithubAddress, isCommit, isRepository, RAW_HOST, readGithubAddress } from "./github-address";
import { checkedAddress, type Transfer } from "./network";
import type { Picked } from "./picked";
import { fromAddress, fromEmbedded, fromGithub, fromPinnedLink } from "./remote";
import { OPEN_ANOTHER, RELOAD, Trouble } from "./trouble";

/** The parts of a link that say which level it is, and not how it is shown. */
export const LEVEL_PARTS = ["example", "url", "github", "commit", "file", "hash", "sum", "level", "lesson", "files"];

/** The named parts of a link, as they are written. */
export function partsOf(fragment: string, names: string[]): string {
  const parts = fragment.replace(/^#/, "").split("&");
  return names.flatMap((name) => parts.filter((part) => part.startsWith(`${name}=`))).join("&");
}

function partsNaming({ file, level }: LevelRef): string {
  return `file=${encodeURIComponent(file)}${level === null ? "" : `&level=${encodeURIComponent(level)}`}`;
}

/** A link's view, on another level of the same files. */
export function viewOn(source: LevelRef, fragment: string): string {
  const view = fragment.split("&").filter((part) => !partsOf(part, LEVEL_PARTS));
  return [...view, partsNaming(source)].join("&");
}

/** What a link says of its level. */
export class Linked {
  readonly origin: Origin;
  readonly level: string | null;
  private readonly embedded: EmbeddedFile[];

  /** Throws a message for the user if the link cannot be read. */
  constructor(readonly fragment: string) {
    try {
      [this.origin, this.level, this.embedded] = readLink(fragment);
    } catch (problem) {
      if (problem instanceof WebAssembly.RuntimeError) throw problem;
      throw new Trouble(messageOf(problem), [isNewerLink(fragment) ? RELOAD : OPEN_ANOTHER]);
    }
  }

  /** Whether another link is to the same level. A typed link may leave the hashes out. */
  agreesWith(other: string): boolean {
    const stated = LEVEL_PARTS.filter((name) => !["hash", "sum"].includes(name) || partsOf(this.fragment, [name]));
    return partsOf(other, stated) === partsOf(this.fragment, stated);
  }

  /** Undefined if only the user has the files. */
  async files(transfer: Transfer): Promise<Picked | undefined> {
    const { place, file } = this.origin;
    switch (place.kind) {
      case "example": {
        const example = EXAMPLES.find(({ name }) => name === place.name);
        if (example) return { ...filesOf(example), place };
        throw new Trouble(`This link names the example "${place.name}", which this Levelscope lacks.`, [RELOAD]);
      }
      case "address": {
        // A link typed by hand may name one of GitHub's pages, which no other site may read.
        const url = checkedAddress(place.url);
        const page = url.host === RAW_HOST ? undefined : readGithubAddress(url);
        return page ? this.onGithub(page, transfer) : fromAddress(place.url, transfer);
      }
      case "github": {
        const { repository, commit } = place;
        if (!isRepository(repository)) throw new Error(`"${repository}" is not the name of a repository on GitHub.`);
        // A world may find its maps by their names, which takes a listing of the repository.
        const needsListing = /\.world$/i.test(file) && this.embedded.length === 0;
        if (isCommit(commit) && file !== "" && !needsListing) {
          const expected = await forecastOf(place, { file, level: this.level });
          return { ...fromPinnedLink(place, file, this.embedded), expected };
        }
        return this.onGithub({ repository, rest: [commit || "HEAD", file].filter(Boolean) }, transfer);
      }
      case "link":
        return fromEmbedded(this.embedded);
      case "local":
        return undefined;
    }
  }

  /** The link with its file filled in, which an example's or a typed link omits. Undefined if several files fit. */
  completedBy({ picked, levels, place }: Collection): string | undefined {
    const naming = (file = "", level = this.level) => `${this.fragment}&${partsNaming({ file, level })}`;
    if (place.kind === "example") return naming([...picked.files.keys()][0]);
    if (this.origin.file !== "" || picked.isPartial) return this.fragment;
    const named = levels.filter((level) => this.names(level));
    const source = named.length === 1 ? named[0]?.variants[0]?.source : undefined;
    return source && naming(source.file, source.level);
  }

  private async onGithub(address: GithubAddress, transfer: Transfer): Promise<Picked> {
    const picked = await fromGithub(address, transfer);
    return { ...picked, suffices: picked.suffices && ((levels) => levels.some((level) => this.names(level))) };
  }

  /** A link that names no level may mean any. */
  private names({ name, variants }: LevelEntry): boolean {
    const wanted = this.level?.toLowerCase();
    return wanted === undefined || [name, variants[0]?.source.level].some((own) => own?.toLowerCase() === wanted);
  }
}
