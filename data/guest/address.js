// SPDX-License-Identifier: GPL-3.0-or-later
// Codes, links and the browser's history.

import { keep, recall } from "./tickets.js";

const CODE = /^[BCDFHJKMNPRSTWXYZ]{6}(?![A-Z\d])/;
/** Spaces, dashes, and the invisible marks in which messaging apps wrap copied text. */
const SPACING = /%20|[\s\u2000-\u206f-]/g;

/** @type {(text: string) => string | undefined} Reads a code, or a link even at the end of a sentence. */
export function parseCode(text) {
  const path = text
    .replace(/.*?:\/\/[^/?#]*/, "")
    .replace(/[?#].*/, "")
    .replace(/\/[^\w/]*$/, "");
  const last = path.replace(/.*\//, "").toUpperCase();
  const found = CODE.exec(last) || CODE.exec(last.replace(SPACING, ""));
  return found ? found[0] : undefined;
}

/** What follows the page's folder, whose own name may look like a code. */
export const lastSegment = () => location.pathname.replace(/.*\//, "");

export const codeInAddress = () => parseCode(lastSegment());

/** @type {(code: string) => string} */
export const linkTo = (code) => new URL(code, location.href).href;

/** @type {(host: string) => boolean} Whether a link to it works only on the same network. */
export const isPrivate = (host) =>
  /^(10|127|192\.168|169\.254|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/.test(host) ||
  /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])(\.\d+)+$/.test(host) ||
  /^\[(::1\]|f[cde]\w\w:)|^[^.:]+$|\.(local|localhost|lan|internal|home\.arpa)$/.test(host);

/** @type {(path: string, state?: object | null, replace?: boolean) => void} */
export function go(path, state = null, replace = false) {
  history[replace ? "replaceState" : "pushState"](state, "", path);
  dispatchEvent(new Event("popstate"));
}

export const goHome = () => go("./");

/** @type {(code: string, entry: string, news?: object) => void} `entry` is a name's token, or empty. */
export const goToTournament = (code, entry, news) => go(code, { ...news, entry }, true);

/** @param {import("./session.js").Session} session */
export function leaveGame({ state, ticket }) {
  if (state.tournament) goToTournament(state.tournament, ticket.token, { leftGame: ticket.code });
  else goHome();
}

/**
 * The history entry says which seat is this tab's, and outlives a reload even without storage.
 * @type {(ticket: import("./tickets.js").Ticket, replace?: boolean) => void}
 */
export function takeSeat(ticket, replace) {
  const { code, token, friend, pairing } = ticket;
  keep(recall(ticket));
  go(code, { code, token, friend, pairing }, replace);
}
