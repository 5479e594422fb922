import assert from "node:assert/strict";
import { test } from "node:test";

import {
  afterKey,
  BACKSPACE,
  keysBetween,
} from "../../../packages/web/src/zebradoodle_web/static/js/play/spelling.js";

const keyboard = { spellings: { e: "E", E: "E", É: "É" } };

test("a key types its symbol, up to the width", () => {
  assert.deepEqual(afterKey(["E"], "e", keyboard, 2), ["E", "E"]);
  assert.deepEqual(afterKey(["E", "E"], "e", keyboard, 2), ["E", "E"]);
});

test("an accent joins the letter before it", () => {
  assert.deepEqual(afterKey(["E"], "\u0301", keyboard, 1), ["É"]);
});

test("a character with no key is refused", () => {
  assert.equal(afterKey([], "4", keyboard, 5), null);
});

test("an edit of the text becomes keys", () => {
  assert.deepEqual(keysBetween("CAT", "COW"), [BACKSPACE, BACKSPACE, "O", "W"]);
});
