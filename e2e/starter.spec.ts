// The first screen runs on a small module, and the whole one takes over when another level is opened.

import { expect } from "@playwright/test";
import { type Levelscope, test } from "./levelscope";

/** A first visit, on which every module but the first is withheld until `release` is called. */
async function firstVisit(app: Levelscope) {
  const user = await app.stranger();
  let [first, isWithheld] = ["", true];
  await user.page.route("**/*.wasm", (route) => {
    first ||= route.request().url();
    return isWithheld && route.request().url() !== first ? route.abort() : route.continue();
  });
  await user.visit("/");
  const release = () => {
    isWithheld = false;
  };
  return { user, release };
}

async function openVault(user: Levelscope) {
  await user.button("Examples").click();
  await user.chooseLevel(/The vault/);
}

test("the first screen works without the whole module, and stays until that has come", async ({ app }) => {
  const { user, release } = await firstVisit(app);
  await user.press("Step");
  const [title, before] = [await user.title().textContent(), await user.link()];
  await openVault(user);
  await expect(user.page.getByRole("alert")).toContainText("A part of Levelscope could not be loaded");
  await expect(user.title()).toHaveText(title);
  expect(await user.link()).toBe(before);

  release();
  await user.press("Try again");
  await expect(user.title()).toHaveText(/vault/i);
  await user.press("Push");
  await expect(user.clock()).toContainText("step 1");
});

test("a link shows the same picture on either module", async ({ app }) => {
  const { user, release } = await firstVisit(app);
  await user.press("Step", 3);
  const [link, picture] = [await user.link(), await user.fingerprint()];
  release();
  await openVault(user);
  // The address follows a moment later. Until then it is the link, and going to it would change nothing.
  await expect(user.page).toHaveURL(/example=vault/);
  await user.visit(link);
  await expect(user.title()).not.toHaveText(/vault/i);
  expect(await user.link()).toBe(link);
  expect(await user.fingerprint()).toBe(picture);
});
