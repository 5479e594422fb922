import { openDialog } from "./dialog.js";
import { action, make, set } from "./dom.js";
import { showOutcome } from "./forms.js";

/**
 * A dialog with a form. `main` is the `{label, run}` of its button and of Enter, and `other` is of
 * a second thing to do. `run` is given the form's fields. The dialog shows what it returns or why
 * it failed, and closes if there is nothing to show.
 */
export function openForm(title, content, main, other) {
  const runner = (run) => () =>
    showOutcome(form, async () => {
      set(button, "aria-disabled", true);
      try {
        return (await run(form.elements)) ?? dialog.close("done");
      } finally {
        set(button, "aria-disabled", null);
      }
    });
  const outcome = make("div.outcome.stack", { role: "status" });
  const form = make(
    "form.stack",
    { id: "dialog-form", submit: runner(main.run) },
    content,
    outcome,
  );
  const button = make("button.button.primary", { form: form.id }, main.label);
  const second = other && action({ label: other.label, run: runner(other.run) }, ".danger");
  const dialog = openDialog(title, form, [second, button]);
  return dialog;
}
