// A stand-in for the web, and for GitHub and jsDelivr as they are documented. The browser reaches it as a proxy, so
// that TLS and cross-origin rules are the real ones, and no request leaves this machine.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { selfSigned } from "./certificate";

export type Files = Record<string, Uint8Array>;
type Handler = (response: ServerResponse, request: IncomingMessage) => void;

export const ANY_ORIGIN = { "access-control-allow-origin": "*" };
export const RAW = "raw.githubusercontent.com";
export const MIRROR = "cdn.jsdelivr.net";
const API_HEADERS = {
  ...ANY_ORIGIN,
  "access-control-expose-headers": "Retry-After, X-RateLimit-Remaining, X-RateLimit-Reset",
};

const sha = (text: string) => createHash("sha1").update(text).digest("hex");

export function filesIn(folder: string, prefix = ""): Files {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" });
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(
    files.map((path) => [prefix + path.replaceAll("\\", "/"), readFileSync(join(folder, path))]),
  );
}

/** Firefox refuses a second certificate with the same issuer and serial number. */
const CERTIFICATE = selfSigned();

/** What git holds in place of a file that is in Git LFS. */
export function lfsPointer(file: Uint8Array): Buffer {
  const digest = createHash("sha256").update(file).digest("hex");
  return Buffer.from(`version https://git-lfs.github.com/spec/v1\noid sha256:${digest}\nsize ${file.length}\n`);
}

export class Web {
  readonly requests: { url: string; headers: IncomingMessage["headers"] }[] = [];
  /** By address. These come before GitHub's own answers. */
  readonly handlers = new Map<string, Handler>();
  /** Calls left to GitHub's API in this hour. */
  allowance = 60;
  /** Requests left to its raw host, which says nothing of how long to wait. */
  rawAllowance = 60;
  /** In a repository of over 50 MB the mirror gives files, but no listing and no plain "not found". */
  areRepositoriesLarge = false;
  /** The content of the files whose pointers are in a commit, by path. */
  readonly lfs: Files = {};
  /** Hosts that refuse a connection. */
  readonly blocked = new Set(["unreachable.example"]);
  /** GitHub cuts a recursive listing off after so many entries. */
  mostEntries = 100_000;
  private readonly commits = new Map<string, Files>();
  private readonly branches = new Map<string, string>();
  private readonly secure = createSecureServer(CERTIFICATE, (request, response) => this.answer(request, response));
  private readonly proxy = createServer((request, response) => this.answer(request, response));

  static async start() {
    const web = new Web();
    web.proxy.on("connect", (request, socket) => {
      socket.on("error", () => {});
      if (web.blocked.has(request.url.split(":")[0])) return void socket.destroy();
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      web.secure.emit("connection", socket);
    });
    await new Promise<void>((listening) => web.proxy.listen(0, "127.0.0.1", listening));
    return web;
  }

  proxySettings() {
    return { server: `http://127.0.0.1:${(this.proxy.address() as AddressInfo).port}`, bypass: "127.0.0.1" };
  }

  stop() {
    this.proxy.close();
    this.secure.closeAllConnections();
  }

  serve(folder: string, files: Files, headers: Record<string, string> = ANY_ORIGIN) {
    for (const [path, bytes] of Object.entries(files)) {
      this.handlers.set(new URL(path, folder).href, (response) => response.writeHead(200, headers).end(bytes));
    }
  }

  /** Makes a commit the head of a branch, and of the repository. */
  push(repository: string, files: Files, { branch = "main", commit = sha(`${repository}${this.commits.size}`) } = {}) {
    this.commits.set(`${repository} ${commit}`, files);
    for (const name of [branch, "HEAD"]) this.branches.set(`${repository} ${name}`, commit);
    return commit;
  }

  /** A commit that is not the head of the repository. `ref` is a tag, `pulls/12`, or `releases/latest`. */
  pushAside(repository: string, ref: string, files: Files) {
    const commit = sha(`${repository}${this.commits.size}`);
    this.commits.set(`${repository} ${commit}`, files);
    this.branches.set(`${repository} ${ref}`, commit);
    return commit;
  }

  requestsTo(host: string) {
    return this.requests.filter(({ url }) => new URL(url).host === host);
  }

  private answer(request: IncomingMessage, response: ServerResponse) {
    const url = new URL(request.url, `https://${request.headers.host}`);
    this.requests.push({ url: url.href, headers: request.headers });
    const handler = this.handlers.get(url.href);
    const parts = url.pathname.slice(1).split("/").map(decodeURIComponent);
    if (handler) handler(response, request);
    else if (url.host === RAW) this.raw(parts, response);
    else if (url.host === "media.githubusercontent.com") this.media(parts, response);
    else if (url.host === MIRROR) this.mirror(parts, response);
    else if (url.host === "data.jsdelivr.com") this.mirrorListing(parts, response);
    else if (url.host === "github.com") response.writeHead(200).end("<!doctype html>");
    else if (url.host === "api.github.com") this.api(parts, url, request, response);
    else response.writeHead(404, ANY_ORIGIN).end();
  }

  private filesAt(repository: string, ref: string) {
    return this.commits.get(`${repository} ${this.branches.get(`${repository} ${ref}`) ?? ref}`);
  }

  private raw([owner, name, ref, ...path]: string[], response: ServerResponse) {
    if (this.rawAllowance === 0) return response.writeHead(429, ANY_ORIGIN).end("429: Too Many Requests");
    this.rawAllowance--;
    const file = this.filesAt(`${owner}/${name}`, ref)?.[path.join("/")];
    return response.writeHead(file ? 200 : 404, ANY_ORIGIN).end(file ?? "404: Not Found");
  }

  private media([, , , , ...path]: string[], response: ServerResponse) {
    const file = this.lfs[path.join("/")];
    response.writeHead(file ? 200 : 404, ANY_ORIGIN).end(file);
  }

  private mirror([, owner, version, ...path]: string[], response: ServerResponse) {
    const [name, ref] = version.split("@");
    const files = this.filesAt(`${owner}/${name}`, ref);
    const file = files?.[path.join("/")];
    const reply = (status: number, body: string | Uint8Array) => response.writeHead(status, ANY_ORIGIN).end(body);
    if (file) reply(200, file);
    else if (!files) reply(404, `Failed to fetch ${owner}/${version} from GitHub.`);
    else if (this.areRepositoriesLarge) reply(403, "Package size exceeded the configured limit of 50 MB.");
    else reply(404, `Couldn't find the requested file /${path.join("/")} in ${owner}/${name}.`);
  }

  private mirrorListing([, , , owner, version]: string[], response: ServerResponse) {
    const [name, ref] = version.split("@");
    const files = this.filesAt(`${owner}/${name}`, ref);
    if (!files || this.areRepositoriesLarge) return response.writeHead(files ? 403 : 404, ANY_ORIGIN).end("{}");
    const listing = { files: Object.keys(files).map((path) => ({ name: `/${path}` })) };
    return response.writeHead(200, ANY_ORIGIN).end(JSON.stringify(listing));
  }

  private api([, owner, name, kind, ...rest]: string[], url: URL, request: IncomingMessage, response: ServerResponse) {
    const isSpent = this.allowance === 0;
    this.allowance = Math.max(this.allowance - 1, 0);
    const reset = Math.floor(Date.now() / 1000) + 20 * 60 - 30;
    const headers = { ...API_HEADERS, "x-ratelimit-remaining": this.allowance, "x-ratelimit-reset": reset };
    const reply = (status: number, body: unknown) =>
      response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
    const repository = `${owner}/${name}`;
    if (isSpent) return reply(403, { message: "API rate limit exceeded" });
    if (!this.branches.has(`${repository} HEAD`)) return reply(404, { message: "Not Found" });
    if (kind === "pulls" || kind === "releases") {
      const commit = this.branches.get(`${repository} ${kind}/${rest[0]}`);
      if (!commit) return reply(404, { message: "Not Found" });
      return reply(200, kind === "pulls" ? { head: { sha: commit } } : { tag_name: "releases/latest" });
    }
    if (kind === "commits") {
      const commit = this.branches.get(`${repository} ${rest.join("/")}`);
      if (!commit) return reply(422, { message: "No commit found for SHA" });
      return reply(200, request.headers.accept === "application/vnd.github.sha" ? commit : { sha: commit });
    }
    const tree = this.tree(repository, rest[1], url.searchParams.has("recursive"));
    return tree ? reply(200, tree) : reply(404, { message: "Not Found" });
  }

  private tree(repository: string, wanted: string, isRecursive: boolean) {
    for (const [key, files] of this.commits) {
      const commit = key.replace(`${repository} `, "");
      const paths = Object.keys(files);
      const folders = new Set(
        paths.flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))),
      );
      const top = wanted === commit ? "" : [...folders].find((folder) => sha(commit + folder) === wanted)?.concat("/");
      if (top === undefined) continue;
      const entries = [...folders, ...paths]
        .sort()
        .filter((path) => path.startsWith(top) && (isRecursive || !path.includes("/", top.length)))
        .map((path) => ({
          path: path.slice(top.length),
          type: folders.has(path) ? "tree" : "blob",
          sha: sha(commit + path),
        }));
      return { sha: wanted, tree: entries.slice(0, this.mostEntries), truncated: entries.length > this.mostEntries };
    }
    return undefined;
  }
}
