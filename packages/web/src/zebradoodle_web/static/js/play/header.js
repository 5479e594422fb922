import { tabTitle, titleOf } from "../brand.js";
import { byId, fill, make } from "../dom.js";
import { number, say } from "../language.js";
import { boardsOf, partsOf } from "./scene.js";

const CORRECTED = say("A dotted tile showed another mark during play. This is its true one.");

const isCorrected = ({ marks, truth }) => truth && `${truth}` !== `${marks}`;

function meter({ value, total, label }) {
  const figure = total === null ? number(value) : `${value}/${total}`;
  return make("span", make("b", { dir: "ltr" }, figure), " ", make("small", label), " ");
}

export function drawHeader(view) {
  const { caption, prompt } = view.scene;
  document.title = tabTitle(titleOf(view), caption[0]);
  byId("title").textContent = titleOf(view);
  byId("hinted").hidden = !view.hints;
  fill(
    byId("edition"),
    caption.map((text, place) => make("span", place > 0 && " · ", text)),
  );
  fill(byId("tally"), partsOf(view, "meter").map(meter));
  const corrected = boardsOf(view)?.grids.some(({ lines }) => lines.some(isCorrected));
  fill(
    byId("prompt"),
    [prompt, corrected && CORRECTED].map((line) => line && make("p", { dir: "auto" }, line)),
  );
}
