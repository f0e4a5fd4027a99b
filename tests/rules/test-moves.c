/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every rule as "position + move = position". Rows run from 4 down to 1. */

#include "support/igi-test-positions.h"

typedef struct
{
  const char *name;
  const char *before;
  const char *move;
  const char *after;
} Played;

typedef struct
{
  const char *name;
  const char *position;
  const char *move;
  IgiFault fault;
} Refused;

typedef struct
{
  const char *name;
  const char *position;
  IgiResult result;
} Judged;

static const Played played[] = {
  { "sow/ends-in-an-empty-pit",
    "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 s 0", "a1",
    "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,1,1,0,0,0,0,0 n 1" },
  { "sow/turns-the-corner",
    "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,3,0 s 0", "g1",
    "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,1,1/0,0,0,0,0,0,0,1 n 1" },
  { "sow/north-goes-anticlockwise",
    "igisoro 0,3,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0 n 0", "b4",
    "igisoro 1,0,0,0,0,0,0,0/1,1,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0 s 1" },
  { "sow/does-not-skip-the-first-pit",
    "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/16,0,0,0,0,0,0,0 s 0", "a1",
    "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,1,1,1,1,1,1,1/1,1,1,1,1,1,1,1 n 1" },
  { "relay/from-an-occupied-pit",
    "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,1,0,0,0,0,0 s 0", "a1",
    "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,1,0,1,1,0,0,0 n 1" },
  { "relay/onto-its-own-seeds",
    "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/17,0,0,0,0,0,0,0 s 0", "a1",
    "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,2,0,2,0,2,0,2/2,1,2,0,2,0,2,0 n 1" },
  { "capture/restarts-the-clock",
    "igisoro 0,0,1,0,0,0,0,0/0,0,2,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 7", "e2",
    "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,1,3,2,0,0,0,0/0,0,0,0,0,0,0,0 n 0" },
  { "capture/by-north",
    "igisoro 0,0,0,0,0,0,0,0/0,0,0,2,0,1,0,0/0,0,0,0,0,2,0,0/0,0,0,0,0,1,0,0 n 7", "d3",
    "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,2,3,1,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0 s 0" },
  { "capture/needs-the-outer-pit",
    "igisoro 0,0,0,0,0,0,0,0/0,0,2,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0", "e2",
    "igisoro 0,0,0,0,0,0,0,0/0,0,2,0,0,0,0,0/1,1,0,1,0,0,0,0/0,0,0,0,0,0,0,0 n 1" },
  { "capture/needs-the-inner-pit",
    "igisoro 0,0,2,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0", "e2",
    "igisoro 0,0,2,0,0,0,0,0/0,0,0,0,0,0,0,0/1,1,0,1,0,0,0,0/0,0,0,0,0,0,0,0 n 1" },
  { "capture/needs-an-occupied-landing",
    "igisoro 0,0,1,0,0,0,0,0/0,0,1,0,0,0,0,0/0,0,0,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0", "e2",
    "igisoro 0,0,1,0,0,0,0,0/0,0,1,0,0,0,0,0/0,0,1,1,0,0,0,0/0,0,0,0,0,0,0,0 n 1" },
  { "capture/not-from-the-outer-row",
    "igisoro 0,0,1,0,0,0,0,0/0,0,1,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,1,0,0,0,0,0 s 0", "a1",
    "igisoro 0,0,1,0,0,0,0,0/0,0,1,0,0,0,0,0/0,0,0,0,0,0,0,0/0,1,0,1,1,0,0,0 n 1" },
  { "capture/sows-from-the-first-pit",
    "igisoro 0,0,1,0,0,0,0,0/0,0,2,0,0,0,0,0/0,0,1,0,1,0,2,0/0,0,0,0,0,0,0,0 s 0", "g2",
    "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,1,3,0,1,2,0,0/0,0,0,0,0,0,0,0 n 0" },
  { "capture/twice", "igisoro 0,0,1,1,0,0,0,0/0,0,1,2,0,0,0,0/0,0,1,1,0,2,0,0/0,0,0,0,0,0,0,0 s 0",
    "f2", "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,1,3,0,3,0,0,0/1,0,0,0,0,0,0,0 n 0" },
  { "lap/sows-from-the-capturing-lap",
    "igisoro+lap 0,0,1,0,0,0,0,0/0,0,2,0,0,0,0,0/0,0,1,0,1,0,2,0/0,0,0,0,0,0,0,0 s 0", "g2",
    "igisoro+lap 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,1,3,2,0,1,0,0/0,0,0,0,0,0,0,0 n 0" },
  { "reverse/from-a1",
    "igisoro+reverse 0,1,0,0,0,0,0,0/0,1,0,0,0,0,0,0/0,1,0,0,0,0,0,0/2,0,0,0,0,0,0,0 s 0", "a1r1",
    "igisoro+reverse 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,2,0,0,0,0,0,0/0,1,1,0,0,0,0,0 n 0" },
  { "reverse/from-h1",
    "igisoro+reverse 1,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0/0,0,0,0,0,0,0,8 s 0", "h1r1",
    "igisoro+reverse 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,1,1/1,1,1,1,1,1,1,0 n 0" },
  { "reverse/from-g2",
    "igisoro+reverse 1,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0/1,0,0,0,0,0,10,0/0,0,0,0,0,0,0,0 s 0", "g2r1",
    "igisoro+reverse 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,1,1,0,1/1,1,1,1,1,1,1,1 n 0" },
  { "reverse/from-b2",
    "igisoro+reverse 0,0,0,1,0,0,0,0/0,0,0,1,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,0,0,0,0,0 s 0", "b2r1",
    "igisoro+reverse 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,0,1,2,0,0,0,0/1,0,0,0,0,0,0,0 n 0" },
  { "reverse/is-optional",
    "igisoro+reverse 0,0,0,1,0,0,0,0/0,0,0,1,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,0,0,0,0,0 s 0", "b2",
    "igisoro+reverse 0,0,0,1,0,0,0,0/0,0,0,1,0,0,0,0/1,0,0,1,0,0,0,0/1,0,0,0,0,0,0,0 n 1" },
  { "reverse/a-relay",
    "igisoro+reverse 0,0,0,0,1,0,0,0/0,0,0,0,1,0,0,0/0,2,0,2,1,0,0,0/0,0,0,0,0,0,0,0 s 0", "d2r2",
    "igisoro+reverse 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,1,3,1,2,0,0,0/0,0,0,0,0,0,0,0 n 0" },
  { "reverse/captured-seeds",
    "igisoro+reverse 0,0,0,1,1,0,0,0/0,0,0,2,1,0,0,0/0,2,0,1,1,0,0,0/0,0,0,0,0,0,0,0 s 0", "b2r1r2",
    "igisoro+reverse 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,0,2,3,2,0,0,0/1,0,0,0,0,0,0,0 n 0" },
  { "reverse/onto-its-own-seed",
    "igisoro+reverse 0,0,1,0,0,0,0,0/0,0,1,0,0,0,0,0/0,17,0,0,0,0,0,0/0,0,0,0,0,0,0,0 s 0", "b2r1",
    "igisoro+reverse 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/3,0,3,0,2,0,2,0/1,2,0,2,0,2,0,2 n 0" },
  { "pass/retreats-and-is-no-capture",
    "igisoro+pass 0,0,1,0,0,0,0,0/0,0,2,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 7", "e2p1",
    "igisoro+pass 0,0,3,0,0,0,0,0/0,0,0,0,0,0,0,0/1,1,0,1,0,0,0,0/0,0,0,0,0,0,0,0 n 8" },
  { "pass/is-optional",
    "igisoro+pass 0,0,1,0,0,0,0,0/0,0,2,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 7", "e2",
    "igisoro+pass 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,1,3,2,0,0,0,0/0,0,0,0,0,0,0,0 n 0" },
  { "traditional/pass-then-reverse",
    "igisoro+reverse+pass+lap 0,1,0,0,1,0,0,0/0,1,0,0,1,0,0,0/0,2,0,2,1,0,0,0/0,0,0,0,0,0,0,0 s 0",
    "d2p1r2",
    "igisoro+reverse+pass+lap 0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,0,2,1,2,0,0,0/1,0,0,0,0,0,0,0 n 0" },
  { "tsoro/first-move-anticlockwise",
    "tsoro 1,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/1,0,0,0,0,0,0 s 0", "a1",
    "tsoro+acw 1,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,1,0,0,0,0,0 n 1" },
  { "tsoro/first-move-clockwise",
    "tsoro 1,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/1,0,0,0,0,0,0 s 0", "a1cw",
    "tsoro+cw 1,0,0,0,0,0,0/0,0,0,0,0,0,0/1,0,0,0,0,0,0/0,0,0,0,0,0,0 n 1" },
  { "tsoro/north-keeps-clockwise",
    "tsoro+cw 1,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/1,0,0,0,0,0,0 n 1", "a4",
    "tsoro+cw 0,1,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/1,0,0,0,0,0,0 s 2" },
  { "tsoro/north-keeps-anticlockwise",
    "tsoro+acw 1,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/1,0,0,0,0,0,0 n 1", "a4",
    "tsoro+acw 0,0,0,0,0,0,0/1,0,0,0,0,0,0/0,0,0,0,0,0,0/1,0,0,0,0,0,0 s 2" },
  { "tsoro/relays-in-the-outer-row",
    "tsoro+acw 1,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,1,1 s 2", "f1",
    "tsoro+acw 1,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,1,1/0,0,0,0,0,0,0 n 3" },
  { "tsoro/stops-facing-an-empty-pit",
    "tsoro+acw 0,0,5,0,0,0,0/0,0,0,0,0,0,0/0,0,3,1,0,0,0/0,0,0,0,0,0,0 s 2", "d2",
    "tsoro+acw 0,0,5,0,0,0,0/0,0,0,0,0,0,0/0,0,4,0,0,0,0/0,0,0,0,0,0,0 n 3" },
  { "tsoro/captures-from-an-empty-pit",
    "tsoro+acw 1,0,0,0,0,0,0/0,0,2,0,0,0,0/0,0,0,1,0,0,0/0,0,0,0,0,0,0 s 4", "d2",
    "tsoro+acw 1,0,0,0,0,0,0/0,0,0,0,0,0,0/1,1,1,0,0,0,0/0,0,0,0,0,0,0 n 5" },
  { "tsoro/captures-both-pits",
    "tsoro+cw 0,0,1,0,0,0,0/0,0,2,0,0,0,0/0,1,4,0,0,0,0/0,0,0,0,0,0,0 s 4", "b2",
    "tsoro+cw 0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,5,1,1,1,0/0,0,0,0,0,0,0 n 5" },
  { "fuva/captures-from-an-empty-pit",
    "fuva 1,0,1,0,0,0,0,0/0,0,2,0,0,0,0,0/0,0,0,0,2,0,0,0/0,0,0,0,0,0,0,0 s 7", "e2",
    "fuva 1,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,1,1,0,0,0,0/0,0,0,0,0,0,0,0 n 0" },
  { "fuva/needs-the-inner-pit",
    "fuva 0,0,3,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0", "e2",
    "fuva 0,0,3,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,1,1,0,0,0,0/0,0,0,0,0,0,0,0 n 1" },
  { "fuva/relays-from-an-occupied-pit",
    "fuva 0,0,0,0,0,0,0,0/0,0,2,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0", "e2",
    "fuva 0,0,0,0,0,0,0,0/0,0,2,0,0,0,0,0/1,1,0,1,0,0,0,0/0,0,0,0,0,0,0,0 n 1" },
  { "fuva/single-seed-captures",
    "fuva 1,0,0,0,0,0,0,0/0,0,2,0,0,0,0,0/0,0,0,1,0,0,0,0/0,0,0,0,0,0,0,0 s 3", "d2",
    "fuva 1,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,1,0,0,0,0,0/0,0,0,0,0,0,0,0 n 0" },
  { "fuva/single-seed-turns-the-corner",
    "fuva 1,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0 s 0", "a2",
    "fuva 1,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0 n 1" },
};

static const Refused refused[] = {
  { "empty-pit", "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 s 0",
    "b1", IGI_FAULT_EMPTY_PIT },
  { "single-seed", "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,1,0,0,0,0,0,0 s 0",
    "b1", IGI_FAULT_SINGLE_SEED },
  { "opponents-pit", "igisoro 2,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 s 0",
    "a4", IGI_FAULT_OPPONENTS_PIT },
  { "after-a-loss", "igisoro 2,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0 s 0",
    "a1", IGI_FAULT_GAME_OVER },
  { "after-a-draw", "igisoro 2,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 s 100",
    "a1", IGI_FAULT_GAME_OVER },
  { "reverse-without-the-option",
    "igisoro 0,0,0,1,0,0,0,0/0,0,0,1,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,0,0,0,0,0 s 0", "b2r1",
    IGI_FAULT_CHOICE_NOT_OFFERED },
  { "reverse-from-another-pit",
    "igisoro+reverse 0,0,0,0,1,0,0,0/0,0,0,0,1,0,0,0/0,0,2,0,1,0,0,0/0,0,0,0,0,0,0,0 s 0", "c2r1",
    IGI_FAULT_CHOICE_NOT_OFFERED },
  { "reverse-into-an-empty-pit",
    "igisoro+reverse 0,0,0,1,0,0,0,0/0,0,0,1,0,0,0,0/0,2,0,0,0,0,0,0/0,0,0,0,0,0,0,0 s 0", "b2r1",
    IGI_FAULT_CHOICE_NOT_OFFERED },
  { "reverse-with-nothing-to-capture",
    "igisoro+reverse 0,0,0,0,0,0,0,0/0,0,0,1,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,0,0,0,0,0 s 0", "b2r1",
    IGI_FAULT_CHOICE_NOT_OFFERED },
  { "reverse-on-another-lap",
    "igisoro+reverse 0,0,0,1,0,0,0,0/0,0,0,1,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,0,0,0,0,0 s 0", "b2r2",
    IGI_FAULT_CHOICE_NOT_OFFERED },
  { "pass-without-the-option",
    "igisoro 0,0,1,0,0,0,0,0/0,0,1,0,0,0,0,0/0,0,1,0,2,0,0,0/0,0,0,0,0,0,0,0 s 0", "e2p1",
    IGI_FAULT_CHOICE_NOT_OFFERED },
  { "pass-after-reversing",
    "igisoro+reverse+pass+lap 0,0,0,1,0,0,0,0/0,0,0,1,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,0,0,0,0,0 s 0",
    "b2r1p1", IGI_FAULT_CHOICE_NOT_OFFERED },
  { "choices-out-of-order",
    "igisoro+reverse+pass+lap 0,1,0,0,1,0,0,0/0,1,0,0,1,0,0,0/0,2,0,2,1,0,0,0/0,0,0,0,0,0,0,0 s 0",
    "d2r2p1", IGI_FAULT_CHOICE_NOT_OFFERED },
  { "direction-in-igisoro",
    "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 s 0", "a1cw",
    IGI_FAULT_CHOICE_NOT_OFFERED },
  { "direction-chosen-twice",
    "tsoro+cw 1,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/1,0,0,0,0,0,0 s 2", "a1cw",
    IGI_FAULT_CHOICE_NOT_OFFERED },
  { "fuva-single-seed-beside-a-larger-pit",
    "fuva 1,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,1,0,0,0,0 s 0", "d1",
    IGI_FAULT_LARGER_PIT_FIRST },
  { "fuva-single-seed-into-an-occupied-pit",
    "fuva 1,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,1,0,0,0,0,0,0 s 0", "a1",
    IGI_FAULT_NEXT_PIT_OCCUPIED },
};

static const Judged judged[] = {
  { "goes-on", "igisoro 0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 s 99",
    IGI_RESULT_NONE },
  { "south-has-only-single-seeds",
    "igisoro 2,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,1,0,0,0,0,0,0 s 0",
    IGI_RESULT_NORTH_WINS },
  { "north-has-only-single-seeds",
    "igisoro 1,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0 n 0",
    IGI_RESULT_SOUTH_WINS },
  { "draw", "igisoro 2,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/2,0,0,0,0,0,0,0 s 100",
    IGI_RESULT_DRAW },
  { "loss-comes-before-draw",
    "igisoro 2,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0 s 100",
    IGI_RESULT_NORTH_WINS },
  { "tsoro-goes-on", "tsoro+acw 1,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/1,0,0,0,0,0,0 n 199",
    IGI_RESULT_NONE },
  { "tsoro-draw", "tsoro+acw 1,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/9,0,0,0,0,0,0 s 200",
    IGI_RESULT_DRAW },
  { "tsoro-win-comes-before-draw",
    "tsoro+acw 1,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0/0,0,0,0,0,0,0 s 200",
    IGI_RESULT_NORTH_WINS },
  { "fuva-goes-on-with-one-seed",
    "fuva 1,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0 s 99", IGI_RESULT_NONE },
  { "fuva-draw", "fuva 1,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,0,0,0,0,0,0,0 s 100",
    IGI_RESULT_DRAW },
  { "fuva-no-seeds", "fuva 1,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0 s 100",
    IGI_RESULT_NORTH_WINS },
  { "fuva-no-move", "fuva 1,0,0,0,0,0,0,0/0,0,0,0,0,0,0,0/1,1,1,1,1,1,1,1/1,1,1,1,1,1,1,1 s 0",
    IGI_RESULT_NORTH_WINS },
};

static void
test_played (gconstpointer data)
{
  const Played *row = data;
  IgiPosition position = igi_test_position (row->before);
  IgiMove move = igi_test_move (&position, row->move);
  IgiPositionText after;

  g_assert_cmpint (igi_move_play (&move, &position, &position), ==, IGI_FAULT_NONE);
  after = igi_position_format (&position);
  g_assert_cmpstr (after.text, ==, row->after);
}

static void
test_refused (gconstpointer data)
{
  const Refused *row = data;
  IgiPosition before = igi_test_position (row->position);
  IgiPosition position = before;
  IgiMove move = igi_test_move (&position, row->move);

  g_assert_cmpint (igi_move_play (&move, &position, &position), ==, row->fault);
  g_assert_true (igi_position_equal (&position, &before));
}

static void
test_judged (gconstpointer data)
{
  const Judged *row = data;
  IgiPosition position = igi_test_position (row->position);

  g_assert_cmpint (igi_position_result (&position), ==, row->result);
  g_assert_cmpint (igi_position_playable_pits (&position) != 0, ==, row->result == IGI_RESULT_NONE);
}

static void
add_row (const char *table, const char *name, gconstpointer row, GTestDataFunc test)
{
  g_autofree char *path = g_strdup_printf ("/rules/%s/%s", table, name);

  g_test_add_data_func (path, row, test);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (played); i++)
    add_row ("played", played[i].name, &played[i], test_played);
  for (size_t i = 0; i < G_N_ELEMENTS (refused); i++)
    add_row ("refused", refused[i].name, &refused[i], test_refused);
  for (size_t i = 0; i < G_N_ELEMENTS (judged); i++)
    add_row ("result", judged[i].name, &judged[i], test_judged);
  return g_test_run ();
}
