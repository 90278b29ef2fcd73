// From a link to its first picture. LEVELSCOPE_CHECKOUTS names a folder with checkouts of s1disasm and sm64.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type BrowserContext, test } from "@playwright/test";
import { CORPUS, HAS_CORPUS, Levelscope, ROOT } from "../levelscope";
import { filesIn, MIRROR } from "../web";
import { row } from "./core";
import { SlowLine } from "./line";

const CHECKOUTS = process.env.LEVELSCOPE_CHECKOUTS;
const OFFERED = JSON.parse(readFileSync(join(ROOT, "web/src/loading/repositories.json"), "utf8"));
const QUIET_MS = 3000;

const fromGithub = (repository: string, file: string, level: string) => (line: SlowLine) => {
  test.skip(!CHECKOUTS, "LEVELSCOPE_CHECKOUTS is not set");
  const { commit } = OFFERED.find((offered) => offered.repository === repository);
  line.serve(`https://${MIRROR}/gh/${repository}@${commit}/`, filesIn(join(CHECKOUTS, repository.split("/")[1])));
  return { github: repository, commit, file, level };
};

const fromAddress = (map: string) => (line: SlowLine) => {
  test.skip(!HAS_CORPUS, "the real levels are not here");
  line.serve("https://maps.example/", { "level.map": readFileSync(join(CORPUS, map)) });
  return { url: "https://maps.example/level.map" };
};

const LEVELS = {
  "Green Hill 1": fromGithub("sonicretro/s1disasm", "SonLVL INI Files/SonLVL.ini", "Green Hill Zone Act 1"),
  fo1m3: fromAddress("blood/community/fo1m3.MAP"),
  "Bob-omb Battlefield": fromGithub("n64decomp/sm64", "levels/bob/script.c", "bob"),
};

/** Notes when the frame after the one that shows a level's title begins. */
function watch() {
  window.firstPicture = new Promise((done) => {
    const afterFrame = () => requestAnimationFrame(() => requestAnimationFrame(() => done(performance.now())));
    const look = () => (document.querySelector("h1 b")?.textContent ?? "Levelscope") !== "Levelscope" && afterFrame();
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
}

for (const [name, serve] of Object.entries(LEVELS)) {
  test(`a link to ${name}`, async ({ playwright, launchOptions }) => {
    const line = await SlowLine.start();
    // A profile on disk keeps compiled code and the HTTP cache, as a user's does.
    const inNewProfile = async <T>(work: (context: BrowserContext) => Promise<T>) => {
      const folder = mkdtempSync(join(tmpdir(), "levelscope-"));
      const context = await playwright.chromium.launchPersistentContext(folder, {
        ...launchOptions,
        args: ["--ignore-certificate-errors"],
        proxy: line.proxySettings(),
        serviceWorkers: "allow",
      });
      await context.addInitScript(watch);
      return work(context).finally(() => context.close().then(() => rmSync(folder, { recursive: true })));
    };
    const visit = async (context: BrowserContext, link: string) => {
      const page = await context.newPage();
      await page.waitForTimeout(1000);
      line.requests = line.bytes = 0;
      await page.goto(link, { waitUntil: "commit" });
      const time = await page.evaluate(() => window.firstPicture);
      const cost = `${line.requests} requests, ${(line.bytes / 1e6).toFixed(2)} MB`;
      for (let seen = -1; seen < line.requests; await page.waitForTimeout(QUIET_MS)) seen = line.requests;
      return { page, time, cost };
    };

    const typed = `${line.address}#${new URLSearchParams(serve(line)).toString().replaceAll("+", "%20")}`;
    const link = await inNewProfile(async (context) => new Levelscope((await visit(context, typed)).page).link());
    line.isSlow = true;
    const runs = [];
    for (let run = 0; run < 3; run++) {
      const twice = async (context: BrowserContext) => {
        const first = await visit(context, link);
        await first.page.close();
        return [first, await visit(context, link)];
      };
      runs.push(await inNewProfile(twice));
    }
    const [first, second] = [0, 1].map((turn) => runs.map((run) => run[turn]).sort((a, b) => a.time - b.time)[1]);
    const seconds = ({ time }) => `${(time / 1000).toFixed(2)} s`;
    row(`A link to ${name}`, seconds(first), first.cost, `Second visit: ${seconds(second)}`);
    line.stop();
  });
}
