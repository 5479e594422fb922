// Python's memory just after its imports, kept so that a later visit can skip them.
//
// It is taken before any plugin is loaded or any save is opened. This uses private parts of the
// pinned Pyodide; if they fail, Python starts in the usual way.

import { build } from "./build.js";
import { openCache } from "./packs.js";
import { root } from "./root.js";

const url = new URL(`engine/snapshot-${build.id}`, root);

/**
 * Link pydantic's compiled `extension`, and describe where that leaves the heap and the table.
 * A snapshot holds pointers into it, but not the module. Linked before Python starts, it lands
 * in the same place every time, and the description proves that it did.
 */
export function layoutOf(module, extension) {
  try {
    module.loadDynamicLibrary(extension, { global: false, nodelete: true });
    return `${module._malloc(65536)}/${module.wasmTable.length}`;
  } catch {
    return null;
  }
}

export async function readSnapshot() {
  try {
    const response = await (await openCache()).match(url);
    const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
    const memory = new Uint8Array(await new Response(stream).arrayBuffer());
    return { memory, layout: response.headers.get("Layout") };
  } catch {
    return null;
  }
}

/** The memory is copied at once, and stored in the background. */
export async function keepSnapshot(python, layout) {
  try {
    // Functions linked since then would be missing from a restored table.
    if (!layout?.endsWith(`/${python._module.wasmTable.length}`)) return;
    const memory = python.makeMemorySnapshot();
    const cache = await openCache();
    if (cache) await cache.put(url, new Response(packed(memory), { headers: { Layout: layout } }));
  } catch {
    // There may be no room for it.
  }
}

export async function forgetSnapshot() {
  await (await openCache())?.delete(url).catch(() => {});
}

// A slice at a time, so that a player's requests are answered in between.
function packed(memory) {
  const SLICE = 2 ** 19;
  let start = 0;
  const slices = new ReadableStream({
    async pull(output) {
      await new Promise((resolve) => setTimeout(resolve));
      output.enqueue(memory.subarray(start, (start += SLICE)));
      if (start >= memory.length) output.close();
    },
  });
  return slices.pipeThrough(new CompressionStream("gzip"));
}
