import { make } from "../dom.js";

const PIECES = 70;
const LASTS = 2600;
const between = (low, high) => low + Math.random() * (high - low);

export function confetti() {
  const sky = make("div.confetti", { "aria-hidden": true });
  document.body.append(sky);
  for (let index = 0; index < PIECES; index += 1) {
    const [x, spin] = [between(-50, 50), between(-900, 900)];
    const at = (share, y) => `translate(${x * share}vw, ${y}vh) rotate(${spin * share}deg)`;
    const flight = [
      { transform: at(0, 0), easing: "cubic-bezier(.1, .8, .4, 1)" },
      { transform: at(0.7, -between(35, 95)), offset: 0.35, easing: "ease-in" },
      { transform: at(1, 8) },
    ];
    sky.appendChild(make("i")).animate(flight, { duration: between(0.6, 1) * LASTS, fill: "both" });
  }
  setTimeout(() => sky.remove(), LASTS);
}
