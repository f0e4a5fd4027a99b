// SPDX-License-Identifier: GPL-3.0-or-later
// A game's stream of events. It is read with fetch, because EventSource cannot send a token.

import { backOff, isFinal, connection, reportConnection, throwIfRefused } from "./api.js";

/**
 * A game's session, or whatever else follows the events under its `path`.
 * @typedef {Pick<import("./session.js").Session, "path" | "ticket" | "ply" | "left"> &
 *   {accept: (state: any, streamed: boolean, seen?: import("./tickets.js").Seen) => void}} Session
 */

const LEASE_SECONDS = 60;
const FIRST_SILENCE = 12000;
const LONGEST_SILENCE = 40000;

/**
 * Reads one stream to its end.
 * @type {(session: Session, stop: AbortController, hear: (data: string) => void) => Promise<void>}
 */
async function read({ path, ticket, ply }, stop, hear) {
  let watchdog = setTimeout(() => stop.abort(), FIRST_SILENCE);
  try {
    const response = await fetch(`v1/${path}/events?lease=${LEASE_SECONDS}`, {
      headers: {
        ...(ticket.token && { Authorization: `Bearer ${ticket.token}` }),
        "Last-Event-ID": String(ply),
      },
      cache: "no-store",
      signal: stop.signal,
    });
    await throwIfRefused(response);
    const reader = /** @type {ReadableStream} */ (response.body).getReader();
    const decoder = new TextDecoder();
    let unfinished = "";
    for (let chunk; !(chunk = await reader.read()).done;) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => stop.abort(), LONGEST_SILENCE);
      const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
      unfinished = lines.pop() || "";
      for (const line of lines) if (line.startsWith("data:")) hear(line.slice(5));
    }
  } finally {
    clearTimeout(watchdog);
    stop.abort();
  }
}

/**
 * Feeds the session until its screen is left. Rejects if the game or the seat is gone.
 * @param {Session} session
 */
export async function follow(session) {
  let stop = new AbortController();
  let failures = 0;
  let { seen } = session.ticket;
  // After a sleep the old stream may be dead without knowing it.
  const restart = () => stop.abort();
  const hear = (/** @type {string} */ data) => {
    failures = 0;
    reportConnection(session, false);
    session.accept(JSON.parse(data), true, seen);
  };

  connection.addEventListener("wake", restart);
  session.left.addEventListener("abort", restart);
  try {
    while (!session.left.aborted) {
      stop = new AbortController();
      seen = session.ticket.seen;
      await read(session, stop, hear).catch((error) => {
        if (isFinal(error) && !session.left.aborted) throw error;
      });
      // A stream ends with its lease, so only a second end without an event is trouble.
      reportConnection(session, ++failures > 1);
      if (!session.left.aborted) await backOff(failures - 1);
    }
  } finally {
    connection.removeEventListener("wake", restart);
    reportConnection(session, false);
  }
}
