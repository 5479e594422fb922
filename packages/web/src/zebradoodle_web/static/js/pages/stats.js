import { get } from "../api.js";
import { calendar, monthsUpTo } from "../calendar.js";
import { modeChooser } from "../mode-select.js";
import { byId, fill, make, refreshPage } from "../dom.js";
import { distribution, figures } from "../figures.js";
import { asked, keepInAddress } from "../links.js";
import { carriedNote } from "../players/carry.js";
import { loadStatus } from "../status.js";
import { say } from "../language.js";
import { onChange, watch } from "../watch.js";

const chosenMode = modeChooser(refreshPage);

function record(id, title, stats, { more_is_better }, note) {
  const chart = Object.values(stats.distribution).some(Boolean)
    ? distribution(stats.distribution, more_is_better)
    : make(
        "p.soft",
        {},
        more_is_better
          ? say("Your scores will be charted here.")
          : say("Your wins will be charted here."),
      );
  return make(
    "section.panel",
    { id },
    make("h2", {}, title),
    figures(stats, more_is_better),
    chart,
    note,
  );
}

function turnTo(month) {
  keepInAddress("month", month);
  refreshPage();
}

const draw = onChange((mode, stats, today) => {
  const focused = document.activeElement.id;
  fill(
    byId("stats"),
    record("dailies", say("Dailies"), stats, mode, carriedNote(mode, stats)),
    make(
      "section.panel.archive",
      {},
      make("h2", {}, say("Past dailies")),
      calendar(mode, stats.calendar, today, turnTo),
      make(
        "p.soft",
        {},
        say(
          "Play any day you missed, or look back at one. A day played late is outlined, and doesn’t count towards a streak.",
        ),
      ),
    ),
    record("practice", say("Practice"), stats.practice, mode),
  );
  if (focused) byId(focused)?.focus();
});

async function refresh() {
  const [{ today }, mode] = await Promise.all([loadStatus(), chosenMode()]);
  const months = monthsUpTo(today);
  const month = months.includes(asked("month")) ? asked("month") : months[0];
  const stats = await get(`modes/${mode.name}/stats?month=${month}`);
  draw(mode, stats, { date: today.date, number: today.number });
}

watch(refresh);
