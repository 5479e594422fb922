const root = new URL("../../", import.meta.url);

/** The address of a page, wherever the pages are served from. */
export function link(path, query = {}) {
  const url = new URL(path, root);
  url.search = new URLSearchParams(query);
  return url.href;
}

export const playLink = (mode, kind) =>
  link(`play/${mode}${kind === "practice" ? "/practice" : ""}`);

export const asked = (name) => new URLSearchParams(location.search).get(name);

/** Keeps a choice in the address, so that a reload or Back returns to it. Null removes it. */
export function keepInAddress(name, value) {
  const url = new URL(location.href);
  if (value === null) url.searchParams.delete(name);
  else url.searchParams.set(name, value);
  history.replaceState(history.state, "", url);
}
