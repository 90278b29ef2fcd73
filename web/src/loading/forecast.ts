// A level names its files a few at a time, and each round costs a request's wait and another attempt at the load.
// A forecast lists the files of a level of a commit, so that all are asked for at once. It is only a hint: the level
// still asks for whatever it lacks.

import type { LevelRef } from "../../generated/types";
import type { Pinned } from "./github-api";
import { cacheOf } from "./github-cache";
import { rawAddress } from "./github-files";
import REPOSITORIES from "./repositories.json";

/** The site's forecasts for one commit. A level lists places in `paths`. `cargo run --example repository` writes them. */
interface Published {
  paths: string[];
  levels: Record<string, number[] | undefined>;
}

/** A load does not wait longer than this for the site's forecast. */
const PATIENCE_MS = 2000;

/** The site's forecasts that have been asked for, by address. */
const published = new Map<string, Promise<string[]>>();

const keyOf = ({ file, level }: LevelRef) => `${file}#${level ?? ""}`;
/** No file has this address, so the forecast can be cached among the commit's files. */
const addressOf = (pinned: Pinned, source: LevelRef) =>
  `${rawAddress(pinned, "")}?${encodeURIComponent(keyOf(source))}`;

/** Empty if there is none. */
export async function forecastOf(pinned: Pinned, source: LevelRef): Promise<string[]> {
  const address = addressOf(pinned, source);
  const kept = await (await cacheOf(pinned).get(address))?.text().catch(() => undefined);
  return kept?.split("\0") ?? published.get(address) ?? [];
}

/** As `forecastOf`, but for a level of an offered game that this browser has not seen, it asks the site. */
export async function fetchForecast(pinned: Pinned, source: LevelRef): Promise<string[]> {
  const known = await forecastOf(pinned, source);
  if (known.length > 0 || !REPOSITORIES.some(({ commit }) => commit === pinned.commit)) return known;
  const paths = readPublished(pinned.commit, source).catch(() => []);
  published.set(addressOf(pinned, source), paths);
  return paths;
}

async function readPublished(commit: string, source: LevelRef): Promise<string[]> {
  const response = await fetch(`forecasts/${commit}.json`, { signal: AbortSignal.timeout(PATIENCE_MS) });
  const { paths, levels }: Published = await response.json();
  return (levels[keyOf(source)] ?? []).flatMap((place) => paths[place] ?? []);
}

export function keepForecast(pinned: Pinned, source: LevelRef, paths: string[]): void {
  if (paths.length > 1) cacheOf(pinned).set(addressOf(pinned, source), new Blob([paths.join("\0")]));
}
