import { batch, useSignal, useSignalEffect } from "@preact/signals";
import { Clock, FlaskConical, Folder, Gamepad2, GraduationCap, Images } from "lucide";
import { useEffect, useRef } from "preact/hooks";
import { Dialog } from "../components/Dialog";
import type { Collection } from "../loading/collection";
import { LESSONS, LEVELS, SANDBOX } from "../loading/examples";
import type { GalleryPage } from "../loading/opener";
import type { Picked } from "../loading/picked";
import { readRecents, recents } from "../loading/recents";
import { fromRepository, type Repository, repositories } from "../loading/remote";
import { isDark } from "../theme";
import { ExamplesWall, LessonsWall } from "./LearnWalls";
import { LevelsWall, type Unlisted, UnlistedWall } from "./LevelsWall";
import { offeredAs, titleOf } from "./names";
import { hasExamples } from "./offers";
import { Shelf, type ShelfRow } from "./Shelf";
import { FilesWall, GamesWall, RecentWall, recentOffers } from "./SourceWalls";
import { stopPainting } from "./thumbnails/painter";
import { orderThumbnail } from "./thumbnails/queue";
import { idOf } from "./thumbnails/subjects";
import type { Hosts } from "./Wall";

/** How many of the user's campaigns and projects stay on the shelf during a visit. */
const MOST_SHELVED = 4;

/** Files that were listed earlier. Only the open collection is kept in memory. */
interface Shelved {
  picked: Picked;
  count: number;
}

/** Which row of the shelf these files are. */
function rowOf(picked: Picked): string | number {
  const { place, within, carried } = picked;
  const isCommit = place?.kind === "github" && !carried?.length;
  return offeredAs(picked)?.repository ?? (isCommit ? JSON.stringify([place, within]) : idOf(picked));
}

/** A bundled level is on the shelf as an example, unless it leads to others. */
const isOwn = ({ place, levels }: Collection) => place.kind !== "example" || levels.length > 1;

export function Gallery({ engine, opener }: Hosts) {
  const shelved = useSignal<Shelved[]>([]);
  useSignalEffect(() => {
    const { picked, levels = [], place } = opener.choosing.value ?? opener.collection.value ?? {};
    if (!picked || levels.length < 2 || place?.kind === "example" || offeredAs(picked)) return;
    const [before, entry] = [shelved.peek(), { picked, count: levels.length }];
    const at = before.findIndex((other) => other.picked.name === picked.name);
    shelved.value = at < 0 ? [entry, ...before].slice(0, MOST_SHELVED) : before.with(at, entry);
  });
  const page = opener.gallery.value;
  return page && <OpenGallery engine={engine} opener={opener} page={page} shelved={shelved.value} />;
}

function OpenGallery({ engine, opener, page: asked, shelved }: Hosts & { page: GalleryPage; shelved: Shelved[] }) {
  const hosts = { engine, opener };
  const body = useRef<HTMLDivElement>(null);
  const chosen = useSignal<(Unlisted & { row: string | number }) | null>(null);
  useSignalEffect(() => {
    if (opener.choosing.value) chosen.value = null;
  });
  useEffect(() => {
    void readRecents();
    return stopPainting;
  }, []);
  // A level at an address can be drawn only while it is open.
  useEffect(() => {
    const subject = recentOffers(engine, opener).find(({ isViewing }) => isViewing)?.subject;
    return subject?.storedWith ? orderThumbnail(subject, isDark.peek(), () => {}) : undefined;
  }, [recents.value]);

  const open = opener.collection.value;
  const own = open && isOwn(open) ? open : null;
  const listed = opener.choosing.value ?? own;
  const { widen } = listed?.picked ?? {};
  const unlisted =
    chosen.value ?? (listed && widen && { title: titleOf(listed.picked), pick: widen, row: rowOf(listed.picked) });
  const otherwise = !hasExamples() ? "files" : engine.status.value?.lesson ? "lessons" : "examples";
  const isEmpty = asked === "levels" ? !listed && !unlisted : ["lessons", "examples"].includes(asked) && !hasExamples();
  const page = isEmpty ? otherwise : asked;
  const shownRow = page === "levels" ? (unlisted?.row ?? (listed && rowOf(listed.picked))) : page;

  const turnTo = (next: GalleryPage, files: typeof chosen.value = null) =>
    batch(() => {
      // A list that arrives later would take the place of this page.
      if (page === "levels" && unlisted) opener.cancel();
      opener.gallery.value = next;
      opener.choosing.value = engine.error.value = null;
      opener.filter.value = "";
      chosen.value = files;
    });
  const showFiles = (row: string | number, title: string, pick: Unlisted["pick"]) => {
    if (row !== shownRow) turnTo("levels", own && rowOf(own.picked) === row ? null : { row, title, pick });
  };
  const showGame = (game: Repository) => showFiles(game.repository, game.title, () => fromRepository(game));
  const row = (key: string | number, rest: Omit<ShelfRow, "key" | "isShown">) => ({
    key,
    isShown: key === shownRow,
    ...rest,
  });
  const pageRow = (key: GalleryPage, title: string, icon: ShelfRow["icon"], count: number) =>
    row(key, { title, icon, count, choose: () => turnTo(key) });

  const atHand = [opener.choosing.value, own].flatMap((each) =>
    each ? { picked: each.picked, count: each.levels.length } : [],
  );
  const yours = new Map([...shelved, ...atHand.reverse()].map((each) => [rowOf(each.picked), each]));
  const filesRows = [...yours].flatMap(([key, { picked, count }]) => {
    const title = titleOf(picked);
    return offeredAs(picked)
      ? []
      : row(key, { title, icon: Folder, count, hint: picked.name, choose: () => showFiles(key, title, () => picked) });
  });
  const gameRows = repositories.map((game) => {
    const hint = `${game.repository} at ${game.commit.slice(0, 7)}, read from jsDelivr`;
    return row(game.repository, { title: game.title, icon: Gamepad2, hint, choose: () => showGame(game) });
  });
  const learnRows = [
    pageRow("examples", "Examples", Images, LEVELS.length),
    pageRow("lessons", "Lessons", GraduationCap, LESSONS.flatMap(({ lessons }) => lessons).length),
    row("sandbox", { title: "Sandbox", icon: FlaskConical, choose: () => void opener.openExample(SANDBOX) }),
  ];
  const showPickers = (focused: "picker" | "address") => {
    turnTo("files");
    requestAnimationFrame(() =>
      body.current?.querySelector<HTMLElement>(focused === "address" ? "form input" : ".first")?.focus(),
    );
  };

  return (
    <Dialog title="Levels" class="gallery" bare onClose={() => opener.closeGallery()}>
      <div ref={body} class="halves">
        <Shelf
          sections={[
            ["Yours", [...filesRows, pageRow("recent", "Recent", Clock, recents.value.length)]],
            ["Games, from public source", gameRows],
            ["Learn", hasExamples() ? learnRows : []],
          ]}
          onFiles={showPickers}
        />
        {page === "files" && <FilesWall {...hosts} />}
        {page === "recent" && <RecentWall {...hosts} />}
        {page === "games" && <GamesWall {...hosts} onChoose={showGame} />}
        {page === "examples" && <ExamplesWall {...hosts} />}
        {page === "lessons" && <LessonsWall {...hosts} />}
        {page === "levels" && unlisted && <UnlistedWall key={unlisted.row} {...hosts} {...unlisted} />}
        {page === "levels" && !unlisted && listed && <LevelsWall key={idOf(listed)} {...hosts} collection={listed} />}
      </div>
    </Dialog>
  );
}
