// SPDX-License-Identifier: GPL-3.0-or-later
// The page without a game: invite, find a player, join by code, or continue.

import { go, parseCode, takeSeat } from "./address.js";
import { requestWithRetries, isRefusal } from "./api.js";
import { chosenGame, gameFields } from "./choices.js";
import { button, element, set } from "./dom.js";
import { alertLine, form, nameField, playerName, showCard } from "./frame.js";
import { _ } from "./language.js";
import { listTickets, makeKey } from "./tickets.js";
import { wordRefusal } from "./words.js";

const MOST_TICKETS = 4;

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
  const { preset, handicap, terms } = chosenGame();
  const query = `protocol=2&handicap=${pairing ? 0 : handicap}`;
  /** @type {{presets: {id: string, position: string}[]}} */
  const { presets } = await requestWithRetries(left, `presets?${query}`);
  const { position } = presets.find(({ id }) => id === preset) || {};
  // The key belongs to this tab, so that two tabs can find each other.
  const wish = JSON.stringify([preset, terms]);
  if (pairing && (history.state || {}).wish !== wish)
    history.replaceState({ wish, key: makeKey() }, "");
  const key = pairing ? history.state.key : undefined;
  const body = { name: playerName(), position, ...terms, key };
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
      ...gameFields(),
      actions,
      error,
      codeForm(),
    ];
  });
}
