import { render } from "preact";
import { CrashNotice } from "./components/CrashNotice";
import { crash, reportCrash } from "./crash";
import { isolateShownText } from "./direction";
import { Engine } from "./engine";
import { App } from "./frame/App";
import { Layout } from "./frame/layout";
import { Preferences } from "./frame/preferences";
import { Starting } from "./frame/Starting";
import { paintThumbnailsIn } from "./gallery/thumbnails/painter";
import { followAddress } from "./loading/address";
import { dropEarlyRequests, endEarlyRequests } from "./loading/early";
import { getHeadStart } from "./loading/head-start";
import { fetchOwn, site } from "./loading/network";
import { Opener } from "./loading/opener";
import { followVisits } from "./loading/visits";
import { watchOpenFile } from "./loading/watch";
import { loadModule } from "./module";
import { keepProgress } from "./progress";
import { saved } from "./sharing/saved-page";
import { publicAddress } from "./sharing/site";
import { restoreTheme } from "./theme";

import.meta.glob("./styles/*.css", { eager: true });

/** Fetching the rest of the site waits this long, so as not to hold up the first level. */
const FIRST_PICTURE_MS = 2000;

async function start(): Promise<void> {
  const root = document.body.appendChild(document.createElement("div"));
  const preferences = new Preferences(true);
  const canStart = !document.getElementById("cannot-start");
  if (canStart) render(<Starting />, root);
  if (canStart && !saved) void getHeadStart(location.hash.slice(1));
  void restoreTheme();
  void preferences.restore();
  await loadModule().finally(() => render(null, root));
  endEarlyRequests();
  const engine = new Engine();
  engine.viewer.servePage();
  const opener = new Opener(engine, saved ? { saved, remembers: false } : { remembers: true });
  const layout = new Layout(engine, preferences);
  layout.isWelcoming.value = location.hash.length <= 1 && !saved;
  render(<App engine={engine} layout={layout} opener={opener} />, root);
  followAddress(engine, opener, layout.isWelcoming);
  opener.loading.subscribe((isLoading) => isLoading || dropEarlyRequests());
  keepProgress(engine);
  followVisits(engine, opener);
  watchOpenFile(engine, opener);
  if (!saved) paintThumbnailsIn(startThumbnailWorker);
  if (saved) site.read = readFromPublicSite;
  // A failure only loses offline support.
  else if (import.meta.env.PROD) setTimeout(() => keepOffline().catch(() => {}), FIRST_PICTURE_MS);
}

function startThumbnailWorker(): Worker {
  return new Worker(new URL("./gallery/thumbnails/worker.ts", import.meta.url), { type: "module" });
}

async function keepOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register("offline.js");
  // Registering again does not look for a new release.
  if (!registration.installing) await registration.update();
}

const readFromPublicSite: typeof site.read = async (path, transfer) => {
  const address = publicAddress();
  if (!address) throw new Error("a saved page holds only its own level");
  return fetchOwn(new URL(path, address), transfer);
};

isolateShownText();
// Outside the app's own tree, so that it shows even if that never starts.
render(<CrashNotice crash={crash} />, document.body.appendChild(document.createElement("div")));
start().catch(reportCrash);
