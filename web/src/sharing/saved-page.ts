import { policyHash } from "../../generated/wasm/levelscope";
import MODULE from "../../generated/wasm/levelscope_bg.wasm?url";
import ICON from "../icon.svg?inline";
import type { Collection } from "../loading/collection";
import { siteFile } from "../loading/network";
import { bytesOf, type Lacking, type Picked } from "../loading/picked";
import { policy } from "./policy";
import { publicAddress } from "./site";

/** What a saved page holds beside its script and style. The bytes are gzipped, then in Base64. */
interface Cargo {
  version: 1;
  link: string;
  module: string;
  files: [path: string, bytes: string][];
  lacking: Lacking;
}

/** `String.fromCharCode` takes only so many arguments. */
const PIECE = 8192;

const textOf = (id: string) => document.getElementById(id)?.textContent ?? undefined;
const cargo: Cargo | null = JSON.parse(textOf("cargo") ?? "null");

/** The level and the WebAssembly module that this page holds, if it is a saved one. */
export const saved = cargo && {
  link: cargo.link,
  module: async () => bytesOf(await unpack(cargo.module)),
  picked: {
    name: "This page",
    files: new Map(cargo.files.map(([path, bytes]) => [path, () => unpack(bytes)])),
    lacking: cargo.lacking,
    isPartial: true,
  } satisfies Picked,
};

/** One HTML file with the viewer, the files and the view. `link` names the files without `folder` before them. */
export async function savedPage(title: string, link: string, collection: Collection, used: string[], folder: string) {
  if (import.meta.env.DEV) throw new Error("Only the built page can save itself. Run `cargo xtask serve`.");
  const packing = used.map(
    async (path): Promise<[string, string]> => [
      path.slice(folder.length),
      await pack(new Blob([new Uint8Array(collection.files.content(path))])),
    ],
  );
  const own = async (id: string, address = "") => textOf(id) ?? (await siteFile(address)).text();
  const style = await own("style", document.querySelector<HTMLLinkElement>("link[rel=stylesheet]")?.href);
  // These three would end or derail an inline script. They can only be in its strings, where an escape means the same.
  const script = (await own("script", import.meta.url)).replace(/<(?=\/script|script|!--)/gi, "\\x3c");
  const module = cargo?.module ?? (await pack(await siteFile(MODULE)));
  const check = textOf("browser-check") ?? "";
  const scripts = [check, script].map((text) => policyHash(text)).join(" ");
  const lacking: Lacking = collection.lacking.map(([path, cause]) => [path.slice(folder.length), cause]);
  const held: Cargo = { version: 1, link, module, files: await Promise.all(packing), lacking };
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy(scripts, policyHash(style))}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="levelscope-address" content="${escaped(publicAddress() ?? "")}">
<title>${escaped(title)} – Levelscope</title>
<link rel="icon" href="${escaped(ICON)}">
<style id="style">${style}</style>
<body>
<noscript>This is a level saved from Levelscope. Open it in a browser, with JavaScript on.</noscript>
<script id="browser-check">${check}</script>
<script id="cargo" type="application/json">${JSON.stringify(held).replaceAll("<", "\\u003c")}</script>
<script id="script" type="module">${script}</script>
`;
}

function escaped(text: string): string {
  return text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

async function pack(file: Blob): Promise<string> {
  const bytes = await bytesOf(await new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob());
  let binary = "";
  for (let at = 0; at < bytes.length; at += PIECE) binary += String.fromCharCode(...bytes.subarray(at, at + PIECE));
  return btoa(binary);
}

function unpack(text: string): Promise<Blob> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}
