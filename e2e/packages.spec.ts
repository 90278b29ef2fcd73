// What `cargo xtask dist` and `cargo install` give, used in folders outside the checkout.

import { execFileSync, execSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { host } from "./host";
import { commandLine, Levelscope, PROGRAM, ROOT, TARGET, test, VAULT } from "./levelscope";

const run = (folder: string, program: string, args: string[], env = {}) =>
  execFileSync(program, args, { cwd: folder, env: { ...process.env, ...env }, encoding: "utf8", stdio: "pipe" });

/** The chain from the vault's first switch to its door, as each way of stepping must tell it. */
const CHAIN = [/push/i, /Toggle switch 0.* On/, /channel 100/, /Door 1/];

const SCRIPT = `
import { open, type Level, type Moment } from "levelscope";

export async function chain(level: Level): Promise<[string[], number, string]> {
  const moments: Moment[] = [await level.push("sprite:0")];
  while (moments.length < 4) moments.push(await level.step());
  const link = level.link();
  await level.goTo(90);
  return [moments.map(({ events }) => events[0] ?? ""), level.inspect("sector:1").fields.state ?? -1, link];
}
export const ofExample = async () => chain(await open("example=vault"));
// @ts-expect-error A frame is a number.
export const mistake = (level: Level) => level.goTo("end");
`;

const PAGE = `<!doctype html><html lang="en"><title>A wiki</title>
<style>button { display: none }</style>
<h1 style="height: 150vh">Doors</h1>
<level-scope src="vault.map" link="select=sprite:0"></level-scope>
<level-scope link="example=vault&step=30" style="color-scheme: dark"></level-scope>
<script type="importmap">{"imports": {"levelscope": "./node_modules/levelscope/index.js"}}</script>
<script type="module" src="node_modules/levelscope/element.js"></script>`;

function expectTheChain([sentences, doorState]: [string[], number]) {
  expect(sentences).toEqual(CHAIN.map((pattern) => expect.stringMatching(pattern)));
  expect(doorState).toBe(1);
}

test.describe("the npm tarball", () => {
  let folder: string;

  test.beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "levelscope-"));
    const version = commandLine("--version").toString().trim().split(" ")[1];
    writeFileSync(join(folder, "package.json"), '{"type": "module"}');
    cpSync(join(ROOT, `dist/levelscope-${version}.tgz`), join(folder, "levelscope.tgz"));
    // On Windows npm is a batch file, which only a shell runs.
    execSync("npm install --offline --no-audit ./levelscope.tgz", { cwd: folder, stdio: "pipe" });
    writeFileSync(join(folder, "chain.ts"), SCRIPT);
    run(folder, process.execPath, [
      join(ROOT, "node_modules/typescript/bin/tsc"),
      "--strict",
      "--module",
      "nodenext",
      "chain.ts",
    ]);
    writeFileSync(join(folder, "index.html"), PAGE);
    cpSync(VAULT, join(folder, "vault.map"));
  });
  test.afterAll(() => rmSync(folder, { recursive: true }));

  test("states its licence, and holds the text", () => {
    const installed = (name: string) => readFileSync(join(folder, "node_modules/levelscope", name), "utf8");
    expect(JSON.parse(installed("package.json")).license).toBe("MIT");
    expect(installed("LICENSE")).toBe(readFileSync(join(ROOT, "LICENSE"), "utf8"));
  });

  test("steps a chain through the API in Node", () => {
    const script = `
      import { readFileSync } from "node:fs";
      import { open } from "levelscope";
      import { chain, ofExample } from "./chain.js";
      const files = { "vault.map": readFileSync("vault.map") };
      const own = await chain(await open({ files }));
      const linked = (await open({ files, link: own[2] })).moment().events[0];
      const refusal = await open({ files: { "a.map": "" } }).catch((problem) => problem.message);
      console.log(JSON.stringify({ own, example: await ofExample(), linked, refusal }));`;
    const { own, example, linked, refusal } = JSON.parse(
      run(folder, process.execPath, ["--input-type=module", "-e", script]),
    );
    expectTheChain(own);
    expectTheChain(example);
    expect(linked).toBe(own[0][3]);
    expect(refusal).toMatch(/^a.map: .*empty/);
  });

  test("steps a chain through the element and the API in a page, and holds the built page", async ({ app, page }) => {
    const server = await host(folder);
    await page.goto(server.address);
    const [first, second] = [page.locator("level-scope").first(), page.locator("level-scope").last()];
    await expect(second.locator(".clock")).toContainText("tick 116");
    await expect(first.locator(".caption")).toContainText("vault");
    await expect(second).toHaveCSS("background-color", "rgb(13, 16, 22)");
    expect(await page.evaluate(() => scrollY)).toBe(0);
    expectTheChain(await page.evaluate("import('./chain.js').then((it) => it.ofExample())"));

    await first.getByRole("button", { name: "Push" }).click();
    await first.getByRole("button", { name: "Step", exact: true }).click();
    await page.keyboard.press(".");
    await expect(first.locator("[aria-current=true]").first()).toContainText(CHAIN[2]);
    await expect(second.locator(".clock")).toContainText("tick 116");

    const [opened] = await Promise.all([page.waitForEvent("popup"), first.getByRole("link").click()]);
    await expect(new Levelscope(opened).currentEvent()).toContainText(CHAIN[2]);
    await opened.close();

    const throughTheElement = `(async () => {
      const level = await document.querySelector("level-scope").ready;
      await level.reset();
      return (await import("./chain.js")).chain(level);
    })()`;
    expectTheChain(await page.evaluate(throughTheElement));
    await expect(first.locator(".clock")).toContainText("tick 356");
    await second.evaluate((element) => element.setAttribute("src", "none.map"));
    await expect(second.getByRole("alert")).toBeVisible();
    expect(app.errors).toEqual([]);
    server.stop();
  });
});

test("cargo install --git gives a binary that renders and traces, without Node", () => {
  test.skip(!existsSync(join(ROOT, ".git")), "this is not a git checkout");
  test.setTimeout(1_200_000);
  // A commit of the working tree. The same tree gives the same commit, so cargo need not compile it twice.
  const repository = join(TARGET, "installed-from.git");
  const git = (...args: string[]) =>
    run(ROOT, "git", ["-c", "user.name=test", "-c", "user.email=test@example.org", ...args], {
      GIT_DIR: repository,
      GIT_WORK_TREE: ROOT,
      GIT_AUTHOR_DATE: "2000-01-01T00:00Z",
      GIT_COMMITTER_DATE: "2000-01-01T00:00Z",
    });
  rmSync(repository, { recursive: true, force: true });
  git("init");
  git("add", "--all");
  git("commit", "--no-gpg-sign", "--no-verify", "--message", "Install");

  const folder = mkdtempSync(join(tmpdir(), "levelscope-"));
  mkdirSync(join(folder, "path"));
  for (const name of ["node", "npm"]) {
    writeFileSync(join(folder, "path", name), "#!/bin/sh\nexit 1", { mode: 0o755 });
    writeFileSync(join(folder, "path", `${name}.cmd`), "@exit /b 1");
  }
  const picture = commandLine("render", VAULT, "-o", "-");
  // In the development profile, beside the libraries that are compiled already.
  const quickly = ["--debug", "--target-dir", TARGET, "--config", "profile.dev.incremental=false"];
  // Cargo takes a checkout for unchanging, and would use our crates as it compiled them from an earlier one.
  const fingerprints = join(TARGET, "debug/.fingerprint");
  for (const name of readdirSync(fingerprints).filter((name) => name.startsWith("levelscope-"))) {
    rmSync(join(fingerprints, name), { recursive: true });
  }
  const from = ["--git", pathToFileURL(repository).href, "levelscope", "--locked", "--root", folder];
  // Installing moves the binary out of that folder, and later tests need the workspace's own.
  const own = join(TARGET, "debug", PROGRAM);
  const spare = join(folder, "spare");
  cpSync(own, spare);
  try {
    run(folder, "cargo", ["install", ...from, ...quickly], {
      PATH: join(folder, "path") + delimiter + process.env.PATH,
    });
  } finally {
    rmSync(own, { force: true });
    cpSync(spare, own);
  }

  const installed = (...args: string[]) => run(folder, join(folder, "bin", PROGRAM), args);
  installed("render", VAULT, "-o", "vault.png");
  expect(readFileSync(join(folder, "vault.png"))).toEqual(picture);
  const push = { name: "push", ticks: 40, actions: [{ tick: 0, do: "push", target: "sprite:0" }] };
  writeFileSync(join(folder, "push.json"), JSON.stringify({ scenarios: [push] }));
  const { trace } = JSON.parse(installed("trace", VAULT, "--scenarios", "push.json", "--json"));
  expect(trace).toContainEqual(expect.objectContaining({ kind: "deliver", to: "sector:1" }));
  rmSync(folder, { recursive: true });
});
