// The pictures that go with a list. A phone's are made small here, or a few would fill a request.

import { make } from "../dom.js";

const SIDE = 640;

function drawn(image, side) {
  const scale = Math.min(1, side / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((size) => Math.ceil(size * scale));
  const canvas = make("canvas", { width, height, "aria-hidden": "true" });
  const context = canvas.getContext("2d");
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, width, height);
  return canvas;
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
      const canvas = drawn(image, SIDE);
      const type = file.type === "image/jpeg" ? file.type : "image/webp";
      const data = canvas.toDataURL(type, 0.92).split(",")[1];
      const small = drawn(canvas, 96);
      pictures.set(name, { data, thumbnail: () => drawn(small, 96) });
      image.close();
    }
  }
  return pictures;
}
