// Keeps the site working offline. A page that is online always gets the newest release.

declare const self: ServiceWorkerGlobalScope;
/** Written in front of this script when the site is built. */
declare const RELEASE: { version: string; files: string[] };

/** After this long without an answer the kept copy is used. */
const PATIENCE_MS = 3000;
const { scope } = self.registration;
/** Several sites can share an origin, and so its caches. */
const PREFIX = `levelscope-site ${scope} `;
const CACHE = PREFIX + RELEASE.version;

/** Such a file has its content's hash in its name. */
const neverChanges = (path: string) => path.startsWith("assets/");

async function install(): Promise<void> {
  const requests = RELEASE.files.map(
    (path) => new Request(path, { cache: neverChanges(path) ? "default" : "no-cache" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
  await self.skipWaiting();
}

/** The release before stays, for the tabs that still run it. */
async function takeOver(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request, path: string): Promise<Response> {
  const search = { ignoreVary: true, ...(!neverChanges(path) && { cacheName: CACHE }) };
  const kept = await caches.match(scope + path, search).catch(() => undefined);
  if (!kept) return fetch(request);
  if (neverChanges(path)) return kept;
  const fresh = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status < 400 ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept))]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method !== "GET" || !url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/[?#].*/, "") || "index.html";
  if (neverChanges(path) || RELEASE.files.includes(path)) event.respondWith(answer(event.request, path));
});
