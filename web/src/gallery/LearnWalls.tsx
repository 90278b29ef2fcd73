// The bundled examples and lessons.

import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../crash";
import { saveFile } from "../download";
import type { Engine } from "../engine";
import { siteFile } from "../loading/network";
import { bytesOf } from "../loading/picked";
import { type Progress, readProgress } from "../progress";
import { Cards } from "./Cards";
import { counted } from "./names";
import { exampleOffers, lessonOffers } from "./offers";
import { matching } from "./search";
import { type Hosts, NoMatch, Wall } from "./Wall";

const TILED_PROJECT = "levelscope.tiled-project";
const TILED_PROJECT_PATH = `examples/${TILED_PROJECT}`;

export function ExamplesWall({ engine, opener }: Hosts) {
  const offers = exampleOffers(opener);
  return (
    <Wall
      engine={engine}
      opener={opener}
      title="Examples"
      about={`${counted(offers.length, "level")} made for Levelscope`}
    >
      <div class="large">
        <Cards label="Examples" offers={offers} />
      </div>
      <TiledProject engine={engine} />
    </Wall>
  );
}

export function LessonsWall({ engine, opener }: Hosts) {
  const [progress, setProgress] = useState<Progress>();
  useEffect(() => void readProgress().then(setProgress), []);
  const all = lessonOffers(opener, progress);
  const shown = matching(all, opener.filter.value);
  const lessons = all.filter(({ number }) => number);
  const done = lessons.filter(({ tag }) => tag?.kind === "done").length;
  const about = `${counted(lessons.length, "lesson")}${done > 0 ? ` · ${done} done` : ", best taken in order"}`;
  return (
    <Wall engine={engine} opener={opener} title="Lessons" about={about} hasFilter>
      <Cards label="Lessons" offers={shown} isFiltered={opener.filter.value.trim() !== ""} />
      {shown.length === 0 && <NoMatch opener={opener} />}
      <TiledProject engine={engine} />
    </Wall>
  );
}

function TiledProject({ engine }: { engine: Engine }) {
  // Fetch it like an example: a saved page has no such file beside it, and a plain download skips the cache.
  const save = async (event: MouseEvent) => {
    event.preventDefault();
    engine.error.value = null;
    try {
      saveFile({ file_name: TILED_PROJECT, bytes: await bytesOf(await siteFile(TILED_PROJECT_PATH)) });
    } catch (problem) {
      engine.error.value = messageOf(problem);
    }
  };
  return (
    <p class="remark">
      <span>
        To draw a level in Tiled, open{" "}
        <a href={TILED_PROJECT_PATH} download={TILED_PROJECT} onClick={save}>
          this project
        </a>{" "}
        there. It has every class, with drop-down lists.
      </span>
    </p>
  );
}
