// Dates, as the player's language writes them.

import { locale } from "./language.js";

/** `date` is YYYY-MM-DD: the player's own calendar date, which no time zone may shift. */
export function dateText(date, parts) {
  return new Date(`${date}T00:00Z`).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
}

export const longDate = (date) =>
  dateText(date, { day: "numeric", month: "long", year: "numeric" });

export const shortDate = (date) =>
  dateText(date, { weekday: "short", day: "numeric", month: "short" });

export const daysAfter = (date, days) =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

/** The names of the days, from Monday. `weekday` is their length, as `Intl` has it. */
export const weekdays = (weekday) =>
  Array.from({ length: 7 }, (_, day) => dateText(daysAfter("2024-01-01", day), { weekday }));
