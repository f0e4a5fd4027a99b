/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Prints the puzzles for one rule set, found in games between the levels. See docs/puzzles.md. */

#include <stdlib.h>

#include "igi-assay.h"
#include "learn/igi-puzzles.h"
#include "rules/igi-notation.h"
#include "search/igi-level.h"

enum
{
  STRONGEST_PLAYER = 3,
  TABLE_MIB = 1,
  ID_LENGTH = 8,

  /* Summed over the pits. The start of a game is skipped, where all games are alike. */
  MIN_DIFFERENCE = 24,
  FIRST_PLY = 6,
};

/* How many puzzles of a theme are wanted at each grade, from 1. The rarest come first. */
typedef struct
{
  const char *goal;
  int standard[IGI_PUZZLE_GRADES];
  int traditional[IGI_PUZZLE_GRADES];
} Quota;

static const Quota quotas[] = {
  { "win 3", { 0, 0, 0, 0, 0, 0, 25 }, { 0, 0, 0, 0, 0, 0, 2 } },
  { "win 2", { 0, 0, 0, 0, 15, 25, 15 }, { 0, 0, 0, 0, 2, 2 } },
  { "win 1", { 0, 20, 15, 10, 5 }, { 0, 3, 3 } },
  { "meals 3", { 0, 0, 0, 6, 8 }, { 0, 0, 0, 2 } },
  { "reverse", { 0 }, { 8, 8, 6, 4 } },
  { "eat-most", { 30, 15, 10, 10, 5 }, { 4, 4, 2 } },
  { "meals 2", { 0, 12, 14, 6, 4 }, { 0, 2, 2 } },
  { "safe", { 0, 15, 15, 10, 10 }, { 0, 3, 3 } },
};

typedef struct
{
  IgiGoal goals[G_N_ELEMENTS (quotas)];
  int wanted[G_N_ELEMENTS (quotas)][IGI_PUZZLE_GRADES];
  int missing;
  GArray *positions;
  GPtrArray *lines;
} Mine;

/* The same position with South to move, far from a draw. */
static IgiPosition
turn_to_south (const IgiPosition *position)
{
  IgiPosition turned = { .rules = position->rules, .side = IGI_SOUTH };

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    turned.seeds[pit] = position->seeds[(pit + position->side * IGI_RING_SIZE) % IGI_N_PITS];
  return turned;
}

static gboolean
is_novel (const Mine *mine, const IgiPosition *position)
{
  for (guint i = 0; i < mine->positions->len; i++)
    {
      const IgiPosition *other = &g_array_index (mine->positions, IgiPosition, i);
      int difference = 0;

      for (int pit = 0; pit < IGI_N_PITS; pit++)
        difference += abs (position->seeds[pit] - other->seeds[pit]);
      if (difference < MIN_DIFFERENCE)
        return FALSE;
    }
  return TRUE;
}

static void
keep (Mine *mine, const IgiPosition *position, guint theme, int grade)
{
  g_autofree char *puzzle =
      g_strjoin ("\t", quotas[theme].goal, igi_position_format (position).text, NULL);
  g_autofree char *id = g_compute_checksum_for_string (G_CHECKSUM_SHA256, puzzle, -1);

  g_ptr_array_add (mine->lines, g_strdup_printf ("%.*s\t%d\t%s", ID_LENGTH, id, grade, puzzle));
  g_array_append_vals (mine->positions, position, 1);
  mine->wanted[theme][grade - 1]--;
  mine->missing--;
}

static gboolean
wants_theme (const Mine *mine, guint theme)
{
  for (int i = 0; i < IGI_PUZZLE_GRADES; i++)
    if (mine->wanted[theme][i] > 0)
      return TRUE;
  return FALSE;
}

/* One at most, so that no two come from the same game. */
static void
take_puzzle (Mine *mine, const GArray *game)
{
  for (guint theme = 0; theme < G_N_ELEMENTS (quotas); theme++)
    for (guint ply = FIRST_PLY; ply < game->len && wants_theme (mine, theme); ply++)
      {
        const IgiPosition *position = &g_array_index (game, IgiPosition, ply);
        int grade = igi_assay_puzzle (position, &mine->goals[theme]);

        if (grade > 0 && mine->wanted[theme][grade - 1] > 0 && is_novel (mine, position))
          {
            keep (mine, position, theme, grade);
            return;
          }
      }
}

/* Each position as its mover sees it. */
static GArray *
play_game (IgiSearch *search, IgiRules rules, GRand *rand)
{
  GArray *game = g_array_new (FALSE, FALSE, sizeof (IgiPosition));
  IgiPosition position = igi_position_start_igisoro (rules);
  int levels[2];

  for (int side = IGI_SOUTH; side <= IGI_NORTH; side++)
    levels[side] = g_rand_int_range (rand, IGI_LEVEL_WEAKEST, STRONGEST_PLAYER + 1);
  while (igi_position_result (&position) == IGI_RESULT_NONE)
    {
      IgiSearchRequest request = igi_level_request (levels[position.side], g_rand_int (rand));
      IgiPosition turned = turn_to_south (&position);

      g_array_append_val (game, turned);
      igi_move_play (&igi_search_run (search, &position, &request).moves[0].line.moves[0],
                     &position, &position);
    }
  return game;
}

static void
set_quotas (Mine *mine, IgiRules rules)
{
  for (guint theme = 0; theme < G_N_ELEMENTS (quotas); theme++)
    {
      const Quota *quota = &quotas[theme];

      if (!igi_goal_parse (quota->goal, IGI_FAMILY_AIM, rules, &mine->goals[theme], NULL))
        g_error ("“%s” is not an aim", quota->goal);
      for (int i = 0; i < IGI_PUZZLE_GRADES; i++)
        {
          mine->wanted[theme][i] =
              rules == IGI_RULES_STANDARD ? quota->standard[i] : quota->traditional[i];
          mine->missing += mine->wanted[theme][i];
        }
    }
}

static void
print_shortfall (const Mine *mine)
{
  for (guint theme = 0; theme < G_N_ELEMENTS (quotas); theme++)
    for (int i = 0; i < IGI_PUZZLE_GRADES; i++)
      if (mine->wanted[theme][i] > 0)
        g_printerr ("Missing: %d of %s at grade %d\n", mine->wanted[theme][i], quotas[theme].goal,
                    i + 1);
}

static gboolean
mine_puzzles (IgiRules rules, guint32 seed, int max_games)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (GArray) positions = g_array_new (FALSE, FALSE, sizeof (IgiPosition));
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  Mine mine = { .positions = positions, .lines = lines };
  IgiSearch *search = igi_search_new (TABLE_MIB);
  int games;

  if (search == NULL)
    g_error ("No memory for the search");
  set_quotas (&mine, rules);
  for (games = 0; games < max_games && mine.missing > 0; games++)
    {
      g_autoptr (GArray) game = play_game (search, rules, rand);

      take_puzzle (&mine, game);
    }
  igi_search_free (search);

  g_ptr_array_sort_values (lines, (GCompareFunc) strcmp);
  for (guint i = 0; i < lines->len; i++)
    g_print ("%s\n", (char *) lines->pdata[i]);
  g_printerr ("%u puzzles from %d games\n", lines->len, games);
  print_shortfall (&mine);
  return mine.missing == 0;
}

int
main (int argc, char **argv)
{
  gboolean traditional = FALSE;
  int seed = 1;
  int games = 20000;
  const GOptionEntry entries[] = {
    { "traditional", 0, 0, G_OPTION_ARG_NONE, &traditional, "Use the Traditional rules", NULL },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Decides the games (default 1)", "N" },
    { "games", 0, 0, G_OPTION_ARG_INT, &games, "The most to play (default 20000)", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc > 1)
    {
      g_printerr ("%s\n", error != NULL ? error->message : "Only options are taken: see --help");
      return EXIT_FAILURE;
    }
  return mine_puzzles (traditional ? IGI_RULES_TRADITIONAL : IGI_RULES_STANDARD, seed, games)
             ? EXIT_SUCCESS
             : EXIT_FAILURE;
}
