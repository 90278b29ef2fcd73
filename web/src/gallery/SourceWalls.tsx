// The user's own files, recent levels and the offered games.

import { AddressForm } from "../components/AddressForm";
import { FilePickers } from "../components/FilePickers";
import type { Engine } from "../engine";
import { LEVEL_PARTS, partsOf } from "../loading/linked";
import type { Opener } from "../loading/opener";
import { forgetAll, recents } from "../loading/recents";
import { fromTypedAddress, type Repository, repositories } from "../loading/remote";
import { typedLink } from "../loading/typed";
import { Cards } from "./Cards";
import { counted } from "./names";
import { type Offer, plain, recentOffer } from "./offers";
import { matching } from "./search";
import { type Hosts, NoMatch, Wall } from "./Wall";

export function recentOffers(engine: Engine, opener: Opener): Offer[] {
  const viewing = partsOf(engine.link() ?? "", LEVEL_PARTS);
  return recents.value.map((recent) => recentOffer(opener, recent, viewing));
}

const ForgetAll = () => (
  <button type="button" class="btn soft" onClick={forgetAll}>
    Forget all
  </button>
);

export function FilesWall({ engine, opener }: Hosts) {
  const open = (address: string) => {
    const fragment = typedLink(address);
    void (fragment ? opener.follow(fragment) : opener.openPicked(async (load) => fromTypedAddress(address, load)));
  };
  const recent = recentOffers(engine, opener);
  return (
    <Wall engine={engine} opener={opener} title="Open a level" about="Blood, Sonic, Super Mario 64 or Tiled">
      <div class="sources">
        <section>
          <h3>From your device</h3>
          <p class="muted">A map, or the folder or zip of a campaign or project. A scenario runs on the open level.</p>
          <FilePickers onPick={(picked) => void opener.openPicked(picked)} />
        </section>
        <section>
          <h3>From the web</h3>
          <p class="muted">A file or a zip on any site, a repository, folder or pull request, or a shared link.</p>
          <AddressForm label="Address of a file, a zip, or anything on GitHub" action="Open" onEnter={open} />
        </section>
      </div>
      {recent.length > 0 && (
        <>
          <div class="h subhead">
            <h3 class="grow">Recent</h3>
            <ForgetAll />
          </div>
          <Cards label="Recent" offers={recent} />
        </>
      )}
    </Wall>
  );
}

export function RecentWall({ engine, opener }: Hosts) {
  const all = recentOffers(engine, opener);
  const shown = matching(all, opener.filter.value);
  const about = all.length > 0 ? `${counted(all.length, "level")}, kept in this browser` : "";
  return (
    <Wall
      engine={engine}
      opener={opener}
      title="Recent"
      about={about}
      tools={all.length > 0 && <ForgetAll />}
      hasFilter={all.length > 1}
    >
      <Cards label="Recent" offers={shown} />
      {all.length === 0 && <p class="remark">The levels that you open will be listed here.</p>}
      {all.length > 0 && shown.length === 0 && <NoMatch opener={opener} />}
    </Wall>
  );
}

export function GamesWall({ engine, opener, onChoose }: Hosts & { onChoose(game: Repository): void }) {
  const offers = repositories.map((game) => ({
    ...plain(game.repository, game.title, `${game.repository} at ${game.commit.slice(0, 7)}`),
    label: `${game.title}, ${game.repository}`,
    open: () => onChoose(game),
  }));
  return (
    <Wall engine={engine} opener={opener} title="Games" about="From public source">
      <Cards label="Games" offers={offers} />
      <p class="remark">
        These are other people's repositories. Your browser reads them from jsDelivr, a mirror of GitHub.
      </p>
    </Wall>
  );
}
