/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One side's pits as a vector, in the compiler's portable vector extensions. */

#pragma once

#include <string.h>

#include "rules/igi-pit.h"

/* For code that is compiled again inside a caller with a larger instruction set. */
#define IGI_ALWAYS_INLINE static inline __attribute__ ((always_inline))

/* The SSE2 that every x86-64 has cannot look bytes up in a vector, so the hottest functions are
 * compiled twice and chosen at run time. Both give the same results. */
#ifdef __x86_64__
#define IGI_WIDE_VECTORS __attribute__ ((target ("avx2")))
#define igi_has_wide_vectors() __builtin_cpu_supports ("avx2")
#else
#define IGI_WIDE_VECTORS
#define igi_has_wide_vectors() true
#endif

/* Indexed by a pit's place. */
typedef uint8_t IgiRing __attribute__ ((vector_size (IGI_RING_SIZE)));
typedef uint64_t IgiRingWords __attribute__ ((vector_size (IGI_RING_SIZE)));

static inline IgiRing
igi_ring_places (void)
{
  return (IgiRing){ 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15 };
}

/* The sum must fit a byte, as the seeds of any game do. */
static inline int
igi_ring_sum (IgiRing ring)
{
  IgiRingWords words = (IgiRingWords) ring;

  return (int) (((words[0] + words[1]) * UINT64_C (0x0101010101010101)) >> 56);
}

/* Whether every place holds 0. */
static inline bool
igi_ring_is_empty (IgiRing ring)
{
  IgiRingWords words = (IgiRingWords) ring;

  return (words[0] | words[1]) == 0;
}

/* For each place of a ring of sixteen, what the next one holds. */
static inline IgiRing
igi_ring_next (IgiRing ring)
{
  IgiRingWords rows = (IgiRingWords) ring;

  return (IgiRing) (rows >> 8 | (IgiRingWords){ rows[1], rows[0] } << 56);
}

/* All ones in each pit that a move can start from. */
static inline IgiRing
igi_ring_playable (IgiRing ring, IgiRules rules)
{
  uint8_t too_few = igi_rules_is_tsoro (rules) ? 0 : 1;
  IgiRing sowable = (IgiRing) (ring > too_few);

  if (igi_rules_is_fuva (rules) && igi_ring_is_empty (sowable))
    return (IgiRing) ((ring != 0) & (igi_ring_next (ring) == 0));
  return sowable;
}

/* One bit for each place at which @mask is all ones. */
static inline unsigned
igi_ring_to_set (IgiRing mask)
{
  const uint64_t gather = UINT64_C (0x0102040810204080);
  IgiRingWords bits = (IgiRingWords) (mask & 1);

  return (unsigned) (bits[0] * gather >> 56 | bits[1] * gather >> 56 << 8);
}

/* In Igisoro, what the opponent of @ring would capture from each of their own places. */
static inline IgiRing
igi_ring_capturable (IgiRing ring)
{
  IgiRingWords rows = (IgiRingWords) ring;
  IgiRing outer = (IgiRing) (IgiRingWords){ 0, rows[0] };
  IgiRing inner = (IgiRing) (IgiRingWords){ 0, __builtin_bswap64 (rows[1]) };

  return (outer + inner) & ~(IgiRing) ((outer == 0) | (inner == 0));
}

/* For each of @places, taken round the ring, what @ring holds there. */
IGI_ALWAYS_INLINE IgiRing
igi_ring_look_up (IgiRing ring, IgiRing places)
{
#if __has_builtin(__builtin_shuffle)
  return __builtin_shuffle (ring, places);
#else
  IgiRing found;

#pragma GCC unroll 16
  for (int i = 0; i < IGI_RING_SIZE; i++)
    found[i] = ring[places[i] % IGI_RING_SIZE];
  return found;
#endif
}

IGI_ALWAYS_INLINE IgiRing
igi_ring_cap (IgiRing ring, uint8_t most)
{
  return ring - ((ring - most) & (IgiRing) (ring > most));
}

IGI_ALWAYS_INLINE int
igi_ring_largest (IgiRing ring)
{
  uint8_t seeds[IGI_RING_SIZE];
  uint8_t largest = 0;

  memcpy (seeds, &ring, sizeof seeds);
  for (int i = 0; i < IGI_RING_SIZE; i++)
    largest = seeds[i] > largest ? seeds[i] : largest;
  return largest;
}
