import { make } from "./dom.js";

/** `classes` are added to "data". `bodies` is one `tbody`, or a list of them. */
export function dataTable(classes, headings, bodies) {
  const head = headings.map((heading) => make("th", { scope: "col" }, make("bdi", heading)));
  return make(`table.data${classes}`, make("thead", make("tr", head)), bodies);
}
