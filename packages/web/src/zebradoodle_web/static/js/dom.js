// Elements are built here, and text only ever becomes text nodes.

export const byId = (id) => document.getElementById(id);

const present = (children) => children.flat(2).filter((child) => child || child === 0);

/** `tag` may carry classes, as "p.soft" does. A function in `attributes` listens to that event. */
export function make(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  if (classes.length) element.className = classes.join(" ");
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key, value);
    else if (key.startsWith("--")) element.style.setProperty(key, value);
    else set(element, key, value);
  }
  element.append(...present(children));
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...present(children));
}

/** Sets an attribute, or removes it for null, undefined and false. */
export function set(element, key, value) {
  if ((value ?? false) === false) element.removeAttribute(key);
  else if (element.getAttribute(key) !== `${value}`) element.setAttribute(key, value);
}

/** A link for `{label, href}`, and otherwise a button. Either calls `run`, if there is one. */
export function action({ label, href, run }, classes = "") {
  const click = run && ((event) => run(event.currentTarget));
  return href
    ? make(`a.button${classes}`, { href, click }, label)
    : make(`button.button${classes}`, { type: "button", click }, label);
}

/** Resolves once the style sheet at `href` is in use, or can't be fetched. */
export function addStyles(href) {
  return new Promise((load) => {
    document.head.append(make("link", { rel: "stylesheet", href, load, error: load }));
  });
}

export const hasTouchScreen = () => matchMedia("(pointer: coarse)").matches;

/** Has `watch` ask the API again, now. */
export const refreshPage = () => dispatchEvent(new Event("zebradoodle:changed"));
