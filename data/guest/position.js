// SPDX-License-Identifier: GPL-3.0-or-later
// Reads a position's text, for showing it.

/** @import { Seat, Seeds } from "./protocol.js" */
/** @typedef {ReturnType<typeof parsePosition>} Position */

export const COLUMNS = "abcdefgh";

/** @param {string} text */
export function parsePosition(text) {
  const [rules, board, side] = text.split(" ");
  const rows = board.split("/").map((row) => row.split(","));
  /** @type {Seeds} */
  const seeds = {};
  rows.forEach((row, i) => row.forEach((count, j) => (seeds[COLUMNS[j] + (4 - i)] = +count)));
  return {
    rules: rules.split("+"),
    columns: rows[0].length,
    seeds,
    side: /** @type {Seat} */ (side),
  };
}

/** @type {(pit: string) => Seat} */
export const ownerOf = (pit) => (+pit[1] <= 2 ? "s" : "n");

/** @type {(position: string, seat: Seat) => Seeds} */
export function halfOf(position, seat) {
  const { seeds } = parsePosition(position);
  for (const pit in seeds) if (ownerOf(pit) !== seat) delete seeds[pit];
  return seeds;
}

/** @type {(seeds: Seeds) => number} */
export const countSeeds = (seeds) => Object.values(seeds).reduce((sum, count) => sum + count, 0);

/** @type {(seat: Seat) => Seat} */
export const otherSeat = (seat) => (seat === "s" ? "n" : "s");

/** @type {(state: {seat: Seat | null}) => Seat} A watcher has no seat, and sits behind South. */
export const nearSeat = ({ seat }) => seat || "s";
