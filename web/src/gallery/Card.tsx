import { Check, Star, TriangleAlert } from "lucide";
import { useId, useRef } from "preact/hooks";
import { Icon } from "../components/Icon";
import { counted } from "./names";
import type { Offer } from "./offers";
import { useThumbnail } from "./thumbnails/hook";

const TAG_ICONS = { secret: Star, done: Check, plain: undefined };

/** `isGrouped` if a heading above it says the rest of its title. */
export function Card({ offer, isGrouped }: { offer: Offer; isGrouped: boolean }) {
  const { title, label, number, tag, isViewing, projects } = offer;
  const card = useRef<HTMLLIElement>(null);
  const id = useId();
  const drawn = useThumbnail(card, offer.subject);
  const thumbnail = drawn && "picture" in drawn ? drawn : undefined;
  const failure = drawn && "failure" in drawn ? drawn.failure : undefined;
  const problems = offer.showsFacts ? (thumbnail?.problems ?? 0) : 0;
  const tagIcon = tag && TAG_ICONS[tag.kind];
  return (
    <li ref={card} class={isViewing ? "card on" : "card"}>
      <div class="picture" aria-hidden="true">
        {thumbnail ? <img src={thumbnail.picture} alt="" /> : drawn !== undefined && <Placeholder offer={offer} />}
      </div>
      <div class="tags" id={`${id}-tags`}>
        {isViewing && <span class="tag viewing">Viewing</span>}
        {tag && (
          <span class={`tag ${tag.kind}`}>
            {tagIcon && <Icon of={tagIcon} />}
            {tag.text}
          </span>
        )}
      </div>
      <div class="h">
        {number && <span class="muted">{number}</span>}
        <button
          type="button"
          class="opens grow"
          title={failure ?? label}
          aria-label={label}
          aria-describedby={`${id}-tags ${id}-facts ${id}-problems`}
          aria-current={isViewing || undefined}
          onClick={offer.open}
        >
          {(isGrouped && offer.shortTitle) || title}
        </button>
        {problems > 0 && (
          <span class="tag warn" id={`${id}-problems`} role="img" aria-label={counted(problems, "problem")}>
            <Icon of={TriangleAlert} />
            {problems}
          </span>
        )}
      </div>
      <small id={`${id}-facts`} class={failure && "bad"}>
        {failure ? "Cannot be opened" : (offer.showsFacts && thumbnail?.facts) || offer.aside}
      </small>
      {projects && !isViewing && (
        <select
          class="projects"
          aria-label={`Open ${title} from`}
          value=""
          onChange={({ currentTarget }) => projects[currentTarget.selectedIndex - 1]?.open()}
        >
          <option value="" hidden>
            {projects.length} project files
          </option>
          {projects.map((project) => (
            <option key={project.label}>{project.label}</option>
          ))}
        </select>
      )}
    </li>
  );
}

/** Contour lines and initials. The levels of a zone share a hue. */
function Placeholder({ offer: { title, shortTitle, group } }: { offer: Offer }) {
  const hashOf = (text: string) => [...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 7);
  const words = title.replace(shortTitle ?? "", "").match(/\p{Lu}|\b\p{N}+/gu) ?? [[...title][0] ?? ""];
  const act = shortTitle?.match(/\d+/)?.[0] ?? "";
  const style = {
    "--hue": hashOf(shortTitle ? group : title) % 360,
    "--x": `${(hashOf(title) * 37) % 100}%`,
    "--y": `${hashOf(title) % 2 ? -10 : 110}%`,
  };
  return <div class="placeholder" style={style} data-initials={`${words.slice(0, 3).join("")} ${act}`.trim()} />;
}
