/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/study/igi-proof-bar.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-players.h"

struct _IgiProofBar
{
  GtkBox parent_instance;

  GtkLabel *words;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (IgiProofBar, igi_proof_bar, GTK_TYPE_BOX)

static char *
word_verdict (IgiStudyCursor *cursor)
{
  const IgiPosition *position = &igi_study_cursor_peek (cursor)->position;
  IgiProofVerdict verdict = igi_study_cursor_get_verdict (cursor);
  IgiSide winner =
      verdict.outcome == IGI_PROVED_WIN ? position->side : igi_side_other (position->side);
  const char *name = igi_players_get_name (igi_study_cursor_get_game (cursor), winner);
  int moves = (verdict.plies + 1) / 2;

  if (igi_position_result (position) != IGI_RESULT_NONE)
    return g_strdup (igi_study_cursor_is_walk (cursor) ? _ ("Go back and try another defence.")
                                                       : _ ("The game is over."));
  if (verdict.outcome == IGI_PROVED_NOTHING)
    return g_strdup (_ ("No stored proof covers this position."));
  if (name == NULL)
    return g_strdup_printf (ngettext ("Proved: you can win within %d move.",
                                      "Proved: you can win within %d moves.", moves),
                            moves);
  /* Translators: %s is a player. */
  return g_strdup_printf (
      ngettext ("Proved: %s can win within %d move.", "Proved: %s can win within %d moves.", moves),
      name, moves);
}

/* It does not come and go with the moves, or the board would keep changing its size. */
static gboolean
is_wanted (IgiStudyCursor *cursor)
{
  IgiGame *game = igi_study_cursor_get_game (cursor);
  IgiPosition position = igi_game_get_position (game);
  IgiPosition start = igi_position_start (position.rules);
  gboolean engine_on;

  g_object_get (igi_study_cursor_get_engine (cursor), "on", &engine_on, NULL);
  return engine_on || (igi_game_get_n_moves (game) == 0 && igi_study_cursor_can_walk (cursor) &&
                       memcmp (start.seeds, position.seeds, sizeof start.seeds) == 0);
}

void
igi_proof_bar_show (IgiProofBar *self, IgiStudyCursor *cursor)
{
  gboolean is_walk = igi_study_cursor_is_walk (cursor);
  gboolean is_shown = is_walk || is_wanted (cursor);
  g_autofree char *words = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), is_shown);
  if (!is_shown)
    return;
  words = word_verdict (cursor);
  gtk_label_set_text (self->words, words);
  gtk_button_set_label (self->button, is_walk ? _ ("Keep") : _ ("Try to Stop It"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->button),
                               is_walk ? _ ("Keep these moves in Saved Games")
                                       : _ ("Play any defence, and see the proof’s answer"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->button),
                                  is_walk ? "study.keep" : "study.walk");
  gtk_widget_set_visible (GTK_WIDGET (self->button), is_walk ? igi_study_cursor_is_scratch (cursor)
                                                             : igi_study_cursor_can_walk (cursor));
}

const char *
igi_proof_bar_get_words (IgiProofBar *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self)) ? gtk_label_get_text (self->words) : NULL;
}

static void
igi_proof_bar_class_init (IgiProofBarClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "proofbar");
}

static void
igi_proof_bar_init (IgiProofBar *self)
{
  self->words = g_object_new (GTK_TYPE_LABEL, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                              PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, NULL);
  self->button = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->words));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->button));
}
