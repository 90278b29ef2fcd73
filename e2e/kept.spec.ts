// What earlier releases wrote must open in this one. docs/architecture.md has the rules.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { commandLine, FIXTURES, test, VAULT } from "./levelscope";
import { filesIn } from "./web";

const KEPT = join(FIXTURES, "kept");
const read = (name: string) => readFileSync(join(KEPT, name), "utf8");

test("every kept link shows what it always has", async ({ app, page, web }) => {
  test.slow();
  web.serve("https://kept.example/", filesIn(join(KEPT, "files")));
  web.push("kept/files", filesIn(join(KEPT, "files")), { commit: "1".repeat(40) });
  web.allowance = 0;
  for (const { about, link, own, title, clock, event, note, pressed, shows = {} } of JSON.parse(read("links.json"))) {
    await test.step(about, async () => {
      await app.visit(`/#${link}`);
      if (own) await app.pick(join(KEPT, "files", own));
      await expect(app.title()).toHaveText(title);
      await expect(page.getByRole("alert").or(page.getByText(/not the version|is missing/))).toHaveCount(0);
      if (clock) await expect(app.clock()).toHaveText(clock);
      if (event) await expect(app.currentEvent()).toContainText(event);
      if (note) await expect(page.getByLabel("Note", { exact: true })).toHaveValue(note);
      if (pressed) await expect(app.button(pressed)).toHaveAttribute("aria-pressed", "true");
      for (const [name, text] of Object.entries<string>(shows)) {
        await expect.soft(await app.tab(name)).toContainText(text);
      }
    });
  }
});

test("a kept scenario file still holds", () => {
  const line = commandLine("trace", VAULT, "--scenarios", join(KEPT, "scenarios-1.json"), "--json", "--summary");
  expect(JSON.parse(line.toString()).expect.map(({ holds }) => holds)).toEqual([true, true]);
});

async function fillStorage(page: Page, file: string) {
  await page.evaluate(async (text) => {
    const bytes = (base64: string) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const values = JSON.parse(text, (_, value) => (value?.base64 ? bytes(value.base64) : value));
    const opening = indexedDB.open("levelscope");
    await new Promise((done) => opening.addEventListener("success", done));
    const writing = opening.result.transaction("values", "readwrite");
    for (const [key, value] of Object.entries(values)) writing.objectStore("values").put(value, key);
    await new Promise((done) => writing.addEventListener("complete", done));
  }, read(file));
}

test("a kept sandbox opens with its history", async ({ app, page }) => {
  await fillStorage(page, "storage-1-history.json");
  await app.visit("/#example=sandbox");
  const added = async () => (await app.edits()).getByText(/^a new /);
  await expect(await added()).toHaveCount(2);
  await app.press("Redo");
  await expect(await added()).toHaveCount(3);
  await app.press("Undo", 2);
  await expect(await added()).toHaveCount(1);
});

test("a browser's kept storage is still read", async ({ app, page }) => {
  await fillStorage(page, "storage-1.json");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await app.button("Open").click();
  await app.chooseLevel(/^jammed/);
  await expect(app.title()).toHaveText("jammed");
});
