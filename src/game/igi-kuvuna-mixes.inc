/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Written by tools/solve-kuvuna. See docs/kuvuna.md. */

/* igisoro+lap */
{ 4, IGI_LEAD_BY_LOT, { 11, 10 }, 34 }, /* e2 f2 */
{ 4, IGI_LEAD_BY_LOT, { 12, 11 }, 28 }, /* d2 e2 */
{ 4, IGI_LEAD_BY_LOT, { 14, 12 }, 38 }, /* b2 d2 */
{ 4, IGI_LEAD_OWN, { 9, 10 }, 2 }, /* g2 f2 */
{ 4, IGI_LEAD_OWN, { 10, 12 }, 28 }, /* f2 d2 */
{ 4, IGI_LEAD_OWN, { 11, 13 }, 6 }, /* e2 c2 */
{ 4, IGI_LEAD_OWN, { 12, 10 }, 8 }, /* d2 f2 */
{ 4, IGI_LEAD_OWN, { 12, 11 }, 36 }, /* d2 e2 */
{ 4, IGI_LEAD_OWN, { 12, 13 }, 3 }, /* d2 c2 */
{ 4, IGI_LEAD_OWN, { 13, 11 }, 18 }, /* c2 e2 */
{ 4, IGI_LEAD_OTHERS, { 11, 10 }, 19 }, /* e2 f2 */
{ 4, IGI_LEAD_OTHERS, { 11, 12 }, 6 }, /* e2 d2 */
{ 4, IGI_LEAD_OTHERS, { 12, 11 }, 13 }, /* d2 e2 */
{ 4, IGI_LEAD_OTHERS, { 13, 10 }, 4 }, /* c2 f2 */
{ 4, IGI_LEAD_OTHERS, { 13, 12 }, 28 }, /* c2 d2 */
{ 4, IGI_LEAD_OTHERS, { 15, 10 }, 10 }, /* a2 f2 */
{ 4, IGI_LEAD_OTHERS, { 15, 12 }, 21 }, /* a2 d2 */

/* igisoro+pass+lap */
{ 6, IGI_LEAD_BY_LOT, { 9, 10 }, 87 }, /* g2 f2 */
{ 6, IGI_LEAD_BY_LOT, { 12, 11 }, 7 }, /* d2 e2 */
{ 6, IGI_LEAD_BY_LOT, { 12, 14 }, 6 }, /* d2 b2 */
{ 6, IGI_LEAD_OWN, { 9, 10 }, 55 }, /* g2 f2 */
{ 6, IGI_LEAD_OWN, { 11, 10 }, 13 }, /* e2 f2 */
{ 6, IGI_LEAD_OWN, { 12, 11 }, 32 }, /* d2 e2 */
{ 6, IGI_LEAD_OTHERS, { 9, 10 }, 7 }, /* g2 f2 */
{ 6, IGI_LEAD_OTHERS, { 10, 15 }, 82 }, /* f2 a2 */
{ 6, IGI_LEAD_OTHERS, { 13, 12 }, 11 }, /* c2 d2 */

/* igisoro+pass */
{ 2, IGI_LEAD_BY_LOT, { 9, 10 }, 27 }, /* g2 f2 */
{ 2, IGI_LEAD_BY_LOT, { 11, 10 }, 46 }, /* e2 f2 */
{ 2, IGI_LEAD_BY_LOT, { 11, 13 }, 2 }, /* e2 c2 */
{ 2, IGI_LEAD_BY_LOT, { 12, 11 }, 1 }, /* d2 e2 */
{ 2, IGI_LEAD_BY_LOT, { 12, 14 }, 14 }, /* d2 b2 */
{ 2, IGI_LEAD_BY_LOT, { 13, 11 }, 7 }, /* c2 e2 */
{ 2, IGI_LEAD_BY_LOT, { 14, 13 }, 4 }, /* b2 c2 */
{ 2, IGI_LEAD_OWN, { 9, 10 }, 23 }, /* g2 f2 */
{ 2, IGI_LEAD_OWN, { 10, 9 }, 7 }, /* f2 g2 */
{ 2, IGI_LEAD_OWN, { 11, 10 }, 31 }, /* e2 f2 */
{ 2, IGI_LEAD_OWN, { 12, 11 }, 30 }, /* d2 e2 */
{ 2, IGI_LEAD_OWN, { 14, 9 }, 9 }, /* b2 g2 */
{ 2, IGI_LEAD_OTHERS, { 9, 10 }, 5 }, /* g2 f2 */
{ 2, IGI_LEAD_OTHERS, { 13, 12 }, 28 }, /* c2 d2 */
{ 2, IGI_LEAD_OTHERS, { 14, 12 }, 1 }, /* b2 d2 */
{ 2, IGI_LEAD_OTHERS, { 14, 13 }, 60 }, /* b2 c2 */
{ 2, IGI_LEAD_OTHERS, { 15, 14 }, 6 }, /* a2 b2 */

/* igisoro+reverse+lap */
{ 5, IGI_LEAD_BY_LOT, { 9, 10 }, 9 }, /* g2 f2 */
{ 5, IGI_LEAD_BY_LOT, { 12, 11 }, 6 }, /* d2 e2 */
{ 5, IGI_LEAD_BY_LOT, { 13, 11 }, 1 }, /* c2 e2 */
{ 5, IGI_LEAD_BY_LOT, { 13, 15 }, 8 }, /* c2 a2 */
{ 5, IGI_LEAD_BY_LOT, { 14, 12 }, 1 }, /* b2 d2 */
{ 5, IGI_LEAD_BY_LOT, { 14, 13 }, 15 }, /* b2 c2 */
{ 5, IGI_LEAD_BY_LOT, { 15, 10 }, 28 }, /* a2 f2 */
{ 5, IGI_LEAD_BY_LOT, { 15, 12 }, 8 }, /* a2 d2 */
{ 5, IGI_LEAD_BY_LOT, { 15, 13 }, 23 }, /* a2 c2 */
{ 5, IGI_LEAD_OWN, { 10, 12 }, 16 }, /* f2 d2 */
{ 5, IGI_LEAD_OWN, { 11, 9 }, 14 }, /* e2 g2 */
{ 5, IGI_LEAD_OWN, { 12, 15 }, 12 }, /* d2 a2 */
{ 5, IGI_LEAD_OWN, { 13, 11 }, 16 }, /* c2 e2 */
{ 5, IGI_LEAD_OWN, { 15, 10 }, 7 }, /* a2 f2 */
{ 5, IGI_LEAD_OWN, { 15, 12 }, 15 }, /* a2 d2 */
{ 5, IGI_LEAD_OWN, { 15, 13 }, 19 }, /* a2 c2 */
{ 5, IGI_LEAD_OTHERS, { 9, 10 }, 15 }, /* g2 f2 */
{ 5, IGI_LEAD_OTHERS, { 11, 12 }, 1 }, /* e2 d2 */
{ 5, IGI_LEAD_OTHERS, { 12, 13 }, 21 }, /* d2 c2 */
{ 5, IGI_LEAD_OTHERS, { 13, 12 }, 15 }, /* c2 d2 */
{ 5, IGI_LEAD_OTHERS, { 13, 15 }, 19 }, /* c2 a2 */
{ 5, IGI_LEAD_OTHERS, { 14, 13 }, 10 }, /* b2 c2 */
{ 5, IGI_LEAD_OTHERS, { 15, 13 }, 19 }, /* a2 c2 */

/* igisoro+reverse+pass+lap */
{ 7, IGI_LEAD_BY_LOT, { 9, 10 }, 41 }, /* g2 f2 */
{ 7, IGI_LEAD_BY_LOT, { 14, 12 }, 1 }, /* b2 d2 */
{ 7, IGI_LEAD_BY_LOT, { 15, 10 }, 8 }, /* a2 f2 */
{ 7, IGI_LEAD_BY_LOT, { 15, 12 }, 2 }, /* a2 d2 */
{ 7, IGI_LEAD_BY_LOT, { 15, 13 }, 47 }, /* a2 c2 */
{ 7, IGI_LEAD_OWN, { 9, 10 }, 42 }, /* g2 f2 */
{ 7, IGI_LEAD_OWN, { 10, 9 }, 9 }, /* f2 g2 */
{ 7, IGI_LEAD_OWN, { 11, 9 }, 16 }, /* e2 g2 */
{ 7, IGI_LEAD_OWN, { 12, 10 }, 15 }, /* d2 f2 */
{ 7, IGI_LEAD_OWN, { 12, 15 }, 7 }, /* d2 a2 */
{ 7, IGI_LEAD_OWN, { 13, 15 }, 9 }, /* c2 a2 */
{ 7, IGI_LEAD_OWN, { 15, 13 }, 2 }, /* a2 c2 */
{ 7, IGI_LEAD_OTHERS, { 9, 10 }, 6 }, /* g2 f2 */
{ 7, IGI_LEAD_OTHERS, { 12, 11 }, 8 }, /* d2 e2 */
{ 7, IGI_LEAD_OTHERS, { 13, 12 }, 35 }, /* c2 d2 */
{ 7, IGI_LEAD_OTHERS, { 13, 15 }, 3 }, /* c2 a2 */
{ 7, IGI_LEAD_OTHERS, { 14, 13 }, 34 }, /* b2 c2 */
{ 7, IGI_LEAD_OTHERS, { 15, 10 }, 1 }, /* a2 f2 */
{ 7, IGI_LEAD_OTHERS, { 15, 13 }, 12 }, /* a2 c2 */

/* igisoro+reverse+pass */
{ 3, IGI_LEAD_BY_LOT, { 9, 10 }, 26 }, /* g2 f2 */
{ 3, IGI_LEAD_BY_LOT, { 12, 15 }, 23 }, /* d2 a2 */
{ 3, IGI_LEAD_BY_LOT, { 13, 15 }, 4 }, /* c2 a2 */
{ 3, IGI_LEAD_BY_LOT, { 14, 13 }, 13 }, /* b2 c2 */
{ 3, IGI_LEAD_BY_LOT, { 15, 10 }, 8 }, /* a2 f2 */
{ 3, IGI_LEAD_BY_LOT, { 15, 12 }, 3 }, /* a2 d2 */
{ 3, IGI_LEAD_BY_LOT, { 15, 13 }, 22 }, /* a2 c2 */
{ 3, IGI_LEAD_OWN, { 9, 10 }, 55 }, /* g2 f2 */
{ 3, IGI_LEAD_OWN, { 9, 14 }, 11 }, /* g2 b2 */
{ 3, IGI_LEAD_OWN, { 10, 12 }, 29 }, /* f2 d2 */
{ 3, IGI_LEAD_OWN, { 13, 15 }, 5 }, /* c2 a2 */
{ 3, IGI_LEAD_OTHERS, { 9, 10 }, 7 }, /* g2 f2 */
{ 3, IGI_LEAD_OTHERS, { 13, 12 }, 24 }, /* c2 d2 */
{ 3, IGI_LEAD_OTHERS, { 14, 13 }, 63 }, /* b2 c2 */
{ 3, IGI_LEAD_OTHERS, { 15, 12 }, 6 }, /* a2 d2 */

/* igisoro+reverse */
{ 1, IGI_LEAD_BY_LOT, { 9, 10 }, 16 }, /* g2 f2 */
{ 1, IGI_LEAD_BY_LOT, { 12, 15 }, 63 }, /* d2 a2 */
{ 1, IGI_LEAD_BY_LOT, { 14, 13 }, 21 }, /* b2 c2 */
{ 1, IGI_LEAD_OWN, { 9, 10 }, 66 }, /* g2 f2 */
{ 1, IGI_LEAD_OWN, { 11, 9 }, 11 }, /* e2 g2 */
{ 1, IGI_LEAD_OWN, { 12, 15 }, 8 }, /* d2 a2 */
{ 1, IGI_LEAD_OWN, { 15, 9 }, 12 }, /* a2 g2 */
{ 1, IGI_LEAD_OWN, { 15, 13 }, 3 }, /* a2 c2 */
{ 1, IGI_LEAD_OTHERS, { 10, 15 }, 16 }, /* f2 a2 */
{ 1, IGI_LEAD_OTHERS, { 11, 12 }, 9 }, /* e2 d2 */
{ 1, IGI_LEAD_OTHERS, { 12, 13 }, 13 }, /* d2 c2 */
{ 1, IGI_LEAD_OTHERS, { 13, 12 }, 25 }, /* c2 d2 */
{ 1, IGI_LEAD_OTHERS, { 14, 13 }, 28 }, /* b2 c2 */
{ 1, IGI_LEAD_OTHERS, { 15, 12 }, 10 }, /* a2 d2 */

/* igisoro */
{ 0, IGI_LEAD_BY_LOT, { 11, 10 }, 23 }, /* e2 f2 */
{ 0, IGI_LEAD_BY_LOT, { 12, 11 }, 60 }, /* d2 e2 */
{ 0, IGI_LEAD_BY_LOT, { 14, 12 }, 17 }, /* b2 d2 */
{ 0, IGI_LEAD_OWN, { 9, 10 }, 46 }, /* g2 f2 */
{ 0, IGI_LEAD_OWN, { 11, 10 }, 11 }, /* e2 f2 */
{ 0, IGI_LEAD_OWN, { 12, 11 }, 32 }, /* d2 e2 */
{ 0, IGI_LEAD_OWN, { 13, 12 }, 11 }, /* c2 d2 */
{ 0, IGI_LEAD_OTHERS, { 11, 10 }, 30 }, /* e2 f2 */
{ 0, IGI_LEAD_OTHERS, { 12, 15 }, 3 }, /* d2 a2 */
{ 0, IGI_LEAD_OTHERS, { 13, 12 }, 52 }, /* c2 d2 */
{ 0, IGI_LEAD_OTHERS, { 14, 11 }, 15 }, /* b2 e2 */
