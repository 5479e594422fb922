// A published site goes by its maker's name for it. The builder puts the facts in each page.

import { link, playLink } from "./links.js";
import { meta } from "./players/identity.js";

const OURS = "Zebradoodle";
const siteTitle = meta("application-name") ?? OURS;
/** The mode of a site that has only one. It is at the site's own address, and Home is not. */
export const onlyMode = meta("only-mode");

export const homeLink = link(onlyMode ? "home/" : "");

// The sketch of a game that is still loading names no mode.
const isOnly = ({ mode = onlyMode }) => Boolean(onlyMode) && mode === onlyMode;

export const titleOf = (view) => (isOnly(view) ? siteTitle : view.title);

export const tabTitle = (...parts) => [...new Set([...parts, siteTitle])].join(" · ");

/** Such a site does not count its days from our first. */
export const hasOwnName = siteTitle !== OURS;

const withAddress = (text, address = link("")) => (meta("build") ? `${text}\n\n${address}` : text);

/** A game's share text, under the site's name and with its address. */
export function gameShare(view) {
  const text = view.share.replace(isOnly(view) ? `${OURS} ${view.title}` : OURS, () => siteTitle);
  return withAddress(text, view.date && !onlyMode ? `${playLink(view.mode)}/` : undefined);
}

/** The same for Home's, whose first line names the day. */
export const dayShare = ({ share, date }) =>
  withAddress(hasOwnName ? share.replace(/.*/, () => `${siteTitle} ${date}`) : share);
