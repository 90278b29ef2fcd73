// Views with something of everything in them, and the check that a stranger gets the same.

import { expect } from "@playwright/test";
import type { Levelscope } from "./levelscope";

export const MEADOW = /Meadow Zone Act 1/;

/** On the vault. */
export async function stepIntoAChain(app: Levelscope) {
  await app.view("select=sprite:0&hide=enemies&show=grid&pin.1=9000,9000,Look%20here");
  await app.tab("Object");
  await app.press("Push");
  await app.press("Step", 3);
  await app.page.mouse.move(500, 300);
  await app.page.mouse.wheel(0, -130);
  await app.settled();
  await expect(app.clock()).toContainText("step 4");
}

export async function lookAtTheMeadow(app: Levelscope) {
  await app.view("at=300,200,2&show=solid1&select=object:0");
}

export async function expectTheSameView(copy: Levelscope, original: Levelscope) {
  await copy.settled();
  await expect(copy.title()).toHaveText(await original.title().textContent());
  await expect(copy.clock()).toHaveText(await original.clock().allTextContents());
  await expect(copy.currentEvent()).toHaveText(await original.currentEvent().allTextContents());
  // A link with a pin opens on that, and has the selection under it.
  const [own, theirs] = [await copy.tab("Object"), await original.tab("Object")];
  await original.settled();
  await expect(own).toHaveText(await theirs.textContent());
  await expect(copy.page.getByRole("alert")).toHaveCount(0);
  await expect(copy.page.getByText("not the version")).toHaveCount(0);
  expect(await copy.fingerprint()).toBe(await original.fingerprint());
}
