import { make } from "../../dom.js";
import { shape } from "../../icons.js";

const MARGIN = 12;

export function drawOutline({ shapes, alt }) {
  const points = shapes.flat();
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const least = points.reduce((low, point) => Math.min(low, point[axis]), Infinity);
    const most = points.reduce((high, point) => Math.max(high, point[axis]), 0);
    return [least - MARGIN, most - least + 2 * MARGIN];
  });
  const viewBox = `${left} ${top} ${width} ${height}`;
  const svg = shape("svg", { role: "img", "aria-label": alt, viewBox });
  svg.append(shape("path", { d: shapes.map((each) => `M${each.join(" ")}Z`).join("") }));
  return make("div.picture.outline", svg);
}

/** In an `img`, an SVG can run no script and fetch nothing. */
export function drawPicture({ url, alt }) {
  return make("div.picture", make("img", { src: url, alt, draggable: "false" }));
}
