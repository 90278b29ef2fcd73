// Everything that the gallery and the search can open, in one form.

import type { LevelEntry, LevelRef, Status } from "../../generated/types";
import type { Collection } from "../loading/collection";
import { type Example, LESSONS, LEVELS, SANDBOX } from "../loading/examples";
import type { Opener } from "../loading/opener";
import type { Recent } from "../loading/recents";
import type { Progress } from "../progress";
import { saved } from "../sharing/saved-page";
import { publicAddress } from "../sharing/site";
import { ofExample, ofLevel, ofRecent, type Subject } from "./thumbnails/subjects";

export interface Offer {
  key: string;
  title: string;
  /** The title under its group's heading. */
  shortTitle?: string | null;
  /** The name of its button, which tells it from all others. */
  label: string;
  number?: number | null;
  group: string;
  /** The line under the title. */
  aside: string;
  /** Whether the level's own facts and problems take that line's place, once they are known. */
  showsFacts: boolean;
  tag?: { text: string; kind: "secret" | "done" | "plain" } | undefined;
  isViewing: boolean;
  words: string;
  subject?: Subject;
  /** The project files that it can be opened from, if there are several. */
  projects?: { label: string; isViewing: boolean; open(): void }[];
  open(): void;
}

export type LevelOffer = Offer & { level: LevelEntry };

/** A saved page has the examples only if it knows where its site is. */
export const hasExamples = () => !saved || publicAddress() !== undefined;

/** `viewing` is the source of the open level. */
export function levelOffers(opener: Opener, collection: Collection, viewing?: LevelRef): LevelOffer[] {
  const isHere = holdsOpenLevel(opener, collection);
  // A link may leave out the name of a file's only level.
  const isOpen = ({ file, level }: LevelRef) =>
    isHere && file === viewing?.file && (level ?? viewing.level) === (viewing.level ?? level);
  return collection.levels.flatMap((level) => {
    const { name, card, variants } = level;
    const [first] = variants;
    if (!first) return [];
    const isViewing = variants.some(({ source }) => isOpen(source));
    const openFrom = (source: LevelRef) =>
      void (isViewing ? opener.changeProject(collection, source) : opener.openLevel(collection, source));
    const projects = variants.map(({ label, source }) => ({
      label,
      isViewing: isOpen(source),
      open: () => openFrom(source),
    }));
    return {
      level,
      key: `${first.source.file} ${first.source.level}`,
      title: card.title,
      shortTitle: card.short_title,
      label: `${name.includes(card.title) ? name : card.title}, ${first.label}`,
      number: card.number,
      group: card.group,
      aside: first.label,
      showsFacts: true,
      tag: card.is_secret ? { text: "Secret level", kind: "secret" } : lessonTag(first.source),
      isViewing,
      words: [name, card.part, card.group, ...card.words].join(" "),
      subject: ofLevel(collection, first.source),
      ...(variants.length > 1 && { projects }),
      open: () => (isViewing ? opener.closeGallery() : openFrom(first.source)),
    };
  });
}

/** A lesson's card has the same picture as its level's. */
function lessonTag({ file }: LevelRef): Offer["tag"] {
  return /\.lesson$/i.test(file) ? { text: "Lesson", kind: "plain" } : undefined;
}

/** A commit's levels are the same however they were listed. */
function holdsOpenLevel(opener: Opener, collection: Collection): boolean {
  const open = opener.collection.value;
  if (!open || open === collection) return open === collection;
  const isPlain = open.place.kind === "github" && !open.picked.carried?.length;
  return isPlain && JSON.stringify(open.place) === JSON.stringify(collection.place);
}

/** For files that are enough for the open level only. */
export function onlyOffer(opener: Opener, collection: Collection, { title, source }: Status): Offer {
  return {
    ...plain(source.file, title, source.file),
    showsFacts: true,
    isViewing: true,
    subject: ofLevel(collection, source),
    open: () => opener.closeGallery(),
  };
}

/** `viewing` is the link to the open level, without its view. */
export function recentOffer(opener: Opener, recent: Recent, viewing?: string): Offer {
  const { title, link, origin } = recent;
  const isViewing = link === viewing;
  const aside = whereFrom(recent);
  return {
    ...plain(link, title, aside),
    label: `${title}, ${aside}`,
    words: `${origin.file} ${recent.level ?? ""}`,
    isViewing,
    subject: ofRecent(recent, isViewing ? opener.collection.value : null),
    open: () => (isViewing ? opener.closeGallery() : void opener.follow(link)),
  };
}

function whereFrom({ origin: { place, file }, opened }: Recent): string {
  if (place.kind === "github") return place.repository;
  if (place.kind === "address") return new URL(place.url).host;
  const when = new Date(opened).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  return place.kind === "link" ? "From a link" : `${file.split("/")[0]}, as on ${when}`;
}

export function exampleOffers(opener: Opener): Offer[] {
  return LEVELS.map((example) => ({
    ...bundled(opener, example),
    showsFacts: true,
    tag: { text: example.about, kind: "plain" },
  }));
}

export function lessonOffers(opener: Opener, progress: Progress = new Map()): Offer[] {
  const offer = (lesson: Example, group: string): Offer => {
    const reached = progress.get(lesson.name);
    const page = reached && !reached.is_done && reached.page > 1 ? reached.page : undefined;
    const step = page && `${page} of ${reached?.pages}`;
    const [, number, title = lesson.title] = /^(\d+)\. (.*)/.exec(lesson.title) ?? [];
    return {
      ...bundled(opener, lesson),
      title,
      label: lesson.title + (reached?.is_done ? " ✓ done" : step ? ` step ${step}` : ""),
      number: Number(number),
      group,
      tag: reached?.is_done
        ? { text: "Done", kind: "done" }
        : step
          ? { text: `Step ${step}`, kind: "plain" }
          : undefined,
      words: `lesson ${number} ${lesson.name} ${lesson.about}`,
      open: () => void opener.openExample(lesson, page),
    };
  };
  const sandbox = { ...bundled(opener, SANDBOX), group: "Your own" };
  return [...LESSONS.flatMap(({ heading, lessons }) => lessons.map((lesson) => offer(lesson, heading))), sandbox];
}

function bundled(opener: Opener, example: Example): Offer {
  const place = opener.collection.value?.place;
  return {
    ...plain(example.name, example.title, example.about),
    words: `example ${example.about}`,
    isViewing: place?.kind === "example" && place.name === example.name,
    subject: ofExample(example),
    open: () => void opener.openExample(example),
  };
}

export function plain(key: string, title: string, aside: string): Omit<Offer, "open"> {
  return { key, title, label: title, group: "", aside, showsFacts: false, isViewing: false, words: aside };
}
