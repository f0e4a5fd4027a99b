/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Plays skills against one another, and prints a row of a Markdown table for each match. */

#include <stdlib.h>

#include "igi-openings.h"
#include "igi-skill-game.h"
#include "igi-tally.h"

static IgiPoints
play (
    IgiSearch *search, const IgiPosition *opening, IgiSide side, int skill, int other, GRand *rand)
{
  g_autoptr (IgiGame) game = igi_game_new (opening);
  int skills[2] = { other, other };
  IgiResult result;

  skills[side] = skill;
  igi_skill_game_play (game, search, skills, rand);
  result = igi_game_get_outcome (game).result;
  if (result == IGI_RESULT_DRAW)
    return IGI_POINTS_DRAW;
  return result == igi_result_win_for (side) ? IGI_POINTS_WIN : IGI_POINTS_LOSS;
}

/* @match is "A:B". */
static gboolean
measure (const char *match, GArray *openings, int n_pairs, guint32 seed)
{
  g_auto (GStrv) names = g_strsplit (match, ":", -1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed ^ g_str_hash (match));
  g_autoptr (IgiSearch) search = igi_search_new (IGI_SKILL_GAME_TABLE_MIB);
  IgiTally tally = { 0 };
  IgiEstimate estimate;
  int a, b;

  if (g_strv_length (names) != 2 || !igi_skill_parse (names[0], &a) ||
      !igi_skill_parse (names[1], &b))
    return FALSE;

  for (int pair = 0; pair < n_pairs; pair++)
    {
      const IgiPosition *opening = &g_array_index (openings, IgiPosition, pair % openings->len);
      IgiPoints first = play (search, opening, IGI_SOUTH, a, b, rand);

      igi_tally_add_pair (&tally, first, play (search, opening, IGI_NORTH, a, b, rand));
    }
  estimate = igi_tally_estimate (&tally);
  g_print ("| %s against %s | %d | %.0f%% (%.0f to %.0f) |\n", names[0], names[1], 2 * n_pairs,
           100 * estimate.score, 100 * estimate.low, 100 * estimate.high);
  return TRUE;
}

static GArray *
load_openings (const char *path, const char *rules, IgiRules game, GError **error)
{
  IgiPosition start = igi_position_start (game);
  g_autoptr (GArray) openings =
      path != NULL ? igi_openings_load (path, error)
                   : g_array_append_val (g_array_new (FALSE, FALSE, sizeof start), start);

  for (guint i = 0; openings != NULL && rules != NULL && i < openings->len; i++)
    if (!igi_opening_set_rules (&g_array_index (openings, IgiPosition, i), rules, error))
      return NULL;
  return g_steal_pointer (&openings);
}

int
main (int argc, char **argv)
{
  g_autofree char *path = NULL;
  g_autofree char *rules = NULL;
  gboolean tsoro = FALSE;
  gboolean fuva = FALSE;
  int n_pairs = 400;
  int seed = 1;
  const GOptionEntry entries[] = {
    { "pairs", 'n', 0, G_OPTION_ARG_INT, &n_pairs, "Pairs of games in each match (400)", "N" },
    { "openings", 'o', 0, G_OPTION_ARG_FILENAME, &path, "Start from these positions", "FILE" },
    { "rules", 0, 0, G_OPTION_ARG_STRING, &rules, "Play them by these rules", "RULES" },
    { "tsoro", 0, 0, G_OPTION_ARG_NONE, &tsoro, "Play Tsoro from its usual start", NULL },
    { "fuva", 0, 0, G_OPTION_ARG_NONE, &fuva, "Play Fuva from its usual start", NULL },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Varies the games (1)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("SKILL:SKILL...");
  g_autoptr (GArray) openings = NULL;
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (g_option_context_parse (context, &argc, &argv, &error))
    openings = load_openings (path, rules,
                              tsoro  ? IGI_RULES_TSORO
                              : fuva ? IGI_RULES_FUVA
                                     : IGI_RULES_STANDARD,
                              &error);
  if (openings == NULL || argc < 2 || n_pairs < 1)
    {
      g_printerr ("%s\n", error != NULL ? error->message : "Give a match, and at least one pair.");
      return EXIT_FAILURE;
    }

  for (int i = 1; i < argc; i++)
    if (!measure (argv[i], openings, n_pairs, seed))
      {
        g_printerr ("%s is not a match such as 7:3 or 0:random.\n", argv[i]);
        return EXIT_FAILURE;
      }
  return EXIT_SUCCESS;
}
