// Runs wasm/trial.py under Node.js: node trial.mjs PYODIDE_FOLDER WORK_FOLDER
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [runtime, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
// A fixed seed gives the same bytecode each time, so that players keep what they have cached.
const python = await loadPyodide({ indexURL: runtime, env: { PYTHONHASHSEED: "0" } });
python.mountNodeFS("/trial", folder);
try {
  python.runPython(`
import sys
sys.path.append("/trial/site-packages")
from zebradoodle_web._site.wasm.trial import run
run("/trial", "/trial/site-packages")
`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
