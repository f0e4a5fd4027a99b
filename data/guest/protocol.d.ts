// SPDX-License-Identifier: GPL-3.0-or-later
// The replies that docs/protocol.md describes.

export type Seat = "s" | "n";

export interface State {
  code: string;
  version: number;
  position: string;
  from: number;
  moves: string[];
  turn: Seat | null;
  playable: string[];
  result: "*" | "1-0" | "0-1" | "1/2-1/2";
  ending: null | "no-move" | "move-limit" | "resignation" | "agreement" | "abandoned";
  south: string;
  north: string | null;
  seat: Seat;
  present: Record<Seat, boolean>;
  claim_in: number | null;
  draw_offer: Seat | null;
  rematch_offer: Seat | null;
  next: string | null;
  wins: Record<Seat, number>;
}

export type Step =
  | { kind: "lift" | "relay"; pit: string; seeds: number }
  | { kind: "sow"; pits: string[] }
  | { kind: "capture"; pit: string; pits: string[]; seeds: number }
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

export interface PlayedMove {
  seat: Seat;
  before: string;
  steps: Step[];
  after: string;
}
