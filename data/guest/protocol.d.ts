// SPDX-License-Identifier: GPL-3.0-or-later
// The replies that docs/protocol.md describes.

export type Seat = "s" | "n";

/** By pit. One that is left out is empty. */
export type Seeds = Record<string, number>;

export interface TimeControl {
  seconds: number;
  increment: number;
}

export interface State {
  code: string;
  version: number;
  first: string;
  position: string;
  from: number;
  moves: string[];
  turn: Seat | null;
  playable: string[];
  result: "*" | "1-0" | "0-1" | "1/2-1/2";
  ending: null | "no-move" | "move-limit" | "resignation" | "agreement" | "abandoned" | "time";
  south: string;
  north: string | null;
  seat: Seat;
  present: Record<Seat, boolean>;
  claim_in: number | null;
  draw_offer: Seat | null;
  rematch_offer: Seat | null;
  next: string | null;
  wins: Record<Seat, number>;
  computer?: number;
  computer_seat?: Seat;
  /** Added by the page, when both players share the phone. */
  first_player?: Seat;
  opening?: "kuvuna";
  arrange?: true;
  openings?: Record<Seat, { seeds: Seeds; moves: string[] } | null>;
  lot?: boolean;
  match?: number;
  clock?: TimeControl;
  time_left?: Record<Seat, number>;
  clock_starts_in?: number | null;
  tournament?: string;
}

export type Step =
  | { kind: "lift" | "relay"; pit: string; seeds: number }
  | { kind: "sow"; pits: string[] }
  | { kind: "capture"; pit: string; pits: string[]; seeds: number; off?: true }
  | { kind: "retreat"; pits: string[]; seeds: number }
  | { kind: "end"; pit: string; stop: string };

export interface Choice {
  kind: "reverse" | "pass" | "clockwise";
  pit: string;
  seeds: number;
}

export interface Draft {
  steps: Step[];
  choice?: Choice;
  move?: string;
}

export interface HalfDraft {
  steps: Step[];
  position: string;
  playable: string[];
}

export interface Opening extends Record<Seat, PlayedMove[]> {
  start: string;
}

export interface PlayedMove {
  seat: Seat;
  before: string;
  steps: Step[];
  after: string;
}

export interface Entrant {
  id: number;
  name: string;
  rank: number;
  points: number;
  tie_break: number;
  left: boolean;
  taken: boolean;
}

export interface Tournament {
  code: string;
  title: string;
  round: number;
  rounds: number;
  finished: boolean;
  players: Entrant[];
  player: number | null;
  bye: boolean;
  pair: null | {
    id: number;
    board: number;
    opponent: number;
    first: boolean;
    place: "phones" | "board" | "screen";
    game: string | null;
    result: null | "win" | "loss" | "draw" | "not-played";
  };
}
