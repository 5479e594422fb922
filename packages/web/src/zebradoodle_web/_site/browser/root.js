export const root = new URL("../../", import.meta.url);

// Sites on one host, as on GitHub Pages, share an origin and so its storage.
export const storageName = `zebradoodle:${root.pathname}`;
