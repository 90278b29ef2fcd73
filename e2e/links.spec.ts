import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { FIXTURES, type Levelscope, test, VAULT } from "./levelscope";

async function arrangeAView(app: Levelscope) {
  await app.view("select=sprite:0");
  await app.press("Push");
  await app.press("Step", 3);
  await app.page.getByLabel("Enemies").uncheck();
  await app.page.getByLabel("Grid").check();
  await app.page.mouse.move(500, 300);
  await app.page.mouse.wheel(0, -130);
  await app.settled();
}

async function expectTheSameView(copy: Levelscope, original: Levelscope) {
  await expect(copy.clock()).toHaveText(await original.clock().textContent());
  await expect(copy.currentEvent()).toHaveText(await original.currentEvent().textContent());
  await expect(copy.panel("object")).toHaveText(await original.panel("object").textContent());
  await expect(copy.page.getByLabel("Enemies")).not.toBeChecked();
  await expect(copy.page.getByLabel("Grid")).toBeChecked();
  expect(await copy.fingerprint()).toBe(await original.fingerprint());
}

test("a link to the bundled level shows the same view and step", async ({ app }) => {
  await arrangeAView(app);
  const link = await app.link();
  await expectTheSameView(await app.inNewTab(link), app);
  await expect(app.page).toHaveURL(link);
});

test("a link to a local file asks for it by name and hash, then restores the view", async ({ app }) => {
  await app.drop(VAULT);
  await arrangeAView(app);
  const other = await app.inNewTab(await app.link());
  const dialog = other.page.getByRole("dialog");
  await expect(dialog).toContainText("vault.map");
  await expect(dialog).toContainText(createHash("sha256").update(readFileSync(VAULT)).digest("hex").slice(0, 16));

  await other.pick(join(FIXTURES, "blood/maps/SYN-TX.map"));
  await expect(dialog.getByRole("alert")).toContainText("vault.map: the link needs this file");
  await other.pick(VAULT);
  await expectTheSameView(other, app);
});

test("another version of the file opens with a warning", async ({ app }, info) => {
  await app.drop(VAULT);
  const changed = info.outputPath("vault.map");
  writeFileSync(changed, readFileSync(join(FIXTURES, "blood/maps/SYN-TX.map")));
  const other = await app.inNewTab(await app.link());
  await other.pick(changed);
  await expect(other.panel("problems")).toContainText("not the version that the link was made from");
});

test("a link that was cut short says so, over the bundled level", async ({ app }) => {
  await app.press("Push");
  const other = await app.inNewTab((await app.link()).slice(0, -8));
  await expect(other.page.getByRole("alert")).toContainText("cut short");
  await expect(other.title()).toHaveText("vault");
});
