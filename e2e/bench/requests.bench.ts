// How many requests each offered game takes, on the stand-in web. LEVELSCOPE_CHECKOUTS names a folder with a checkout
// of each repository, under its own name.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { ROOT, test } from "../levelscope";
import { filesIn, MIRROR, RAW } from "../web";

const CHECKOUTS = process.env.LEVELSCOPE_CHECKOUTS;
const QUIET_MS = 5000;
const OFFERED = JSON.parse(readFileSync(join(ROOT, "web/src/loading/repositories.json"), "utf8"));

for (const { title, repository, commit } of OFFERED) {
  test(`requests for ${title}`, async ({ app, web }) => {
    test.skip(!CHECKOUTS, "LEVELSCOPE_CHECKOUTS is not set");
    web.push(repository, filesIn(join(CHECKOUTS, repository.split("/")[1])), { commit });
    // The worse case: only GitHub can say that a file is absent.
    web.areRepositoriesLarge = true;
    const tell = (what: string) => {
      const [mirror, raw, api] = [MIRROR, RAW, "api.github.com"].map((host) => web.requestsTo(host).length);
      console.log(`${title}, ${what}: ${mirror} to the mirror, ${raw} raw, ${api} API`);
      web.requests.length = 0;
    };
    // Art goes on arriving after a level is shown.
    const untilQuiet = async () => {
      for (let seen = -1; seen < web.requests.length; await app.page.waitForTimeout(QUIET_MS))
        seen = web.requests.length;
    };
    await app.button("Open").click();
    await app.press(title);
    tell("the list of levels");
    await app.chooseLevel(/Act 1|\(bob\)|^DOOR-CEILING/);
    const [level, link] = [await app.title().textContent(), await app.link()];
    await untilQuiet();
    web.requests.length = 0;
    await expect((await app.inNewTab(link)).title()).toHaveText(level);
    await untilQuiet();
    tell(`a link to ${level}`);
  });
}
