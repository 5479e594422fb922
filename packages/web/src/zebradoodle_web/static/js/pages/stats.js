import { get } from "../api.js";
import { calendar, monthsUpTo } from "../calendar.js";
import { chooseMode } from "../mode-select.js";
import { byId, fill, make } from "../dom.js";
import { distribution, figures } from "../figures.js";
import { asked, keepInAddress } from "../links.js";
import { loadStatus } from "../status.js";
import { attempt } from "../errors.js";
import { onChange, watch } from "../watch.js";

let chosen;
let requests = 0;

function record(id, title, stats) {
  const chart = stats.won
    ? distribution(stats.distribution)
    : make("p.soft", {}, "Your wins will be charted here.");
  return make("section.panel", { id }, make("h2", {}, title), figures(stats), chart);
}

function turnTo(month) {
  keepInAddress("month", month);
  attempt(refresh);
}

const draw = onChange((mode, stats, today) => {
  const focused = document.activeElement.id;
  fill(
    byId("stats"),
    record("dailies", "Dailies", stats),
    make(
      "section.panel.archive",
      {},
      make("h2", {}, "Past dailies"),
      calendar(mode, stats.calendar, today, turnTo),
      make(
        "p.soft",
        {},
        "Play any day you missed, or look back at one. A day played late is outlined, and doesn’t count towards a streak.",
      ),
    ),
    record("practice", "Practice", stats.practice),
  );
  if (focused) byId(focused)?.focus();
});

async function refresh() {
  const request = ++requests;
  const [{ today }, modes] = await Promise.all([loadStatus(), chosen ? null : get("modes")]);
  chosen ??= chooseMode(modes, () => attempt(refresh));
  const months = monthsUpTo(today);
  const month = months.includes(asked("month")) ? asked("month") : months[0];
  const { name } = chosen();
  const stats = await get(`modes/${name}/stats?month=${month}`);
  if (request === requests) draw(name, stats, { date: today.date, number: today.number });
}

watch(refresh);
