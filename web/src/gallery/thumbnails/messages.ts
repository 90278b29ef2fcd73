// What the page and the thumbnails' worker say to each other.

import type { LevelRef } from "../../../generated/types";
import type { Picked } from "../../loading/picked";

export interface Job {
  module: WebAssembly.Module;
  /** The worker keeps what it has read for as long as this stays the same. */
  filesId: number;
  picked: Pick<Picked, "name" | "place" | "lacking" | "isPartial">;
  paths: string[];
  reaches: boolean;
  source: LevelRef;
  isDark: boolean;
}

export interface Thumbnail {
  /** A data address, since the content security policy allows no blob. */
  picture: string;
  facts: string;
  problems: number;
}

/** Null if the level's files are not at hand. `failure` is why it cannot be opened. */
export type Drawn = Thumbnail | { failure: string } | null;

/** The worker asks for a file on a port, and ends each job with what it drew. */
export type FromWorker = { path: string; filesId: number } | { drawn: Drawn; hasCrashed: boolean };

export type FileAnswer = Blob | "missing" | "not at hand" | { unreadable: string };
