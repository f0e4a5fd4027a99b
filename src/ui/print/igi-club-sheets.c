/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/print/igi-club-sheets.h"

#include <glib/gi18n.h>

#include "club/igi-tournament-words.h"

/* @shares and @texts have a value for each column, and @texts ends in NULL. */
static void
add_table_row (IgiDocument *sheet, IgiRowKind kind, const double *shares, const char *const *texts)
{
  for (int i = 0; texts[i] != NULL; i++)
    {
      if (i == 0)
        igi_document_begin_row (sheet, kind, shares[i]);
      else
        igi_document_begin_cell (sheet, shares[i]);
      igi_document_add_text (
          sheet, kind == IGI_ROW_TABLE_HEAD ? IGI_STYLE_SMALL_STRONG : IGI_STYLE_BODY, texts[i]);
    }
}

static IgiDocument *
begin_sheet (IgiTournament *tournament, const char *heading)
{
  const char *name = igi_tournament_get_heading (tournament);
  g_autofree char *title = g_strjoin (" · ", heading, name, NULL);
  g_autofree char *description = igi_tournament_describe (tournament);
  IgiDocument *sheet = igi_document_new (title);

  igi_document_begin_cell (sheet, 1);
  igi_document_add_text (sheet, IGI_STYLE_TITLE, name);
  igi_document_add_printf (sheet, IGI_STYLE_SMALL, "%s · %s", igi_tournament_get_date (tournament),
                           description);
  igi_document_add_text (sheet, IGI_STYLE_HEADING, heading);
  return sheet;
}

IgiDocument *
igi_pairings_sheet_new (IgiTournament *tournament, guint round)
{
  static const double shares[] = { 0.1, 0.37, 0.16, 0.37 };
  const IgiRound *paired = igi_tournament_get_round (tournament, round);
  g_autofree char *heading = igi_tournament_describe_round (tournament, round);
  g_autofree char *byes = igi_tournament_describe_byes (tournament, round);
  IgiDocument *sheet = begin_sheet (tournament, heading);

  igi_document_add_text (sheet, IGI_STYLE_BODY, byes);
  add_table_row (
      sheet, IGI_ROW_TABLE_HEAD, shares,
      (const char *[]){ _ ("Board"), _ ("Moves First"), _ ("Result"), _ ("Moves Second"), NULL });
  for (guint i = 0; i < paired->n_pairs; i++)
    {
      const IgiPair *pair = &paired->pairs[i];
      g_autofree char *board = g_strdup_printf ("%u", i + 1);

      add_table_row (
          sheet, IGI_ROW_TABLE, shares,
          (const char *[]){ board, igi_tournament_get_name (tournament, pair->players[0]),
                            igi_pair_result_get_text (pair->result),
                            igi_tournament_get_name (tournament, pair->players[1]), NULL });
    }
  return sheet;
}

IgiDocument *
igi_standings_sheet_new (IgiTournament *tournament)
{
  static const double shares[] = { 0.12, 0.46, 0.12, 0.12, 0.18 };
  IgiStandings standings = igi_tournament_get_standings (tournament);
  guint n_rounds = igi_tournament_get_n_rounds (tournament);
  IgiDocument *sheet = begin_sheet (tournament, igi_tournament_describe_standings (tournament));

  if (n_rounds > 0 && !igi_tournament_is_finished (tournament))
    {
      g_autofree char *round = igi_tournament_describe_round (tournament, n_rounds - 1);

      igi_document_add_text (sheet, IGI_STYLE_BODY, round);
    }
  igi_document_add_text (
      sheet, IGI_STYLE_SMALL,
      igi_system_explain_tie_break (igi_tournament_get_plan (tournament)->system));
  add_table_row (sheet, IGI_ROW_TABLE_HEAD, shares,
                 (const char *[]){ _ ("Place"), _ ("Name"), _ ("Games"), _ ("Points"),
                                   _ ("Tie-Break"), NULL });
  for (guint i = 0; i < standings.n_rows; i++)
    {
      const IgiStanding *row = &standings.rows[i];
      g_autofree char *rank = g_strdup_printf ("%u", row->rank);
      g_autofree char *games = g_strdup_printf ("%u", row->games);
      g_autofree char *points = igi_points_format (row->points);
      g_autofree char *tie_break = igi_points_format (row->tie_break);

      add_table_row (sheet, IGI_ROW_TABLE, shares,
                     (const char *[]){ rank, igi_tournament_get_name (tournament, row->player),
                                       games, points, tie_break, NULL });
    }
  return sheet;
}

IgiDocument *
igi_poster_new (const char *title, const char *link)
{
  IgiDocument *poster = igi_document_new (title != NULL ? title : _ ("Come and Play Igisoro!"));

  poster->is_one_page = TRUE;
  igi_document_begin_cell (poster, 1);
  igi_document_add_text (poster, IGI_STYLE_POSTER_TITLE, poster->title);
  igi_document_begin_cell (poster, 1);
  igi_document_add_text (poster, IGI_STYLE_POSTER, _ ("1. Join this Wi-Fi with your phone:"));
  igi_document_begin_cell (poster, 1);
  igi_document_add_blank (poster, "");
  igi_document_begin_cell (poster, 1);
  igi_document_add_text (poster, IGI_STYLE_POSTER,
                         _ ("2. Scan the code, or type the address into a browser."));
  igi_document_add_qr_code (poster, link);
  igi_document_add_text (poster, IGI_STYLE_POSTER_ADDRESS, link);
  return poster;
}
