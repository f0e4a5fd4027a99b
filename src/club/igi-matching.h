/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A matching in a graph of at most 64 vertices, grown by Edmonds' blossom method. A small value.
 * A set of vertices is a mask of bits. */

#pragma once

#include <glib.h>

enum
{
  IGI_MATCHING_MAX_VERTICES = 64,
  IGI_UNMATCHED = -1,
};

typedef struct
{
  guint64 vertices;
  guint64 edges[IGI_MATCHING_MAX_VERTICES]; /* symmetric; those that leave @vertices are ignored */
  int mates[IGI_MATCHING_MAX_VERTICES];
} IgiMatching;

static inline guint64
igi_bit (guint index)
{
  return (guint64) 1 << index;
}

static inline int
igi_bits_count (guint64 set)
{
  return __builtin_popcountll (set);
}

/* NOLINTBEGIN(bugprone-macro-parentheses): @index is declared here. */
#define IGI_FOR_EACH_BIT(index, set)                                        \
  for (guint64 index##_rest = (set), index;                                 \
       index##_rest != 0 && (index = __builtin_ctzll (index##_rest), TRUE); \
       index##_rest &= index##_rest - 1)
/* NOLINTEND(bugprone-macro-parentheses) */

/* With nobody matched. */
IgiMatching igi_matching_new (guint64 vertices, const guint64 edges[IGI_MATCHING_MAX_VERTICES]);

/* Both must be unmatched. */
void igi_matching_join (IgiMatching *self, guint a, guint b);

/* Takes @vertex out of the graph, which leaves its mate unmatched. */
void igi_matching_remove (IgiMatching *self, guint vertex);

/* Matches @vertex if that can be done while all others stay matched, except one of @spare. */
gboolean igi_matching_cover (IgiMatching *self, guint vertex, guint64 spare);

/* Makes the matching as large as it can be, and returns its number of pairs. */
int igi_matching_complete (IgiMatching *self);
