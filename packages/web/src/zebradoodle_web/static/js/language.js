// The player's language. `say` and `sayCount` take literal English, which is how the texts are
// found for the catalogues. Each is a whole sentence, with values such as {name} or {count:,}.

import { localStore } from "./browser-storage.js";
import { languages } from "./languages.js";

const ENGLISH = { language: "en", direction: "ltr", messages: {} };
const WORDED_ATTRIBUTES = ["alt", "aria-label", "placeholder", "title"];
const browser = globalThis.navigator?.languages ?? [];

/** The catalogues that would suit a tag such as zh-CN, the closest first. Core has the same order. */
function codesFor(tag) {
  try {
    const given = new Intl.Locale(tag.replaceAll("_", "-"));
    const { script, region } = given.maximize();
    const code = (...subtags) => [given.language, ...subtags].filter(Boolean).join("_");
    // zh_TW is no catalogue for zh-Hans-TW.
    const regional = new Intl.Locale(given.language, { region }).maximize().script === script;
    const closest = [code(given.script, given.region), code(script, region)];
    return [...closest, ...(regional ? [code(region)] : []), code(script), code()];
  } catch {
    // It is no tag, such as the setting "auto".
    return [];
  }
}

/** The code of the first language that there is, in the order that the manual gives. */
export function choose({ available, forced, usual }, setting, asked) {
  const codes = [forced, setting, usual, ...asked].filter(Boolean).flatMap(codesFor);
  return codes.find((code) => code === "en" || available.includes(code)) ?? "en";
}

// The setting is in the save, which may be slow to answer, so the browser keeps a copy.
const wanted = choose(languages, localStore.get("language"), browser);
const catalogue =
  wanted === "en"
    ? ENGLISH
    : (await import(`../locale/${wanted}.js`).catch(() => ({ default: ENGLISH }))).default;

/** The code of the language that the page is in. */
export const { language } = catalogue;
const tag = language.replaceAll("_", "-");
/** For `Intl`: the browser's own kind of that language, with the digits that tiles have. */
export const locale = `${browser.find((each) => new RegExp(`^${tag}(-[A-Z]{2})?$`).test(each)) ?? tag}-u-nu-latn`;

export const number = (value) => value.toLocaleString(locale);

const lookUp = (text) =>
  Object.hasOwn(catalogue.messages, text) ? catalogue.messages[text] : undefined;

function filled(text, values) {
  return text.replace(/\{(\w+)(:,)?\}/g, (_, name, grouped) => {
    const value = grouped ? number(values[name]) : values[name];
    // A word of another direction must not drag its neighbours along.
    return catalogue.direction === "rtl" && !grouped ? `\u2068${value}\u2069` : value;
  });
}

export function say(text, values = {}) {
  return filled(lookUp(text) ?? text, values);
}

/** `values.count` chooses the form. */
export function sayCount(one, many, values) {
  const { count } = values;
  const forms = lookUp(one);
  if (forms === undefined) return filled(count === 1 ? one : many, values);
  const form = catalogue.plurals[count < 200 ? count : 100 + (count % 100)];
  return filled([forms].flat()[form] ?? [forms].flat().at(-1), values);
}

/** Loads the page again if the player's `setting` calls for another language. */
export function followLanguage(setting) {
  localStore.set("language", setting);
  // Where the browser keeps nothing, the page would come back as it is, again and again.
  const kept = localStore.get("language") === setting;
  if (kept && choose(languages, setting, browser) !== wanted) location.reload();
}

/** A page arrives in English, with no player's text in it. Each _("text") was a whole node. */
function translatePage() {
  const worded = (text) => {
    const english = text.trim().replace(/\s+/g, " ");
    return lookUp(english) === undefined ? text : text.replace(text.trim(), () => lookUp(english));
  };
  Object.assign(document.documentElement, { lang: tag, dir: catalogue.direction });
  // What follows is the site's name.
  document.title = document.title.replace(/^.*?(?= · )/, worded);
  for (const element of document.body.querySelectorAll(":not([translate=no])")) {
    for (const name of WORDED_ATTRIBUTES.filter((each) => element.hasAttribute(each))) {
      element.setAttribute(name, worded(element.getAttribute(name)));
    }
    for (const node of element.childNodes) {
      if (node.nodeType === Node.TEXT_NODE) node.data = worded(node.data);
    }
  }
}

if (language !== "en") translatePage();
