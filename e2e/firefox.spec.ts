// The system's own Firefox, driven by WebDriver BiDi, against Chromium.

import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, firefox } from "@playwright/test";
import { FIXTURES, Levelscope, prepare, test, VAULT } from "./levelscope";
import { MEADOW, stepIntoAChain } from "./views";
import { filesIn } from "./web";

const onPath = ["firefox-esr", "firefox"].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
);
const executablePath = process.env.LEVELSCOPE_FIREFOX ?? onPath.find(existsSync);

test("Firefox opens links and saved pages as Chromium does", async ({ app, web, baseURL, viewport }, info) => {
  test.skip(!executablePath, "Firefox is not installed");
  test.slow();
  const browser = await firefox.launch({ channel: "moz-firefox", executablePath, proxy: web.proxySettings() });
  try {
    const context = await browser.newContext({ baseURL, viewport, ignoreHTTPSErrors: true, permissions: [] });
    await prepare(context, app.errors);
    const fox = new Levelscope(await context.newPage());
    const expectTheSameStep = async () => {
      await expect(fox.currentEvent()).toHaveText(await app.currentEvent().textContent());
      await expect(fox.panel("object")).toHaveText(await app.panel("object").textContent());
    };

    await app.drop(VAULT);
    await stepIntoAChain(app);
    await fox.visit(await app.link());
    await fox.dialog().locator("input[type=file]").first().setInputFiles(VAULT);
    await expectTheSameStep();
    await fox.visit(pathToFileURL(await app.savePage(info.outputPath("vault.html"))).href);
    for (const each of [app, fox]) await each.press("Step");
    await expectTheSameStep();
    await fox.visit(await app.link("Put the level in the link"));
    await expectTheSameStep();

    // Browsers smooth lines and text each in their own way, but pixel art must be the same to the byte.
    web.push("me/hack", { ...filesIn(join(FIXTURES, "sonic")), "vault.map": readFileSync(VAULT) });
    await fox.openAddress("github.com/me/hack");
    await fox.chooseLevel(MEADOW);
    await fox.view("at=300,200,2&hide=objects,start");
    await app.visit(await fox.link());
    const middle = async (each: Levelscope) => {
      const { left, top } = await each.locate(300, 200);
      return each.pixels({ left: left - 150, top: top - 100, width: 300, height: 200 });
    };
    const art = await middle(app);
    expect(new Set(art).size).toBeGreaterThan(4);
    expect((await middle(fox)).equals(art)).toBe(true);
    await expect.poll(() => fox.page.evaluate(async () => (await caches.keys()).join())).toContain("levelscope-site");
  } finally {
    await browser.close();
  }
});
