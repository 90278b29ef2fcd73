import { isOutOfMemory } from "../crash";
import { limitOf } from "../limits";
import { isWebPage } from "./content";
import { takeEarly } from "./early";
import { refusal, webPageAt, whyNoAnswer } from "./refusals";
import { Busy, NotAtHand, OPEN_ANOTHER, RETRY, Trouble } from "./trouble";

/** A host that sends nothing for this long has stopped answering. */
const SILENCE_MS = 30_000;

/** Hosts answer 429 to a crowd of requests. */
export const AT_ONCE = 12;

/** A busy host is asked again after each of these, unless it says how long to wait. */
const PAUSES_SECONDS = [1, 3];
/** If a host asks for a longer wait than this, the user is told instead. */
const LONGEST_PAUSE_SECONDS = 15;
/** How much of a refusal's text is kept. */
const REFUSAL_BYTES = 200;

/** The totals grow as a level names more files. */
export interface Progress {
  files: number;
  filesInAll: number;
  bytes: number;
  bytesInAll: number;
  /** How far the level has been opened, from 0 to 1, while that is what takes the time. */
  opened?: number;
}

/** The requests of one load: counted, bounded, and cancelled together. */
export class Transfer {
  requests = 0;
  /** False for a load that must make do with what the browser already has. */
  mayFetch = true;
  /** True for files that a level can do without, which must not use up what GitHub allows a network. */
  sparesGithub = false;
  readonly progress: Progress = { files: 0, filesInAll: 0, bytes: 0, bytesInAll: 0 };
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;

  constructor(private readonly onProgress: (progress: Progress) => void = () => {}) {}

  count(what: Exclude<keyof Progress, "opened">, more: number): void {
    this.progress[what] += more;
    this.onProgress({ ...this.progress });
  }

  reach(opened: number): void {
    this.onProgress({ ...this.progress, opened });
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

  /** Ends early, by throwing, if the load is cancelled. */
  async pause(seconds: number): Promise<void> {
    this.signal.throwIfAborted();
    await new Promise((done) => {
      const timer = setTimeout(done, seconds * 1000);
      this.signal.addEventListener("abort", () => done(clearTimeout(timer)));
    });
    this.signal.throwIfAborted();
  }

  cancel(): void {
    this.controller.abort();
  }
}

/** `URL.parse`, which the oldest supported browsers lack. */
export function parsedAddress(address: string, base?: string): URL | undefined {
  try {
    return new URL(address, base);
  } catch {
    return undefined;
  }
}

/** Throws a message for the user unless the address is one that a stranger may make the page fetch. */
export function checkedAddress(address: string): URL {
  const url = parsedAddress(address);
  const isOwn = url?.protocol === "http:" && url.origin === globalThis.location?.origin;
  if (!url || (url.protocol !== "https:" && !isOwn)) {
    throw new Error(`Only https addresses can be opened, and "${address}" is not one.`);
  }
  if (url.username || url.password) throw new Error("An address with a user name or password is not opened.");
  return url;
}

interface Received {
  file: Blob;
  headers: Headers;
}

/** A file from anywhere. A busy host is given a few more chances. */
export function download(address: string, transfer: Transfer): Promise<Blob> {
  return patiently(() => downloadOnce(address, transfer), transfer);
}

/** As `download`, with the name that the host gives the file, if it lets other sites read that. */
export async function downloadNamed(address: string, transfer: Transfer): Promise<[Blob, string | undefined]> {
  const { file, headers } = await patiently(() => receiveForeign(address, transfer, "*/*"), transfer);
  const name = /filename\*?=(?:UTF-8''|")?([^";]+)/i.exec(headers.get("content-disposition") ?? "")?.[1];
  return [file, name];
}

export async function downloadOnce(address: string, transfer: Transfer, accept = "*/*"): Promise<Blob> {
  return (await receiveForeign(address, transfer, accept)).file;
}

/** Repeats a request while its host is busy, as long as the wait is short. */
export async function patiently<T>(request: () => Promise<T>, transfer: Transfer): Promise<T> {
  for (const pause of PAUSES_SECONDS) {
    try {
      return await request();
    } catch (problem) {
      if (!(problem instanceof Busy) || (problem.wait ?? 0) > LONGEST_PAUSE_SECONDS) throw problem;
      await transfer.pause(problem.wait ?? pause);
    }
  }
  return request();
}

/** No cookie, password or referrer goes with such a request. */
export function foreignOptions(accept = "*/*"): RequestInit {
  return { credentials: "omit", headers: { accept } };
}

async function receiveForeign(address: string, transfer: Transfer, accept: string): Promise<Received> {
  const url = checkedAddress(address);
  const received = await receive(url, transfer, foreignOptions(accept));
  if (await isWebPage(received.file)) throw webPageAt(url);
  return received;
}

/** How the files of the site are read. A saved page and the npm package have their own ways. */
export const site = {
  read: (path: string, transfer: Transfer) => fetchOwn(new URL(path, document.baseURI), transfer),
};

/** A file of this site, by its path in `public`. */
export function siteFile(path: string, transfer = new Transfer()): Promise<Blob> {
  return site.read(path, transfer);
}

/** Fetches an address that the page chose itself, never one from a link. */
export function fetchOwn(url: URL, transfer: Transfer): Promise<Blob> {
  return patiently(async () => (await receive(url, transfer, {})).file, transfer);
}

async function receive(url: URL, transfer: Transfer, options: RequestInit): Promise<Received> {
  transfer.signal.throwIfAborted();
  if (!transfer.mayFetch) throw new NotAtHand();
  const most = limitOf("FetchRequests");
  if (++transfer.requests > most) throw tooMuch(`more than ${most} files`);
  const ending = new AbortController();
  let silence: ReturnType<typeof setTimeout> | undefined;
  const heard = () => {
    clearTimeout(silence);
    silence = setTimeout(end, SILENCE_MS);
  };
  const { signal } = ending;
  const end = () => ending.abort();
  transfer.signal.addEventListener("abort", end);
  let answered = false;
  try {
    heard();
    const response = await (takeEarly(url, signal) ??
      fetch(url, { ...options, referrerPolicy: "no-referrer", signal }));
    answered = true;
    if (!response.ok) throw refusal(url, response, await openingOf(response));
    return { file: await bodyOf(response, transfer, heard), headers: response.headers };
  } catch (problem) {
    if (problem instanceof Trouble || transfer.signal.aborted || isOutOfMemory(problem)) throw problem;
    if (answered || ending.signal.aborted) throw new Trouble(`${url.host} stopped answering.`, [RETRY]);
    throw await whyNoAnswer(url, signal);
  } finally {
    clearTimeout(silence);
    transfer.signal.removeEventListener("abort", end);
    end();
  }
}

async function openingOf({ body }: Response): Promise<string> {
  const piece = await body
    ?.getReader()
    .read()
    .catch(() => undefined);
  return new TextDecoder().decode(piece?.value?.subarray(0, REFUSAL_BYTES));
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
