/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Trains the prover's forecast from nothing, and prints it as a C initializer. Each example is a
 * position on a random way down a proof, and the size that a small sketch gives it. */

#include "igi-model.h"
#include "search/igi-sketch.h"

enum
{
  EXAMPLES_PER_ROUND = 50000,
  STEPS_PER_ROUND = 3 * EXAMPLES_PER_ROUND,
  EXAMPLES_REMEMBERED = 4 * EXAMPLES_PER_ROUND, /* for each network */
  EFFORT = 24,
  MOST_OPENING_MOVES = 6,
  LONGEST_WAY = 60,
  EXIT_USAGE = 2,
};

#define FIRST_RATE 0.02f
#define STRAY_CHANCE 0.15
#define HOPELESS_SIZE 1e9f

typedef struct
{
  GRand *rand;
  IgiSketcher sketcher;
  IgiExample *examples[2]; /* rings, by whether the mover wins */
  gint64 n_examples[2];
} Trainer;

static void
remember (Trainer *trainer, const IgiClaim *claim, float size)
{
  float log_odds = (IGI_FORECAST_EVEN_BITS - log2f (MAX (size, 1))) / IGI_FORECAST_BITS_PER_ODDS;
  gint64 place = trainer->n_examples[claim->mover_wins]++ % EXAMPLES_REMEMBERED;

  trainer->examples[claim->mover_wins][place] =
      (IgiExample){ .node = claim->node, .chance = 1 / (1 + expf (-log_odds)) };
}

/* A sketch also forecasts the moves that it does not take, so one of those is an example too. */
static void
remember_any_move (Trainer *trainer, const IgiFork *fork)
{
  int move = g_rand_int_range (trainer->rand, 0, fork->count);
  IgiClaim claim = igi_claim_follow (&fork->claim, move, &trainer->sketcher.children);
  IgiSketch sketch = { 0 };

  igi_sketch_grow (&trainer->sketcher, &sketch, &claim, EFFORT / 2);
  if (sketch.size > 0)
    remember (trainer, &claim, sketch.size);
  igi_sketch_clear (&trainer->sketcher, &sketch);
}

static int
choose_move (Trainer *trainer, const IgiFork *fork)
{
  double total = 0;
  int chosen = 0;

  if (fork->claim.mover_wins)
    return g_rand_double (trainer->rand) < STRAY_CHANCE
               ? g_rand_int_range (trainer->rand, 0, fork->count)
               : igi_fork_find_smallest (fork, -1);

  /* Most of a proof lies under the loser's best replies. */
  for (int i = 0; i < fork->count; i++)
    {
      double weight = sqrtf (MIN (fork->moves[i].size, HOPELESS_SIZE));

      total += weight;
      if (g_rand_double (trainer->rand) * total < weight)
        chosen = i;
    }
  return chosen;
}

static void
walk_down (Trainer *trainer, IgiRules rules)
{
  IgiSketcher *sketcher = &trainer->sketcher;
  IgiPosition start = igi_position_start (rules);
  IgiClaim claim = { igi_node_from_position (&start), g_rand_boolean (trainer->rand), G_MAXINT };
  int opening = g_rand_int_range (trainer->rand, 0, MOST_OPENING_MOVES + 1);
  IgiSketch sketch = { 0 };

  for (int ply = 0; ply < LONGEST_WAY && !igi_node_is_lost (&claim.node); ply++)
    {
      IgiSketch next;
      int move;

      igi_sketch_grow (sketcher, &sketch, &claim, MAX (EFFORT - (int) sketch.effort, EFFORT / 2));
      remember (trainer, &claim, sketch.size);
      if (sketch.fork == NULL)
        break;

      /* The other side may do better. */
      if (ply >= opening && sketch.size > HOPELESS_SIZE && g_rand_boolean (trainer->rand))
        {
          igi_sketch_clear (sketcher, &sketch);
          sketch = (IgiSketch){ 0 };
          claim.mover_wins = !claim.mover_wins;
          continue;
        }

      if (claim.mover_wins)
        remember_any_move (trainer, sketch.fork);
      move = ply < opening ? g_rand_int_range (trainer->rand, 0, sketch.fork->count)
                           : choose_move (trainer, sketch.fork);
      claim = igi_claim_follow (&claim, move, &sketcher->children);
      next = sketch.fork->moves[move];
      sketch.fork->moves[move].fork = NULL;
      igi_sketch_clear (sketcher, &sketch);
      sketch = next;
    }
  igi_sketch_clear (sketcher, &sketch);
}

/* Returns the root mean square of the errors. */
static double
study (Trainer *trainer, IgiModel *model, bool mover_wins, float rate)
{
  int count = (int) MIN (trainer->n_examples[mover_wins], EXAMPLES_REMEMBERED);
  const IgiExample *next = trainer->examples[mover_wins];
  double squares = 0;

  for (int step = 0; step < STEPS_PER_ROUND / 2; step++)
    {
      const IgiExample *example = next;

      next = &trainer->examples[mover_wins][g_rand_int_range (trainer->rand, 0, count)];
      __builtin_prefetch (next);
      __builtin_prefetch (&next->chance);
      squares += igi_model_learn (model, example, rate);
    }
  return sqrt (2 * squares / STEPS_PER_ROUND);
}

static void
train (IgiForecast *forecast, IgiRules rules, int seed, int rounds)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  Trainer trainer = { .rand = rand, .sketcher.forecast = forecast };
  IgiModel *models[2];

  for (int i = 0; i < 2; i++)
    {
      models[i] = igi_model_new (rand);
      igi_model_round (models[i], &forecast->networks[i]);
      trainer.examples[i] = g_new (IgiExample, EXAMPLES_REMEMBERED);
    }

  for (int round = 1; round <= rounds; round++)
    {
      float rate = FIRST_RATE * (float) (rounds + 1 - round) / (float) rounds;

      while (trainer.n_examples[0] + trainer.n_examples[1] < (gint64) round * EXAMPLES_PER_ROUND)
        walk_down (&trainer, rules);
      g_printerr ("round %d: errors", round);
      for (int i = 0; i < 2; i++)
        {
          g_printerr (" %.4f", study (&trainer, models[i], i, rate));
          igi_model_round (models[i], &forecast->networks[i]);
        }
      g_printerr ("\n");
    }

  for (int i = 0; i < 2; i++)
    {
      g_free (models[i]);
      g_free (trainer.examples[i]);
    }
  igi_children_clear (&trainer.sketcher.children);
}

int
main (int argc, char **argv)
{
  int seed = 1;
  int rounds = 100;
  gboolean traditional = FALSE;
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &seed, "Decides all that is random (1)", "N" },
    { "rounds", 0, 0, G_OPTION_ARG_INT, &rounds, "Of 50,000 positions each (100)", "N" },
    { "traditional", 0, 0, G_OPTION_ARG_NONE, &traditional, "For the Traditional rules", NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("> WEIGHTS");
  g_autoptr (GError) error = NULL;
  static IgiForecast forecast;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error) || argc > 1 || rounds < 1)
    {
      g_printerr ("train-forecast: %s\n", error != NULL ? error->message
                                          : argc > 1    ? "Only options may be given"
                                                        : "--rounds must be 1 or more");
      return EXIT_USAGE;
    }

  train (&forecast, traditional ? IGI_RULES_TRADITIONAL : IGI_RULES_STANDARD, seed, rounds);
  g_print ("/* Made by train-forecast --seed %d --rounds %d%s */\n", seed, rounds,
           traditional ? " --traditional" : "");
  for (int i = 0; i < 2; i++)
    {
      g_print ("{\n");
      igi_network_print (&forecast.networks[i]);
      g_print ("},\n");
    }
  return EXIT_SUCCESS;
}
