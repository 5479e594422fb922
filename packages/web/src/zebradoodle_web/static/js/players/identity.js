// Who this page plays as. It stays that player, whatever another tab chooses.

import { localStore, tabStore } from "../browser-storage.js";
import { asked } from "../links.js";

export const meta = (name) => document.querySelector(`meta[name=${name}]`)?.content;

// The owner's link starts afresh, even in a tab where a guest has been playing.
const isOwnersLink = asked("token") && !meta("token");
const next = isOwnersLink ? {} : tabStore.get("next");
if (next) {
  // Keys that are still waiting to be played were the last player's.
  tabStore.clear();
  for (const [name, value] of Object.entries(next)) tabStore.set(name, value);
}

/** The player's id. A static site has none. */
export const playerId = meta("player") && (tabStore.get("player") ?? meta("player"));
if (playerId) tabStore.set("player", playerId);

/** The way to hand in a list's games, unless a server has them in its results already. */
export const handingIn = (mode, title) =>
  playerId ? null : async () => (await import("./hand-in.js")).openHandIn(mode, title);

/** A device with the link of --lan is told of no players, but knows those that it has added. */
export const friends = () => localStore.get("friends") ?? [];

/**
 * The tab's next page is that player's or, for null, the one that the server names.
 * Its `tabStore` has only what is `kept`.
 */
export const nextPlayer = (id, kept) => tabStore.set("next", { ...kept, player: id });
