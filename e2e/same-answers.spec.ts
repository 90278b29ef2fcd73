import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { commandLine, FIXTURES, type Levelscope, test, VAULT } from "./levelscope";

/** Its door needs a key that only the custom item beside it gives. */
const ITEMS = join(FIXTURES, "blood/items");
const CRYPT = join(ITEMS, "crypt.map");

function trace(...args: string[]) {
  try {
    return { status: 0, out: commandLine("trace", "--summary", ...args).toString(), errors: "" };
  } catch (failure) {
    return { status: failure.status, out: failure.stdout.toString(), errors: failure.stderr.toString() };
  }
}

async function openCrypt(app: Levelscope, path: string) {
  await app.visit("/#example=vault");
  await app.drop(path);
  await expect(app.title()).toContainText(/crypt/i);
}

/** Takes the item and pushes the switch, expects what the page offers, and saves the scenario. */
async function saveTest(app: Levelscope, offer: RegExp, name: string) {
  const played = test.info().outputPath("played.json");
  const actions = [
    { tick: 4, do: "pickup", target: "sprite:2" },
    { tick: 8, do: "push", target: "sprite:1" },
  ];
  writeFileSync(played, JSON.stringify({ actions, ticks: 404 }));
  await app.view("select=sector:1");
  await app.drop(played);
  await app.button(offer).click();
  await expect(app.panel("tests")).toContainText("Holds");
  const download = app.page.waitForEvent("download");
  await app.press("Save scenario");
  await (await download).saveAs(test.info().outputPath(name));
  return test.info().outputPath(name);
}

test("scenarios saved by the page get the same answer from the command line, with and without side files", async ({
  app,
}, info) => {
  mkdirSync(info.outputPath("alone"));
  const alone = info.outputPath("alone/crypt.map");
  copyFileSync(CRYPT, alone);
  await openCrypt(app, alone);
  const shut = await saveTest(app, /is never On up to tick/, "shut.json");
  await openCrypt(app, ITEMS);
  const opens = await saveTest(app, /is On by tick/, "opens.json");

  for (const { dropped, ways, holding } of [
    { dropped: ITEMS, ways: [[ITEMS], [CRYPT], [CRYPT, "--side-files"]], holding: opens },
    { dropped: alone, ways: [[alone], [CRYPT, "--side-files=false"], [ITEMS, "--side-files=false"]], holding: shut },
  ]) {
    await openCrypt(app, dropped);
    for (const file of [shut, opens]) {
      const verdict = file === holding ? "Holds" : "Fails";
      await app.drop(file);
      await expect(app.panel("tests").getByText(/^(Holds|Fails)$/), `${file} on ${dropped}`).toHaveText([verdict]);
      for (const way of ways) {
        const { status, out } = trace(...way, "--scenarios", file);
        expect(out, way.join(" ")).toContain(`${verdict}: `);
        expect(status, way.join(" ")).toBe(file === holding ? 0 : 1);
      }
    }
  }
});

test("a misspelt scenario opens and fails with the command line's error, also after a reload", async ({
  app,
}, info) => {
  const error = "scenario 1, action 1: “do” cannot be “psuh”. “push” may have been meant";
  const scenario = (verb: string) => ({
    name: verb,
    ticks: 240,
    actions: [{ tick: 8, do: verb, target: "sprite:0" }],
    expect: [{ object: "sector:12", value: 1, when: "not_by", tick: 240 }],
  });
  const file = info.outputPath("slip.json");
  writeFileSync(file, JSON.stringify({ scenarios: [scenario("psuh"), scenario("push")] }));
  const { status, errors } = trace(VAULT, "--scenarios", file);
  expect([status, errors]).toEqual([1, expect.stringContaining(error)]);

  const verdicts = (page: Levelscope) => page.panel("tests").getByText(/^(Holds|Fails)$/);
  await app.drop(file);
  const other = await app.inNewTab(await app.link());
  await other.tab("Tests");
  for (const page of [app, other]) {
    await expect(page.panel("tests")).toContainText(error);
    await expect(verdicts(page)).toHaveText(["Fails"]);
  }
  await app.panel("tests").getByLabel("Scenario").selectOption("2. push");
  await expect(verdicts(app)).toHaveText(["Holds"]);
});
