import { render } from "preact";
import init, { onPanic } from "../generated/wasm/levelscope";
import { App } from "./components/App";
import { CrashNotice } from "./components/CrashNotice";
import { crash, reportCrash } from "./crash";
import { Engine } from "./engine";
import { followAddress } from "./loading/address";
import { Opener } from "./loading/opener";
import { watchOpenFile } from "./loading/watch";
import "./styles/base.css";
import "./styles/diagram.css";
import "./styles/dock.css";
import "./styles/layout.css";
import "./styles/pad.css";
import "./styles/sheet.css";
import "./styles/space.css";

async function start(): Promise<void> {
  await init();
  onPanic(reportCrash);
  const engine = new Engine();
  const opener = new Opener(engine);
  render(<App engine={engine} opener={opener} />, document.body.appendChild(document.createElement("div")));
  followAddress(engine, opener);
  watchOpenFile(engine, opener);
}

// Outside the app's own tree, so that it shows even if that never starts.
render(<CrashNotice crash={crash} />, document.body.appendChild(document.createElement("div")));
start().catch(reportCrash);
