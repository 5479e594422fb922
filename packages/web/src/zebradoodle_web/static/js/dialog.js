import { action, make } from "./dom.js";
import "./double-click.js";
import { icon } from "./icons.js";
import { say } from "./language.js";

let opened = 0;

export function iconButton(name, label, click, more) {
  const attributes = { type: "button", "aria-label": label, title: label, click, ...more };
  return make("button.icon-button", attributes, icon(name));
}

/** A modal dialog, which leaves the page when it is closed. */
export function openDialog(title, content, buttons = []) {
  const id = `dialog-${++opened}`;
  // Nothing that acts has the focus, since a stray Enter may still be on its way.
  const body = make("div.dialog-body.stack", { tabindex: 0, autofocus: "" }, content);
  let pressedOutside = false;
  const dialog = make(
    "dialog",
    {
      "aria-labelledby": id,
      close: () => dialog.remove(),
      pointerdown: (event) => (pressedOutside = event.target === dialog),
      // Closing any sooner would let the tap's own click through, to whatever is beneath.
      click: (event) => pressedOutside && event.target === dialog && dialog.close(),
    },
    make(
      "div.dialog-head.spread",
      make("h2", { id }, title),
      iconButton("close", say("Close"), () => dialog.close()),
    ),
    body,
    buttons.length > 0 && make("div.dialog-foot.buttons", buttons),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A column of `action`s, after anything `above`. Each closes the dialog before it runs. */
export function openMenu(title, entries, above) {
  const button = ({ run, style, ...entry }) =>
    action({ ...entry, run: run && (() => (dialog.close(), run())) }, style);
  const dialog = openDialog(title, [above, entries.filter(Boolean).map(button)]);
  return dialog;
}

/** Resolves to whether the player pressed the button that says `label`. */
export function confirmed(title, text, label, style = ".danger") {
  const dialog = openDialog(title, make("p", text), [
    action({ label: say("Cancel"), run: () => dialog.close() }),
    action({ label, run: () => dialog.close("yes") }, style),
  ]);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
