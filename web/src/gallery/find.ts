import { batch } from "@preact/signals";
import type { Opener } from "../loading/opener";
import { readRecents, recents } from "../loading/recents";
import { fromRepository, repositories } from "../loading/remote";
import { titleOf } from "./names";
import { exampleOffers, hasExamples, lessonOffers, levelOffers, type Offer, recentOffer } from "./offers";
import { matching } from "./search";

export interface FoundLevel {
  title: string;
  aside: string;
  open(): void;
}

let hasReadRecents = false;

/** The levels of the open files first, then recent levels, examples, lessons and games. It makes no request. */
export function findLevels(opener: Opener, query: string): FoundLevel[] {
  if (!hasReadRecents) void readRecents();
  hasReadRecents = true;
  const collection = opener.collection.value;
  const from = (aside: string) => (offer: Offer) => ({ ...offer, aside });
  const isListed = collection && (collection.place.kind !== "example" || collection.levels.length > 1);
  const own = (isListed ? levelOffers(opener, collection) : []).map((offer) => {
    return { ...offer, aside: offer.level.card.part || (collection ? titleOf(collection.picked) : "") };
  });
  const titles = new Set(own.map(({ title }) => title));
  const recent = recents.value.filter(({ title }) => !titles.has(title)).map((each) => recentOffer(opener, each));
  const bundled = [...exampleOffers(opener).map(from("Example")), ...lessonOffers(opener).map(from("Lesson"))];
  const games = repositories.map((known) => ({
    title: known.title,
    aside: "Game",
    words: known.repository,
    open: () => void opener.browse(() => fromRepository(known)),
  }));
  const all = [...own, ...recent.map(from("Recent")), ...(hasExamples() ? bundled : []), ...games];
  const found: FoundLevel[] = matching(all, query);
  // A link lists no other level, and listing them costs a request, so that is left to the user.
  if (collection?.picked.widen && query.trim() !== "") {
    const open = () =>
      batch(() => {
        opener.filter.value = query;
        opener.gallery.value = "levels";
      });
    found.push({ title: `Look for “${query.trim()}” in other levels`, aside: titleOf(collection.picked), open });
  }
  return found;
}
