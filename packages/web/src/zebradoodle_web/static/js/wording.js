// The pages are in English, but dates follow the player's own kind of it.
const locale = globalThis.navigator?.languages.find((tag) => /^en(-[A-Z]{2})?$/.test(tag)) ?? "en";

export const number = (value) => value.toLocaleString("en");

export function count(value, noun) {
  return `${number(value)} ${noun}${value === 1 ? "" : noun.endsWith("s") ? "es" : "s"}`;
}

/** `date` is YYYY-MM-DD: the player's own calendar date, which no time zone may shift. */
export function dateText(date, parts) {
  return new Date(`${date}T00:00Z`).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
}

export const longDate = (date) =>
  dateText(date, { day: "numeric", month: "long", year: "numeric" });
