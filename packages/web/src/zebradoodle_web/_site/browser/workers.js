// The kinds of worker that can run the engine. Starting it takes seconds, so the best kind is one
// that outlives a change of page. Each function here resolves to a port, or rejects.

import { build } from "./build.js";
import { root, storageName } from "./root.js";

const script = new URL("engine-worker.js", import.meta.url);
// A browser stops a service worker that has had no event for about 30 seconds.
const KEEP_AWAKE_EVERY = 10_000;
let keepingAwake;

/** Best first. Each is called with a function to call if its worker later fails to load. */
export function workerKinds() {
  return sharedWorkersOutlivePages()
    ? [sharedWorker, ownWorker]
    : [serviceWorker, sharedWorker, ownWorker];
}

function sharedWorkersOutlivePages() {
  let known = false;
  try {
    // A browser reads only the options that it knows, and does so before it rejects the address.
    new SharedWorker("http://", {
      get extendedLifetime() {
        return (known = true);
      },
    });
  } catch {
    // As intended: no worker was started.
  }
  return known;
}

async function sharedWorker(failed) {
  const name = `${storageName}:${build.id}`;
  const worker = new SharedWorker(script, { type: "module", name, extendedLifetime: true });
  worker.onerror = failed;
  return worker.port;
}

// This is not the service worker that serves the pages. Its scope is this build's script folder,
// where there is no page, so it never waits for an older one, and holds up no page as it thinks.
async function serviceWorker() {
  const registration = await navigator.serviceWorker.register(script, { type: "module" });
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  const { port1, port2 } = new MessageChannel();
  worker.postMessage("connect", [port2]);
  clearInterval(keepingAwake);
  keepingAwake = setInterval(() => worker.postMessage("stay awake"), KEEP_AWAKE_EVERY);
  removeOtherBuilds(registration).catch(() => {});
  return port1;
}

// A window that still uses one of them finds it gone, and turns to another kind of worker.
async function removeOtherBuilds(ours) {
  for (const other of await navigator.serviceWorker.getRegistrations()) {
    const path = other.scope.replace(root.href, "");
    if (/^static-\w+\/site\/$/.test(path) && other.scope !== ours.scope) await other.unregister();
  }
}

export async function ownWorker(failed) {
  const worker = new Worker(script, { type: "module" });
  worker.onerror = () => {
    worker.terminate();
    failed();
  };
  return worker;
}
