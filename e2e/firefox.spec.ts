// The system's own Firefox against Chromium. Playwright drives only a patched Firefox, so Puppeteer drives this one.

import { existsSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import puppeteer, { type Page } from "puppeteer-core";
import { canvasBytes, FIXTURES, test, VAULT } from "./levelscope";
import { MEADOW, stepIntoAChain } from "./views";
import { filesIn, type Web } from "./web";

const onPath = ["firefox-esr", "firefox"].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
);
const usual = [
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  join(process.env.ProgramFiles ?? "", "Mozilla Firefox/firefox.exe"),
];
const executablePath = process.env.LEVELSCOPE_FIREFOX ?? [...onPath, ...usual].find(existsSync);

function launch(web: Web) {
  const { hostname, port } = new URL(web.proxySettings().server);
  const extraPrefsFirefox = {
    "network.proxy.type": 1,
    "network.proxy.http": hostname,
    "network.proxy.http_port": Number(port),
    "network.proxy.ssl": hostname,
    "network.proxy.ssl_port": Number(port),
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
  };
  const defaultViewport = { width: 1366, height: 768 };
  const options = { executablePath, extraPrefsFirefox, defaultViewport, acceptInsecureCerts: true, timeout: 120_000 };
  return puppeteer.launch({ browser: "firefox", ...options });
}

/** The block of pixels in the middle of the canvas. */
function middleOf([width, height]: number[]) {
  return { left: Math.round(width / 2) - 150, top: Math.round(height / 2) - 100, width: 300, height: 200 };
}

const sizeOf = (level: Element) => [level.clientWidth, level.clientHeight];
const textIn = (page: Page, selector: string) =>
  page.evaluate((selector) => document.querySelector(selector)?.textContent, selector);

test("Firefox opens links and saved pages as Chromium does", async ({ app, web, baseURL }, info) => {
  test.skip(!executablePath, "Firefox is not installed");
  test.slow();
  const browser = await launch(web);
  try {
    const fox = await browser.newPage();
    fox.on("pageerror", (error: Error) => app.errors.push(error));
    const visit = async (address: string) => {
      await fox.goto("about:blank");
      await fox.goto(address);
    };
    const expectTheSameStep = async () => {
      for (const part of ["h1 b", ".clock", "[data-panel=events] [aria-current=true]", "[data-panel=object]"]) {
        await expect.poll(() => textIn(fox, part)).toBe(await app.page.locator(part).first().textContent());
      }
    };

    await app.drop(VAULT);
    await stepIntoAChain(app);
    await visit(await app.link());
    await (await fox.waitForSelector("dialog input[type=file]")).uploadFile(VAULT);
    await expectTheSameStep();
    await expect.poll(() => fox.evaluate(async () => (await caches.keys()).join())).toContain("levelscope-site");
    await visit(await app.link());
    await expectTheSameStep();
    await visit(pathToFileURL(await app.savePage(info.outputPath("vault.html"))).href);
    await expectTheSameStep();
    await app.press("Step");
    await fox.click("button[aria-label=Step]");
    await expectTheSameStep();
    await visit(await app.link("Put the level in the link"));
    await expectTheSameStep();

    // Browsers smooth lines and text each in their own way, but pixel art must be the same to the byte.
    const commit = web.push("me/hack", filesIn(join(FIXTURES, "sonic")));
    const level = `github=me/hack&commit=${commit}&file=project/SonLVL.ini&level=Meadow Zone Act 1`;
    const link = `${baseURL}#${level}&at=300,360,2&hide=objects`;
    await Promise.all([app.visit(link), visit(link)]);
    await expect.poll(() => textIn(fox, "h1 b")).toMatch(MEADOW);
    const art = await app.pixels(middleOf(await app.page.locator(".level").evaluate(sizeOf)));
    expect(new Set(art).size).toBeGreaterThan(4);
    const isTheSame = async () => {
      const area = middleOf(await fox.$eval(".level", sizeOf));
      return (await fox.$eval(".level canvas", canvasBytes, area)) === art.toString("base64");
    };
    await expect.poll(isTheSame).toBe(true);
  } finally {
    await browser.close();
  }
});

test("Firefox notices each new save, though it keeps a file's first time and size", async ({ web, baseURL }, info) => {
  test.skip(!executablePath, "Firefox is not installed");
  test.slow();
  const file = info.outputPath("mine.tmx");
  const grid = 'orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16"';
  const save = (title: string) =>
    writeFileSync(file, `<map ${grid}><properties><property name="title" value="${title}"/></properties></map>`);
  save("First");
  const browser = await launch(web);
  try {
    const fox = await browser.newPage();
    await fox.goto(`${baseURL}#file=mine.tmx`);
    await (await fox.waitForSelector("dialog input[type=file]")).uploadFile(file);
    await expect.poll(() => textIn(fox, "h1 b")).toBe("First");
    for (const title of ["Other", "One that makes the file longer", "Cut"]) {
      save(title);
      await expect.poll(() => textIn(fox, "h1 b")).toBe(title);
    }
  } finally {
    await browser.close();
  }
});
