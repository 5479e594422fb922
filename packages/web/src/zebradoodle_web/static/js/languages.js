// The languages on offer. The server and the site builder each put their own facts in its place.
export const languages = { available: [], forced: null, usual: null };
