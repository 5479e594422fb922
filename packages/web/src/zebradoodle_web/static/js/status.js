// What every page needs to know: the date, the settings, and what is allowed here.

import { get } from "./api.js";
import { followLanguage } from "./language.js";
import { asked, keepInAddress } from "./links.js";
import { localStore } from "./browser-storage.js";

// A cookie has it by now, and an address with the token might be shared or bookmarked.
if (asked("token")) keepInAddress("token", null);

export async function loadStatus() {
  const status = await get("status");
  applyLook(status.settings);
  followLanguage(status.settings.language);
  await followPlayer(status);
  return { ...status, midnight: Date.now() + 1000 * status.today.seconds_left };
}

let playerId;
let presence;

async function followPlayer(status) {
  const { role, player, players } = status;
  // Another tab has switched. All that this one shows is someone else's.
  if (playerId && playerId !== player?.id) location.reload();
  playerId = player?.id;
  if (role === "host" || role === "guest" || players.length > 1) {
    presence ??= await import("./players/presence.js");
  }
  presence?.showPresence(status);
}

export function applyLook({ theme, palette, motion }) {
  const look = { theme, palette, motion };
  Object.assign(document.documentElement.dataset, look);
  localStore.set("look", look);
}

export function wantsMotion() {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return !still && document.documentElement.dataset.motion !== "off";
}
