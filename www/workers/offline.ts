// The service worker, which keeps a whole copy of the site for use offline.
//
// Versions cannot mix. The page always comes from the network when there is one, and it names its
// assets by their contents. A version's copy is stored all at once or not at all, and stays until
// every tab that might still load a part of it has closed.

import { singleFile } from "./single";

declare const self: ServiceWorkerGlobalScope;
declare const FILES: string[];
declare const LANGUAGE_FILES: string[];
declare const VERSION: string;

/** Several copies of Boardwalk can share an origin, each under its own path. */
const PREFIX = `boardwalk ${self.registration.scope} `;
const PATIENCE_MS = 3000;

async function copies(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function newestCopy(request: RequestInfo): Promise<Response | undefined> {
  for (const cacheName of (await copies()).reverse()) {
    const response = await caches.match(request, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}

function languageOf(address: string): string | undefined {
  return /assets\/(\w+)-[\w-]+\.json$/.exec(address)?.[1];
}

/** The files of the language that the page has put in this worker's address, and of any used before. */
async function languageFiles(): Promise<string[]> {
  const used = new Set<string | undefined>([self.location.search.slice(1)]);
  for (const name of await copies())
    for (const { url } of await (await caches.open(name)).keys()) used.add(languageOf(url));
  // A page from before there were languages names none.
  if (used.has("")) used.add("en");
  return LANGUAGE_FILES.filter((file) => used.has(languageOf(file)));
}

async function store(): Promise<void> {
  const [cache, wanted] = [await caches.open(PREFIX + VERSION), [] as Request[]];
  // Another language installs the same version again, and needs only its own files.
  for (const file of [...FILES, ...(await languageFiles())])
    if (!(await cache.match(file))) wanted.push(new Request(file, { cache: "no-cache" }));
  await cache.addAll(wanted);
  // If a newer version was published meanwhile, its page would not find its assets in this copy.
  const page = (await (await cache.match("./"))?.text()) ?? "";
  if (!page.match(/assets\/[\w.-]+/g)?.every((asset) => FILES.includes(asset))) {
    await caches.delete(PREFIX + VERSION);
    throw new Error("The site changed while it was being stored.");
  }
}

async function forgetOlder(): Promise<void> {
  const names = await copies();
  const older = names.slice(0, Math.max(0, names.indexOf(PREFIX + VERSION)));
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function page(request: Request): Promise<Response> {
  const stored = await newestCopy("./");
  if (!stored) return fetch(request);
  const patience = new AbortController();
  const { signal } = patience;
  setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const fresh = await fetch("./", { cache: "no-cache", redirect: "manual", signal });
    return fresh.status >= 400 ? stored : fresh;
  } catch {
    return stored;
  }
}

self.addEventListener("install", (event) => event.waitUntil(store()));
self.addEventListener("activate", (event) => event.waitUntil(forgetOlder()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.url.slice(self.registration.scope.length).replace(/[?#].*/, "");
  if (!request.url.startsWith(self.registration.scope)) return;
  if (path === "" || path === "index.html") event.respondWith(page(request));
  else if (path === "boardwalk.html")
    event.respondWith(fetch(request).catch(() => singleFile(newestCopy)));
  else event.respondWith(newestCopy(request).then((stored) => stored ?? fetch(request)));
});
