// The built site under a sub-path of a static host, which then goes away or gets a new release.

import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { offline } from "../web/offline/plugin";
import { host } from "./host";
import { type Levelscope, ROOT, test, VAULT } from "./levelscope";

const siteCaches = (app: Levelscope) =>
  app.page.evaluate(async () => (await caches.keys()).filter((name) => name.startsWith("levelscope-site")));

/** A release's cache is there as soon as its download begins. */
const isTakenUp = (app: Levelscope) =>
  app.page.evaluate(async () => {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    return !installing && !waiting && active.state === "activated";
  });

/** A release whose script has another name, and whose page states a public address. */
async function release(folder: string, name: string) {
  const script = readdirSync(join(folder, "assets")).find((file) => file.endsWith(".js"));
  renameSync(join(folder, "assets", script), join(folder, "assets", `${name}.js`));
  const page = readFileSync(join(folder, "index.html"), "utf8").replace(script, `${name}.js`);
  const address = `name="levelscope-address" content="https://${name}.example/"`;
  writeFileSync(join(folder, "index.html"), page.replace(/name="levelscope-address"[^>]*/, address));
  await offline().writeBundle({ dir: folder });
}

test("the site works offline after a visit, and takes up each new release", async ({ app, web }, info) => {
  const folder = info.outputPath("host/some/where");
  cpSync(join(ROOT, "web/dist"), folder, { recursive: true });
  const server = await host(info.outputPath("host"));
  const site = `${server.address}some/where/`;
  const commit = web.push("me/maps", { "far.map": readFileSync(VAULT) });
  const onGithub = `${site}#github=me/maps&commit=${commit}&file=far.map`;
  const user = await app.stranger({ serviceWorkers: "allow" });
  const visitAfresh = async (address: string) => {
    await user.page.goto("about:blank");
    await user.visit(address);
  };
  await user.visit(onGithub);
  await expect.poll(() => user.page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

  for (const name of ["second", "third"]) {
    const before = (await siteCaches(user)).at(-1);
    await release(folder, name);
    await visitAfresh(site);
    await user.button("Share").click();
    await expect(user.page.getByLabel("Link", { exact: true })).toHaveValue(
      new RegExp(`^https://${name}.example/#v=1`),
    );
    await expect(user.dialog()).not.toContainText("no public address");
    await expect.poll(async () => (await siteCaches(user)).slice(0, -1)).toEqual([before]);
    await expect.poll(() => isTakenUp(user)).toBe(true);
  }

  server.stop();
  await user.page.context().setOffline(true);
  await visitAfresh(`${site}#example=vault&step=30`);
  await expect(user.clock()).toContainText("tick 116");
  await expect(user.page.locator("script[src]")).toHaveAttribute("src", /third\.js/);
  await visitAfresh(onGithub);
  await expect(user.title()).toHaveText("far");
  await user.savePage(info.outputPath("far.html"));
});
