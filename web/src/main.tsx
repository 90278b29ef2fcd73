import { render } from "preact";
import { App } from "./components/App";
import { CrashNotice } from "./components/CrashNotice";
import { crash, reportCrash } from "./crash";
import { isolateShownText } from "./direction";
import { Engine } from "./engine";
import { followAddress } from "./loading/address";
import { fetchOwn, site } from "./loading/network";
import { Opener } from "./loading/opener";
import { followVisits } from "./loading/visits";
import { watchOpenFile } from "./loading/watch";
import { loadModule } from "./module";
import { keepProgress } from "./progress";
import { saved } from "./sharing/saved-page";
import { publicAddress } from "./sharing/site";
import { restoreTheme } from "./theme";
import "./styles/base.css";
import "./styles/dialog.css";
import "./styles/diagram.css";
import "./styles/dock.css";
import "./styles/layout.css";
import "./styles/notice.css";
import "./styles/lessons.css";
import "./styles/pad.css";
import "./styles/sheet.css";
import "./styles/space.css";

/** Fetching the rest of the site waits this long, so as not to hold up the first level. */
const FIRST_PICTURE_MS = 2000;

async function start(): Promise<void> {
  void restoreTheme();
  await loadModule();
  const engine = new Engine();
  const opener = new Opener(engine, saved ? { saved, remembers: false } : { remembers: true });
  render(<App engine={engine} opener={opener} />, document.body.appendChild(document.createElement("div")));
  followAddress(engine, opener);
  keepProgress(engine);
  followVisits(engine, opener);
  watchOpenFile(engine, opener);
  if (saved) site.read = readFromPublicSite;
  // A failure only loses offline support.
  else if (import.meta.env.PROD) setTimeout(() => keepOffline().catch(() => {}), FIRST_PICTURE_MS);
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
