// SPDX-License-Identifier: GPL-3.0-or-later
// The sentences about pits, moves and results. A name of null is the player at this screen.

import { _, ngettext } from "./language.js";
import { countSeeds, halfOf, nearSeat, otherSeat, ownerOf, parsePosition } from "./position.js";

/** @import { Seat, State, Step } from "./protocol.js" */
/** @typedef {string | null} Name */

const LONGEST_IN_SENTENCE = 20;

/** @type {(state: State, seat: Seat) => Name} */
export function fullNameOf(state, seat) {
  const name = seat === "s" ? state.south : state.north;
  if (seat === state.computer_seat) return _("Computer");
  if (state.first_player)
    return name || (seat === state.first_player ? _("Player 1") : _("Player 2"));
  return seat === state.seat ? null : name || _("Other player");
}

/** @param {number} level */
export function wordLevel(level) {
  const names = [_("Beginner"), _("Learner"), _("Skilled"), _("Expert"), _("Champion")];
  return _("Level %d: %s", level, names[level - 1]);
}

/** @type {(state: State, seat: Seat) => Name} For sentences, which must leave room for the board. */
export function nameOf(state, seat) {
  const name = fullNameOf(state, seat);
  if (!name || name.length <= LONGEST_IN_SENTENCE) return name;
  const [first] = name.trim().split(/\s/);
  return first && first.length <= LONGEST_IN_SENTENCE ? first : _("Other player");
}

/** @type {(seeds: number) => string} */
export const wordSeeds = (seeds) => ngettext("%d seed", "%d seeds", seeds, seeds);

/** @type {(name: Name) => string} */
export const wordTurn = (name) => (name ? _("%s’s turn", name) : _("Your turn"));

/** @type {(board: import("./board.js").Board, pit: string, seat?: Seat) => string} */
export function wordUnplayable(board, pit, seat = board.seat) {
  if (ownerOf(pit) !== seat) return _("That pit belongs to the other player.");
  if (board.pits[pit].heap.count === 0) return _("That pit is empty.");
  if (board.rules[0] !== "fuva")
    return _("That pit has only one seed. You need two or more to sow.");
  return Object.entries(board.pits).some(([at, { heap }]) => ownerOf(at) === seat && heap.count > 1)
    ? _("A single seed must wait. Sow from a pit with two or more.")
    : _("A single seed can move only if the next pit is empty.");
}

/** @type {(pit: string, count: (pit: string) => number, isAlone: boolean) => string} */
export function wordPit(pit, count, isAlone) {
  const seeds = count(pit);
  const facing = { 2: "34", 3: "21" }[pit[1]];
  if (!facing || isAlone) return ngettext("%s, %d seed", "%s, %d seeds", seeds, pit, seeds);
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

/** @type {(name: Name, steps: Step[], text?: string) => string} Only its text shows a reverse. */
export function wordMove(name, steps, text = "") {
  const meals = steps.filter((step) => step.kind === "capture");
  const eaten = meals.reduce((sum, meal) => sum + meal.seeds, 0);
  const columns = meals.map((meal) => meal.pit[0]);
  const ends = steps.flatMap((step) =>
    step.kind === "lift" || step.kind === "end" ? step.pit : [],
  );
  return [
    name
      ? _("%s sowed from %s and stopped in %s.", name, ...ends)
      : _("You sowed from %s and stopped in %s.", ...ends),
    /r\d/.test(text) && _("The move used a reverse."),
    ...steps.map((step) => step.kind === "retreat" && wordStep(name, step)),
    eaten > 0 && wordMeal(name, eaten, columns),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @type {(kind: string) => string[]} The question, the plain course and the departure. */
export function wordChoice(kind) {
  if (kind === "reverse") return [_("Reverse and eat, or sow on?"), _("Sow On"), _("Reverse")];
  if (kind === "pass") return [_("Eat these seeds, or pass?"), _("Eat"), _("Pass")];
  return [_("Which way will the seeds go in this game?"), _("Anticlockwise"), _("Clockwise")];
}

/** @param {State} state After kuvuna. */
export function wordFirstMover(state) {
  const name = nameOf(state, parsePosition(state.first).side);
  if (state.lot) {
    return name
      ? _("The lot gave %s the first move.", name)
      : _("The lot gave you the first move.");
  }
  if (state.tournament && state.wins.s + state.wins.n === 0) {
    return name ? _("%s moves first.", name) : _("You move first.");
  }
  return name
    ? _("%s won the last game, and moves first.", name)
    : _("You won the last game, and move first.");
}

/** @type {(state: State) => Seat | null} */
export const winnerOf = ({ result }) => (result === "1-0" ? "s" : result === "0-1" ? "n" : null);

/** @type {(state: State, seat: Seat) => number} With this game's result. */
export const scoreOf = (state, seat) => state.wins[seat] + +(winnerOf(state) === seat);

/** @type {(state: State) => boolean} */
export const isMatchOver = (state) =>
  Math.max(scoreOf(state, "s"), scoreOf(state, "n")) >= (state.match || Infinity);

/** @param {State} state */
export function wordScore(state) {
  const near = nearSeat(state);
  const score = [near, otherSeat(near)].map((seat) => scoreOf(state, seat));
  return isMatchOver(state)
    ? _("The match ended %u–%u.", ...score)
    : _("The score is %u–%u.", ...score);
}

/** @param {State} state */
export function wordResult(state) {
  const seat = winnerOf(state);
  if (!seat) return _("It is a draw.");
  const winner = nameOf(state, seat);
  if (isMatchOver(state)) return winner ? _("%s won the match!", winner) : _("You won the match!");
  return winner ? _("%s won!", winner) : _("You won!");
}

/** @type {(state: State, seat: Seat) => string} */
function wordNoMove(state, seat) {
  const loser = nameOf(state, seat);
  const [game] = parsePosition(state.position).rules;
  if (game === "igisoro") {
    return loser
      ? _("%s has no pit with two seeds or more.", loser)
      : _("You have no pit with two seeds or more.");
  }
  if (countSeeds(halfOf(state.position, seat)) > 0)
    return loser
      ? _("%s has one seed in every pit, so none can move.", loser)
      : _("You have one seed in every pit, so none can move.");
  return loser ? _("%s has no seeds left.", loser) : _("You have no seeds left.");
}

/** @param {State} state */
export function wordEnding(state) {
  const seat = winnerOf(state) === "s" ? "n" : "s";
  const loser = nameOf(state, seat);
  switch (state.ending) {
    case "no-move":
      return wordNoMove(state, seat);
    case "move-limit":
      return parsePosition(state.position).rules[0] === "tsoro"
        ? _("Nobody won in 200 moves.")
        : _("Nobody ate for 100 moves.");
    case "resignation":
      return loser ? _("%s resigned.", loser) : _("You resigned.");
    case "time":
      return loser ? _("%s ran out of time.", loser) : _("You ran out of time.");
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
