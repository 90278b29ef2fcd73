// Interprets a host's error responses.

import { Busy, Missing, OPEN_ANOTHER, RETRY, Trouble, type WayOn, Withheld } from "./trouble";

function byHand(url: URL): WayOn[] {
  return [{ label: "Download it", address: url.href }, OPEN_ANOTHER];
}

/** `text` is how the answer's body begins. */
export function refusal(url: URL, { status, headers }: Response, text: string): Trouble {
  const wait = statedWait(headers);
  const isSpent = headers.get("x-ratelimit-remaining") === "0";
  if (status === 429 || (status === 403 && (isSpent || wait !== undefined))) {
    return busy(`${url.host} has had too many requests from your network.`, wait);
  }
  if ([502, 503, 504].includes(status)) return busy(`${url.host} answered with error ${status}.`, wait);
  // GitHub's API answers 422 for a branch that does not exist.
  if ([404, 410, 422].includes(status)) {
    const message = `${url.href} was not found. It may have been moved, or made private.`;
    return new Missing(message, [OPEN_ANOTHER], { status, text });
  }
  if (status === 401 || status === 403) {
    const message = `${url.host} wants you to sign in, which Levelscope never does.`;
    return new Withheld(message, byHand(url), { status, text });
  }
  return new Trouble(`${url.host} answered with error ${status}.`, [RETRY, OPEN_ANOTHER]);
}

/** `wait` is in seconds. */
export function busy(cause: string, wait?: number): Busy {
  const advice = wait === undefined ? "It does not say how long to wait." : `Try again in ${spanOf(wait)}.`;
  return new Busy(`${cause} ${advice}`, wait);
}

export function webPageAt(url: URL): Missing {
  const cause = `${url.host} sent a web page instead of the file: it may want you to sign in, or show a preview.`;
  const ways = [{ label: "Open the page", address: url.href }, OPEN_ANOTHER];
  return new Missing(`${cause} Download the file there, then drop it here.`, ways, { status: 200, text: "" });
}

/** Finds why a request failed. Browsers give one error for all causes, so an opaque request tells them apart. */
export async function whyNoAnswer(url: URL, signal: AbortSignal): Promise<Trouble> {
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

/** The wait that the host asks for, in seconds. A time that has passed by this computer's clock is ignored. */
function statedWait(headers: Headers): number | undefined {
  const after = headers.get("retry-after") ?? "";
  if (/^\d+$/.test(after)) return Number(after);
  const reset = headers.get("x-ratelimit-remaining") === "0" ? Number(headers.get("x-ratelimit-reset")) * 1000 : 0;
  const wait = ((Date.parse(after) || reset) - Date.now()) / 1000;
  return wait > 0 ? wait : undefined;
}

function spanOf(seconds: number): string {
  const [length, unit] = seconds < 90 ? [seconds, "second"] : [seconds / 60, "minute"];
  return new Intl.NumberFormat("en", { style: "unit", unit, unitDisplay: "long" }).format(Math.ceil(length) || 1);
}
