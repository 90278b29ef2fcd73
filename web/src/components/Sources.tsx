import { useEffect } from "preact/hooks";
import type { Origin } from "../../generated/types";
import type { Opener } from "../loading/opener";
import { forgetAll, readRecents, recents } from "../loading/recents";
import { fromRepository, fromTypedAddress, repositories } from "../loading/remote";
import { typedLink } from "../loading/typed";
import { AddressForm } from "./AddressForm";

interface Props {
  opener: Opener;
  /** Called once the opening has begun. */
  onOpen: (opening: Promise<unknown>) => void;
}

export function RecentLevels({ opener, onOpen }: Props) {
  useEffect(() => void readRecents(), []);
  if (recents.value.length === 0) return null;
  return (
    <>
      <h3>
        Recent{" "}
        <button type="button" class="mention" onClick={forgetAll}>
          Forget all
        </button>
      </h3>
      <ul class="levels recent" aria-label="Recent">
        {recents.value.map(({ title, link, origin, opened }) => (
          <li key={link}>
            <button type="button" onClick={() => onOpen(opener.follow(link))}>
              <span>{title}</span> <span class="muted">{whereFrom(origin, opened)}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

function whereFrom({ place, file }: Origin, opened: number): string {
  if (place.kind === "github") return place.repository;
  if (place.kind === "address") return new URL(place.url).host;
  const when = new Date(opened).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  return place.kind === "link" ? "from a link" : `${file.split("/")[0]}, as on ${when}`;
}

export function WebSources({ opener, onOpen }: Props) {
  const open = (address: string) => {
    const fragment = typedLink(address);
    onOpen(fragment ? opener.follow(fragment) : opener.openPicked(async (load) => fromTypedAddress(address, load)));
  };
  return (
    <>
      <h3>From the web</h3>
      <AddressForm label="Address of a file, a zip, or anything on GitHub" action="Open" onEnter={open} />
      <div class="controls">
        {repositories.map((known) => (
          <button
            key={known.repository}
            type="button"
            title={`${known.repository} at ${known.commit.slice(0, 7)}`}
            onClick={() => onOpen(opener.openPicked(fromRepository(known)))}
          >
            {known.title}
          </button>
        ))}
      </div>
      <p class="muted">
        These are other people's repositories. Your browser reads them from jsDelivr, a mirror of GitHub.
      </p>
    </>
  );
}
