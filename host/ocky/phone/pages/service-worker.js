// `ocky web` puts VERSION and FILES above. A version is cached whole or not at all, and takes over
// only when no page is using the one before.

const FAMILY = `ocky ${registration.scope} `; // other folders of this host have their own caches
const CACHE = FAMILY + VERSION;

addEventListener("install", (event) => {
  // The hashes refuse a host that is half updated.
  const requests = Object.entries(FILES).map(([name, integrity]) => name === "index.html"
    ? new Request("./", { cache: "no-cache" }) // some hosts redirect its name, or add to its text
    : new Request(name, { cache: "no-cache", integrity }));
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
});

addEventListener("activate", (event) => event.waitUntil((async () => {
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
})()));

// A page that is just opening, and has the games to itself, asks for this.
addEventListener("message", () => skipWaiting());

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname.replace(/\/index\.html$/, "/");
  const cached = caches.match(address, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});
