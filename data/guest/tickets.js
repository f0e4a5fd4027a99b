// SPDX-License-Identifier: GPL-3.0-or-later
// The seats that this browser holds. Each has a record of its own, so two tabs never share one.

import { load, loadAll, save } from "./storage.js";

/**
 * @typedef {object} Ticket
 * @property {string} code
 * @property {string} token
 * @property {string} [friend] The other seat's token, when both players share the phone
 * @property {import("./protocol.js").Seat} [preparer] Then, the seat whose `half` is kept
 * @property {number} [computer] Its level, if it is the opponent
 * @property {boolean} [pairing] Whether it came from "Find a Player"
 * @property {{ply: number, move: string}} [unsent] A move that the server has not confirmed
 * @property {Half} [half] The set-up, until both halves have been shown
 * @property {string | null} [player]
 * @property {string | null} [opponent]
 * @property {string} [tournament] The code of the one that the game is part of
 * @property {boolean} [over]
 * @property {boolean} [cancelled] Until the server has heard so
 * @property {Seen} [seen]
 * @property {number} [time]
 */

/**
 * How far the game had come when the server last spoke.
 * @typedef {{version: number, ply: number, position: string, isOwnTurn: boolean}} Seen
 */

/**
 * @typedef {object} Half
 * @property {import("./protocol.js").Seeds} [seeds] As they are arranged
 * @property {string[]} [moves] Of kuvuna; absent while arranging
 * @property {boolean} [isFinal] Whether it is to be sent
 */

const LIFETIME = 30 * 24 * 3600 * 1000;

const nameOf = (/** @type {Ticket} */ { code, token }) => `game:${code}:${token}`;

/** @type {(ticket: Ticket) => void} */
export const keep = (ticket) => save(nameOf(ticket), { ...ticket, time: Date.now() });

/** @type {(ticket: Ticket) => void} */
export const forget = (ticket) => save(nameOf(ticket), null);

/** @type {(ticket: Ticket) => Ticket} */
export const recall = (ticket) => load(nameOf(ticket)) || ticket;

/** @type {(code?: string) => Ticket[]} The newest first. */
export function listTickets(code = "") {
  for (const old of loadAll("game:")) if (Date.now() - old.time > LIFETIME) forget(old);
  const held = loadAll(`game:${code}`).filter(({ cancelled }) => !cancelled);
  return held.sort((a, b) => b.time - a.time);
}

/** @returns {Ticket[]} */
export const listCancelled = () => loadAll("game:").filter(({ cancelled }) => cancelled);

/** Lets a request for a seat be repeated. crypto.randomUUID needs https. */
export const makeKey = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) =>
    part.toString(16).padStart(8, "0"),
  ).join("");
