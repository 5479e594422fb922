// The engine's downloads. Each is named by its content, so a cached one is never out of date.

import { root, storageName } from "./root.js";

/** Its message is one of the names in connection.js. */
export class DownloadError extends Error {}

export async function openCache() {
  try {
    return await caches.open(`${storageName}:engine`);
  } catch {
    // There is no cache on plain HTTP, or where storage is refused.
    return null;
  }
}

/**
 * A promise of each pack's bytes. `onProgress` is given the fraction that has arrived.
 * They are downloaded one at a time, which leaves room on the line for the player's next page.
 */
export function fetchPacks(packs, onProgress) {
  const total = packs.reduce((sum, { size }) => sum + size, 0);
  let [arrived, told] = [0, -1];
  const count = (bytes) => {
    arrived += bytes;
    const percent = Math.floor((100 * arrived) / total);
    if (percent !== told) onProgress((told = percent) / 100);
  };
  let previous;
  return packs.map((pack) => (previous = fetchPack(new URL(pack.path, root), count, previous)));
}

async function fetchPack(url, count, previous) {
  const cache = await openCache();
  try {
    const cached = await cache?.match(url);
    if (!cached) await previous;
    const response = cached ?? (await fetch(url, { priority: "low" }));
    if (!response.ok) {
      throw new DownloadError("missing");
    }
    const copy = cached ? null : response.clone();
    const meter = new TransformStream({
      transform(chunk, output) {
        count(chunk.length);
        output.enqueue(chunk);
      },
    });
    const stream = response.body.pipeThrough(meter).pipeThrough(new DecompressionStream("gzip"));
    const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
    // Only now is it known to be whole. With no room for it, it is fetched again next time.
    if (copy) await cache?.put(url, copy).catch(() => {});
    return bytes;
  } catch (cause) {
    await cache?.delete(url).catch(() => {});
    if (cause instanceof DownloadError) throw cause;
    throw new DownloadError("download", { cause });
  }
}

/** Write a pack's files into Python's file system. */
export function unpack(fs, pack, folder) {
  let start = pack.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(pack.subarray(0, start)));
  let made;
  for (const [name, size] of Object.entries(sizes)) {
    const path = `${folder}/${name}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (parent !== made) fs.mkdirTree((made = parent));
    // Python would take a source file from an earlier pack in preference to its bytecode.
    if (name.endsWith(".pyc")) remove(fs, path.slice(0, -1));
    fs.writeFile(path, pack.subarray(start, (start += size)), { canOwn: true });
  }
}

function remove(fs, path) {
  try {
    fs.unlink(path);
  } catch {
    // No earlier pack had it.
  }
}
