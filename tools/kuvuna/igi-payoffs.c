/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "igi-payoffs.h"

#include <math.h>

#include "coach/igi-coach-search.h"
#include "rules/igi-notation.h"
#include "search/igi-level.h"

enum
{
  TABLE_MIB = 2,
  ROUNDS = 20000,
};

IgiPayoffs *
igi_payoffs_new (IgiRules rules)
{
  IgiOpening start = { .start = igi_position_start (rules) };
  g_autoptr (GArray) halves = igi_kuvuna_list (&start, IGI_SOUTH);
  IgiPayoffs *self = g_new0 (IgiPayoffs, 1);

  g_assert (halves->len == IGI_N_HALVES);
  self->rules = rules;
  memcpy (self->halves, halves->data, sizeof self->halves);
  return self;
}

char *
igi_payoffs_name_half (const IgiPayoffs *self, int half)
{
  const IgiPit *moves = self->halves[half].moves[IGI_SOUTH];

  return g_strdup_printf ("%s %s", igi_pit_name (self->rules, moves[0]).text,
                          igi_pit_name (self->rules, moves[1]).text);
}

int
igi_payoffs_find_half (const IgiPayoffs *self, const IgiOpening *opening)
{
  IgiPosition wanted = igi_opening_get_half (opening, IGI_SOUTH, IGI_KUVUNA_MOVES);

  for (int i = 0; i < IGI_N_HALVES; i++)
    {
      IgiPosition half = igi_opening_get_half (&self->halves[i], IGI_SOUTH, IGI_KUVUNA_MOVES);

      if (igi_position_equal (&half, &wanted))
        return i;
    }
  g_return_val_if_reached (0);
}

/* The start's text, then a line for each half: its moves and its scores, separated by tabs. */
char *
igi_payoffs_format (const IgiPayoffs *self)
{
  GString *text = g_string_new (igi_position_format (&self->halves[0].start).text);

  for (int i = 0; i < IGI_N_HALVES; i++)
    {
      g_autofree char *name = igi_payoffs_name_half (self, i);

      g_string_append_printf (text, "\n%s", name);
      for (int j = 0; j < IGI_N_HALVES; j++)
        g_string_append_printf (text, "\t%d", self->scores[i][j]);
    }
  return g_string_free (g_string_append_c (text, '\n'), FALSE);
}

static IgiPayoffs *
parse (const char *text)
{
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autofree IgiPayoffs *self = NULL;
  g_autofree char *written = NULL;
  IgiPosition start;

  if (g_strv_length (lines) <= IGI_N_HALVES ||
      igi_position_parse (lines[0], &start) != IGI_FAULT_NONE ||
      !igi_rules_get_variant (start.rules)->offers_setup)
    return NULL;

  self = igi_payoffs_new (start.rules);
  for (int i = 0; i < IGI_N_HALVES; i++)
    {
      g_auto (GStrv) cells = g_strsplit (lines[1 + i], "\t", -1);

      if (g_strv_length (cells) != 1 + IGI_N_HALVES)
        return NULL;
      for (int j = 0; j < IGI_N_HALVES; j++)
        self->scores[i][j] = (int) g_ascii_strtoll (cells[1 + j], NULL, 10);
    }
  written = igi_payoffs_format (self);
  return g_str_equal (written, text) ? g_steal_pointer (&self) : NULL;
}

IgiPayoffs *
igi_payoffs_load (const char *path, GError **error)
{
  g_autofree char *text = NULL;
  IgiPayoffs *self;

  if (!g_file_get_contents (path, &text, NULL, error))
    return NULL;
  self = parse (text);
  if (self == NULL)
    g_set_error (error, G_FILE_ERROR, G_FILE_ERROR_INVAL, "%s is not a table of kuvuna.", path);
  return self;
}

static int
score_pair (const IgiPayoffs *self, IgiSearch *search, guint64 nodes, int first, int second)
{
  IgiSearchRequest request = igi_skill_request (IGI_SKILL_STRONGEST, self->rules, 0);
  IgiOpening opening = self->halves[first];
  IgiPosition position;

  for (int i = 0; i < IGI_KUVUNA_MOVES; i++)
    {
      IgiPit mirrored = self->halves[second].moves[IGI_SOUTH][i];

      igi_opening_play (&opening, igi_pit_in_ring (IGI_NORTH, igi_pit_place (mirrored)));
    }
  position = igi_opening_get_position (&opening);
  request.limits = (IgiLimits){ .nodes = nodes };
  request.skill.doubt = 0;
  request.follows_proofs = request.sets_traps = false;
  return igi_search_run (search, &position, &request).moves[0].score;
}

void
igi_payoffs_search (IgiPayoffs *self, guint64 nodes)
{
  g_autoptr (IgiSearch) search = igi_search_new (TABLE_MIB);

  for (int i = 0; i < IGI_N_HALVES; i++)
    for (int j = 0; j < IGI_N_HALVES; j++)
      self->scores[i][j] = score_pair (self, search, nodes, i, j);
}

static double
weigh (const IgiPayoffs *self, int score)
{
  return self->steep ? igi_chances_on_curve (score, IGI_SCORE_LOG_ODDS)
                     : igi_chances_from_score (self->rules, score);
}

static double
get_chances (const IgiPayoffs *self, IgiLead lead, int own, int other)
{
  double first = weigh (self, self->scores[own][other]);
  double second = 1 - weigh (self, self->scores[other][own]);

  if (lead == IGI_LEAD_BY_LOT)
    return (first + second) / 2;
  return lead == IGI_LEAD_OWN ? first : second;
}

static void
normalize (IgiMix *mix)
{
  double total = 0;

  for (int i = 0; i < IGI_N_HALVES; i++)
    total += mix->shares[i];
  for (int i = 0; i < IGI_N_HALVES; i++)
    mix->shares[i] = total > 0 ? mix->shares[i] / total : 1.0 / IGI_N_HALVES;
}

typedef struct
{
  double chances[IGI_N_HALVES][IGI_N_HALVES]; /* by own half, then the other's */
  IgiMix regrets;
  IgiMix mix;
} RegretMatcher;

/* Moves the player's mix toward the halves that would have done better against @other. */
static void
match_regrets (RegretMatcher *player, const IgiMix *other)
{
  double values[IGI_N_HALVES] = { 0 };
  double mean = 0;

  for (int i = 0; i < IGI_N_HALVES; i++)
    {
      for (int j = 0; j < IGI_N_HALVES; j++)
        values[i] += player->chances[i][j] * other->shares[j];
      mean += values[i] * player->mix.shares[i];
    }
  for (int i = 0; i < IGI_N_HALVES; i++)
    player->regrets.shares[i] = MAX (0, player->regrets.shares[i] + values[i] - mean);
  player->mix = player->regrets;
  normalize (&player->mix);
}

/* Regret matching+, whose weighted average mix tends to an equilibrium. */
IgiMix
igi_payoffs_solve (const IgiPayoffs *self, IgiLead lead)
{
  g_autofree RegretMatcher *own = g_new0 (RegretMatcher, 1);
  g_autofree RegretMatcher *other = g_new0 (RegretMatcher, 1);
  IgiMix average = { 0 };

  for (int i = 0; i < IGI_N_HALVES; i++)
    for (int j = 0; j < IGI_N_HALVES; j++)
      {
        own->chances[i][j] = get_chances (self, lead, i, j);
        other->chances[j][i] = 1 - own->chances[i][j];
      }
  normalize (&own->mix);
  normalize (&other->mix);

  for (int round = 1; round <= ROUNDS; round++)
    {
      match_regrets (own, &other->mix);
      match_regrets (other, &own->mix);
      for (int i = 0; i < IGI_N_HALVES; i++)
        average.shares[i] += round * own->mix.shares[i];
    }
  normalize (&average);

  /* Whole percents are all that the computer keeps. */
  for (int i = 0; i < IGI_N_HALVES; i++)
    average.shares[i] = round (100 * average.shares[i]);
  normalize (&average);
  return average;
}

double
igi_payoffs_exploit (const IgiPayoffs *self, IgiLead lead, const IgiMix *mix, int *reply)
{
  double best = -1;

  for (int j = 0; j < IGI_N_HALVES; j++)
    {
      double chances = 1;

      for (int i = 0; i < IGI_N_HALVES; i++)
        chances -= mix->shares[i] * get_chances (self, lead, i, j);
      if (chances > best && reply != NULL)
        *reply = j;
      best = MAX (best, chances);
    }
  return best;
}
