// SPDX-License-Identifier: GPL-3.0-or-later
// Requests over a connection that may fail at any moment. Addresses are relative to the page.

const TIME_OUT = 12000;
const LONGEST_PAUSE = 5000;

/** The server's own "no", as opposed to a failure of the connection. */
class Refusal extends Error {
  /** @param {number} status @param {string} code */
  constructor(status, code) {
    super(code);
    this.status = status;
    this.code = code;
  }
}

/**
 * Emits "wake" when a dead connection may work again, and "change" when `isDown` changes.
 * @type {EventTarget} A node, since an old iPhone cannot make a bare one.
 */
export const connection = document.createElement("span");
/** @type {Set<unknown>} */
const troubles = new Set();

export const isDown = () => troubles.size > 0;

/** @type {(source: unknown, down: boolean) => void} */
export function reportConnection(source, down) {
  if (down) troubles.add(source);
  else troubles.delete(source);
  connection.dispatchEvent(new Event("change"));
}

const wake = () => connection.dispatchEvent(new Event("wake"));
addEventListener("online", wake);
document.addEventListener("visibilitychange", () => document.hidden || wake());

/** @type {(failures: number) => Promise<void>} */
export function backOff(failures) {
  // Chance keeps a whole class from coming back at the same instant.
  const pause = Math.min(LONGEST_PAUSE, 300 * 2 ** failures) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => {
    const done = () => {
      clearTimeout(timer);
      connection.removeEventListener("wake", done);
      resolve();
    };
    const timer = setTimeout(done, pause);
    connection.addEventListener("wake", done);
  });
}

/** @param {Response} response */
export async function throwIfRefused(response) {
  if (response.ok) return;
  // A proxy's error page is not the server's word, and throws as a failure of the connection.
  const { error } = await response.json();
  if (typeof error !== "string" || response.status === 408) throw new Error("No answer");
  throw new Refusal(response.status, error);
}

/** @type {(error: unknown) => error is Refusal} */
export const isRefusal = (error) => error instanceof Refusal;

/** @type {(error: unknown) => boolean} Whether asking again later cannot help. */
export const isFinal = (error) => isRefusal(error) && error.status < 429;

/**
 * With `isFile`, the path names one of the page's own files instead of a route.
 * @typedef {{method?: string, token?: string, body?: object, isFile?: boolean}} Options
 */

/** @type {(path: string, options?: Options) => Promise<any>} */
export async function request(path, { method, token, body, isFile } = {}) {
  const timeOut = new AbortController();
  const timer = setTimeout(() => timeOut.abort(), TIME_OUT);
  try {
    const response = await fetch(`${isFile ? "guest" : "v1"}/${path}`, {
      method: method || (body ? "POST" : "GET"),
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body && { "Content-Type": "application/json" }),
      },
      body: body && JSON.stringify(body),
      cache: isFile ? "default" : "no-store",
      signal: timeOut.signal,
    });
    await throwIfRefused(response);
    return await response.json();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Repeats a request until it is answered, or fails in a way that `givesUp` accepts.
 * Once `left` is aborted it never settles, which ends the work of a screen that is gone.
 * @type {(left: AbortSignal, path: string, options?: Options,
 *   givesUp?: (error: unknown) => boolean) => Promise<any>}
 */
export async function requestWithRetries(left, path, options, givesUp = isFinal) {
  const attempt = Symbol();
  for (let failures = 0; !left.aborted; failures++) {
    try {
      const reply = await request(path, options);
      reportConnection(attempt, false);
      if (!left.aborted) return reply;
    } catch (error) {
      if (left.aborted) break;
      reportConnection(attempt, !givesUp(error));
      if (givesUp(error)) throw error;
      await backOff(failures);
    }
  }
  reportConnection(attempt, false);
  return new Promise(() => {});
}
