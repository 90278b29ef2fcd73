import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { commandLine, FIXTURES, ROOT, test } from "./levelscope";

// Between them these reach what the engine's traces leave out: other seeds, modes, the old queue and patrols.
const OTHER_SETTINGS = { seed: 12345, difficulty: 4, mode: "coop", players: 3, original_queue: true, patrols: true };
const WALK = {
  name: "a walk with physics",
  ticks: 900,
  settings: { physics: true, patrols: true },
  actions: ["forward run", "forward jump use", "left turn_right", "back crouch"].flatMap((keys, leg) => [
    { tick: 200 * leg, do: "face", angle: 37 + 611 * leg, pitch: -40 * leg },
    { tick: 200 * leg, do: "hold", keys },
  ]),
};

test("every scenario of the made-up maps runs in WebAssembly exactly as it does natively", async ({ app }, info) => {
  test.slow();
  const { page } = app;
  await page.route("**/module/*", (route) =>
    route.fulfill({ path: join(ROOT, "web/generated/wasm", route.request().url().split("/").pop()) }),
  );
  await page.evaluate(
    "import('/module/levelscope.js').then(async (core) => { await core.default(); window.core = core })",
  );

  const maps = readdirSync(join(FIXTURES, "blood/maps"));
  expect(maps).toContain("SYN-LOOPS.map");
  for (const name of maps) {
    const map = join(FIXTURES, "blood/maps", name);
    const recorded = gunzipSync(readFileSync(join(FIXTURES, "blood/traces", name.replace(".map", ".json.gz"))));
    const plain = JSON.parse(recorded.toString()).scenarios.map(({ name, actions, ticks }) => ({
      name,
      // A recording that was shortened may have an action after its end.
      actions: actions.filter(({ tick }) => Math.ceil(tick / 4) * 4 < ticks),
      ticks,
    }));
    const scenarios = JSON.stringify({ scenarios: [...plain, { ...plain.at(-1), settings: OTHER_SETTINGS }, WALK] });
    writeFileSync(info.outputPath("scenarios.json"), scenarios);
    const native = commandLine("trace", map, "--json", "--scenarios", info.outputPath("scenarios.json"));

    const inBrowser = await page.evaluate(
      async ([bytes, scenarios]) => {
        const files = new window.core.Files(false);
        files.supply(
          "level.map",
          Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0)),
        );
        const lines = new TextEncoder().encode(files.trace({ file: "level.map", level: null }, scenarios));
        return btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", lines))));
      },
      [readFileSync(map, "base64"), scenarios],
    );
    expect(native.toString().trim().split("\n"), name).toHaveLength(plain.length + 2);
    expect(inBrowser, name).toBe(createHash("sha256").update(native).digest("base64"));
  }
});
