// Starting Pyodide from the site's own packs, with the engine's module imported.

import { build } from "./build.js";
import { fetchPacks, unpack } from "./packs.js";
// The builder writes this module. A service worker may not use import().
import { createModule, loadPyodide } from "./pyodide.js";
import { root } from "./root.js";
import { forgetSnapshot, keepSnapshot, layoutOf, readSnapshot } from "./snapshot.js";

export const ENGINE = "zebradoodle_web._site.wasm.engine";
// Not Pyodide's own folders, since it takes no snapshot with packages installed there.
const LIBRARY = "/library";
const folder = new URL(build.pyodide, root).href;

export async function startPython(onProgress) {
  const [snapshot, ...parts] = await Promise.all([
    readSnapshot(),
    ...fetchPacks(build.packs, onProgress),
  ]);
  if (snapshot) {
    try {
      const { python } = await load(parts, snapshot);
      python.runPython("import random; random.seed()");
      return python;
    } catch {
      await forgetSnapshot();
    }
  }
  const { python, layout } = await load(parts, null);
  python.runPython(`import ${ENGINE}`);
  keepSnapshot(python, layout);
  return python;
}

export const loadCoach = (python, onProgress) => addPacks(python, build.coach, onProgress);

/** Adds a language's compiled catalogues. */
export async function loadLanguage(python, code) {
  const wanted = build.languages[code.split("_")[0]];
  if (wanted) await addPacks(python, [wanted], () => {});
}

export async function addPacks(python, wanted, onProgress) {
  const packs = await Promise.all(fetchPacks(wanted, onProgress));
  for (const pack of packs) unpack(python.FS, pack, LIBRARY);
  python.runPython("import importlib; importlib.invalidate_caches()");
}

async function load([binary, ...packs], snapshot) {
  let layout;

  async function createPyodideModule(settings) {
    settings.onRuntimeInitialized = function () {
      layout = layoutOf(this, `${LIBRARY}/${build.extension}`);
    };
    const module = await createModule(settings);
    if (snapshot && snapshot.layout !== layout) throw new Error("The snapshot does not fit");
    if (snapshot) module.growMemory(snapshot.memory.length);
    return module;
  }

  // Pyodide can't be handed its WebAssembly, but only left to fetch it. It also fetches a
  // zip of the standard library, which is left empty: ours is in a pack.
  const usualFetch = fetch;
  self.fetch = async (url) =>
    new Response(String(url).endsWith(".wasm") ? binary : null, {
      headers: { "Content-Type": "application/wasm" },
    });
  try {
    const python = await loadPyodide({
      indexURL: folder,
      createPyodideModule,
      lockFileContents: { info: build.lock, packages: {} },
      env: { PYTHONPATH: `${LIBRARY}:${LIBRARY}/site-packages`, PYTHONDONTWRITEBYTECODE: "1" },
      fsInit: (fs) => packs.forEach((pack) => unpack(fs, pack, LIBRARY)),
      ...(snapshot ? { _loadSnapshot: snapshot.memory } : { _makeSnapshot: true }),
    });
    return { python, layout };
  } finally {
    self.fetch = usualFetch;
  }
}
