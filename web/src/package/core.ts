import init from "../../generated/wasm/levelscope";
import { fetchOwn, site } from "../loading/network";

/** The package holds the built page, and with it the bundled levels. */
const FOLDER = "site/";
export const SITE = new URL(FOLDER, import.meta.url);

site.read = (path, transfer) => fetchOwn(new URL(path, SITE), transfer);

/** Loads the WebAssembly module, once. */
export async function loadCore(): Promise<void> {
  await init();
}
