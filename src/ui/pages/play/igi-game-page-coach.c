/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The coach on the game page: hints, dangers, the way to a review, and the next level to try. */

#include "config.h"

#include "ui/pages/play/igi-game-page-private.h"

#include <glib/gi18n.h>

#include "coach/igi-streak.h"
#include "game/igi-seats.h"

#define STREAK_ID_KEY "igi-streak-id"

static gboolean
may_hint (IgiGamePage *self)
{
  return igi_match_allows (self->match, IGI_MATCH_COACH) &&
         igi_match_allows (self->match, IGI_MATCH_MOVE) && !self->browsing &&
         igi_board_view_get_n_pending (self->table) == 0 &&
         !igi_board_view_is_drafting (self->table);
}

void
igi_game_page_forget_hint (IgiGamePage *self)
{
  g_cancellable_cancel (self->advising);
  g_clear_object (&self->advising);
  self->hints_given = 0;
}

static void
give_next_hint (IgiGamePage *self)
{
  gboolean first = self->hints_given++ == 0;
  g_autofree char *words =
      first ? igi_advice_word_pit (&self->advice) : igi_advice_word_reason (&self->advice);

  igi_board_view_highlight (self->table, igi_pit_bit (self->advice.move.pit), 0);
  igi_board_view_suggest (self->table, first ? NULL : &self->advice.move);
  igi_board_view_say (self->table, words);
}

static void
advice_found_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  IgiGamePage *self = user_data;
  IgiAdvice advice;

  /* The page may be gone if the call was cancelled. */
  if (!igi_advice_find_finish (result, &advice, NULL))
    return;
  g_clear_object (&self->advising);
  self->advice = advice;
  give_next_hint (self);
}

static void
hint (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiGamePage *self = IGI_GAME_PAGE (widget);

  if (self->hints_given > 0)
    give_next_hint (self);
  else if (self->advising == NULL)
    {
      self->advice.position = igi_game_get_position (self->game);
      self->advising = g_cancellable_new ();
      igi_advice_find_async (&self->advice.position, self->advising, advice_found_cb, self);
    }
}

static void
review (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  g_signal_emit_by_name (widget, "review-wanted", IGI_GAME_PAGE (widget)->game);
}

static void
analyse (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  igi_board_view_analyse (IGI_GAME_PAGE (widget)->table);
}

static void
try_level (GtkWidget *widget, const char *action_name, GVariant *level)
{
  g_settings_set_value (IGI_GAME_PAGE (widget)->settings, "level", level);
  gtk_widget_activate_action (widget, "window.play-computer", NULL);
}

/* The same for a game that is undone and finished again. */
static guint32
get_streak_id (IgiGame *game)
{
  if (g_object_get_data (G_OBJECT (game), STREAK_ID_KEY) == NULL)
    g_object_set_data (G_OBJECT (game), STREAK_ID_KEY, GUINT_TO_POINTER (g_random_int () | 1));
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (game), STREAK_ID_KEY));
}

void
igi_game_page_count_result (IgiGamePage *self)
{
  int level = igi_game_get_computer_level (self->game);
  g_autofree char *title = NULL;
  IgiStreak streak;
  int next;

  if (level == 0)
    return;

  g_settings_get (self->settings, "streak", "(iiu)", &streak.level, &streak.run, &streak.game);
  next = igi_suggest_level (&streak, get_streak_id (self->game), level,
                            igi_game_get_home_side (self->game),
                            igi_game_get_outcome (self->game).result);
  g_settings_set (self->settings, "streak", "(iiu)", streak.level, streak.run, streak.game);
  if (next == 0)
    return;

  title = g_strdup_printf (next > level ? _ ("You keep winning. Are you ready for level %d?")
                                        : _ ("This level is hard. Would you like level %d?"),
                           next);
  adw_banner_set_title (self->level_banner, title);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->level_banner), "i", next);
  gtk_widget_set_visible (GTK_WIDGET (self->level_banner), TRUE);
}

void
igi_game_page_refresh_coach (IgiGamePage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  IgiPosition shown = igi_board_view_get_position (self->table);
  gboolean is_igisoro = !igi_rules_is_tsoro (shown.rules);
  gboolean may_study = igi_match_allows (self->match, IGI_MATCH_COACH);

  if (!may_hint (self) || !igi_position_equal (&shown, &self->advice.position))
    {
      if (self->hints_given > 0)
        igi_board_view_highlight (self->table, 0, 0);
      igi_game_page_forget_hint (self);
    }

  igi_board_view_warn_of_danger (self->table,
                                 may_study && is_igisoro &&
                                     g_settings_get_boolean (self->settings, "show-danger"));
  gtk_widget_action_set_enabled (widget, "game.hint", may_hint (self));
  gtk_widget_action_set_enabled (widget, "game.analyse", may_study && is_igisoro);
  gtk_widget_action_set_enabled (widget, "game.review",
                                 may_study && is_igisoro && igi_game_get_n_moves (self->game) > 0);
  gtk_widget_set_visible (self->review_button, is_igisoro);
  if (igi_game_get_outcome (self->game).result == IGI_RESULT_NONE)
    gtk_widget_set_visible (GTK_WIDGET (self->level_banner), FALSE);
}

void
igi_game_page_class_init_coach (GtkWidgetClass *widget_class)
{
  g_signal_new ("review-wanted", IGI_TYPE_GAME_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_GAME);

  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, level_banner);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, review_button);
  gtk_widget_class_install_action (widget_class, "game.hint", NULL, hint);
  gtk_widget_class_install_action (widget_class, "game.review", NULL, review);
  gtk_widget_class_install_action (widget_class, "game.analyse", NULL, analyse);
  gtk_widget_class_install_action (widget_class, "game.try-level", "i", try_level);
}
