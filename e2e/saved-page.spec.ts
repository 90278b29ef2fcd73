import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import { FIXTURES, type Levelscope, test, VAULT } from "./levelscope";
import { expectTheSameView, lookAtTheMeadow, stepIntoAChain } from "./views";

async function openFromDisk(app: Levelscope, file: string) {
  const other = await app.stranger({ offline: true });
  const requests: string[] = [];
  other.page.on("request", (request) => requests.push(request.url()));
  await other.visit(pathToFileURL(file).href);
  expect(requests.filter((url) => !/^(data|blob):/.test(url))).toEqual([pathToFileURL(file).href]);
  return other;
}

test("a saved page opens from disk at the same step, goes on from there, and saves itself", async ({ app }, info) => {
  await app.drop(VAULT);
  await stepIntoAChain(app);
  const other = await openFromDisk(app, await app.savePage(info.outputPath("first.html")));
  await expectTheSameView(other, app);

  for (const each of [app, other]) await each.press("Step");
  await expect(other.page).toHaveURL(/step=31\.1/);
  await other.page.reload();
  await expectTheSameView(other, app);
  await expectTheSameView(await openFromDisk(app, await other.savePage(info.outputPath("second.html"))), app);
});

test("it holds only the files that the level uses, and their text stays text", async ({ app }, info) => {
  const title = `</title></script><!--<img src=x onerror="alert(1)">&lt`;
  const folder = info.outputPath("private name");
  cpSync(join(FIXTURES, "sonic"), folder, { recursive: true });
  const project = join(folder, "project/SonLVL.ini");
  writeFileSync(project, readFileSync(project, "utf8").replace("Act 1]", `Act 1]\ndisplayname=${title}`));
  await app.drop(folder);
  await app.chooseLevel(/script/);
  await lookAtTheMeadow(app);
  const file = await app.savePage(info.outputPath("meadow.html"));

  const other = await openFromDisk(app, file);
  await expectTheSameView(other, app);
  await expect(other.page).toHaveTitle(`${title} – Levelscope`);
  await expect(other.page.locator("img[src=x]")).toHaveCount(0);
  const html = readFileSync(file, "utf8");
  expect(html).toContain("levels/foreground1.bin");
  expect(html).not.toMatch(/foreground2|private( |%20)name/);
});
