// A service worker that keeps the whole site, so that a second visit needs no network. Each build has its own cache.
const { version, files } = self.site; // build.py writes it above
const prefix = `rules-explorer ${self.registration.scope} `;

async function keep() {
  const cache = await caches.open(prefix + version);
  for (const file of files) await cache.add(new Request(file, { cache: "no-cache" }));
}

async function dropOlder() {
  for (const name of await caches.keys()) {
    if (name.startsWith(prefix) && name !== prefix + version) await caches.delete(name);
  }
}

async function answer(request) {
  const path = request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  const kept = await caches.match(path, { cacheName: prefix + version, ignoreVary: true });
  // Some hosts redirect index.html to its folder, and a page may not be given a redirected answer.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
self.addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(answer(event.request)));
