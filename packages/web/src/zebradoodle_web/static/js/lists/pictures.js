// The pictures that go with a list. A phone's are made small here, or a few would fill a request.

import { make } from "../dom.js";
import { dataUrlOf } from "../forms.js";

const SIDE = 640;
const LOGO_SIDE = 512;

/** `image` with `side` as its longer side. An SVG may have no size of its own. */
function drawn(image, side) {
  const sides = [image.width || side, image.height || side];
  const [width, height] = sides.map((size) => Math.ceil((size * side) / Math.max(...sides)));
  const canvas = make("canvas", { width, height, "aria-hidden": "true" });
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return canvas;
}

const shrunk = (image, side) => drawn(image, Math.min(side, Math.max(image.width, image.height)));

/** Whatever picture the browser can show, as a PNG in base 64. An SVG runs no script here. */
export async function readLogo(file) {
  const image = make("img", { src: await dataUrlOf(file) });
  await image.decode();
  return drawn(image, LOGO_SIDE).toDataURL().split(",")[1];
}

/** Resolves to a map from each file's name to its `data` in base 64, and a `thumbnail` maker. */
export async function readPictures(files) {
  const pictures = new Map();
  for (const file of files) {
    const name = file.name.toLowerCase();
    const image = await createImageBitmap(file).catch(() => null);
    // A byte that is no picture has the preview say so.
    if (!image) pictures.set(name, { data: "AA==" });
    else {
      const canvas = shrunk(image, SIDE);
      const type = file.type === "image/jpeg" ? file.type : "image/webp";
      const data = canvas.toDataURL(type, 0.92).split(",")[1];
      const small = shrunk(canvas, 96);
      pictures.set(name, { data, thumbnail: () => shrunk(small, 96) });
      image.close();
    }
  }
  return pictures;
}
