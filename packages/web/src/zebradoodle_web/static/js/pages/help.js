import { get } from "../api.js";
import { modeChooser } from "../mode-select.js";
import { action, byId, fill, make } from "../dom.js";
import { playLink } from "../links.js";
import { ruleCard } from "../rules.js";
import { loadStatus } from "../status.js";
import { attempt } from "../errors.js";
import { say } from "../language.js";

const chosenMode = modeChooser(() => attempt(draw));

async function draw() {
  const card = await get(`modes/${(await chosenMode()).name}/rules`);
  if (card.name !== (await chosenMode()).name) return;
  byId("many-boards").hidden = !((await chosenMode()).boards > 1);
  const play = action({ label: say("Play today’s"), href: playLink(card.name) }, ".primary");
  fill(byId("rules"), make("section.panel", make("h2", card.title), ruleCard(card), play));
}

attempt(() => Promise.all([draw(), loadStatus()]));
