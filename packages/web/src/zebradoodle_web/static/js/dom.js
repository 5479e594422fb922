// Elements are built here, and text only ever becomes text nodes.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/**
 * `tag` may carry classes, as "p.soft" does. A plain object before the children is for `update`.
 */
export function make(tag, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  if (classes.length) element.className = classes.join(" ");
  if (children[0]?.constructor === Object) update(element, children.shift());
  element.append(...present(children));
  return element;
}

/** Sets attributes, and style properties such as `--row`. A function listens to that event. */
export function update(element, attributes) {
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key, value);
    else if (key.startsWith("--")) element.style.setProperty(key, value);
    else set(element, key, value);
  }
}

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
}

/** As `fill`, but an element that stays is not moved, and so keeps its focus and animations. */
export function refill(parent, elements) {
  for (const child of [...parent.children]) if (!elements.includes(child)) child.remove();
  elements.forEach((element, place) => {
    const there = parent.children[place] ?? null;
    if (there !== element) parent.insertBefore(element, there);
  });
}

/** Sets an attribute, or removes it for null, undefined and false. */
export function set(element, key, value) {
  if ((value ?? false) === false) element.removeAttribute(key);
  else if (element.getAttribute(key) !== `${value}`) element.setAttribute(key, value);
}

/** A link for `{label, href}`, and otherwise a button. Either calls `run`, if there is one. */
export function action({ label, href, run, ...attributes }, classes = "") {
  const click = run && ((event) => run(event.currentTarget));
  return href
    ? make(`a.button${classes}`, { href, click, ...attributes }, label)
    : make(`button.button${classes}`, { type: "button", click, ...attributes }, label);
}

/** Resolves once the style sheet called `name` is in use, or can't be fetched. */
export function addStyles(name) {
  const href = new URL(`../css/${name}`, import.meta.url);
  return new Promise((load) => {
    document.head.append(make("link", { rel: "stylesheet", href, load, error: load }));
  });
}

export function wantsMotion() {
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return !still && document.documentElement.dataset.motion !== "off";
}

export function shake(elements) {
  const path = [0, -7, 7, -5, 5, -2, 0].map((x) => ({ transform: `translateX(${x}px)` }));
  if (wantsMotion()) for (const element of elements) element?.animate(path, 380);
}

export const hasTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/** Has `watch` ask the API again, now. */
export const refreshPage = () => dispatchEvent(new Event("zebradoodle:changed"));
