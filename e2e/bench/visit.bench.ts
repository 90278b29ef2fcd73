import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { test } from "@playwright/test";
import { ROOT } from "../levelscope";
import { row } from "./core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

/** Serves the built site with gzip, as GitHub Pages does, and keeps what was asked for. */
async function compressingServer() {
  const sent = new Map<string, { plain: Buffer; packed: Buffer }>();
  const server = createServer((request, response) => {
    const file = request.url === "/" ? "/index.html" : request.url;
    try {
      if (!sent.has(file)) {
        const plain = readFileSync(join(ROOT, "web/dist", file));
        sent.set(file, { plain, packed: gzipSync(plain) });
      }
      response.writeHead(200, {
        "content-encoding": "gzip",
        "content-type": TYPES[extname(file)] ?? "application/octet-stream",
      });
      response.end(sent.get(file).packed);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((done) => server.listen(0, "127.0.0.1", done));
  return { server, sent, address: `http://127.0.0.1:${server.address().port}/` };
}

/** Counts animation frames, and notes when the prompt over the first picture appears. */
function watch() {
  const request = window.requestAnimationFrame;
  window.frameCount = 0;
  window.requestAnimationFrame = (callback) => {
    window.frameCount++;
    return request(callback);
  };
  window.firstPicture = new Promise((done) => {
    const look = () => document.querySelector(".prompt") && request(() => done(performance.now()));
    new MutationObserver(look).observe(document, { childList: true, subtree: true });
  });
}

test("first visit", async ({ browser }) => {
  const { server, sent, address } = await compressingServer();
  const visit = async (isSlow: boolean) => {
    const page = await (await browser.newContext({ serviceWorkers: "block" })).newPage();
    const session = await page.context().newCDPSession(page);
    if (isSlow) {
      await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
      const bytes = 10e6 / 8;
      const network = { offline: false, latency: 0, downloadThroughput: bytes, uploadThroughput: bytes };
      await session.send("Network.emulateNetworkConditions", network);
    }
    await page.addInitScript(watch);
    await page.goto(address);
    return { page, time: await page.evaluate(() => window.firstPicture) };
  };

  const { page } = await visit(false);
  const first = [...sent.keys()];
  await page.waitForTimeout(3500);
  const frames = await page.evaluate(() => window.frameCount);
  await page.waitForTimeout(2000);
  row("Browser: frames in 2 s while nothing changes", `${(await page.evaluate(() => window.frameCount)) - frames}`);
  await page.context().close();

  const total = (files: string[], size) =>
    (files.reduce((sum, file) => sum + size(sent.get(file)), 0) / 1000).toFixed(0);
  const [gzip, brotli] = [({ packed }) => packed.length, ({ plain }) => brotliCompressSync(plain).length];
  const sizes = (files: string[]) => `${total(files, gzip)} KB with gzip, ${total(files, brotli)} KB with Brotli`;
  const scripts = first.filter((file) => file.endsWith(".js"));
  row("First visit: download until the first picture", `${sizes(first)}; script ${total(scripts, gzip)} KB with gzip`);
  for (const isSlow of [false, true]) {
    const times = [];
    for (let run = 0; run < 3; run++) {
      const { page, time } = await visit(isSlow);
      times.push(time);
      await page.context().close();
    }
    const how = isSlow ? "processor slowed 4 times, 10 Mbit/s" : "from localhost";
    row(`First visit: first picture, ${how}`, `${times.sort((a, b) => a - b)[1].toFixed(0)} ms`);
  }
  server.close();
});
