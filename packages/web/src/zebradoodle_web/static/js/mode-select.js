import { ApiError, get } from "./api.js";
import { byId, make } from "./dom.js";
import { option } from "./forms.js";
import { grouped } from "./home/groups.js";
import { say } from "./language.js";
import { asked, keepInAddress } from "./links.js";

/**
 * Offers those of Home's cards that `fit`, in the page's #chooser. Returns a function that
 * resolves to the chosen card. It waits for the cards, so a form can be sent before they arrive.
 * Unless the address names a mode, the first that is `preferred` is chosen.
 */
export function modeChooser(changed, fit = () => true, preferred = () => true) {
  let loading;
  return async () => {
    loading ??= get("home").then(({ cards }) => draw(cards.filter(fit), changed, preferred));
    try {
      return (await loading)();
    } catch (error) {
      loading = null;
      throw error;
    }
  };
}

function draw(modes, changed, preferred) {
  if (!modes.length) {
    const error = say("None of the games here can be used on this page.");
    throw new ApiError({ status: 404, document: { error } });
  }
  const chosen = asked("mode") ?? modes.find(preferred)?.name;
  const change = () => {
    keepInAddress("mode", select.value);
    changed();
  };
  const options = (cards) => cards.map(({ name, title }) => option(name, title, chosen));
  const groups = grouped(modes).map(([label, own]) => make("optgroup", { label }, options(own)));
  const select = make("select", { change }, groups.length > 1 ? groups : options(modes));
  byId("chooser").append(select);
  byId("chooser").hidden = false;
  return () => modes.find((mode) => mode.name === select.value);
}
