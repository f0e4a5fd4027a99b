/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Written by tools/solve-kuvuna. See docs/kuvuna.md. */

/* igisoro+lap */
{ 4, IGI_LEAD_BY_LOT, { 11, 10 }, 33 }, /* e2 f2 */
{ 4, IGI_LEAD_BY_LOT, { 12, 11 }, 48 }, /* d2 e2 */
{ 4, IGI_LEAD_BY_LOT, { 15, 12 }, 19 }, /* a2 d2 */
{ 4, IGI_LEAD_OWN, { 9, 10 }, 6 }, /* g2 f2 */
{ 4, IGI_LEAD_OWN, { 10, 12 }, 25 }, /* f2 d2 */
{ 4, IGI_LEAD_OWN, { 11, 10 }, 2 }, /* e2 f2 */
{ 4, IGI_LEAD_OWN, { 11, 13 }, 4 }, /* e2 c2 */
{ 4, IGI_LEAD_OWN, { 12, 10 }, 4 }, /* d2 f2 */
{ 4, IGI_LEAD_OWN, { 12, 11 }, 36 }, /* d2 e2 */
{ 4, IGI_LEAD_OWN, { 12, 13 }, 5 }, /* d2 c2 */
{ 4, IGI_LEAD_OWN, { 13, 11 }, 18 }, /* c2 e2 */
{ 4, IGI_LEAD_OTHERS, { 11, 10 }, 10 }, /* e2 f2 */
{ 4, IGI_LEAD_OTHERS, { 11, 12 }, 5 }, /* e2 d2 */
{ 4, IGI_LEAD_OTHERS, { 12, 11 }, 16 }, /* d2 e2 */
{ 4, IGI_LEAD_OTHERS, { 13, 10 }, 18 }, /* c2 f2 */
{ 4, IGI_LEAD_OTHERS, { 13, 12 }, 17 }, /* c2 d2 */
{ 4, IGI_LEAD_OTHERS, { 14, 12 }, 9 }, /* b2 d2 */
{ 4, IGI_LEAD_OTHERS, { 15, 10 }, 7 }, /* a2 f2 */
{ 4, IGI_LEAD_OTHERS, { 15, 12 }, 18 }, /* a2 d2 */

/* igisoro+pass+lap */
{ 6, IGI_LEAD_BY_LOT, { 9, 10 }, 91 }, /* g2 f2 */
{ 6, IGI_LEAD_BY_LOT, { 12, 11 }, 5 }, /* d2 e2 */
{ 6, IGI_LEAD_BY_LOT, { 12, 14 }, 4 }, /* d2 b2 */
{ 6, IGI_LEAD_OWN, { 9, 10 }, 59 }, /* g2 f2 */
{ 6, IGI_LEAD_OWN, { 11, 10 }, 11 }, /* e2 f2 */
{ 6, IGI_LEAD_OWN, { 12, 11 }, 30 }, /* d2 e2 */
{ 6, IGI_LEAD_OTHERS, { 9, 10 }, 4 }, /* g2 f2 */
{ 6, IGI_LEAD_OTHERS, { 10, 15 }, 86 }, /* f2 a2 */
{ 6, IGI_LEAD_OTHERS, { 13, 12 }, 10 }, /* c2 d2 */

/* igisoro+pass */
{ 2, IGI_LEAD_BY_LOT, { 9, 10 }, 26 }, /* g2 f2 */
{ 2, IGI_LEAD_BY_LOT, { 11, 10 }, 54 }, /* e2 f2 */
{ 2, IGI_LEAD_BY_LOT, { 11, 13 }, 1 }, /* e2 c2 */
{ 2, IGI_LEAD_BY_LOT, { 12, 14 }, 11 }, /* d2 b2 */
{ 2, IGI_LEAD_BY_LOT, { 13, 11 }, 5 }, /* c2 e2 */
{ 2, IGI_LEAD_BY_LOT, { 14, 13 }, 3 }, /* b2 c2 */
{ 2, IGI_LEAD_OWN, { 9, 10 }, 33 }, /* g2 f2 */
{ 2, IGI_LEAD_OWN, { 10, 9 }, 1 }, /* f2 g2 */
{ 2, IGI_LEAD_OWN, { 11, 10 }, 29 }, /* e2 f2 */
{ 2, IGI_LEAD_OWN, { 12, 9 }, 1 }, /* d2 g2 */
{ 2, IGI_LEAD_OWN, { 12, 11 }, 26 }, /* d2 e2 */
{ 2, IGI_LEAD_OWN, { 14, 9 }, 7 }, /* b2 g2 */
{ 2, IGI_LEAD_OWN, { 15, 10 }, 3 }, /* a2 f2 */
{ 2, IGI_LEAD_OTHERS, { 9, 10 }, 17 }, /* g2 f2 */
{ 2, IGI_LEAD_OTHERS, { 10, 15 }, 17 }, /* f2 a2 */
{ 2, IGI_LEAD_OTHERS, { 11, 10 }, 2 }, /* e2 f2 */
{ 2, IGI_LEAD_OTHERS, { 13, 12 }, 33 }, /* c2 d2 */
{ 2, IGI_LEAD_OTHERS, { 14, 12 }, 23 }, /* b2 d2 */
{ 2, IGI_LEAD_OTHERS, { 14, 13 }, 2 }, /* b2 c2 */
{ 2, IGI_LEAD_OTHERS, { 15, 14 }, 6 }, /* a2 b2 */

/* igisoro+reverse+lap */
{ 5, IGI_LEAD_BY_LOT, { 9, 10 }, 8 }, /* g2 f2 */
{ 5, IGI_LEAD_BY_LOT, { 12, 11 }, 6 }, /* d2 e2 */
{ 5, IGI_LEAD_BY_LOT, { 13, 11 }, 2 }, /* c2 e2 */
{ 5, IGI_LEAD_BY_LOT, { 13, 15 }, 10 }, /* c2 a2 */
{ 5, IGI_LEAD_BY_LOT, { 14, 12 }, 1 }, /* b2 d2 */
{ 5, IGI_LEAD_BY_LOT, { 14, 13 }, 12 }, /* b2 c2 */
{ 5, IGI_LEAD_BY_LOT, { 15, 10 }, 25 }, /* a2 f2 */
{ 5, IGI_LEAD_BY_LOT, { 15, 12 }, 11 }, /* a2 d2 */
{ 5, IGI_LEAD_BY_LOT, { 15, 13 }, 25 }, /* a2 c2 */
{ 5, IGI_LEAD_OWN, { 9, 10 }, 8 }, /* g2 f2 */
{ 5, IGI_LEAD_OWN, { 10, 12 }, 20 }, /* f2 d2 */
{ 5, IGI_LEAD_OWN, { 12, 15 }, 9 }, /* d2 a2 */
{ 5, IGI_LEAD_OWN, { 13, 11 }, 14 }, /* c2 e2 */
{ 5, IGI_LEAD_OWN, { 15, 9 }, 3 }, /* a2 g2 */
{ 5, IGI_LEAD_OWN, { 15, 10 }, 11 }, /* a2 f2 */
{ 5, IGI_LEAD_OWN, { 15, 12 }, 19 }, /* a2 d2 */
{ 5, IGI_LEAD_OWN, { 15, 13 }, 15 }, /* a2 c2 */
{ 5, IGI_LEAD_OTHERS, { 9, 10 }, 17 }, /* g2 f2 */
{ 5, IGI_LEAD_OTHERS, { 10, 15 }, 1 }, /* f2 a2 */
{ 5, IGI_LEAD_OTHERS, { 11, 12 }, 5 }, /* e2 d2 */
{ 5, IGI_LEAD_OTHERS, { 12, 13 }, 27 }, /* d2 c2 */
{ 5, IGI_LEAD_OTHERS, { 13, 12 }, 13 }, /* c2 d2 */
{ 5, IGI_LEAD_OTHERS, { 13, 15 }, 16 }, /* c2 a2 */
{ 5, IGI_LEAD_OTHERS, { 14, 13 }, 1 }, /* b2 c2 */
{ 5, IGI_LEAD_OTHERS, { 15, 13 }, 20 }, /* a2 c2 */

/* igisoro+reverse+pass+lap */
{ 7, IGI_LEAD_BY_LOT, { 9, 10 }, 44 }, /* g2 f2 */
{ 7, IGI_LEAD_BY_LOT, { 14, 12 }, 1 }, /* b2 d2 */
{ 7, IGI_LEAD_BY_LOT, { 15, 10 }, 6 }, /* a2 f2 */
{ 7, IGI_LEAD_BY_LOT, { 15, 12 }, 1 }, /* a2 d2 */
{ 7, IGI_LEAD_BY_LOT, { 15, 13 }, 48 }, /* a2 c2 */
{ 7, IGI_LEAD_OWN, { 9, 10 }, 40 }, /* g2 f2 */
{ 7, IGI_LEAD_OWN, { 10, 9 }, 7 }, /* f2 g2 */
{ 7, IGI_LEAD_OWN, { 11, 9 }, 26 }, /* e2 g2 */
{ 7, IGI_LEAD_OWN, { 12, 10 }, 12 }, /* d2 f2 */
{ 7, IGI_LEAD_OWN, { 12, 15 }, 4 }, /* d2 a2 */
{ 7, IGI_LEAD_OWN, { 13, 15 }, 8 }, /* c2 a2 */
{ 7, IGI_LEAD_OWN, { 15, 13 }, 3 }, /* a2 c2 */
{ 7, IGI_LEAD_OTHERS, { 9, 10 }, 5 }, /* g2 f2 */
{ 7, IGI_LEAD_OTHERS, { 9, 15 }, 2 }, /* g2 a2 */
{ 7, IGI_LEAD_OTHERS, { 12, 11 }, 13 }, /* d2 e2 */
{ 7, IGI_LEAD_OTHERS, { 13, 12 }, 39 }, /* c2 d2 */
{ 7, IGI_LEAD_OTHERS, { 14, 13 }, 32 }, /* b2 c2 */
{ 7, IGI_LEAD_OTHERS, { 15, 10 }, 2 }, /* a2 f2 */
{ 7, IGI_LEAD_OTHERS, { 15, 13 }, 6 }, /* a2 c2 */

/* igisoro+reverse+pass */
{ 3, IGI_LEAD_BY_LOT, { 9, 10 }, 27 }, /* g2 f2 */
{ 3, IGI_LEAD_BY_LOT, { 9, 12 }, 2 }, /* g2 d2 */
{ 3, IGI_LEAD_BY_LOT, { 12, 15 }, 11 }, /* d2 a2 */
{ 3, IGI_LEAD_BY_LOT, { 14, 13 }, 5 }, /* b2 c2 */
{ 3, IGI_LEAD_BY_LOT, { 15, 10 }, 12 }, /* a2 f2 */
{ 3, IGI_LEAD_BY_LOT, { 15, 12 }, 12 }, /* a2 d2 */
{ 3, IGI_LEAD_BY_LOT, { 15, 13 }, 31 }, /* a2 c2 */
{ 3, IGI_LEAD_OWN, { 9, 10 }, 59 }, /* g2 f2 */
{ 3, IGI_LEAD_OWN, { 9, 14 }, 10 }, /* g2 b2 */
{ 3, IGI_LEAD_OWN, { 10, 12 }, 24 }, /* f2 d2 */
{ 3, IGI_LEAD_OWN, { 13, 15 }, 7 }, /* c2 a2 */
{ 3, IGI_LEAD_OTHERS, { 9, 10 }, 7 }, /* g2 f2 */
{ 3, IGI_LEAD_OTHERS, { 13, 12 }, 25 }, /* c2 d2 */
{ 3, IGI_LEAD_OTHERS, { 14, 13 }, 62 }, /* b2 c2 */
{ 3, IGI_LEAD_OTHERS, { 15, 12 }, 6 }, /* a2 d2 */

/* igisoro+reverse */
{ 1, IGI_LEAD_BY_LOT, { 9, 10 }, 16 }, /* g2 f2 */
{ 1, IGI_LEAD_BY_LOT, { 12, 15 }, 67 }, /* d2 a2 */
{ 1, IGI_LEAD_BY_LOT, { 14, 13 }, 17 }, /* b2 c2 */
{ 1, IGI_LEAD_OWN, { 9, 10 }, 65 }, /* g2 f2 */
{ 1, IGI_LEAD_OWN, { 10, 12 }, 2 }, /* f2 d2 */
{ 1, IGI_LEAD_OWN, { 11, 9 }, 11 }, /* e2 g2 */
{ 1, IGI_LEAD_OWN, { 12, 15 }, 5 }, /* d2 a2 */
{ 1, IGI_LEAD_OWN, { 15, 9 }, 14 }, /* a2 g2 */
{ 1, IGI_LEAD_OWN, { 15, 13 }, 3 }, /* a2 c2 */
{ 1, IGI_LEAD_OTHERS, { 10, 15 }, 5 }, /* f2 a2 */
{ 1, IGI_LEAD_OTHERS, { 11, 12 }, 18 }, /* e2 d2 */
{ 1, IGI_LEAD_OTHERS, { 12, 13 }, 18 }, /* d2 c2 */
{ 1, IGI_LEAD_OTHERS, { 13, 12 }, 3 }, /* c2 d2 */
{ 1, IGI_LEAD_OTHERS, { 14, 13 }, 31 }, /* b2 c2 */
{ 1, IGI_LEAD_OTHERS, { 14, 15 }, 12 }, /* b2 a2 */
{ 1, IGI_LEAD_OTHERS, { 15, 12 }, 12 }, /* a2 d2 */

/* igisoro */
{ 0, IGI_LEAD_BY_LOT, { 11, 10 }, 22 }, /* e2 f2 */
{ 0, IGI_LEAD_BY_LOT, { 12, 11 }, 66 }, /* d2 e2 */
{ 0, IGI_LEAD_BY_LOT, { 14, 12 }, 12 }, /* b2 d2 */
{ 0, IGI_LEAD_OWN, { 9, 10 }, 37 }, /* g2 f2 */
{ 0, IGI_LEAD_OWN, { 10, 12 }, 9 }, /* f2 d2 */
{ 0, IGI_LEAD_OWN, { 11, 10 }, 9 }, /* e2 f2 */
{ 0, IGI_LEAD_OWN, { 11, 13 }, 1 }, /* e2 c2 */
{ 0, IGI_LEAD_OWN, { 12, 10 }, 7 }, /* d2 f2 */
{ 0, IGI_LEAD_OWN, { 12, 11 }, 27 }, /* d2 e2 */
{ 0, IGI_LEAD_OWN, { 12, 13 }, 4 }, /* d2 c2 */
{ 0, IGI_LEAD_OWN, { 13, 12 }, 7 }, /* c2 d2 */
{ 0, IGI_LEAD_OTHERS, { 11, 10 }, 1 }, /* e2 f2 */
{ 0, IGI_LEAD_OTHERS, { 11, 13 }, 3 }, /* e2 c2 */
{ 0, IGI_LEAD_OTHERS, { 12, 11 }, 4 }, /* d2 e2 */
{ 0, IGI_LEAD_OTHERS, { 12, 13 }, 28 }, /* d2 c2 */
{ 0, IGI_LEAD_OTHERS, { 12, 15 }, 13 }, /* d2 a2 */
{ 0, IGI_LEAD_OTHERS, { 13, 11 }, 2 }, /* c2 e2 */
{ 0, IGI_LEAD_OTHERS, { 13, 12 }, 8 }, /* c2 d2 */
{ 0, IGI_LEAD_OTHERS, { 14, 11 }, 41 }, /* b2 e2 */
