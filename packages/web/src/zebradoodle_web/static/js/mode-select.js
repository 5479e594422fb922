import { byId, make } from "./dom.js";
import { grouped } from "./home/groups.js";
import { asked, keepInAddress } from "./links.js";

/** Offers Home's cards in the page's #chooser. Returns a function that gives the chosen one. */
export function chooseMode(modes, changed) {
  const change = () => {
    keepInAddress("mode", select.value);
    changed();
  };
  const option = ({ name, title }) =>
    make("option", { value: name, selected: name === asked("mode") }, title);
  const groups = grouped(modes).map(([label, own]) => make("optgroup", { label }, own.map(option)));
  const select = make("select", { change }, groups.length > 1 ? groups : modes.map(option));
  byId("chooser").querySelector("select")?.remove();
  byId("chooser").append(select);
  byId("chooser").hidden = false;
  return () => modes.find((mode) => mode.name === select.value);
}
