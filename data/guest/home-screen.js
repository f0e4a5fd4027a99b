// SPDX-License-Identifier: GPL-3.0-or-later
// The page without a game: invite, find a player, join by code, or continue.

import { go, parseCode, takeSeat } from "./address.js";
import { requestWithRetries, isRefusal } from "./api.js";
import { button, element, set } from "./dom.js";
import { alertLine, form, nameField, playerName, showCard } from "./frame.js";
import { _ } from "./language.js";
import { load, save } from "./storage.js";
import { listTickets, makeKey } from "./tickets.js";
import { wordRefusal } from "./words.js";

const MOST_TICKETS = 4;

/** @returns {string} */
const chosenPreset = () => load("preset") ?? "standard";

function presetField() {
  const presets = {
    standard: [_("Standard"), _("Igisoro at its simplest: sow, relay and eat.")],
    traditional: [_("Traditional"), _("Igisoro with all three traditional rules.")],
    tsoro: [_("Tsoro"), _("Zimbabwe’s game, on seven columns: win all the seeds.")],
  };
  const note = element("p", "dim");
  const choices = Object.entries(presets).map(([id, [name, description]]) => {
    const input = set(element("input"), { type: "radio", name: "preset" });
    input.checked = id === chosenPreset();
    if (input.checked) note.textContent = description;
    input.onchange = () => {
      save("preset", id);
      note.textContent = description;
    };
    return element("label", "", input, element("span", "button", name));
  });
  const legend = element("legend", "", _("Rules"));
  return element("fieldset", "field", legend, element("div", "presets", ...choices), note);
}

function codeForm() {
  const input = set(element("input", "code-entry"), {
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });
  const error = alertLine();
  const open = () => {
    const code = parseCode(input.value);
    if (code) go(code);
    else error.textContent = _("This is not a game’s code or link. A code has six letters.");
  };
  const field = element("label", "field", _("Code or Link"), input);
  return form("by-code", open, field, element("button", "button", _("Join")), error);
}

/** @param {import("./tickets.js").Ticket} ticket */
export function continueButton(ticket) {
  const { code, player, opponent } = ticket;
  const names = [player || _("You"), opponent || _("Other player")];
  const node = button(_("Continue"), () => takeSeat(ticket, !!parseCode(location.href)), "resume");
  node.append(
    element("small", "", typeof opponent === "string" ? _("%s against %s", ...names) : code),
  );
  return node;
}

/** @type {(left: AbortSignal, pairing: boolean) => Promise<void>} */
async function openGame(left, pairing) {
  const [name, id] = [playerName(), chosenPreset()];
  /** @type {{presets: {id: string, position: string}[]}} */
  const { presets } = await requestWithRetries(left, "presets");
  const position = presets.find((preset) => preset.id === id)?.position;
  // The key belongs to this tab, so that two tabs can find each other.
  if (pairing && history.state?.preset !== id)
    history.replaceState({ preset: id, key: makeKey() }, "");
  const body = { name, position, key: pairing ? history.state.key : undefined };
  const { code, token } = await requestWithRetries(
    left,
    pairing ? "pairings" : "games",
    { body },
    isRefusal,
  );
  history.replaceState(null, "");
  takeSeat({ code, token, pairing });
}

/** @param {AbortSignal} left */
export function showHome(left) {
  let opening = false;
  showCard(() => {
    const error = alertLine();
    const open = async (/** @type {boolean} */ pairing) => {
      if (opening) return;
      opening = true;
      actions.classList.add("working");
      await openGame(left, pairing).catch((refusal) => (error.textContent = wordRefusal(refusal)));
      actions.classList.remove("working");
      opening = false;
    };
    const actions = element(
      "div",
      "stack",
      button(_("Invite a Friend"), () => open(false), "suggested"),
      button(_("Find a Player"), () => open(true)),
    );
    const unfinished = listTickets().filter((ticket) => !ticket.over);
    return [
      ...unfinished.slice(0, MOST_TICKETS).map(continueButton),
      nameField(),
      presetField(),
      actions,
      error,
      codeForm(),
    ];
  });
}
