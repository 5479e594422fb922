import { get } from "../api.js";
import { calendar, monthsUpTo } from "../calendar.js";
import { modeChooser } from "../mode-select.js";
import { byId, fill, make, refreshPage } from "../dom.js";
import { recordOf } from "../figures.js";
import { asked, keepInAddress } from "../links.js";
import { carryButton } from "../players/carry.js";
import { loadStatus } from "../status.js";
import { say } from "../language.js";
import { onChange, watch } from "../watch.js";

const chosenMode = modeChooser(refreshPage);

const panel = (id, record, more) =>
  make("section.panel", { id }, make("h2", record.heading), recordOf(record), more);

function turnTo(month) {
  keepInAddress("month", month);
  refreshPage();
}

const draw = onChange((mode, stats, today) => {
  const focused = document.activeElement.id;
  fill(
    byId("stats"),
    panel("dailies", stats.page.dailies, carryButton(mode, stats)),
    make(
      "section.panel.archive",
      make("h2", say("Past dailies")),
      calendar(mode, stats.calendar, today, turnTo),
      make(
        "p.soft",
        say(
          "Play any day you missed, or look back at one. A day played late is outlined, and doesn’t count towards a streak.",
        ),
      ),
    ),
    panel("practice", stats.page.practice),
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
