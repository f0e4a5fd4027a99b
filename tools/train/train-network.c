/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Trains the evaluation from nothing, by self-play, and prints it as a C initializer. */

#include <math.h>

#include "igi-model.h"

enum
{
  EXAMPLES_PER_ROUND = 100000,
  ROUNDS_REMEMBERED = 2,
  STEPS_PER_ROUND = 2 * EXAMPLES_PER_ROUND,
  EXIT_USAGE = 2,
};

#define FIRST_RATE 0.01f

typedef struct
{
  int seed;
  int rounds;
  int depth;
  gboolean traditional;
} Settings;

static gboolean
read_settings (Settings *settings, int argc, char **argv, GError **error)
{
  const GOptionEntry entries[] = {
    { "seed", 0, 0, G_OPTION_ARG_INT, &settings->seed, "Decides all that is random (1)", "N" },
    { "rounds", 0, 0, G_OPTION_ARG_INT, &settings->rounds, "Of 100,000 positions each (100)", "N" },
    { "depth", 0, 0, G_OPTION_ARG_INT, &settings->depth, "Plies searched for a move (3)", "N" },
    { "traditional", 0, 0, G_OPTION_ARG_NONE, &settings->traditional, "Play the Traditional rules",
      NULL },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new ("> WEIGHTS");

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return FALSE;

  if (argc > 1)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, "%s is not an option", argv[1]);
  else if (settings->rounds < 1)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "--rounds must be 1 or more");
  else if (settings->depth < 2 || settings->depth > IGI_SELF_PLAY_MAX_DEPTH)
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "--depth must be 2 to %d",
                 IGI_SELF_PLAY_MAX_DEPTH);
  else
    return TRUE;
  return FALSE;
}

/* Returns the root mean square of the errors. */
static double
study (IgiModel *model, const GArray *examples, float rate, GRand *rand)
{
  const IgiExample *next = &g_array_index (examples, IgiExample, 0);
  double squares = 0;

  for (int step = 0; step < STEPS_PER_ROUND; step++)
    {
      const IgiExample *example = next;

      next = &g_array_index (examples, IgiExample, g_rand_int_range (rand, 0, (int) examples->len));
      __builtin_prefetch (next);
      __builtin_prefetch (&next->chance);
      squares += igi_model_learn (model, example, rate);
    }
  return sqrt (squares / STEPS_PER_ROUND);
}

static void
train (const Settings *settings, IgiNetwork *network)
{
  IgiRules rules = settings->traditional ? IGI_RULES_TRADITIONAL : IGI_RULES_STANDARD;
  g_autoptr (GArray) examples = g_array_new (FALSE, FALSE, sizeof (IgiExample));
  g_autoptr (GRand) rand = g_rand_new_with_seed (settings->seed);
  g_autofree IgiModel *model = igi_model_new (rand);

  igi_model_round (model, network);
  for (int round = 0; round < settings->rounds; round++)
    {
      float rate = FIRST_RATE * (float) (settings->rounds - round) / (float) settings->rounds;
      guint enough;
      int games = 0;

      if (round >= ROUNDS_REMEMBERED)
        g_array_remove_range (examples, 0, EXAMPLES_PER_ROUND);
      for (enough = examples->len + EXAMPLES_PER_ROUND; examples->len < enough; games++)
        igi_self_play (network, rules, settings->depth, rand, examples);

      g_printerr ("round %d: %d games, error %.4f\n", round + 1, games,
                  study (model, examples, rate, rand));
      igi_model_round (model, network);
    }
}

int
main (int argc, char **argv)
{
  Settings settings = { .seed = 1, .rounds = 100, .depth = 3 };
  g_autoptr (GError) error = NULL;
  IgiNetwork network;

  if (!read_settings (&settings, argc, argv, &error))
    {
      g_printerr ("train-network: %s\n", error->message);
      return EXIT_USAGE;
    }
  train (&settings, &network);
  g_print ("/* Made by train-network --seed %d --rounds %d --depth %d%s */\n", settings.seed,
           settings.rounds, settings.depth, settings.traditional ? " --traditional" : "");
  igi_network_print (&network);
  return EXIT_SUCCESS;
}
