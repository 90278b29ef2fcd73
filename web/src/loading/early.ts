// Requests that were made before the module arrived. The first load takes them over, and reads and bounds them.

interface Early {
  response: Promise<Response>;
  controller: AbortController;
}

const waiting = new Map<string, Early>();
let isOver = false;

/** Resolves to whether the host has the file. `options` must be those that the load would use. */
export function requestEarly(url: URL, options: RequestInit): Promise<boolean> {
  if (isOver || waiting.has(url.href)) return Promise.resolve(false);
  const controller = new AbortController();
  const response = fetch(url, { ...options, referrerPolicy: "no-referrer", signal: controller.signal });
  waiting.set(url.href, { response, controller });
  // The load that takes the request over reports its failure.
  return response.then(
    ({ ok }) => ok,
    () => false,
  );
}

/** From now on the load makes its own requests, so that none is made twice. */
export function endEarlyRequests(): void {
  isOver = true;
}

/** The answer to an early request for this address, once. `signal` can then end it. */
export function takeEarly(url: URL, signal: AbortSignal): Promise<Response> | undefined {
  const early = waiting.get(url.href);
  waiting.delete(url.href);
  if (early) signal.addEventListener("abort", () => early.controller.abort());
  return early?.response;
}

/** Gives up what the first load did not ask for, so that no later load gets an old answer. */
export function dropEarlyRequests(): void {
  for (const { controller } of waiting.values()) controller.abort();
  waiting.clear();
}
