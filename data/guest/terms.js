// SPDX-License-Identifier: GPL-3.0-or-later
// What a game is played under, beside its rules: opening, handicap, match and clock.

import { element } from "./dom.js";
import { _, ngettext } from "./language.js";
import { countSeeds, halfOf, otherSeat, parsePosition } from "./position.js";
import { wordRules } from "./rules.js";
import { nameOf } from "./words.js";

/** @import { State, TimeControl } from "./protocol.js" */

export const MOST_HANDICAP = 16;
const ALL_SEEDS = 64;

/** @type {(wins: number) => string} */
export const wordMatch = (wins) => ngettext("First to %u win", "First to %u wins", wins, wins);

/** @type {(seeds: number) => string} */
export const wordGift = (seeds) => ngettext("You give %d seed", "You give %d seeds", seeds, seeds);

/** @type {(name: string, seeds: number) => string} */
const wordGiftFrom = (name, seeds) =>
  ngettext("%s gives you %d seed", "%s gives you %d seeds", seeds, name, seeds);

/** @param {State} state What its seat gave. 0 unless the game began with all the seeds. */
export function countGift(state) {
  const other = otherSeat(state.seat);
  const [own, theirs] = [state.seat, other].map((seat) => countSeeds(halfOf(state.first, seat)));
  const given = (theirs - own) / 2;
  if (parsePosition(state.first).rules[0] !== "igisoro" || own + theirs !== ALL_SEEDS) return 0;
  return Math.abs(given) > MOST_HANDICAP ? 0 : given;
}

/** @param {State} state */
export function wordHandicap(state) {
  const [given, other] = [countGift(state), otherSeat(state.seat)];
  if (given === 0) return "";
  return given > 0 ? wordGift(given) : wordGiftFrom(nameOf(state, other) || "", -given);
}

/** @type {(time: TimeControl) => string[]} */
export function wordClock({ seconds, increment }) {
  const minutes = seconds / 60;
  // prettier-ignore
  return [
    seconds % 60
      ? ngettext("%d second for each player", "%d seconds for each player", seconds, seconds)
      : ngettext("%d minute for each player", "%d minutes for each player", minutes, minutes),
    ...(increment ? [ngettext("Each move adds %d second", "Each move adds %d seconds", increment, increment)] : []),
  ];
}

/** @param {State} state For someone who has yet to play it. */
export function describeGame(state) {
  const lines = [
    wordRules(parsePosition(state.first).rules),
    state.arrange && _("Each player arranges their own seeds"),
    state.opening && _("Kuvuna: each player opens with two hidden moves"),
    wordHandicap(state),
    state.match && wordMatch(state.match),
    ...(state.clock ? wordClock(state.clock) : []),
  ];
  return element("ul", "terms", ...lines.map((line) => !!line && element("li", "", line)));
}
