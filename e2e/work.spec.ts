// Nothing that a user made goes without their asking.

import { mkdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect } from "@playwright/test";
import { Levelscope, test } from "./levelscope";

const txId = (app: Levelscope) => app.page.getByLabel("Sends on (TX ID)");
const notice = (app: Levelscope) => app.page.locator(".notice[role=status]");

async function setTxId(app: Levelscope, text: string) {
  await app.tab("Properties");
  await txId(app).fill(text);
  await app.page.keyboard.press("Enter");
}

async function openExample(app: Levelscope, title: RegExp) {
  await app.openGallery("Examples");
  await app.chooseLevel(title);
}

/** Each added object is a line of the list of changes. */
async function expectAdded(app: Levelscope, count: number) {
  await app.edits();
  await expect(app.panel("what-if").getByText(/^a new /)).toHaveCount(count);
}

function doorMap(file: string, rx: string, name = "Lever") {
  const object = (id, type, x, property, value, name = "") =>
    `<object id="${id}" name="${name}" type="${type}" x="${x}" y="64" width="32" height="64">
      <properties><property name="${property}" value="${value}"/></properties></object>`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(
    file,
    `<map orientation="orthogonal" width="20" height="10" tilewidth="16" tileheight="16"><objectgroup id="1">
      ${object(1, "Switch", 32, "tx", "gate", name)}${object(2, "Door", 160, "rx", rx)}</objectgroup></map>`,
  );
  return file;
}

test("Back changes the place and keeps the work, and the history outlasts a reload", async ({ app, page }) => {
  await expect(page).toHaveURL(/at=/);
  await app.unfold(/^Wiring/);
  await app.panel("object").getByRole("button", { name: "Door 1" }).first().click();
  await expect(page).toHaveURL(/select=sector:1/);
  await app.tab("Properties");
  await page.getByLabel("Locked").check();
  await app.button("Add a pin").click();
  await expect(page).toHaveURL(/pin\.1=.*run=/);

  await page.goBack();
  await expect(page).toHaveURL(/select=sprite:0.*pin\.1=.*run=/);
  await expect(app.panel("what-if")).toContainText("Door 1: locked from 0 to 1");

  await page.reload();
  await app.press("Undo");
  await expect(page).not.toHaveURL(/pin\.1=/);
  await app.tab("Properties");
  await expect(app.panel("what-if")).toContainText("locked from 0 to 1");
  await page.keyboard.press("Control+z");
  await expect(app.panel("what-if")).not.toContainText("Your changes");
  await page.keyboard.press("Control+Shift+z");
  await expect(app.panel("what-if")).toContainText("locked from 0 to 1");
});

test("work that another link or level takes the place of can be brought back", async ({ app, page }) => {
  await setTxId(app, "101");
  await app.view("select=sprite:0");
  await expect(txId(app)).toHaveValue("100");
  await app.press("Bring back");
  await expect(txId(app)).toHaveValue("101");

  await openExample(app, /showcase/);
  await expect(page).toHaveURL(/showcase/);
  await expect(notice(app)).toHaveCount(0);
  await openExample(app, /vault/);
  await expect(notice(app)).toContainText("Your edits from last time");
  await app.press("Undo");
  await app.edits();
  await expect(app.panel("what-if")).toContainText("tx_id from 100 to 101");
});

test("the sandbox is stored as it is built, also while a notice shows", async ({ app, page, context }, info) => {
  await app.openGallery("Sandbox");
  writeFileSync(info.outputPath("bad.map"), "junk");
  await app.drop(info.outputPath("bad.map"));
  for (const name of ["Switch", "Door", "Lamp"]) await app.press(`+ ${name}`);
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page).toHaveURL(/run=/);
  const link = await app.link();

  await page.reload();
  await expectAdded(app, 3);
  await app.press("Undo");
  await expectAdded(app, 2);

  const later = new Levelscope(await context.newPage());
  await later.visit("/#example=sandbox");
  await expectAdded(later, 2);

  const stranger = await app.inNewTab(link);
  await stranger.page.keyboard.press("u");
  await expectAdded(stranger, 3);
});

test("a link that failed gives way in the address to work, and stays in the browser's history", async ({
  app,
  page,
}) => {
  await page.evaluate(() => location.assign("#example=none"));
  await expect(page.getByRole("alert")).toBeVisible();
  await app.press("Push");
  await expect(page).toHaveURL(/vault.*run=/);
  await page.goBack();
  await expect(page).toHaveURL(/example=none/);
});

test("a new pin's note takes what is typed, and no key of it is a shortcut", async ({ app, page }) => {
  await setTxId(app, "101");
  await page.locator(".level").focus();
  await page.keyboard.type("nunder 2 urns");
  await expect(app.panel("object").getByLabel("Note")).toHaveValue("under 2 urns");
  await expect(txId(app)).toHaveValue("101");
});

test("a value box takes what the page prints, and refuses the rest", async ({ app }) => {
  for (const [text, value] of Object.entries({ $1A: "26", "0x0D": "13", " 104 ": "104" })) {
    await setTxId(app, text);
    await expect(txId(app)).toHaveValue(value);
  }
  for (const text of ["1A", "1.5", "", "1024", "-1"]) {
    await setTxId(app, text);
    expect(await txId(app).evaluate((box: HTMLInputElement) => box.validationMessage)).toContain("from 0 to 1023");
    await expect(app.panel("what-if")).toContainText("tx_id from 100 to 104");
  }
  await txId(app).blur();
  await txId(app).press("ArrowUp");
  await expect(app.panel("what-if")).toContainText("tx_id from 100 to 105");
});

test("a property under the fold keeps its place and the focus while it is changed", async ({ app, page }) => {
  await app.visit("/#example=showcase&select=object:1");
  await app.tab("Properties");
  await page.getByText("More properties").click();
  const key = app.panel("what-if").locator("details").getByLabel("key", { exact: true });
  await key.focus();
  for (let i = 0; i < 2; i++) await page.keyboard.press("ArrowDown");
  await expect(key).toBeFocused();
  await expect(app.panel("what-if").getByRole("listitem")).toHaveText(/: key from none to blue/);
});

test("the arrows move the Rewind slider, and what driving replaces can be brought back", async ({ app, page }) => {
  await app.visit("/#example=showcase&runner=100,100,40,0&keys=R40");
  await app.tab("Runner");
  await page.getByLabel("Rewind").focus();
  for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowLeft");
  await expect(app.panel("runner")).toContainText("37 of 40");
  await app.events();
  await page.getByRole("tab", { name: "Timeline" }).focus();
  await page.keyboard.press("ArrowRight");
  await app.tab("Runner");
  await expect(app.panel("runner")).toContainText("37 of 40");

  await page.locator(".level").focus();
  await page.keyboard.press("ArrowLeft");
  await expect(notice(app)).toContainText("recording");
  await app.press("Bring back");
  await expect(app.panel("runner")).toContainText("37 of 40");
});

test("an edit follows its own file's saves, and not another file of that name", async ({ app, page }, info) => {
  const own = doorMap(info.outputPath("mine/door.tmx"), "gaet");
  await app.drop(own);
  await app.view("select=object:2");
  await app.tab("Properties");
  await page.getByLabel("rx", { exact: true }).selectOption("gate");
  doorMap(own, "gaet", "Handle");
  utimesSync(own, 0, Date.now() / 1000 + 10);
  await app.tab("Graph");
  await expect(app.panel("graph")).toContainText("Handle");
  await expect(app.panel("what-if")).toContainText("rx from gaet to gate");

  await app.drop(doorMap(info.outputPath("theirs/door.tmx"), "gaet"));
  await expect(notice(app)).toContainText("without the edits");
  await expect(app.panel("what-if")).not.toContainText("Your changes");
});

test("an unrelated file of the same name costs the first none of its work", async ({ app, page }, info) => {
  const own = doorMap(info.outputPath("mine/door.tmx"), "gaet");
  await app.drop(own);
  await app.view("select=object:2");
  await app.tab("Properties");
  await page.getByLabel("rx", { exact: true }).selectOption("gate");
  const other = doorMap(info.outputPath("theirs/door.tmx"), "gaet");
  writeFileSync(other, readFileSync(other, "utf8").replace('type="Door" x="160"', 'type="Lamp" x="240"'));
  await app.drop(other);
  await expect(notice(app)).toContainText("left out");
  await app.drop(own);
  await app.press("Bring back");
  await app.tab("Properties");
  await expect(app.panel("what-if")).toContainText("rx from gaet to gate");
});

test("a name cannot turn the page's own words round", async ({ app, page }, info) => {
  await app.drop(doorMap(info.outputPath("name.tmx"), "gate", "Lever\u202e"));
  await app.view("select=object:1");
  await app.press("Push");
  await expect(app.panel("object").getByRole("heading", { level: 2 })).toContainText("Lever");
  expect(await page.locator("body").textContent()).not.toContain("\u202e");
});
