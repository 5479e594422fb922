import { post } from "../api.js";
import { byId, make } from "../dom.js";
import { say } from "../language.js";
import { onSubmit } from "../forms.js";

/** This page stands in for the one at its address, which a reload now brings. */
async function join(fields) {
  await post("players", fields);
  location.reload();
  return make("p", {}, say("You are in."));
}

onSubmit(byId("by-name"), ({ name }) => join({ name: name.value }));
onSubmit(byId("by-code"), ({ code }) => join({ code: code.value }));
