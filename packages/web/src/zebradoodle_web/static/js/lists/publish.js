// The form that makes a list's site, and hands it over as a zip file.

import { get, post } from "../api.js";
import { openDialog } from "../dialog.js";
import { action, fill, make } from "../dom.js";
import { chooseFile, field } from "../forms.js";
import { say } from "../language.js";
import { link } from "../links.js";

const PINK = "#ff7aa8";
const LOGO_SIDE = 512;
const ASK_EVERY = 500; // milliseconds

/** Whatever picture the browser can show, as a small PNG in base64. An SVG runs no script here. */
async function asPng(file) {
  const image = new Image();
  image.src = await new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(reader.result);
    reader.readAsDataURL(file);
  });
  await image.decode();
  const sides = [image.naturalWidth || LOGO_SIDE, image.naturalHeight || LOGO_SIDE];
  const [width, height] = sides.map((side) => Math.ceil((LOGO_SIDE * side) / Math.max(...sides)));
  const canvas = make("canvas", { width, height });
  const pen = Object.assign(canvas.getContext("2d"), { imageSmoothingQuality: "high" });
  pen.drawImage(image, 0, 0, width, height);
  return canvas.toDataURL().split(",")[1];
}

/** `chosen.logo` follows it. */
function logoChooser(chosen, fail) {
  const buttons = make("div.buttons");
  const show = (logo) => {
    chosen.logo = logo;
    const src = logo ? `data:image/png;base64,${logo}` : null;
    fill(
      buttons,
      logo && make("img.site-logo", { src, alt: say("Logo") }),
      action({ label: say("Choose a logo"), run: () => chooseFile("image/*", take) }, ".small"),
      logo && action({ label: say("Remove"), run: () => show(null) }, ".small"),
    );
  };
  const unreadable = say("The logo can’t be read. Save it as a PNG, JPEG, GIF or WebP picture.");
  const take = (file) => asPng(file).then(show, () => fail(unreadable));
  show(chosen.logo);
  return make("fieldset.field", {}, make("legend", {}, say("Logo")), buttons);
}

export async function openPublishing(name, listTitle) {
  const route = `lists/${encodeURIComponent(name)}/site`;
  const chosen = await get(route);
  if (document.getElementById("publish")) return;
  const text = { autocomplete: "off", spellcheck: "false" };
  const title = make("input", { ...text, dir: "auto", maxlength: 60, placeholder: listTitle });
  const colour = make("input.site-colour", { type: "color", value: chosen.colour || PINK });
  const address = make("input", { ...text, type: "url", dir: "ltr", value: chosen.address });
  title.value = chosen.title;
  const outcome = make("div.outcome", { role: "status" });

  function tell(state, ...content) {
    outcome.dataset.state = state;
    button.ariaDisabled = state === "working";
    fill(outcome, ...content);
    outcome.scrollIntoView({ block: "nearest" });
  }

  async function follow(begin) {
    if (outcome.dataset.state === "working") return;
    const [doing, bar] = [make("p", {}, say("Working…")), make("progress")];
    bar.ariaLabel = say("Building the site");
    tell("working", doing, bar);
    try {
      let build = await begin();
      while (build.doing) {
        const values = { step: build.done + 1, steps: build.steps, doing: build.doing };
        const line = say("Step {step:,} of {steps:,}: {doing}", values);
        if (doing.textContent !== line) doing.textContent = line;
        Object.assign(bar, { max: build.steps, value: build.done });
        await new Promise((resolve) => setTimeout(resolve, ASK_EVERY));
        build = await get(`${route}/progress`);
      }
      finish(build.notes);
    } catch (error) {
      tell("failed", make("p", {}, error.message));
    }
  }

  function finish(notes) {
    const file = `${name}-site.zip`;
    const again = make("a", { href: link(`api/${route}/zip`), download: file }, file);
    const next = say("The site is ready. Unzip it, and upload all its files to any file host.");
    const told = notes.map((note) => make("p.soft", {}, note));
    tell("done", make("p", {}, next), again, told);
    // If the form was closed and opened again, the open one hands the file over.
    if (form.isConnected || !document.getElementById("publish")) again.click();
  }

  const submit = (event) => {
    event.preventDefault();
    const fields = { title: title.value, logo: chosen.logo, address: address.value };
    follow(() => post(route, { ...fields, colour: colour.value === PINK ? "" : colour.value }));
  };
  const fail = (reason) =>
    outcome.dataset.state === "working" || tell("failed", make("p", {}, reason));
  const form = make(
    "form",
    { id: "publish", novalidate: "", submit },
    make("p.soft", {}, say("Anyone with the site’s link can play, and can find its answers.")),
    field(say("Title"), title),
    make("div.pair", {}, logoChooser(chosen, fail), field(say("Colour"), colour)),
    field(say("Its address, if you know it"), address),
    make("p.soft", {}, say("A link’s preview needs the address to be sure of its picture.")),
    outcome,
  );
  const button = make("button.button.primary", { form: "publish" }, say("Download the site"));
  openDialog(say("Publish"), form, [button]);
  if (chosen.building) follow(() => get(`${route}/progress`));
}
