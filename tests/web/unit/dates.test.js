import assert from "node:assert/strict";
import { test } from "node:test";

import { longDate } from "../../../packages/web/src/zebradoodle_web/static/js/dates.js";

test("no time zone shifts a date", () => {
  for (const zone of ["Pacific/Honolulu", "Pacific/Kiritimati"]) {
    process.env.TZ = zone;
    assert.match(longDate("2026-03-01"), /^(March 1,|1 March) 2026$/);
  }
});
