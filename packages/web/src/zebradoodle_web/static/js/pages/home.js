import { call, get } from "../api.js";
import { dayShare, hasOwnName, onlyMode } from "../brand.js";
import { localStore } from "../browser-storage.js";
import { share } from "../copy.js";
import { byId, fill, make } from "../dom.js";
import { attempt, showLoss } from "../errors.js";
import { card } from "../home/card.js";
import { grouped } from "../home/groups.js";
import { number, say, sayCount } from "../language.js";
import { showNotice } from "../notices.js";
import { loadStatus } from "../status.js";
import { toast } from "../toast.js";
import { onChange, watch } from "../watch.js";
import { dateText } from "../dates.js";

// More modes than this need a search, and a pack of more that are all unplayed starts folded.
const FEW = 8;
const MOVED = {
  pinned: say("Pinned to the top"),
  hidden: say("Hidden, at the foot of this page"),
  listed: say("Back in its usual place"),
};

const search = byId("search");
let cards = [];
let shareText = null;
let matches = null; // the names that the search has found

function group([heading, own], index, all) {
  const drawn = own.map((each) => card(each, move));
  const list = make("ul.cards", drawn);
  const hidden = own[0].place === "hidden";
  if (all.length === 1 && !hidden) return [make("h2.unseen", heading), list];
  const chosen = localStore.get(`group:${heading}`);
  const theirs = own.some((each) => each.own || each.own_list);
  const usually = !hidden && (index === 0 || theirs || own.length <= FEW);
  const open = Boolean(search.value) || (chosen ?? usually);
  const titles = own.map(({ title }, at) => [at > 0 && " · ", make("bdi", title)]);
  const summary = make(
    "summary",
    { click: () => search.value || localStore.set(`group:${heading}`, !details.open) },
    make("h2", heading),
    make("span.soft", sayCount("{count:,} mode", "{count:,} modes", { count: own.length })),
    make("span.titles.soft", { "aria-hidden": true }, titles),
  );
  const details = make("details.group", { open: open && "" }, summary, list);
  return details;
}

const drawCards = onChange((found) => {
  fill(byId("cards"), grouped(found).map(group));
});

function draw() {
  const found = cards.filter(({ name }) => matches?.includes(name) ?? true);
  drawCards(found, Boolean(search.value));
  search.hidden = cards.length <= FEW;
  const told = found.length
    ? sayCount("{count:,} mode found.", "{count:,} modes found.", { count: found.length })
    : say("No mode matches.");
  byId("found").textContent = search.value ? told : "";
}

function show(home) {
  const day = dateText(home.date, { weekday: "long", day: "numeric", month: "long" });
  cards = home.cards;
  byId("today").textContent = hasOwnName ? day : `${day} · #${number(home.number)}`;
  byId("progress").textContent = home.progress;
  byId("more-games").textContent = home.more_games ?? "";
  byId("more-games").hidden = !home.more_games;
  shareText = home.share && dayShare(home);
  byId("share-day").hidden = !shareText;
  draw();
}

function move(name, place) {
  attempt(async () => {
    show(await call("PUT", `modes/${name}/place`, { place }));
    toast(MOVED[place]);
    // The card has been drawn again elsewhere, and the focus follows it.
    document.querySelector(`details[open] [data-mode="${name}"] .icon-button`)?.focus();
  }, say("The mode has not been moved yet."));
}

async function find() {
  const text = search.value;
  const found = text ? await get(`modes?${new URLSearchParams({ search: text })}`) : null;
  if (text !== search.value) return;
  matches = found?.map(({ name }) => name);
  draw();
}

byId("share-day").addEventListener("click", () => share(shareText, byId("shared")));
search.addEventListener("input", () => attempt(find));

watch(async () => {
  const [status, home] = await Promise.all([loadStatus(), get("home")]);
  show(home);
  byId("own-words").hidden = !status.allowed.includes("lists");
  byId("coaching").hidden =
    !status.allowed.includes("coach") || status.role === "guest" || Boolean(onlyMode);
  home.problems.forEach((problem, index) => showNotice(`plugin-${index}`, problem));
  showLoss(home, status);
  showNotice("backup-error", home.backup_error);
});
