// Builds the npm package into dist/npm. The page must have been built first.

import { cpSync, readdirSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig } from "vite";
import { OLDEST_BROWSERS } from "./browsers.ts";

const from = (path: string) => resolve(import.meta.dirname, path);

function copyThePageAndLicence() {
  cpSync(from("dist"), from("../dist/npm/site"), { recursive: true });
  for (const name of readdirSync(from("..")).filter((name) => /^LICEN[CS]E/.test(name))) {
    cpSync(from(`../${name}`), from(`../dist/npm/${name}`));
  }
}

export default defineConfig({
  root: import.meta.dirname,
  base: "./",
  publicDir: "../pkg-config/npm",
  plugins: [{ name: "page", writeBundle: copyThePageAndLicence }],
  build: {
    outDir: "../dist/npm",
    emptyOutDir: true,
    modulePreload: false,
    target: OLDEST_BROWSERS,
    // For older browsers `light-dark()` is rewritten in a way that ignores the element's own `color-scheme`.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    rolldownOptions: {
      input: ["index.ts", "node.ts", "element.tsx"].map((entry) => from(`src/package/${entry}`)),
      external: ["node:fs"],
      preserveEntrySignatures: "strict",
      // The module gets the name that it has in the page, so the package holds it once.
      output: {
        entryFileNames: "[name].js",
        chunkFileNames: "shared.js",
        assetFileNames: "site/assets/[name]-[hash][extname]",
      },
    },
  },
});
