// Keeps one whole build for use offline. The builder puts `build` above this line.
//
// A newer build's worker waits until the site's tabs and engine are gone, and this one serves that
// build meanwhile. With skipWaiting(), Chromium can hang a page that is loading at the handover.
/* global build */

const root = new URL("./", location.href);
const prefix = `zebradoodle:${root.pathname}:`;
const PAGES = `${prefix}pages:${build.id}`;
const ENGINE = `${prefix}engine`;
// How long a player waits to learn of a newer build, before being given this one.
const CHECK_TIMEOUT = 2000;

const NAMED_BY_CONTENT = /^(engine|openings)\//;
const known = new Set([...build.pages, ...build.engine, ...build.kept]);
// Once a newer build is seen to be published, pages come from the network.
let outdated = false;

const address = (path) => new URL(path, root).href;
const fresh = (url) => new Request(url, { cache: "no-cache" });

async function install() {
  const [pages, engine] = await Promise.all([caches.open(PAGES), caches.open(ENGINE)]);
  await pages.addAll(build.pages.map((path) => fresh(address(path.replace(/index\.html$/, "")))));
  for (const url of build.engine.map(address)) {
    if (!(await engine.match(url))) await engine.add(url);
  }
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${prefix}pages:`) && name !== PAGES) await caches.delete(name);
  }
  const engine = await caches.open(ENGINE);
  const kept = new Set(build.kept.map(address));
  for (const { url } of await engine.keys()) if (!kept.has(url)) await engine.delete(url);
  await clients.claim();
}

async function isOutdated() {
  try {
    const response = await fetch(fresh(root), { signal: AbortSignal.timeout(CHECK_TIMEOUT) });
    const published = (await response.text()).match(/<meta name="build" content="(\w+)">/);
    return published !== null && published[1] !== build.id;
  } catch {
    return false;
  }
}

async function page(request, path) {
  // A player who arrives or reloads must get this week's words. One who follows a link can't wait.
  const arriving = !request.referrer.startsWith(root.href);
  if (arriving || (await isReload(request))) outdated = await isOutdated();
  return file(request, path);
}

async function isReload(request) {
  if (request.cache !== "default") return true;
  // In WebKit a reload looks like any request, except that a window is at that page already.
  const { pathname } = new URL(request.url);
  const windows = await clients.matchAll({ type: "window" });
  return windows.some(({ url }) => new URL(url).pathname === pathname);
}

async function otherPage(request, path, search) {
  // A page's links are relative to its folder.
  if (await cached(`${path}/`)) return Response.redirect(address(`${path}/${search}`));
  // This may be a page that only a newer build has.
  outdated = await isOutdated();
  return networkFirst(request, path);
}

async function file(request, path) {
  if (outdated && !NAMED_BY_CONTENT.test(path)) return networkFirst(fresh(address(path)), path);
  return (await cached(path)) ?? fetch(request);
}

function networkFirst(request, path) {
  return fetch(request).catch(async () => (await cached(path)) ?? Response.error());
}

async function cached(path) {
  const names = await caches.keys();
  // Caches are listed oldest first, and a waiting worker has stored the whole of its build.
  for (const cacheName of registration.waiting ? names.reverse() : names) {
    const response = await caches.match(address(path), { cacheName });
    if (response) return response;
  }
  return null;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(root.href)) return;
  const path = url.pathname.slice(root.pathname.length).replace(/index\.html$/, "");
  if (request.mode !== "navigate") {
    if (known.has(path) || outdated || registration.waiting) event.respondWith(file(request, path));
  } else if (known.has(`${path}index.html`)) {
    event.respondWith(page(request, path));
  } else {
    event.respondWith(otherPage(request, path, url.search));
  }
});
