/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Works out the tables of kuvuna, and from them the computer's mixes. See docs/kuvuna.md. */

#include <math.h>
#include <stdlib.h>

#include "igi-payoffs.h"
#include "rules/igi-notation.h"

static const struct
{
  const char *symbol;
  const char *words;
} leads[IGI_N_LEADS] = {
  [IGI_LEAD_BY_LOT] = { "IGI_LEAD_BY_LOT", "by lot" },
  [IGI_LEAD_OWN] = { "IGI_LEAD_OWN", "the computer" },
  [IGI_LEAD_OTHERS] = { "IGI_LEAD_OTHERS", "its opponent" },
};

static char *
name_rules (IgiRules rules)
{
  IgiPosition start = igi_position_start (rules);
  IgiPositionText text = igi_position_format (&start);

  return g_strndup (text.text, strcspn (text.text, " "));
}

static gboolean
print_table (const char *name, guint64 nodes)
{
  for (IgiRules rules = IGI_RULES_STANDARD; rules <= IGI_RULES_TRADITIONAL; rules++)
    {
      g_autofree char *known = name_rules (rules);
      g_autofree IgiPayoffs *payoffs = igi_payoffs_new (rules);
      g_autofree char *text = NULL;

      if (!g_str_equal (name, known))
        continue;
      igi_payoffs_search (payoffs, nodes);
      text = igi_payoffs_format (payoffs);
      g_print ("%s", text);
      return TRUE;
    }
  g_printerr ("%s does not name rules of Igisoro, such as igisoro+reverse+pass+lap.\n", name);
  return FALSE;
}

static void
print_mixes (const IgiPayoffs *payoffs)
{
  g_autofree char *rules = name_rules (payoffs->rules);

  g_print ("\n/* %s */\n", rules);
  for (IgiLead lead = 0; lead < IGI_N_LEADS; lead++)
    {
      IgiMix mix = igi_payoffs_solve (payoffs, lead);

      for (int i = 0; i < IGI_N_HALVES; i++)
        if (mix.shares[i] > 0)
          {
            g_autofree char *name = igi_payoffs_name_half (payoffs, i);
            const IgiPit *moves = payoffs->halves[i].moves[IGI_SOUTH];

            g_print ("{ %d, %s, { %d, %d }, %.0f }, /* %s */\n", payoffs->rules, leads[lead].symbol,
                     igi_pit_place (moves[0]), igi_pit_place (moves[1]), 100 * mix.shares[i], name);
          }
    }
}

static void
print_reply (const IgiPayoffs *payoffs, IgiLead lead, const IgiMix *mix)
{
  int reply = 0;
  double chances = igi_payoffs_exploit (payoffs, lead, mix, &reply);
  g_autofree char *name = igi_payoffs_name_half (payoffs, reply);

  g_print (" %.1f%% (%s) |", 100 * chances, name);
}

static double
exploit_safest_half (const IgiPayoffs *payoffs, IgiLead lead)
{
  double least = 1;

  for (int i = 0; i < IGI_N_HALVES; i++)
    {
      IgiMix fixed = { 0 };

      fixed.shares[i] = 1;
      least = fmin (least, igi_payoffs_exploit (payoffs, lead, &fixed, NULL));
    }
  return least;
}

static double
exploit_evenly (const IgiPayoffs *payoffs, IgiLead lead, gboolean only_promising)
{
  IgiOpening start = { .start = igi_position_start (payoffs->rules),
                       .by_lot = lead == IGI_LEAD_BY_LOT,
                       .first = lead == IGI_LEAD_OTHERS ? IGI_NORTH : IGI_SOUTH };
  g_autoptr (GArray) halves = igi_kuvuna_list (&start, IGI_SOUTH);
  IgiMix mix = { 0 };

  if (only_promising)
    igi_kuvuna_keep_promising (halves, IGI_SOUTH);
  for (guint i = 0; i < halves->len; i++)
    mix.shares[igi_payoffs_find_half (payoffs, &g_array_index (halves, IgiOpening, i))] =
        1.0 / halves->len;
  return igi_payoffs_exploit (payoffs, lead, &mix, NULL);
}

/* The figures of docs/kuvuna.md, as rows of a table. */
static void
print_report (const IgiPayoffs *payoffs)
{
  g_autofree char *rules = name_rules (payoffs->rules);
  g_autofree IgiPayoffs *steep = g_memdup2 (payoffs, sizeof *payoffs);

  steep->steep = TRUE;
  for (IgiLead lead = 0; lead < IGI_N_LEADS; lead++)
    {
      IgiMix mix = igi_payoffs_solve (payoffs, lead);
      const char *separator = "";

      g_print ("| `%s` | %s |", rules, leads[lead].words);
      for (int i = 0; i < IGI_N_HALVES; i++)
        if (mix.shares[i] > 0)
          {
            g_autofree char *name = igi_payoffs_name_half (payoffs, i);

            g_print ("%s %.0f%% %s", separator, 100 * mix.shares[i], name);
            separator = ",";
          }
      g_print (" |");
      print_reply (payoffs, lead, &mix);
      print_reply (steep, lead, &mix);
      g_print (" %.1f%% | %.1f%% | %.1f%% |\n", 100 * exploit_safest_half (payoffs, lead),
               100 * exploit_evenly (payoffs, lead, TRUE),
               100 * exploit_evenly (payoffs, lead, FALSE));
    }
}

static gboolean
solve_tables (char **paths, gboolean as_source)
{
  if (as_source)
    g_print ("/* SPDX-License-Identifier: GPL-3.0-or-later */\n"
             "/* Written by tools/solve-kuvuna. See docs/kuvuna.md. */\n");
  for (; *paths != NULL; paths++)
    {
      g_autoptr (GError) error = NULL;
      g_autofree IgiPayoffs *payoffs = igi_payoffs_load (*paths, &error);

      if (payoffs == NULL)
        {
          g_printerr ("%s\n", error->message);
          return FALSE;
        }
      if (as_source)
        print_mixes (payoffs);
      else
        print_report (payoffs);
    }
  return TRUE;
}

int
main (int argc, char **argv)
{
  gint64 nodes = 0;
  const GOptionEntry entries[] = {
    { "nodes", 'n', 0, G_OPTION_ARG_INT64, &nodes, "Search each position for this many nodes",
      "N" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context =
      g_option_context_new ("table -n N RULES | mixes TABLE... | report TABLE...");
  g_autoptr (GError) error = NULL;
  gboolean done = FALSE;

  g_option_context_add_main_entries (context, entries, NULL);
  if (!g_option_context_parse (context, &argc, &argv, &error))
    g_printerr ("%s\n", error->message);
  else if (argc == 3 && g_str_equal (argv[1], "table") && nodes > 0)
    done = print_table (argv[2], nodes);
  else if (argc >= 3 && g_str_equal (argv[1], "mixes"))
    done = solve_tables (argv + 2, TRUE);
  else if (argc >= 3 && g_str_equal (argv[1], "report"))
    done = solve_tables (argv + 2, FALSE);
  else
    g_printerr ("Give a command and its arguments; see --help.\n");
  return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
