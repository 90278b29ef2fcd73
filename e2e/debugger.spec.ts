import { join } from "node:path";
import { expect } from "@playwright/test";
import { commandLine, FIXTURES, test, VAULT } from "./levelscope";

const JAMMED = join(FIXTURES, "blood/jammed.map");
const BROKEN = "c42532";
const GRID = 1024;
const SWITCH = [3 * GRID, 2 * GRID] as const;
const DOOR_CORNER = [8.25 * GRID, 3.75 * GRID] as const;

test("a mapper pushes, asks why not, tries the fixes and sees the door open", async ({ app }) => {
  await app.drop(JAMMED);
  const shut = await app.colourAt(...DOOR_CORNER);
  await app.click(...SWITCH);
  await app.press("Push");
  expect(await app.count(BROKEN)).toBe(0);

  await app.click(...DOOR_CORNER);
  await app.tab("Why");
  const why = app.panel("why");
  const tryIt = why.getByRole("button", { name: /^Try it/ }).first();
  await expect(why).toContainText(
    "sends on channel 140, which nothing listens on, while Door 1 listens on channel 104",
  );
  expect(await app.count(BROKEN)).toBeGreaterThan(100);
  await tryIt.click();
  await why.getByRole("button", { name: "Finish the frame" }).click();
  await expect(why).toContainText("Door 1 is locked, and nothing unlocks it");
  await tryIt.click();
  await expect(why).toContainText("Door 1 is still moving");
  await app.settled();
  expect(await app.count(BROKEN)).toBe(0);

  await app.press("Play");
  await expect(await app.events()).toContainText("Door 1 is open");
  await app.press("Pause");
  await app.tab("Properties");
  await expect(app.panel("what-if")).toContainText("tx_id from 140 to 104");
  await expect(app.panel("what-if")).toContainText("locked from 1 to 0");
  await app.click(...SWITCH);
  expect(await app.colourAt(...DOOR_CORNER)).not.toBe(shut);
});

test("Problems lists the mistakes, and follows each fix", async ({ app }) => {
  await app.drop(JAMMED);
  await app.tab("Problems");
  const problems = app.panel("problems");
  await problems.getByText("Door 1", { exact: true }).first().click();
  await expect(app.panel("object")).toContainText("sector 1");
  await problems
    .getByRole("button", { name: /^Try it/ })
    .first()
    .click();
  await expect(problems).not.toContainText("channel 140");
  await problems.getByRole("button", { name: /^Try it/ }).click();
  await expect(app.tool("Problems")).toHaveCount(0);
});

test("the command line finds the same, and fails only on an error", () => {
  const { findings } = JSON.parse(commandLine("check", JAMMED, VAULT, "--json").toString());
  expect(findings.map(({ rule, object }) => `${rule} ${object}`)).toEqual([
    "nobody-listens sprite:0",
    "nobody-sends sector:1",
  ]);
  const statusOf = (path: string) => {
    try {
      commandLine("check", path);
      return 0;
    } catch (failure) {
      return failure.status;
    }
  };
  expect([VAULT, join(FIXTURES, "blood/maps"), join(FIXTURES, "absent.map")].map(statusOf)).toEqual([0, 1, 2]);
});
