const PATHS = {
  back: "M9 5.5 3 12l6 6.5h12v-13zM12 9.5l5 5m0-5-5 5",
  close: "M6 6l12 12M18 6 6 18",
  enter: "M20 5v6a3 3 0 0 1-3 3H4m5-5-5 5 5 5",
  flame: "M13 2c-1 4 1 6 2 8l2.5-3c1.5 2 3 5 3 8a8.5 7 0 0 1-17 0c0-2 .5-4 2-6l2 2.5C7 7 9 4 13 2z",
  help: "M8 8.5c0-5.5 8.5-5.5 8.5 0 0 3.5-4.5 3-4.5 7M12 20v.1",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  menu: "M4 6.5q8-1.5 16 0M4 12q8 1.5 16 0M4 18q8-1.5 16 0",
  more: "M5 12h.6m6.1 0h.6m6.1 0h.6",
  next: "m9 5 7 7-7 7",
  previous: "m15 5-7 7 7 7",
  tick: "m4 13 5.5 6Q13 10 20 5",
};

export function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

export function icon(name) {
  const svg = shape("svg", { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": true });
  svg.append(shape("path", { d: PATHS[name] }));
  return svg;
}
