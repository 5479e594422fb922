import { byId, make } from "./dom.js";
import { asked, keepInAddress } from "./links.js";

/** Offers `modes` in the page's #chooser. Returns a function that gives the chosen one. */
export function chooseMode(modes, changed) {
  const change = () => {
    keepInAddress("mode", select.value);
    changed();
  };
  const options = modes.map(({ name, title }) =>
    make("option", { value: name, selected: name === asked("mode") }, title),
  );
  const select = make("select", { change }, options);
  byId("chooser").querySelector("select")?.remove();
  byId("chooser").append(select);
  byId("chooser").hidden = false;
  return () => modes.find((mode) => mode.name === select.value);
}
