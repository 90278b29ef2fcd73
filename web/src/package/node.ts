// The main entry in Node, whose `fetch` does not read the package's own files.

import { readFileSync } from "node:fs";
import { initSync } from "../../generated/wasm/levelscope";
import MODULE from "../../generated/wasm/levelscope_bg.wasm?url";
import { site } from "../loading/network";
import { SITE } from "./core";

initSync({ module: readFileSync(new URL(MODULE)) });
site.read = async (path) => new Blob([readFileSync(new URL(path, SITE))]);

export { open } from "./index";
