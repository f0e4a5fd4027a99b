/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/play/igi-watch-page.h"

#include <glib/gi18n.h>

#include "ui/pages/play/igi-clock-display.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-reveal-view.h"
#include "ui/widgets/igi-toast.h"
#include "ui/widgets/igi-widget-utils.h"

enum
{
  /* Players who sow faster than this page would leave it ever further back. */
  MOST_MOVES_BEHIND = 3,
  RESULT_MS = 5000, /* before the next game is shown */
};

struct _IgiWatchPage
{
  AdwNavigationPage parent_instance;

  AdwWindowTitle *heading;
  GtkActionable *link_button;
  GtkStack *stack;
  IgiBoardView *board;
  AdwBin *reveal;
  GtkWidget *news;
  GtkLabel *headline;
  GtkLabel *detail;
  GtkWidget *buttons;
  GtkButton *keep_button;
  GtkWidget *study_button;
  GtkWidget *next_button;

  IgiSpectator *spectator;
  GSettings *settings;
  IgiSounds *sounds;
  IgiClockDisplay *clocks;

  /* What the board has been given. */
  IgiGame *game;
  IgiCode code;
  IgiHostedStage stage;
  guint next_timeout;
};

G_DEFINE_FINAL_TYPE (IgiWatchPage, igi_watch_page, ADW_TYPE_NAVIGATION_PAGE)

static gboolean
is_revealing (IgiWatchPage *self)
{
  return gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->reveal);
}

static gboolean
is_at_result (IgiWatchPage *self)
{
  return self->stage == IGI_HOSTED_OVER && !is_revealing (self) &&
         igi_board_view_get_n_pending (self->board) == 0;
}

static void
show_news (IgiWatchPage *self, const char *headline, const char *detail)
{
  g_autofree char *speech = g_strjoin (" ", headline, detail, NULL);

  if (*headline != '\0' && !g_str_equal (headline, gtk_label_get_text (self->headline)))
    igi_announce (GTK_WIDGET (self), speech);
  gtk_label_set_text (self->headline, headline);
  gtk_label_set_text (self->detail, detail);
  gtk_widget_set_visible (GTK_WIDGET (self->detail), *detail != '\0');
  gtk_widget_set_visible (self->news, *headline != '\0');
}

static void
show_result (IgiWatchPage *self)
{
  IgiMatchScore score = igi_game_get_score (self->game);
  g_autofree char *headline = igi_players_word_headline (self->game, score);
  g_autofree char *reason = igi_players_word_reason (self->game, score);

  show_news (self, headline, reason);
  gtk_button_set_label (self->keep_button,
                        /* Translators: the game is among the saved games; and adds it to them. */
                        igi_spectator_is_kept (self->spectator) ? _ ("Kept") : _ ("Keep Game"));
  gtk_widget_set_sensitive (GTK_WIDGET (self->keep_button),
                            igi_spectator_can_keep (self->spectator));
  gtk_widget_set_visible (self->next_button, igi_spectator_has_next (self->spectator));
}

static void
next_cb (IgiWatchPage *self)
{
  igi_repeat_guard_arm (GTK_WIDGET (self));
  igi_spectator_go_on (self->spectator);
}

static void
next_timeout_cb (gpointer user_data)
{
  IgiWatchPage *self = user_data;

  self->next_timeout = 0;
  igi_spectator_go_on (self->spectator);
}

static void
time_next_game (IgiWatchPage *self)
{
  if (!is_at_result (self) || !igi_spectator_has_next (self->spectator) ||
      !igi_spectator_follows_match (self->spectator))
    g_clear_handle_id (&self->next_timeout, g_source_remove);
  else if (self->next_timeout == 0)
    self->next_timeout = g_timeout_add_once (RESULT_MS, next_timeout_cb, self);
}

static void
refresh (IgiWatchPage *self)
{
  gboolean at_result = is_at_result (self);

  igi_players_show_score (self->board, at_result ? igi_game_get_score (self->game)
                                                 : igi_game_get_score_before (self->game));
  igi_board_view_set_finished (
      self->board, self->stage == IGI_HOSTED_OVER ? at_result : self->stage != IGI_HOSTED_PLAYING);
  gtk_widget_set_visible (self->buttons, at_result);
  gtk_widget_set_visible (GTK_WIDGET (self->link_button),
                          self->stage != IGI_HOSTED_GONE && self->stage != IGI_HOSTED_WAITING);
  time_next_game (self);

  if (at_result)
    show_result (self);
  else if (self->stage == IGI_HOSTED_GONE)
    show_news (self, _ ("This computer no longer hosts this game."), "");
  else if (self->stage == IGI_HOSTED_WAITING)
    show_news (self, _ ("Waiting for a player"), self->code.text);
  else if (self->stage == IGI_HOSTED_SETTING_UP)
    show_news (self, _ ("Getting ready"),
               _ ("The openings are hidden until both players are ready."));
  else
    show_news (self, "", "");
}

static void
catch_up (IgiWatchPage *self)
{
  guint n_moves = igi_game_get_n_moves (self->game);
  guint n_shown = igi_board_view_get_ply (self->board) - igi_board_view_get_n_pending (self->board);

  if (n_moves > n_shown + MOST_MOVES_BEHIND)
    igi_board_view_show_game (self->board, self->game, n_moves - 1);
  igi_board_view_catch_up (self->board, self->game);
}

static void
revealed_cb (IgiWatchPage *self)
{
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->board));
  catch_up (self);
  refresh (self);
}

static void
reveal_opening (IgiWatchPage *self)
{
  IgiOpening opening;
  GtkWidget *view;

  if (!igi_game_get_opening (self->game, &opening))
    return;
  view = igi_reveal_view_new (self->game, &opening, self->settings, self->sounds);
  igi_listen (self, view, "finished", G_CALLBACK (revealed_cb));
  adw_bin_set_child (self->reveal, view);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->reveal));
}

static void
show_game (IgiWatchPage *self, guint ply)
{
  const char *south = igi_players_get_name (self->game, IGI_SOUTH);
  const char *north =
      self->stage == IGI_HOSTED_WAITING ? "…" : igi_players_get_name (self->game, IGI_NORTH);
  g_autofree char *title = g_strdup_printf (_ ("%s against %s"), south, north);
  g_autofree char *terms = igi_players_describe_terms (self->game);

  adw_window_title_set_title (self->heading, title);
  adw_window_title_set_subtitle (self->heading, terms);
  gtk_actionable_set_action_target (self->link_button, "s", self->code.text);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->board));
  igi_board_view_set_name (self->board, IGI_SOUTH, south);
  igi_board_view_set_name (self->board, IGI_NORTH, north);
  igi_board_view_show_game (self->board, self->game, ply);
  igi_board_view_explain_win (self->board);
}

static void
changed_cb (IgiWatchPage *self)
{
  const IgiCode *code = igi_spectator_get_code (self->spectator);
  gboolean is_another = !g_str_equal (code->text, self->code.text);
  IgiHostedStage before = self->stage;

  g_clear_object (&self->game);
  self->game = igi_players_name_everyone (igi_match_get_game (IGI_MATCH (self->spectator)));
  self->code = *code;
  self->stage = igi_spectator_get_stage (self->spectator);

  if (is_another || before == IGI_HOSTED_GONE)
    {
      g_clear_handle_id (&self->next_timeout, g_source_remove);
      show_game (self, igi_game_get_n_moves (self->game));
    }
  else if (before < IGI_HOSTED_PLAYING && self->stage != before)
    {
      /* Only now are the second name and the first position known. */
      show_game (self, 0);
      reveal_opening (self);
    }
  if (!is_revealing (self))
    catch_up (self);
  refresh (self);
}

static void
keep_cb (IgiWatchPage *self)
{
  if (!igi_spectator_can_keep (self->spectator))
    return;
  gtk_widget_grab_focus (self->study_button);
  igi_spectator_keep (self->spectator);
  igi_toast (GTK_WIDGET (self), _ ("The game is now in Saved Games"));
}

static void
study_cb (IgiWatchPage *self)
{
  if (igi_match_allows (IGI_MATCH (self->spectator), IGI_MATCH_COACH))
    g_signal_emit_by_name (self, "study-wanted", self->game, 0);
}

static void
read_clocks (GtkWidget *widget, const char *action, GVariant *parameter)
{
  igi_clock_display_say_times (IGI_WATCH_PAGE (widget)->clocks);
}

AdwNavigationPage *
igi_watch_page_new (IgiSpectator *spectator, GSettings *settings, IgiSounds *sounds)
{
  IgiWatchPage *self = g_object_new (IGI_TYPE_WATCH_PAGE, NULL);

  self->spectator = g_object_ref (spectator);
  self->settings = g_object_ref (settings);
  self->sounds = g_object_ref (sounds);
  igi_board_view_set_up (self->board, settings, sounds);
  igi_board_view_insist_on_sowing (self->board, TRUE);
  igi_board_view_allow_previews (self->board, FALSE);
  igi_board_view_refuse_moves (self->board, _ ("You are watching this game."));
  self->clocks = igi_clock_display_new (IGI_MATCH (spectator), self->board, sounds);
  igi_listen (self, spectator, "changed", G_CALLBACK (changed_cb));
  changed_cb (self);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_watch_page_dispose (GObject *object)
{
  IgiWatchPage *self = IGI_WATCH_PAGE (object);

  g_clear_handle_id (&self->next_timeout, g_source_remove);
  g_clear_object (&self->clocks);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_WATCH_PAGE);
  g_clear_object (&self->game);
  g_clear_object (&self->spectator);
  g_clear_object (&self->settings);
  g_clear_object (&self->sounds);

  G_OBJECT_CLASS (igi_watch_page_parent_class)->dispose (object);
}

static void
igi_watch_page_class_init (IgiWatchPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_watch_page_dispose;

  g_signal_new ("study-wanted", IGI_TYPE_WATCH_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, IGI_TYPE_GAME, G_TYPE_UINT);
  gtk_widget_class_install_action (widget_class, "game.read-clocks", NULL, read_clocks);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, 0, "game.read-clocks", NULL);

  g_type_ensure (IGI_TYPE_BOARD_VIEW);
  g_type_ensure (IGI_TYPE_MAIN_MENU);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/play/igi-watch-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiWatchPage, heading);
  gtk_widget_class_bind_template_child (widget_class, IgiWatchPage, link_button);
  gtk_widget_class_bind_template_child (widget_class, IgiWatchPage, stack);
  gtk_widget_class_bind_template_child (widget_class, IgiWatchPage, board);
  gtk_widget_class_bind_template_child (widget_class, IgiWatchPage, reveal);
  gtk_widget_class_bind_template_child (widget_class, IgiWatchPage, news);
  gtk_widget_class_bind_template_child (widget_class, IgiWatchPage, headline);
  gtk_widget_class_bind_template_child (widget_class, IgiWatchPage, detail);
  gtk_widget_class_bind_template_child (widget_class, IgiWatchPage, buttons);
  gtk_widget_class_bind_template_child (widget_class, IgiWatchPage, keep_button);
  gtk_widget_class_bind_template_child (widget_class, IgiWatchPage, study_button);
  gtk_widget_class_bind_template_child (widget_class, IgiWatchPage, next_button);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, keep_cb);
  gtk_widget_class_bind_template_callback (widget_class, study_cb);
  gtk_widget_class_bind_template_callback (widget_class, next_cb);
}

static void
igi_watch_page_init (IgiWatchPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
