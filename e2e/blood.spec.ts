import { join } from "node:path";
import { expect } from "@playwright/test";
import { CORPUS, commandLine, HAS_CORPUS, test, VAULT } from "./levelscope";

const LIVE = "ffd60a";
const GRID = 1024;
const SWITCH = [5.2 * GRID, 15 * GRID] as const;
const DOOR_CORNER = [10.3 * GRID, 13.3 * GRID] as const;

test("the bundled Blood map opens with a switch ready to push", async ({ app }) => {
  await expect(app.title()).toHaveText("vault");
  await expect(app.panel("object")).toContainText("Toggle switch 0");
  await expect(app.button("Push")).toBeVisible();
  const [outside, hall, pool] = [
    await app.colourAt(11.5 * GRID, 3 * GRID),
    await app.colourAt(GRID, 14 * GRID),
    await app.colourAt(18 * GRID, 16.6 * GRID),
  ];
  expect(outside).toBe("e9ebee");
  expect(pool).toBe("a9d8ee");
  // Indoors is warm.
  expect(hall.slice(0, 2) > hall.slice(4)).toBe(true);
});

test("a pushed switch opens its door one message at a time, and back", async ({ app }) => {
  await app.drop(VAULT);
  await app.click(...SWITCH);
  const shut = await app.colourAt(...DOOR_CORNER);
  expect(await app.count(LIVE)).toBe(0);

  await app.press("Push");
  await expect(app.currentEvent()).toContainText(/push.* Toggle switch 0/i);
  const ringOnly = await app.count(LIVE);
  await app.press("Step");
  await expect(app.currentEvent()).toContainText("Toggle switch 0 turns On");
  await app.press("Step");
  await expect(app.currentEvent()).toContainText("sends On on channel 100");
  await app.press("Step");
  await expect(app.currentEvent()).toContainText("Door 1");
  expect(await app.count(LIVE)).toBeGreaterThan(ringOnly + 100);
  const opening = await app.colourAt(...DOOR_CORNER);
  const delivered = await app.fingerprint();

  await app.press("Step");
  await expect(app.clock()).toContainText("1.00 s");
  const open = await app.colourAt(...DOOR_CORNER);
  expect([shut, opening]).not.toContain(open);
  await app.press("Step back");
  expect(await app.fingerprint()).toBe(delivered);

  await app.press("Play");
  await expect.poll(() => app.colourAt(...DOOR_CORNER)).toBe(open);
  await app.press("Pause");
  const paused = await app.clock().textContent();
  await app.settled();
  await expect(app.clock()).toHaveText(paused);

  await app.press("Restart");
  await expect(app.clock()).toHaveText("Level start");
  expect(await app.colourAt(...DOOR_CORNER)).toBe(shut);
});

test("the Object panel has every field by name", async ({ app }) => {
  await app
    .panel("object")
    .getByText(/^(All|Every) field/)
    .click();
  const { xsprite, ...plain } = JSON.parse(commandLine("inspect", VAULT, "--json").toString()).sprites[0];
  const text = await app.panel("object").textContent();
  for (const field of Object.keys({ ...plain, ...xsprite })) expect(text).toContain(field);
});

test("repeated clicks go round the objects in one place", async ({ app }) => {
  await app.page.keyboard.press("Escape");
  const names = [];
  for (let i = 0; i < 3; i++) {
    await app.click(...SWITCH);
    names.push(await app.panel("object").getByRole("heading").first().textContent());
  }
  expect(names).toEqual([expect.stringContaining("Toggle switch 0"), expect.stringContaining("Sector 0"), names[0]]);
});

test("a condition stops the chain until the player has the key", async ({ app }) => {
  const tryTheVault = async () => {
    await app.click(3.4 * GRID, 13 * GRID);
    await app.press("Push");
    await app.press("Step", 11);
  };
  await tryTheVault();
  await expect(await app.events()).toContainText("Eye key");
  await expect(await app.events()).not.toContainText("channel 107");

  await app.press("Restart");
  await app.page.keyboard.press("0");
  await app.click(26.6 * GRID, 2.7 * GRID);
  await app.press("Pick up");
  await tryTheVault();
  await expect(await app.events()).toContainText("sends On on channel 107");
});

test("the player can be dragged into another room", async ({ app }) => {
  const [from, to] = [await app.locate(5 * GRID, 17.4 * GRID), await app.locate(24.5 * GRID, 13 * GRID)];
  const camera = await app.camera();
  await app.page.mouse.move(from.x, from.y);
  await app.page.mouse.down();
  await app.page.mouse.move(to.x, to.y, { steps: 20 });
  await app.page.mouse.up();
  await app.hover(24.5 * GRID, 13 * GRID);
  await expect(app.page.locator(".tip")).toContainText("Player 1");
  expect(await app.camera()).toEqual(camera);
});

test("a campaign map opens, and a chain in it can be stepped", async ({ app }) => {
  test.skip(!HAS_CORPUS, "needs the real levels");
  const file = join(CORPUS, "blood/community/DWE3M2.MAP");
  const { sprites, receivers } = JSON.parse(commandLine("inspect", file, "--json").toString());
  const number = sprites.findIndex(
    ({ type, xsprite: x }) =>
      [20, 21].includes(type) && x.push && x.trigger_on && !x.locked && !x.key && receivers[x.tx_id],
  );
  await app.drop(file);
  await expect(app.title()).toHaveText("DWE3M2");
  await app.view(`select=sprite:${number}`);
  await app.press("Push");
  await app.press("Step", 3);
  await expect(await app.events()).toContainText(`on channel ${sprites[number].xsprite.tx_id}`);
  expect(await app.count(LIVE)).toBeGreaterThan(50);

  const other = await app.inNewTab(await app.link());
  await other.pick(file);
  await expect(other.clock()).toHaveText(await app.clock().textContent());
  expect(await other.fingerprint()).toBe(await app.fingerprint());
});
