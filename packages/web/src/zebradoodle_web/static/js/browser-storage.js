// Conveniences that the browser keeps. Progress is never among them, so failure costs little.

function store(storage) {
  const safely = (use) => {
    try {
      return use(storage());
    } catch {
      // Storage is refused or full.
      return null;
    }
  };
  return {
    get: (name) => safely((kept) => JSON.parse(kept.getItem(`zebradoodle:${name}`))),
    set: (name, value) =>
      safely((kept) => kept.setItem(`zebradoodle:${name}`, JSON.stringify(value))),
    clear: () => safely((kept) => kept.clear()),
  };
}

export const localStore = store(() => localStorage);
export const tabStore = store(() => sessionStorage);
