import type { ComponentChildren } from "preact";
import { readLink } from "../../generated/wasm/levelscope";
import { partsOf } from "../loading/linked";

const WHOLE_VIEW = "The camera, layers, selection, pins, settings, edits, your actions and the step";
const FRESH_VIEW = "The level as it first opens, with nothing done";

/** Where a link's level comes from, and what its receiver needs. */
export function SourceFacts({ fragment, children }: { fragment: string; children: ComponentChildren }) {
  const [source, needs] = describe(fragment);
  const isFresh = partsOf(fragment, ["at"]) === "";
  return (
    <dl class="facts">
      <dt>Level</dt>
      <dd>{source}</dd>
      <dt>They need</dt>
      <dd>{needs}</dd>
      <dt>View</dt>
      <dd>{isFresh ? FRESH_VIEW : WHOLE_VIEW}</dd>
      {children}
    </dl>
  );
}

function describe(fragment: string): [source: string, needs: string] {
  const [{ place, file, sum }, , embedded] = readLink(fragment);
  const count = embedded.filter(({ bytes }) => bytes).length;
  const files = count === 1 ? "file" : "files";
  switch (place.kind) {
    case "example":
      return ["Bundled with Levelscope", "Only a browser"];
    case "address":
      return [`Fetched from ${place.url}`, "A browser, and that file to stay where it is"];
    case "github": {
      const changes = count > 0 ? `, with ${count} changed ${files} carried in the link` : "";
      const source = `Fetched from ${place.repository} on GitHub, at commit ${place.commit.slice(0, 7)}${changes}`;
      return [source, "A browser that can reach GitHub; no account"];
    }
    case "link":
      return [`Carried in the link: ${count} ${files}, which anyone with the link can read`, "Only a browser"];
    case "local": {
      const copy = `Their own copy of ${file.split("/").pop()}${sum && " and the files that it names"}`;
      return ["Not in the link, which holds only its name and hash", `${copy}. They are asked for it once`];
    }
  }
}
