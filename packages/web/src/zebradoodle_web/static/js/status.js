// What every page needs to know: the date, the settings, and what is allowed here.

import { get } from "./api.js";
import { followLanguage } from "./language.js";
import { asked, keepInAddress } from "./links.js";
import { localStore } from "./browser-storage.js";
import { friends, meta, playerId } from "./players/identity.js";

// A cookie has the token by now, and an address with it might be passed on. But the Code Scanner
// of an iPhone or iPad throws its cookies away, and hands only the address to Safari.
const mayBeScanner = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints;
const token = (mayBeScanner && meta("token")) || null;
if (asked("token") !== token) keepInAddress("token", token);
if (asked("resume") !== null) keepInAddress("resume", null);

export async function loadStatus() {
  const status = await get("status");
  applyLook(status.settings);
  followLanguage(status.settings.language);
  await followPlayer(status);
  return { ...status, midnight: Date.now() + 1000 * status.today.seconds_left };
}

let presence;

async function followPlayer(status) {
  const { role, players } = status;
  const player = status.player ?? friends().find(({ id }) => id === playerId);
  if (role === "host" || players.length > 1 || (player && role !== "owner")) {
    presence ??= await import("./players/presence.js");
  }
  presence?.showPresence({ ...status, player });
  // A game is drawn only once this has returned. A guest's device is theirs alone.
  if (playerId && role !== "guest" && asked("challenge")) {
    await (await import("./players/who.js")).confirmPlayer(asked("challenge"), status);
  }
}

export function applyLook({ theme, palette, motion }) {
  const look = { theme, palette, motion };
  Object.assign(document.documentElement.dataset, look);
  localStore.set("look", look);
}
