import { ApiError, post } from "../api.js";
import { action, byId } from "../dom.js";
import { say } from "../language.js";
import { onSubmit, showOutcome } from "../forms.js";
import { meta, nextPlayer } from "../players/identity.js";

/** This page stands in for the one at its address, which a reload now brings. */
async function join(fields) {
  await post("players", fields);
  nextPlayer(null);
  location.reload();
  return say("You are in.");
}

// This is a guest's own address: theirs in another browser, or passed on to a classmate.
if (meta("guest")) {
  const label = say("I am {name}", { name: meta("guest") });
  byId("by-name").before(action({ label, href: `${location.href.split("#")[0]}&resume` }));
}

/** Whoever gives a name that is taken, or much like one, may be that player on a new device. */
async function joinAs(name, sure) {
  try {
    return await join({ name, sure });
  } catch (error) {
    const cause = error instanceof ApiError && error.document.error_code;
    if (cause) byId("by-code").closest("details").open = true;
    if (cause !== "name-is-similar") throw error;
    const run = () => showOutcome(byId("by-name"), () => joinAs(name, true));
    const label = say("I am someone else: join as {name}", { name });
    return [error.message, action({ label, run })];
  }
}

onSubmit(byId("by-name"), ({ name }) => joinAs(name.value, false));
onSubmit(byId("by-code"), ({ code }) => join({ code: code.value }));
