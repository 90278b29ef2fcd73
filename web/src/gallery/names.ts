import type { Picked } from "../loading/picked";
import { type Repository, repositories } from "../loading/remote";

/** The offered repository that these files are the whole of, or a level of. */
export function offeredAs({ place, within, carried = [] }: Picked): Repository | undefined {
  if (place?.kind !== "github" || within !== undefined || carried.length > 0) return undefined;
  return repositories.find(({ repository, commit }) => repository === place.repository && commit === place.commit);
}

/** A campaign's files do not say what it is called, but "night_train_v1_2.zip" does. */
export function titleOf(picked: Picked): string {
  const { name } = picked;
  if (!/^[^/]+\.zip$/i.test(name)) return offeredAs(picked)?.title ?? name;
  const words = name.replace(/([_ -]v\d[\d._-]*)?\.zip$/i, "").replaceAll("_", " ");
  const isPlain = words === words.toLowerCase() && words.includes(" ");
  return (isPlain ? words.replace(/(^| )\p{Ll}/gu, (start) => start.toUpperCase()) : words).trim() || name;
}

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
