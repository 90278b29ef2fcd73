import { readFileSync, utimesSync, writeFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import { expect } from "@playwright/test";
import { test, VAULT } from "./levelscope";

test("a change is tried, copied out and undone", async ({ app, page }) => {
  await app.press("Push");
  await app.press("Step", 3);
  await app.tab("Properties");
  await page.getByLabel("Sends on (TX ID)").fill("101");
  await page.keyboard.press("Enter");
  await expect(app.currentEvent()).toContainText("Rotating sector 7");

  await app.press("Copy the list");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain("tx_id from 100 to 101");
  await app.press("Undo");
  await expect(app.currentEvent()).toContainText("Door 1");
});

test("a dropped map that is saved again reopens by itself, with the view and the actions", async ({ app }, info) => {
  const [file, map] = [info.outputPath("mine.map"), readFileSync(VAULT)];
  writeFileSync(file, map);
  await app.drop(file);
  await app.view("select=sprite:0&at=9000,14000,0.05");
  await app.press("Push");
  await app.press("Step", 3);
  const withoutHash = (link) => link.replace(/hash=\w+/, "");
  const before = await app.link();

  // The start angle is at byte 18; the checksum ends the file.
  map.writeUInt16LE(512, 18);
  map.writeUInt32LE(crc32(map.subarray(0, -4)), map.length - 4);
  writeFileSync(file, map);
  utimesSync(file, 0, Date.now() / 1000 + 10);
  await expect.poll(() => app.link()).not.toBe(before);
  expect(withoutHash(await app.link())).toBe(withoutHash(before));
  await expect(app.currentEvent()).toContainText("Door 1");
});
