import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { parseEnv } from "node:util";
import { defineConfig, type Plugin } from "vite";
import { OLDEST_BROWSERS } from "./browsers.ts";
import { offline } from "./offline/plugin.ts";
import { policy } from "./src/sharing/policy.ts";

const SETTING = "LEVELSCOPE_PUBLIC_ADDRESS";

function publicAddress(): string {
  const settings = parseEnv(readFileSync(new URL("../pkg-config/site.env", import.meta.url), "utf8"));
  const address = process.env[SETTING] || settings[SETTING] || "";
  if (address !== "" && !/^https?:\/\//.test(address)) throw new Error(`${SETTING} must begin with https://`);
  return address;
}

const CHECK = readFileSync(new URL("browser-check.js", import.meta.url), "utf8").replace(/^\s*(\/\/.*\n)?/gm, "");
const CHECK_HASH = `'sha256-${createHash("sha256").update(CHECK).digest("base64")}'`;
const POLICY = policy(`'self' ${CHECK_HASH}`, "'self'");

const MODULE = statSync(new URL("generated/wasm/levelscope_bg.wasm", import.meta.url), { throwIfNoEntry: false });

/** The development server adds inline styles, which the policy forbids. */
const settings: Plugin = {
  name: "settings",
  apply: "build",
  transformIndexHtml: (html) => ({
    html: html
      .replace("<!-- policy -->", `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`)
      .replace("<!-- browser check -->", `<script id="browser-check">${CHECK}</script>`),
    tags: [{ tag: "meta", attrs: { name: "levelscope-address", content: publicAddress() }, injectTo: "head" }],
  }),
};

export default defineConfig({
  // Relative addresses let the built page live under any path.
  base: "./",
  // A missing file is a 404, as on a static host.
  appType: "mpa",
  // One script and one style sheet, which a saved page can hold.
  build: {
    target: OLDEST_BROWSERS,
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: { output: { codeSplitting: false } },
  },
  define: { "import.meta.env.MODULE_BYTES": MODULE?.size ?? 0 },
  plugins: [settings, offline()],
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
});
