import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Plugin, transformWithOxc } from "vite";

const WORKER = "offline.js";

/** Writes the service worker, with the list of the built site's files. */
export function offline(): Plugin {
  return {
    name: "offline",
    async writeBundle({ dir = "" }) {
      const paths = readdirSync(dir, { recursive: true, encoding: "utf8" }).sort();
      const files = paths.filter((path) => path !== WORKER && statSync(join(dir, path)).isFile());
      const hash = createHash("sha256");
      for (const path of files) hash.update(path).update(readFileSync(join(dir, path)));
      const release = {
        version: hash.digest("hex").slice(0, 16),
        files: files.map((path) => path.split(/[/\\]/).map(encodeURIComponent).join("/")),
      };
      const source = join(import.meta.dirname, "worker.ts");
      const { code } = await transformWithOxc(readFileSync(source, "utf8"), source);
      const script = code.replace(/^export {};$/m, "");
      writeFileSync(join(dir, WORKER), `const RELEASE = ${JSON.stringify(release)};\n${script}`);
    },
  };
}
