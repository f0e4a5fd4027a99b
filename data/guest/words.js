// SPDX-License-Identifier: GPL-3.0-or-later
// The sentences about pits, moves and results. A name of null is the player at this screen.

import { _, ngettext } from "./language.js";
import { otherSeat, parsePosition } from "./position.js";

/** @import { Seat, State, Step } from "./protocol.js" */
/** @typedef {string | null} Name */

/** @type {(state: State, seat: Seat) => Name} */
export const nameOf = (state, seat) =>
  seat === state.seat ? null : (seat === "s" ? state.south : state.north) || _("Other player");

/** @type {(seeds: number) => string} */
export const wordSeeds = (seeds) => ngettext("%d seed", "%d seeds", seeds, seeds);

/** @type {(name: Name) => string} */
export const wordTurn = (name) => (name ? _("%s’s turn", name) : _("Your turn"));

/** @type {(pit: string, count: (pit: string) => number) => string} */
export function wordPit(pit, count) {
  const seeds = count(pit);
  const facing = { 2: "34", 3: "21" }[pit[1]];
  if (!facing) return ngettext("%s, %d seed", "%s, %d seeds", seeds, pit, seeds);
  return ngettext(
    "%s, %d seed, facing %s with %d and %s with %d",
    "%s, %d seeds, facing %s with %d and %s with %d",
    seeds,
    ...[pit, pit[0] + facing[0], pit[0] + facing[1]].flatMap((each) => [each, count(each)]),
  );
}

/** @type {(name: Name, seeds: number, columns: string[]) => string} */
function wordMeal(name, seeds, columns) {
  const values = [...(name ? [name] : []), seeds, columns.join(", ")];
  // prettier-ignore
  if (columns.length > 1) {
    return name
      ? ngettext("%s ate %d seed from columns %s.", "%s ate %d seeds from columns %s.", seeds, ...values)
      : ngettext("You ate %d seed from columns %s.", "You ate %d seeds from columns %s.", seeds, ...values);
  }
  // prettier-ignore
  return name
    ? ngettext("%s ate %d seed from column %c.", "%s ate %d seeds from column %c.", seeds, ...values)
    : ngettext("You ate %d seed from column %c.", "You ate %d seeds from column %c.", seeds, ...values);
}

/** @type {(name: Name, step: Step) => string} Empty if the step needs no words. */
export function wordStep(name, step) {
  if (step.kind === "capture") return wordMeal(name, step.seeds, [step.pit[0]]);
  if (step.kind === "retreat") return _("Passed: the seeds of %s retreat to %s.", ...step.pits);
  return step.kind === "lift" ? _("Tap the board to skip.") : "";
}

/** @type {(name: Name, steps: Step[]) => string} */
export function wordMove(name, steps) {
  const meals = steps.filter((step) => step.kind === "capture");
  const eaten = meals.reduce((sum, meal) => sum + meal.seeds, 0);
  const columns = meals.map((meal) => meal.pit[0]);
  if (eaten > 0) return wordMeal(name, eaten, columns);
  const ends = steps.flatMap((step) =>
    step.kind === "lift" || step.kind === "end" ? step.pit : [],
  );
  return name
    ? _("%s sowed from %s and stopped in %s.", name, ...ends)
    : _("You sowed from %s and stopped in %s.", ...ends);
}

/** @type {(kind: string) => string[]} The question, the plain course and the departure. */
export function wordChoice(kind) {
  if (kind === "reverse") return [_("Reverse and eat, or sow on?"), _("Sow On"), _("Reverse")];
  if (kind === "pass") return [_("Eat these seeds, or pass?"), _("Eat"), _("Pass")];
  return [_("Which way will the seeds go in this game?"), _("Anticlockwise"), _("Clockwise")];
}

/** @type {(state: State) => Seat} */
export const winnerOf = (state) => (state.result === "1-0" ? "s" : "n");

/** @param {State} state */
export function wordResult(state) {
  if (state.result === "1/2-1/2") return _("It is a draw.");
  const winner = nameOf(state, winnerOf(state));
  return winner ? _("%s won!", winner) : _("You won!");
}

/** @param {State} state */
export function wordEnding(state) {
  const loser = nameOf(state, otherSeat(winnerOf(state)));
  const tsoro = parsePosition(state.position).rules[0] === "tsoro";
  switch (state.ending) {
    case "no-move":
      if (tsoro) return loser ? _("%s has no seeds left.", loser) : _("You have no seeds left.");
      return loser
        ? _("%s has no pit with two seeds or more.", loser)
        : _("You have no pit with two seeds or more.");
    case "move-limit":
      return tsoro ? _("Nobody won in 200 moves.") : _("Nobody ate for 100 moves.");
    case "resignation":
      return loser ? _("%s resigned.", loser) : _("You resigned.");
    case "agreement":
      return _("Both players agreed.");
    default:
      return _("The game was abandoned.");
  }
}

/** @param {any} refusal */
export function wordRefusal({ code }) {
  if (code === "not-found") return _("No game has this code.");
  if (code === "full") return _("This game already has two players.");
  if (code === "bad-name") return _("The server does not accept this name. Try a shorter one.");
  if (code === "bad-token") return _("The server does not know you as a player of this game.");
  return _("The server is busy. Try again later.");
}
