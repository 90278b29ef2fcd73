import { readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { test, VAULT } from "./levelscope";

const map = readFileSync(VAULT);

for (const [name, bytes, cause] of [
  ["short.map", map.subarray(0, 900), "cut short"],
  ["duke.map", Buffer.from([7, 0, 0, 0, 1, 2, 3]), "another Build game"],
  ["empty.map", Buffer.alloc(0), "empty"],
  ["broken.zip", Buffer.from("PK\x03\x04 and no more"), "zip is damaged"],
  ["notes & more.txt", Buffer.from("hello"), "no level"],
] as const) {
  test(`${name} is refused by name, and the open level stays`, async ({ app }, info) => {
    const before = await app.fingerprint();
    writeFileSync(info.outputPath(name), bytes);
    await app.drop(info.outputPath(name));
    await expect(app.page.getByRole("alert")).toContainText(new RegExp(`^${name}: .*${cause}`));
    await app.press("Dismiss");
    expect(await app.fingerprint()).toBe(before);
  });
}

for (const [name, limit] of [
  ["vast.map", "64 MB"],
  ["vast.zip", "1024 MB"],
]) {
  test(`${name} is refused at the limit of ${limit}`, async ({ app }, info) => {
    writeFileSync(info.outputPath(name), "");
    truncateSync(info.outputPath(name), 3 * 2 ** 30);
    await app.drop(info.outputPath(name));
    await expect(app.page.getByRole("alert")).toContainText(`${name}: the file is larger than the limit of ${limit}`);
    rmSync(info.outputPath(name));
  });
}

test("a wrong checksum is a warning, and the map opens", async ({ app }, info) => {
  writeFileSync(info.outputPath("edited.map"), Buffer.concat([map.subarray(0, -4), Buffer.alloc(4)]));
  await app.drop(info.outputPath("edited.map"));
  await expect(app.title()).toHaveText("edited");
  await expect(app.panel("problems")).toContainText("Warning edited.map: the checksum is wrong");
});

test("text from a link stays text", async ({ app }) => {
  const other = await app.inNewTab(`/#file=${encodeURIComponent("<img src=x>.map")}&hash=0`);
  await expect(other.page.getByRole("dialog")).toContainText("<img src=x>.map");
});

test("a trap in WebAssembly shows a message and a way to reload", async ({ app }) => {
  await app.press("Push");
  await expect(app.page).toHaveURL(/step=/);
  // Thrown from inside a call into the core, as a panic's trap is.
  // Both in one task, or a search in the background might draw first and the message would cover the button.
  await app.button("Zoom in").evaluate((button) => {
    CanvasRenderingContext2D.prototype.beginPath = () => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
    button.click();
  });
  await expect(app.page.getByRole("dialog")).toContainText("Levelscope has stopped");
  await app.button("Reload this view").click();
  await expect(app.page.getByRole("dialog")).toHaveCount(0);
  await expect(app.clock()).toContainText("step 1");
});
