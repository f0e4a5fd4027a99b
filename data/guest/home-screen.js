// SPDX-License-Identifier: GPL-3.0-or-later
// The page without a game: start one, join by code, or continue.

import { codeInAddress, go, goHome, parseCode, takeSeat } from "./address.js";
import { requestWithRetries, isRefusal } from "./api.js";
import { chosenGame, gameFields } from "./choices.js";
import { button, element, openDialog, set } from "./dom.js";
import { alertLine, form, nameField, playerName, showCard } from "./frame.js";
import { _ } from "./language.js";
import { parsePosition } from "./position.js";
import { wordRules } from "./rules.js";
import { listTickets, makeKey } from "./tickets.js";
import { wordLevel, wordRefusal } from "./words.js";

const MOST_TICKETS = 4;
/** @type {Intl.DateTimeFormatOptions} */
const WHEN = { day: "numeric", month: "numeric", hour: "2-digit", minute: "2-digit" };

function codeForm(typed = "") {
  const input = set(element("input", "code-entry"), {
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
    value: typed,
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

/** @param {string} typed It can be corrected. */
export function showWrongCode(typed) {
  showCard(() => [
    set(element("h2", "", wordRefusal({ code: "not-found" })), { role: "alert" }),
    element("p", "", _("Check the code, or ask your friend for a new one.")),
    codeForm(typed),
    button(_("New Game"), goHome),
  ]);
}

/** @param {import("./tickets.js").Ticket} ticket */
function wordPlayers({ player, opponent, pairing, friend, computer }) {
  if (friend) return _("Two Players on This Phone");
  if (computer) return _("Against the computer, level %d", computer);
  if (typeof opponent === "string")
    return _("%s against %s", player || _("You"), opponent || _("Other player"));
  return pairing ? _("Looking for a player") : _("Waiting for your friend");
}

/** @param {import("./tickets.js").Ticket} ticket */
export function continueButton(ticket) {
  const { code, friend, seen, time } = ticket;
  const facts = [
    code,
    seen && wordRules(parsePosition(seen.position).rules),
    seen && seen.isOwnTurn && !friend && _("Your turn"),
    time && new Date(time).toLocaleString(undefined, WHEN),
  ];
  const node = button(_("Continue"), () => takeSeat(ticket, !!codeInAddress()), "resume");
  node.append(
    element("small", "", wordPlayers(ticket)),
    element("small", "", facts.filter(Boolean).join(" · ")),
  );
  return node;
}

/** @typedef {{pairing?: boolean, computer?: number, isShared?: boolean}} Opponent Empty to invite. */

/** @type {(left: AbortSignal, opponent: Opponent) => Promise<void>} */
async function openGame(left, { pairing, computer, isShared }) {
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
  const body = { name: playerName(), position, ...terms, key, computer };
  const { code, token } = await requestWithRetries(
    left,
    pairing ? "pairings" : "games",
    { body },
    isRefusal,
  );
  const join = { body: { name: "", key: makeKey(), protocol: 2 } };
  const friend = isShared && (await requestWithRetries(left, `games/${code}/join`, join)).token;
  history.replaceState(null, "");
  takeSeat({ code, token, friend, pairing });
}

/** @param {(computer: number) => void} choose */
function askLevel(choose) {
  openDialog(
    _("Play the Computer"),
    ...[1, 2, 3, 4, 5].map((level) => button(wordLevel(level), () => choose(level))),
    button(_("Cancel"), () => {}),
  );
}

/** @param {AbortSignal} left */
export function showHome(left) {
  let opening = false;
  showCard(() => {
    const error = alertLine();
    const open = async (/** @type {Opponent} */ opponent) => {
      if (opening) return;
      opening = true;
      actions.classList.add("working");
      await openGame(left, opponent).catch((refusal) => (error.textContent = wordRefusal(refusal)));
      actions.classList.remove("working");
      opening = false;
    };
    const actions = element(
      "div",
      "stack opponents",
      button(_("Invite a Friend"), () => open({}), "suggested"),
      button(_("Find a Player"), () => open({ pairing: true })),
      button(_("Play the Computer"), () => askLevel((computer) => open({ computer }))),
      button(_("Two Players on This Phone"), () => open({ isShared: true })),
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
