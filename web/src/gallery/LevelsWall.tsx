import { useEffect, useState } from "preact/hooks";
import type { Collection } from "../loading/collection";
import type { Transfer } from "../loading/network";
import type { Picked } from "../loading/picked";
import { Cards } from "./Cards";
import { Connections } from "./Connections";
import { counted, titleOf } from "./names";
import { levelOffers, type Offer, onlyOffer } from "./offers";
import { matching } from "./search";
import { type Hosts, NoMatch, Wall } from "./Wall";

/** More parts than this are chosen from a menu. */
const MOST_SEGMENTS = 5;

/** The levels of a campaign, a project or a folder, a part at a time. */
export function LevelsWall({ engine, opener, collection }: Hosts & { collection: Collection }) {
  const status = engine.status.value;
  const all = levelOffers(opener, collection, status?.source);
  const viewing = all.find(({ isViewing }) => isViewing);
  const parts = [...new Set(all.map(({ level }) => level.card.part))];
  const [part, setPart] = useState(viewing?.level.card.part ?? parts[0]);
  const isFiltered = opener.filter.value.trim() !== "";
  const shown = isFiltered ? matching(all, opener.filter.value) : all.filter(({ level }) => level.card.part === part);
  const { picked, unsearched } = collection;
  const hosts = { engine, opener, title: titleOf(picked) };

  if (all.length === 0) {
    return (
      <Wall {...hosts} about={["One level", picked.caveat].filter(Boolean).join(", ")}>
        {status && <Cards label="Levels" offers={[onlyOffer(opener, collection, status)]} />}
        <p class="remark">This copy holds only this level. Open the whole folder or zip to see any others.</p>
      </Wall>
    );
  }
  const kinds = [...new Set(all.map(({ level }) => level.card.kind))].filter(Boolean);
  const count = `${isFiltered ? `${shown.length} of ` : ""}${counted(all.length, "level")}`;
  const choose = (chosen: string) => {
    opener.filter.value = "";
    setPart(chosen);
  };
  return (
    <Wall
      {...hosts}
      about={[kinds[0], count].filter(Boolean).join(" · ")}
      tools={parts.length > 1 && <Parts parts={parts} shown={isFiltered ? undefined : part} onChoose={choose} />}
      hasFilter={all.length > 1}
    >
      {viewing?.projects && <Project title={viewing.title} projects={viewing.projects} />}
      <Cards key={isFiltered || part} label="Levels" offers={shown} isFiltered={isFiltered}>
        {!isFiltered && <Connections offers={shown} />}
      </Cards>
      {shown.length === 0 && <NoMatch opener={opener} />}
      {unsearched.length > 0 && (
        <p class="remark">
          <button
            type="button"
            class="btn soft"
            onClick={() => opener.browse(() => ({ ...picked, suffices: undefined }))}
          >
            Look for levels in {counted(unsearched.length, "more file")}
          </button>
        </p>
      )}
      {collection.place.kind === "github" && (
        <p class="remark">A level gets its picture once you have opened it, so that browsing fetches nothing.</p>
      )}
    </Wall>
  );
}

function Parts({ parts, shown, onChoose }: { parts: string[]; shown?: string; onChoose(part: string): void }) {
  const nameOf = (part: string) => part || (part === parts[0] ? "Main levels" : "Other levels");
  if (parts.length > MOST_SEGMENTS) {
    return (
      <select class="parts" aria-label="Part" value={shown} onChange={(event) => onChoose(event.currentTarget.value)}>
        {parts.map((part) => (
          <option key={part} value={part}>
            {nameOf(part)}
          </option>
        ))}
      </select>
    );
  }
  return (
    <div class="seg parts">
      {parts.map((part) => (
        <button
          key={part}
          type="button"
          class={part === shown ? "btn on" : "btn"}
          aria-pressed={part === shown}
          onClick={() => onChoose(part)}
        >
          {nameOf(part)}
        </button>
      ))}
    </div>
  );
}

function Project({ title, projects }: { title: string; projects: NonNullable<Offer["projects"]> }) {
  return (
    <p class="project">
      <span>
        <b>{title}</b> is read from
      </span>
      <select
        aria-label="Project"
        value={projects.findIndex(({ isViewing }) => isViewing)}
        onChange={({ currentTarget }) => projects[currentTarget.selectedIndex]?.open()}
      >
        {projects.map(({ label }, index) => (
          <option key={label} value={index}>
            {label}
          </option>
        ))}
      </select>
    </p>
  );
}

/** Files whose levels have yet to be listed. */
export interface Unlisted {
  title: string;
  pick(transfer: Transfer): Picked | Promise<Picked>;
}

export function UnlistedWall({ engine, opener, title, pick }: Hosts & Unlisted) {
  const list = () => void opener.browse(pick);
  useEffect(list, []);
  const isStopped = !opener.loading.value && engine.error.value === null;
  return (
    <Wall engine={engine} opener={opener} title={title} about={opener.loading.value ? "Listing its levels…" : ""}>
      {isStopped && (
        <p class="remark">
          <button type="button" class="btn soft" onClick={list}>
            List its levels
          </button>
        </p>
      )}
    </Wall>
  );
}
