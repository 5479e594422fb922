// The coach's review of the game that has just ended.

import { get } from "../api.js";
import { report } from "../coach/report.js";
import { openDialog } from "../dialog.js";
import { fill, make } from "../dom.js";
import { say } from "../language.js";

export async function openReview(view) {
  const summary = make("div", { role: "status" }, make("p", say("The coach is thinking…")));
  const details = make("div.report");
  openDialog(say("Review"), [summary, details]);
  try {
    const review = await get(`games/${view.id}/review`);
    fill(summary, make("p.standing", review.summary));
    fill(details, report(review));
  } catch (error) {
    fill(summary, make("p", error.message));
  }
}
