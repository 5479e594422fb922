// A published site goes by its maker's name for it. The builder puts the facts in each page.

import { link, playLink } from "./links.js";
import { meta } from "./players/identity.js";

const OURS = "Zebradoodle";
const siteTitle = meta("application-name") ?? OURS;
/** The mode of a site that has only one. It is at the site's own address, and Home is not. */
const onlyMode = meta("only-mode");

export const homeLink = link(onlyMode ? "home/" : "");

// The sketch of a game that is still loading names no mode.
const isOnly = ({ mode = onlyMode }) => Boolean(onlyMode) && mode === onlyMode;

export const titleOf = (view) => (isOnly(view) ? siteTitle : view.title);

export const tabTitle = (...parts) => [...new Set([...parts, siteTitle])].join(" · ");

/** A share text of core's, under the site's name and with its address. `view` is of its game. */
export function signed(text, view) {
  if (!meta("build")) return text;
  const usualName = view && isOnly(view) ? `${OURS} ${view.title}` : OURS;
  const heading = text.replace(usualName, () => siteTitle);
  const hasOwnPage = view?.date && !onlyMode;
  return `${heading}\n\n${hasOwnPage ? `${playLink(view.mode)}/` : link("")}`;
}
