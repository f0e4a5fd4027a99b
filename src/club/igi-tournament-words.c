/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "club/igi-tournament-words.h"

#include <glib/gi18n-lib.h>

#include "game/igi-rules-words.h"
#include "game/igi-string.h"
#include "game/igi-terms-words.h"

char *
igi_points_format (guint quarters)
{
  static const char *const fractions[IGI_POINT] = { "", "¼", "½", "¾" };

  if (quarters > 0 && quarters < IGI_POINT)
    return g_strdup (fractions[quarters]);
  return g_strdup_printf ("%u%s", quarters / IGI_POINT, fractions[quarters % IGI_POINT]);
}

const char *
igi_pair_result_get_text (IgiPairResult result)
{
  static const char *const texts[] = { "", "1 – 0", "0 – 1", "½ – ½", "0 – 0" };

  return texts[result];
}

const char *
igi_system_get_label (IgiTournamentSystem system)
{
  /* Translators: a kind of tournament, in which players with like points meet. */
  return system == IGI_SYSTEM_SWISS ? _ ("Swiss") : _ ("All Play All");
}

const char *
igi_system_explain_tie_break (IgiTournamentSystem system)
{
  if (system == IGI_SYSTEM_SWISS)
    return _ ("When points are equal, the tie-break decides: it adds up the points of everyone you "
              "played.");
  return _ ("When points are equal, the tie-break decides: it adds up the points of everyone you "
            "beat, and half the points of everyone you drew with.");
}

const char *
igi_tournament_get_heading (IgiTournament *tournament)
{
  const char *title = igi_tournament_get_title (tournament);

  return *title != '\0' ? title : _ ("Tournament");
}

char *
igi_tournament_describe (IgiTournament *tournament)
{
  const IgiTournamentPlan *plan = igi_tournament_get_plan (tournament);
  GString *summary = g_string_new (igi_system_get_label (plan->system));
  g_autofree char *terms = igi_terms_describe (&plan->terms);

  igi_summary_add (summary, igi_rules_get_summary (plan->start.rules));
  igi_summary_add (summary, terms);
  return g_string_free_and_steal (summary);
}

char *
igi_tournament_describe_round (IgiTournament *tournament, guint round)
{
  return g_strdup_printf (_ ("Round %u of %u"), round + 1,
                          igi_tournament_get_total_rounds (tournament));
}

const char *
igi_tournament_describe_standings (IgiTournament *tournament)
{
  return igi_tournament_is_finished (tournament) ? _ ("Final Standings") : _ ("Standings");
}

char *
igi_tournament_describe_byes (IgiTournament *tournament, guint round)
{
  g_autoptr (GString) names = g_string_new (NULL);

  IGI_FOR_EACH_BIT (player, igi_tournament_get_round (tournament, round)->byes)
    {
      g_autofree char *name = igi_string_embed (igi_tournament_get_name (tournament, player));

      g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "", name);
    }
  if (names->len == 0)
    return NULL;
  if (igi_tournament_get_plan (tournament)->system == IGI_SYSTEM_SWISS)
    return g_strdup_printf (_ ("%s rests in this round, and gets one point."), names->str);
  /* Translators: %s is one name or several. */
  return g_strdup_printf (_ ("Resting in this round: %s"), names->str);
}

static char *
describe_winner (IgiTournament *tournament)
{
  IgiStandings standings = igi_tournament_get_standings (tournament);
  g_autofree char *name =
      igi_string_embed (igi_tournament_get_name (tournament, standings.rows[0].player));

  if (standings.rows[1].rank == 1)
    return g_strdup (_ ("The tournament is over. First place is shared."));
  return g_strdup_printf (_ ("%s has won the tournament!"), name);
}

char *
igi_tournament_describe_progress (IgiTournament *tournament)
{
  guint n_open = igi_tournament_count_open (tournament);
  guint n_rounds = igi_tournament_get_n_rounds (tournament);

  if (n_open > 0)
    return g_strdup_printf (ngettext ("Waiting for %u result", "Waiting for %u results", n_open),
                            n_open);
  if (igi_tournament_is_finished (tournament))
    return describe_winner (tournament);
  if (!igi_tournament_can_pair (tournament))
    return g_strdup (_ ("Too few players are left for a round."));
  if (n_rounds == 0)
    return g_strdup (_ ("The first round can be paired."));
  return g_strdup_printf (_ ("Round %u is complete."), n_rounds);
}

char *
igi_tournament_label_player (IgiTournament *tournament, guint player)
{
  const char *name = igi_tournament_get_name (tournament, player);
  g_autofree char *embedded = igi_string_embed (name);

  if (!igi_tournament_has_left (tournament, player))
    return g_strdup (name);
  return g_strdup_printf (_ ("%s (has left)"), embedded);
}

char *
igi_tournament_describe_phones (guint64 players)
{
  guint count = igi_bits_count (players);

  if (count == 0)
    return g_strdup (_ ("Nobody has a phone yet"));
  return g_strdup_printf (ngettext ("%u player has a phone", "%u players have a phone", count),
                          count);
}
