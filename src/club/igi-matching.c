/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "club/igi-matching.h"

/* The alternating paths from one unmatched vertex. */
typedef struct
{
  const int *mates;
  int parents[IGI_MATCHING_MAX_VERTICES];
  int bases[IGI_MATCHING_MAX_VERTICES]; /* of the blossom that each vertex is in */
  guint64 outer;                        /* at the end of a path of even length */
} Forest;

IgiMatching
igi_matching_new (guint64 vertices, const guint64 edges[IGI_MATCHING_MAX_VERTICES])
{
  IgiMatching self = { .vertices = vertices };

  for (int i = 0; i < IGI_MATCHING_MAX_VERTICES; i++)
    {
      self.edges[i] = edges[i];
      self.mates[i] = IGI_UNMATCHED;
    }
  return self;
}

void
igi_matching_join (IgiMatching *self, guint a, guint b)
{
  self->mates[a] = (int) b;
  self->mates[b] = (int) a;
}

void
igi_matching_remove (IgiMatching *self, guint vertex)
{
  if (self->mates[vertex] != IGI_UNMATCHED)
    self->mates[self->mates[vertex]] = IGI_UNMATCHED;
  self->mates[vertex] = IGI_UNMATCHED;
  self->vertices &= ~igi_bit (vertex);
}

static int
find_common_base (const Forest *forest, int a, int b)
{
  guint64 above_a = 0;

  for (a = forest->bases[a]; forest->mates[a] != IGI_UNMATCHED;
       a = forest->bases[forest->parents[forest->mates[a]]])
    above_a |= igi_bit (a);
  above_a |= igi_bit (a);
  for (b = forest->bases[b]; (above_a & igi_bit (b)) == 0;)
    b = forest->bases[forest->parents[forest->mates[b]]];
  return b;
}

/* Lets paths go round the blossom the other way. Returns the bases that were passed. */
static guint64
open_path (Forest *forest, int from, int base, int across)
{
  guint64 passed = 0;

  while (forest->bases[from] != base)
    {
      int mate = forest->mates[from];

      passed |= igi_bit (forest->bases[from]) | igi_bit (forest->bases[mate]);
      forest->parents[from] = across;
      across = mate;
      from = forest->parents[mate];
    }
  return passed;
}

static void
shrink_blossom (Forest *forest, int a, int b)
{
  int base = find_common_base (forest, a, b);
  guint64 passed = open_path (forest, a, base, b);

  passed |= open_path (forest, b, base, a);
  for (int i = 0; i < IGI_MATCHING_MAX_VERTICES; i++)
    if ((passed & igi_bit (forest->bases[i])) != 0)
      {
        forest->bases[i] = base;
        forest->outer |= igi_bit (i);
      }
}

static void
flip_path (IgiMatching *self, const Forest *forest, int end)
{
  while (end != IGI_UNMATCHED)
    {
      int parent = forest->parents[end];
      int next = self->mates[parent];

      igi_matching_join (self, end, parent);
      end = next;
    }
}

gboolean
igi_matching_cover (IgiMatching *self, guint vertex, guint64 spare)
{
  Forest forest = { .mates = self->mates, .outer = igi_bit (vertex) };
  guint64 searched = 0;

  if (self->mates[vertex] != IGI_UNMATCHED)
    return TRUE;
  for (int i = 0; i < IGI_MATCHING_MAX_VERTICES; i++)
    {
      forest.parents[i] = IGI_UNMATCHED;
      forest.bases[i] = i;
    }

  while (forest.outer != searched)
    {
      int from = __builtin_ctzll (forest.outer & ~searched);

      searched |= igi_bit (from);
      IGI_FOR_EACH_BIT (to, self->edges[from] & self->vertices)
        {
          if (forest.bases[from] == forest.bases[to])
            continue;
          if ((forest.outer & igi_bit (to)) != 0)
            shrink_blossom (&forest, from, (int) to);
          else if (forest.parents[to] == IGI_UNMATCHED)
            {
              forest.parents[to] = from;
              if (self->mates[to] == IGI_UNMATCHED)
                {
                  flip_path (self, &forest, (int) to);
                  return TRUE;
                }
              forest.outer |= igi_bit (self->mates[to]);
            }
        }
    }

  IGI_FOR_EACH_BIT (dropped, forest.outer & spare & ~igi_bit (vertex))
    {
      int mate = self->mates[dropped];

      self->mates[dropped] = IGI_UNMATCHED;
      flip_path (self, &forest, mate);
      return TRUE;
    }
  return FALSE;
}

int
igi_matching_complete (IgiMatching *self)
{
  int n_matched = 0;

  /* A vertex that cannot be matched now cannot be later. */
  IGI_FOR_EACH_BIT (vertex, self->vertices)
    n_matched += igi_matching_cover (self, vertex, 0);
  return n_matched / 2;
}
