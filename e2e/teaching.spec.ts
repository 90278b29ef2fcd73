import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { ROOT, test } from "./levelscope";

const SCHOOL = join(ROOT, "web/public/examples/lessons/school.map");

async function setField(panel, label: string, value: string) {
  await panel.getByLabel(label, { exact: true }).fill(value);
  await panel.page().keyboard.press("Enter");
}

async function beginExercise(app) {
  await app.drop(SCHOOL);
  await app.view("select=sprite:0");
  await app.panel("object").getByRole("button", { name: "Push", exact: true }).click();
  await app.press("Share");
  await app.press("Make this an exercise");
}

test("an exercise is made from a Blood map, solved from its link in a clean profile, and handed in", async ({
  app,
  page,
}) => {
  await beginExercise(app);
  await expect(app.panel("exercise")).toContainText("It still works");

  await setField(await app.tab("Properties"), "Sends on (TX ID)", "150");
  await expect(app.panel("exercise")).toContainText("It is broken");
  await app.panel("exercise").getByLabel("Title").fill("The shut closet");
  await page.getByLabel("Words for the student").fill("Why does <b>it</b> stay shut?");
  await app.press("Get the link");
  await page.getByLabel("Put the level in the link").check();

  const student = await app.inNewTab(await page.getByLabel("Link", { exact: true }).inputValue());
  const card = student.panel("lesson");
  await expect(student.title()).toHaveText("The shut closet");
  await expect(card).toContainText("Why does <b>it</b> stay shut?");
  await expect(card).toContainText("Not mended yet");
  await card.getByRole("button", { name: "Door 1", exact: true }).first().click();
  await setField(card, "Listens on (RX ID)", "150");
  await expect(card).toContainText("Mended.");
  await student.press("Hand it in");

  const marker = await app.inNewTab(await student.page.getByLabel("Link", { exact: true }).inputValue());
  await expect(marker.panel("lesson")).toContainText("Mended.");
  await expect(marker.panel("lesson")).toContainText("rx_id from 101 to 150");
});

test("an exercise saved as a page opens as the student's, and offers no other lessons", async ({ app, page }) => {
  await beginExercise(app);
  await setField(await app.tab("Properties"), "Sends on (TX ID)", "150");
  await app.press("Get the link");
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Save HTML file").click()]);
  const file = test.info().outputPath("exercise.html");
  await download.saveAs(file);

  const student = await app.inNewTab(pathToFileURL(file).href);
  await expect(student.panel("lesson")).toContainText("Not mended yet");
  await expect(student.page.getByText("from 101 to 150")).toHaveCount(0);
  await student.press("Leave");
  await expect(student.dialog()).toContainText("Choose a folder");
  await expect(student.dialog()).not.toContainText("Channels");
});

test("the sandbox's objects are named, wired by dragging, and saved as a map that opens", async ({ app, page }) => {
  await app.visit("/#example=sandbox");
  const name = app.panel("lesson").getByLabel("name", { exact: true });
  await app.press("+ Lamp");
  await name.fill("Beacon");
  await app.press("+ Switch");
  await name.fill("Bell");

  // New objects stand on the ground, wherever the panels leave room.
  const { y } = await app.locate(0, 436);
  const pointAt = async (tip: string) => {
    for (let x = 400; x < 1300; x += 16) {
      await page.mouse.move(x, y);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      if (await page.locator(".tip", { hasText: tip }).count()) return x;
    }
    throw new Error(`No tip on the ground says "${tip}"`);
  };
  const lamp = await pointAt("Beacon");
  await pointAt("Drag this to a receiver");
  await page.mouse.down();
  await page.mouse.move(lamp + 8, y, { steps: 4 });
  await page.mouse.up();

  const [download] = await Promise.all([page.waitForEvent("download"), app.press("Save as a Tiled map")]);
  const file = test.info().outputPath("sandbox.zip");
  await download.saveAs(file);
  await app.drop(file);
  await app.view("select=object:4");
  await app.press("Push Bell");
  await expect(await app.events()).toContainText("Beacon turns On");
});

test("Present mode goes through a chain with one key, in large type", async ({ app, page }) => {
  await app.visit("/#example=blood-ids");
  await app.press("Share");
  await app.press("Present");
  await expect(page.locator(".frame > .title")).toBeHidden();
  const caption = page.getByRole("region", { name: "Presentation" }).getByRole("status");
  for (const line of ["You push", "turns On", "sends Toggle on channel 101", "receives Toggle"]) {
    await page.keyboard.press("Space");
    await expect(caption).toContainText(line);
  }
  expect(Number.parseFloat(await caption.evaluate((line) => getComputedStyle(line).fontSize))).toBeGreaterThan(28);
  await page.keyboard.press("ArrowLeft");
  await expect(caption).toContainText("sends Toggle on channel 101");
  await page.keyboard.press("Escape");
  await expect(app.button("Share")).toBeVisible();
});
