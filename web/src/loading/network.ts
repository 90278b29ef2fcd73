import { limitOf } from "../core";
import { Missing, OPEN_ANOTHER, RETRY, Trouble, type WayOn, Withheld } from "./trouble";

/** A host that sends nothing for this long has stopped answering. */
const SILENCE_MS = 30_000;

/** Hosts answer 429 to a crowd of requests. */
const AT_ONCE = 12;

/** The totals grow as a level names more files. */
export interface Progress {
  files: number;
  filesInAll: number;
  bytes: number;
  bytesInAll: number;
}

/** The requests of one load: counted, bounded, and cancelled together. */
export class Transfer {
  requests = 0;
  readonly progress: Progress = { files: 0, filesInAll: 0, bytes: 0, bytesInAll: 0 };
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;

  constructor(private readonly onProgress: (progress: Progress) => void = () => {}) {}

  count(what: keyof Progress, more: number): void {
    this.progress[what] += more;
    this.onProgress({ ...this.progress });
  }

  /** Does the work for each file, a few at a time. It stops at the first failure. */
  async each(paths: string[], work: (path: string) => Promise<void>): Promise<void> {
    const waiting = paths.toReversed();
    const takeTurns = async () => {
      for (let path = waiting.pop(); path !== undefined; path = waiting.pop()) {
        await work(path);
        this.count("files", 1);
      }
    };
    this.count("filesInAll", paths.length);
    await Promise.all(Array.from({ length: AT_ONCE }, takeTurns)).finally(() => waiting.splice(0));
  }

  cancel(): void {
    this.controller.abort();
  }
}

/** Throws a message for the user unless the address is one that a stranger may make the page fetch. */
export function checkedAddress(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  const isOwn = url?.protocol === "http:" && url.origin === globalThis.location?.origin;
  if (!url || (url.protocol !== "https:" && !isOwn)) {
    throw new Error(`Only https addresses can be opened, and "${address}" is not one.`);
  }
  if (url.username || url.password) throw new Error("An address with a user name or password is not opened.");
  return url;
}

/** A file from anywhere. No cookie, password or referrer goes with the request. */
export async function download(address: string, transfer = new Transfer(), accept = "*/*"): Promise<Blob> {
  return receive(checkedAddress(address), transfer, { credentials: "omit", headers: { accept } });
}

/** How the files of the site are read. A saved page and the npm package have their own ways. */
export const site = {
  read: (path: string, transfer: Transfer) => fetchOwn(new URL(path, document.baseURI), transfer),
};

/** A file of this site, by its path in `public`. */
export function siteFile(path: string, transfer = new Transfer()): Promise<Blob> {
  return site.read(path, transfer);
}

/** For addresses that no link has a say in. */
export function fetchOwn(url: URL, transfer: Transfer): Promise<Blob> {
  return receive(url, transfer, {});
}

async function receive(url: URL, transfer: Transfer, options: RequestInit): Promise<Blob> {
  const most = limitOf("FetchRequests");
  if (++transfer.requests > most) throw tooMuch(`more than ${most} files`);
  const ending = new AbortController();
  let silence: ReturnType<typeof setTimeout> | undefined;
  const heard = () => {
    clearTimeout(silence);
    silence = setTimeout(() => ending.abort(), SILENCE_MS);
  };
  const signal = AbortSignal.any([transfer.signal, ending.signal]);
  let answered = false;
  try {
    heard();
    const response = await fetch(url, { ...options, referrerPolicy: "no-referrer", signal });
    answered = true;
    if (!response.ok) throw refusal(url, response);
    return await bodyOf(response, transfer, heard);
  } catch (problem) {
    if (problem instanceof Trouble || transfer.signal.aborted) throw problem;
    if (answered || ending.signal.aborted) throw new Trouble(`${url.host} stopped answering.`, [RETRY]);
    throw await whyNoAnswer(url, signal);
  } finally {
    clearTimeout(silence);
    ending.abort();
  }
}

async function bodyOf(response: Response, transfer: Transfer, heard: () => void): Promise<Blob> {
  const reader = response.body?.getReader();
  const pieces: BlobPart[] = [];
  const [mostOfAFile, mostInAll] = [limitOf("FileBytes"), limitOf("FetchBytes")];
  let size = 0;
  transfer.count("bytesInAll", Number(response.headers.get("content-length")) || 0);
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    pieces.push(piece.value);
    size += piece.value.length;
    transfer.count("bytes", piece.value.length);
    if (size > mostOfAFile) throw tooMuch(`a file of more than ${mostOfAFile >> 20} MB`);
    if (transfer.progress.bytes > mostInAll) throw tooMuch(`more than ${mostInAll >> 20} MB`);
    heard();
  }
  return new Blob(pieces);
}

function tooMuch(what: string): Trouble {
  return new Trouble(`This would fetch ${what}, which is past the limit.`, [OPEN_ANOTHER]);
}

function byHand(url: URL): WayOn[] {
  return [{ label: "Download it", address: url.href }, OPEN_ANOTHER];
}

function refusal(url: URL, { status, headers }: Response): Trouble {
  const isSpent = headers.get("x-ratelimit-remaining") === "0";
  if (status === 429 || (status === 403 && (isSpent || headers.has("retry-after")))) {
    const untilReset = isSpent ? Number(headers.get("x-ratelimit-reset")) - Date.now() / 1000 : 0;
    const minutes = Math.ceil(Math.max(Number(headers.get("retry-after")) || untilReset, 1) / 60);
    const wait = minutes > 1 ? `${minutes} minutes` : "a minute";
    const message = `${url.host} has had too many requests from your network. Try again in ${wait}.`;
    return new Trouble(message, [RETRY, OPEN_ANOTHER]);
  }
  // GitHub's API answers 422 for a branch that does not exist.
  if ([404, 410, 422].includes(status)) {
    return new Missing(`${url.href} was not found. It may have been moved, or made private.`, [OPEN_ANOTHER]);
  }
  if (status === 401 || status === 403) {
    return new Withheld(`${url.host} wants you to sign in, which Levelscope never does.`, byHand(url));
  }
  return new Trouble(`${url.host} answered with error ${status}.`, [RETRY, OPEN_ANOTHER]);
}

/** A browser gives one error for all of these. A request whose answer may not be read tells them apart. */
async function whyNoAnswer(url: URL, signal: AbortSignal): Promise<Trouble> {
  if (globalThis.navigator?.onLine === false)
    return new Trouble(`You are offline, and this is on ${url.host}.`, [RETRY, OPEN_ANOTHER]);
  try {
    await fetch(url, { method: "HEAD", mode: "no-cors", credentials: "omit", referrerPolicy: "no-referrer", signal });
  } catch {
    return new Trouble(`${url.host} cannot be reached. Check the address and your connection.`, [RETRY, OPEN_ANOTHER]);
  }
  const message = `${url.host} does not let other sites read its files (CORS). Download the file, then drop it here.`;
  return new Withheld(message, byHand(url));
}
