// The form that makes a list's site, and hands it over as a zip file.

import { get, post } from "../api.js";
import { action, byId, fill, make } from "../dom.js";
import { openForm } from "../form-dialog.js";
import { chooseFile, field, showOutcome } from "../forms.js";
import { say } from "../language.js";
import { link } from "../links.js";
import { readLogo } from "./pictures.js";

const PINK = "#ff7aa8";
const ASK_EVERY = 500; // milliseconds

/** `chosen.logo` follows it. */
function logoChooser(chosen) {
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
  const fail = () => showOutcome(byId("publish"), () => Promise.reject(new Error(unreadable)));
  const take = (file) => readLogo(file).then(show, fail);
  show(chosen.logo);
  return make("fieldset.field", make("legend", say("Logo")), buttons);
}

export async function openPublishing(name, listTitle) {
  const route = `lists/${encodeURIComponent(name)}/site`;
  const chosen = await get(route);
  if (byId("publish")) return;
  const text = { autocomplete: "off", spellcheck: "false" };
  const title = make("input", { ...text, dir: "auto", maxlength: 60, placeholder: listTitle });
  const colour = make("input.site-colour", { type: "color", value: chosen.colour || PINK });
  const address = make("input", { ...text, inputmode: "url", dir: "ltr", value: chosen.address });
  title.value = chosen.title;

  async function follow(begin) {
    const [doing, bar] = [make("p", say("Working…")), make("progress")];
    bar.ariaLabel = say("Building the site");
    fill(dialog.querySelector(".outcome"), doing, bar);
    let build = await begin();
    while (build.doing) {
      const values = { step: build.done + 1, steps: build.steps, doing: build.doing };
      const line = say("Step {step:,} of {steps:,}: {doing}", values);
      if (doing.textContent !== line) doing.textContent = line;
      Object.assign(bar, { max: build.steps, value: build.done });
      await new Promise((resolve) => setTimeout(resolve, ASK_EVERY));
      build = await get(`${route}/progress`);
    }
    const file = `${name}-site.zip`;
    const again = make("a", { href: link(`api/${route}/zip`), download: file }, file);
    // If the form was closed and opened again, the open one hands the file over.
    if (dialog.isConnected || !byId("publish")) again.click();
    const next = say("The site is ready. Unzip it, and upload all its files to any file host.");
    return [next, again, build.notes.map((note) => make("p.soft", note))];
  }

  const run = () => {
    const fields = { title: title.value, logo: chosen.logo, address: address.value };
    return follow(() =>
      post(route, { ...fields, colour: colour.value === PINK ? "" : colour.value }),
    );
  };
  const content = [
    make("p.soft", say("Anyone with the site’s link can play, and can find its answers.")),
    field(say("Title"), title),
    make("div.pair", logoChooser(chosen), field(say("Colour"), colour)),
    field(say("Its address, if you know it"), address),
    make("p.soft", say("A link’s preview needs the address to be sure of its picture.")),
  ];
  const dialog = openForm(say("Publish"), content, { label: say("Download the site"), run });
  dialog.id = "publish";
  if (chosen.building) showOutcome(dialog, () => follow(() => get(`${route}/progress`)));
}
