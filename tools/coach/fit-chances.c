/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fits the curve of src/coach/igi-coach-search.c on played games, and checks the app's curve on
 * other games. docs/coach.md has the method. */

#include <math.h>

#include "coach/igi-coach-search.h"
#include "game/igi-rules-words.h"
#include "igi-self-play.h"
#include "rules/igi-notation.h"

enum
{
  FIRST_LEVEL = 2,
  N_LEVELS = 3,
  ONE_POSITION_IN = 20,
  FITTING_NODES = IGI_REVIEW_NODES / 40,
  SCALE_STEP = 10,
  LARGEST_SCALE = 10000,
  N_BANDS = 5,
};

typedef struct
{
  int score;
  double points; /* what the side to move got in the end: 0, a half or 1 */
  IgiRules rules;
  int level;
} Sample;

static double
count_points (IgiResult result, IgiSide side)
{
  if (result == IGI_RESULT_DRAW)
    return 0.5;
  return result == igi_result_win_for (side) ? 1 : 0;
}

/* Proven scores are left out, because the curve does not apply to them. */
static GArray *
collect_samples (const IgiVariant *variant, int n_games, guint64 nodes, GRand *rand)
{
  g_autoptr (IgiSearch) search = igi_coach_search_new ();
  GArray *samples = g_array_new (FALSE, FALSE, sizeof (Sample));
  IgiSearchRequest request = igi_coach_search_request (nodes, NULL);

  request.limits.time_us = 0;
  for (int i = 0; i < n_games; i++)
    {
      IgiRules rules = variant->rules | (i % 2 == 0 ? 0 : variant->options);
      int level = FIRST_LEVEL + i % N_LEVELS;
      g_autoptr (IgiGame) game = igi_self_play (search, rules, level, IGI_GAME_MAX_MOVES, rand);
      IgiResult result = igi_game_get_outcome (game).result;

      for (guint ply = g_rand_int_range (rand, 0, ONE_POSITION_IN);
           ply < igi_game_get_n_moves (game); ply += ONE_POSITION_IN)
        {
          IgiPosition position = igi_game_get_position_at (game, ply);
          g_autoptr (GArray) ranked = igi_rank_moves (search, &position, request);
          Sample sample = { g_array_index (ranked, IgiRootMove, 0).score,
                            count_points (result, position.side), rules, level };

          if (!igi_score_is_proven (sample.score))
            g_array_append_val (samples, sample);
        }
    }
  return samples;
}

static double
measure_log_loss (const GArray *samples, double scale)
{
  double loss = 0;

  for (guint i = 0; i < samples->len; i++)
    {
      const Sample *sample = &g_array_index (samples, Sample, i);
      double chances = igi_chances_on_curve (sample->score, scale);

      loss -= sample->points * log (chances) + (1 - sample->points) * log (1 - chances);
    }
  return loss / samples->len;
}

static void
print_fit (const char *title, const GArray *samples)
{
  double least_loss = INFINITY;
  int best_scale = 0;

  for (int scale = SCALE_STEP; scale <= LARGEST_SCALE; scale += SCALE_STEP)
    {
      double loss = measure_log_loss (samples, scale);

      if (loss < least_loss)
        {
          least_loss = loss;
          best_scale = scale;
        }
    }
  g_print ("| %s | %u | %d | %.3f |\n", title, samples->len, best_scale, least_loss);
}

static void
print_fits (const GArray *samples)
{
  g_print ("| Games | Positions | Scale | Log loss |\n|---|---|---|---|\n");
  print_fit ("All", samples);
  for (const IgiPreset *preset = igi_presets; preset < igi_presets + IGI_N_PRESETS; preset++)
    for (int level = FIRST_LEVEL; level < FIRST_LEVEL + N_LEVELS; level++)
      {
        g_autoptr (GArray) part = g_array_new (FALSE, FALSE, sizeof (Sample));
        g_autofree char *title =
            g_strdup_printf ("%s, level %d", igi_rules_get_label (preset->rules), level);

        for (guint i = 0; i < samples->len; i++)
          {
            const Sample *sample = &g_array_index (samples, Sample, i);

            if (sample->level == level && sample->rules == preset->rules)
              g_array_append_vals (part, sample, 1);
          }
        if (part->len > 0)
          print_fit (title, part);
      }
}

/* Seen from the side that is ahead, since the curve is symmetric. */
static void
print_calibration (const GArray *samples)
{
  double predicted[N_BANDS] = { 0 };
  double scored[N_BANDS] = { 0 };
  int counts[N_BANDS] = { 0 };

  for (guint i = 0; i < samples->len; i++)
    {
      const Sample *sample = &g_array_index (samples, Sample, i);
      double chances = igi_chances_from_score (sample->rules, abs (sample->score));
      int band = (int) ((chances - 0.5) * 2 * N_BANDS);

      counts[band]++;
      predicted[band] += chances;
      scored[band] += sample->score >= 0 ? sample->points : 1 - sample->points;
    }

  g_print ("\n| Leader's chances | Positions | Predicted | Scored |\n|---|---|---|---|\n");
  for (int band = 0; band < N_BANDS; band++)
    if (counts[band] > 0)
      g_print ("| %d to %d%% | %d | %.0f%% | %.0f%% |\n", 50 + band * 50 / N_BANDS,
               50 + (band + 1) * 50 / N_BANDS, counts[band], 100 * predicted[band] / counts[band],
               100 * scored[band] / counts[band]);
}

int
main (int argc, char **argv)
{
  g_autofree char *game = NULL;
  const IgiVariant *variant;
  int seed = 1;
  int n_fitted = 3000;
  int n_checked = 240;
  const GOptionEntry entries[] = {
    { "game", 0, 0, G_OPTION_ARG_STRING, &game, "igisoro (the default), tsoro or fuva", "NAME" },
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Decides the games", "N" },
    { "fit", 0, 0, G_OPTION_ARG_INT, &n_fitted, "Games to fit the curve on", "N" },
    { "check", 0, 0, G_OPTION_ARG_INT, &n_checked, "Games to check the app's curve on", "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    {
      g_printerr ("%s\n", error->message);
      return 2;
    }

  variant = game != NULL ? igi_variant_from_prefix (game) : &igi_variants[0];
  if (variant == NULL)
    {
      g_printerr ("There is no game called %s.\n", game);
      return 2;
    }

  if (n_fitted > 0)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
      g_autoptr (GArray) samples = collect_samples (variant, n_fitted, FITTING_NODES, rand);

      print_fits (samples);
    }
  if (n_checked > 0)
    {
      g_autoptr (GRand) rand = g_rand_new_with_seed (~(guint32) seed);
      g_autoptr (GArray) samples = collect_samples (variant, n_checked, IGI_REVIEW_NODES, rand);

      print_calibration (samples);
    }
  return 0;
}
