// The built site and the mirror of GitHub, behind one slow connection. The servers hold back their own answers, since
// a browser's throttling leaves out what a service worker fetches.

import { createServer } from "node:http";
import { createSecureServer } from "node:http2";
import { extname, join } from "node:path";
import { setTimeout as wait } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { selfSigned } from "../certificate";
import { ROOT } from "../levelscope";
import { ANY_ORIGIN, type Files, filesIn } from "../web";

const BYTES_A_MILLISECOND = 10e6 / 8 / 1000;
const LATENCY_MS = 40;
/** Answers share the connection in pieces of this size. */
const PIECE_BYTES = 16 << 10;
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm" };

export class SlowLine {
  /** By address. */
  private readonly files = new Map<string, Uint8Array>();
  private readonly packed = new Map<string, Buffer>();
  private readonly site = createServer((request, response) => this.answer(this.address, request.url, response));
  private readonly hosts = createSecureServer(selfSigned(), (request, response) =>
    this.answer(`https://${request.authority}/`, request.url, response),
  );
  private readonly proxy = createServer().on("connect", (_, socket) => {
    socket.on("error", () => {}).write("HTTP/1.1 200 OK\r\n\r\n");
    this.hosts.emit("connection", socket);
  });
  /** When the connection will have sent all that it has been given. */
  private freeAt = 0;
  address = "";
  isSlow = false;
  requests = 0;
  bytes = 0;

  static async start() {
    const line = new SlowLine();
    for (const server of [line.site, line.proxy]) await new Promise((done) => server.listen(0, "127.0.0.1", done));
    line.address = `http://127.0.0.1:${line.site.address().port}/`;
    const site = filesIn(join(ROOT, "web/dist"));
    line.serve(line.address, { ...site, "": site["index.html"] });
    return line;
  }

  proxySettings = () => ({ server: `http://127.0.0.1:${this.proxy.address().port}`, bypass: "127.0.0.1" });

  serve(folder: string, files: Files) {
    for (const [path, bytes] of Object.entries(files)) this.files.set(folder + path, bytes);
  }

  stop() {
    this.site.close();
    this.proxy.close();
  }

  private async answer(host: string, path: string, response) {
    const address = host + decodeURIComponent(path.slice(1));
    const file = this.files.get(address);
    this.requests++;
    if (this.isSlow) await wait(LATENCY_MS);
    if (!file) return response.writeHead(404, ANY_ORIGIN).end("Couldn't find the requested file");
    // A visit that is not timed comes first, so that no timed one waits for this.
    if (!this.packed.has(address)) this.packed.set(address, gzipSync(file));
    const body = this.packed.get(address);
    response.writeHead(200, {
      ...ANY_ORIGIN,
      "content-encoding": "gzip",
      "content-type": TYPES[path === "/" ? ".html" : extname(path)] ?? "application/octet-stream",
      // As GitHub Pages does.
      "cache-control": "max-age=600",
    });
    this.bytes += body.length;
    for (let at = 0; at < body.length; at += PIECE_BYTES) {
      const piece = body.subarray(at, at + PIECE_BYTES);
      if (this.isSlow) await this.takeTurn(piece.length);
      response.write(piece);
    }
    response.end();
  }

  private async takeTurn(bytes: number) {
    // Timers fire late, so a short gap counts as time in which the connection went on sending.
    this.freeAt = Math.max(this.freeAt, performance.now() - 5) + bytes / BYTES_A_MILLISECOND;
    await wait(Math.max(0, this.freeAt - performance.now()));
  }
}
