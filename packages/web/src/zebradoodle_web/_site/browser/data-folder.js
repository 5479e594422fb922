// The engine's data folder, which mirrors one revision of what the browser has stored.

// The coach's tables can be made again, and a journal is empty between requests.
const UNSTORED = /^cache\/|-journal$/;

export class DataFolder {
  revision = null;
  #stored = new Map();
  #fs;
  #path;

  constructor(fs, path) {
    this.#fs = fs;
    this.#path = path;
    fs.mkdirTree(path);
  }

  load({ revision, files }) {
    for (const name of this.#names()) this.#fs.unlink(`${this.#path}/${name}`);
    for (const [name, bytes] of files) {
      const path = `${this.#path}/${name}`;
      this.#fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.#fs.writeFile(path, bytes);
    }
    this.revision = revision;
    this.#stored = files;
  }

  undoChanges() {
    this.load({ revision: this.revision, files: this.#stored });
  }

  /** The files that now differ, with null for one that is gone, as a new revision. Or null. */
  changes() {
    const read = (name) => [name, this.#fs.readFile(`${this.#path}/${name}`)];
    const present = new Map(this.#names().map(read));
    const files = new Map([
      ...[...this.#stored.keys()].filter((name) => !present.has(name)).map((name) => [name, null]),
      ...[...present].filter(([name, bytes]) => !same(bytes, this.#stored.get(name))),
    ]);
    if (!files.size) return null;
    // If the page fails to store this revision, nobody will ask for it again.
    this.revision = crypto.getRandomValues(new Uint32Array(4)).join("-");
    this.#stored = present;
    return { revision: this.revision, files };
  }

  #names(prefix = "") {
    return this.#fs
      .readdir(`${this.#path}/${prefix}`)
      .filter((name) => name !== "." && name !== "..")
      .map((name) => prefix + name)
      .flatMap((name) => {
        const { mode } = this.#fs.stat(`${this.#path}/${name}`);
        return this.#fs.isDir(mode) ? this.#names(`${name}/`) : [name];
      })
      .filter((name) => !UNSTORED.test(name));
  }
}

function same(bytes, others) {
  if (bytes.length !== others?.length) return false;
  for (let index = 0; index < bytes.length; index++) {
    if (bytes[index] !== others[index]) return false;
  }
  return true;
}
