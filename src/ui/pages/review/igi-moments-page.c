/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/review/igi-moments-page.h"

#include <glib/gi18n.h>

#include "learn/igi-second-try.h"
#include "ui/board/igi-board-view.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-grades.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiMomentsPage
{
  AdwNavigationPage parent_instance;

  AdwWindowTitle *heading;
  GtkStack *stack;
  GtkProgressBar *progress;
  GtkLabel *scene;
  GtkLabel *words;
  IgiBoardView *board;
  GtkWidget *bar;
  GtkWidget *show_button;
  GtkWidget *next_button;

  IgiReviewCursor *cursor;
  IgiReview *review; /* the cursor's */
  IgiGame *game;     /* the review's */
  IgiMoment moments[IGI_MAX_MOMENTS];
  guint n_moments;

  /* The moves of the moment in view, and how many of them were really played. */
  IgiLine line;
  int n_played;
  int n_shown;
};

G_DEFINE_FINAL_TYPE (IgiMomentsPage, igi_moments_page, ADW_TYPE_NAVIGATION_PAGE)

static guint
get_index (IgiMomentsPage *self)
{
  return igi_review_cursor_get_moment (self->cursor);
}

static const IgiMoment *
get_moment (IgiMomentsPage *self)
{
  return &self->moments[get_index (self)];
}

static void
suggest (IgiMomentsPage *self, GtkWidget *button)
{
  gtk_widget_remove_css_class (self->show_button, "suggested-action");
  gtk_widget_remove_css_class (self->next_button, "suggested-action");
  gtk_widget_add_css_class (button, "suggested-action");
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (button);
}

static void
enable_actions (IgiMomentsPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_widget_action_set_enabled (widget, "moments.previous", get_index (self) > 0);
  gtk_widget_action_set_enabled (widget, "moments.next", self->n_moments > 0);
}

static void
show_moment (IgiMomentsPage *self, guint index)
{
  const IgiMoment *moment = &self->moments[index];
  g_autofree char *words = igi_grades_word_moment (self->review, moment);
  g_autofree char *place = g_strdup_printf (_ ("Moment %u of %u"), index + 1, self->n_moments);
  g_autofree char *scene = g_strdup_printf (_ ("Before move %u"), moment->ply / 2 + 1);
  g_autofree char *speech = g_strdup_printf ("%s. %s", place, words);

  igi_review_cursor_set_moment (self->cursor, index);
  self->line = igi_moment_get_line (moment, self->game, &self->n_played);

  /* A move that was missed is not given away, so that it can still be looked for. */
  igi_board_view_show_game (self->board, self->game, moment->ply);
  igi_board_view_set_marks (self->board, IGI_MARK_HIGHLIGHT,
                            self->n_played > 0 ? igi_pit_bit (self->line.moves[0].pit) : 0);

  adw_window_title_set_subtitle (self->heading, self->n_moments > 1 ? place : "");
  gtk_label_set_text (self->scene, scene);
  gtk_label_set_text (self->words, words);
  gtk_button_set_label (GTK_BUTTON (self->next_button),
                        index + 1 < self->n_moments ? _ ("Next") : _ ("Finish"));
  suggest (self, self->show_button);
  enable_actions (self);
  igi_announce (GTK_WIDGET (self), speech);
}

/* Says whether the move about to be sown is the game's own. */
static void
set_scene (IgiMomentsPage *self)
{
  const char *scene = self->n_shown < self->n_played ? _ ("This is what happened")
                                                     : _ ("This is what could have happened");

  if (self->n_shown == 0 || self->n_shown == self->n_played)
    igi_announce (GTK_WIDGET (self), scene);
  gtk_label_set_text (self->scene, scene);
}

static void
move_shown_cb (IgiMomentsPage *self)
{
  if (++self->n_shown < self->line.length)
    set_scene (self);
}

static void
settled_cb (IgiMomentsPage *self)
{
  suggest (self, self->next_button);
  igi_repeat_guard_arm (GTK_WIDGET (self));
}

static void
play_out (GtkWidget *widget, const char *name, GVariant *parameter)
{
  IgiMomentsPage *self = IGI_MOMENTS_PAGE (widget);

  self->n_shown = 0;
  set_scene (self);
  igi_board_view_clear_marks (self->board);
  igi_board_view_show_game (self->board, self->game, get_moment (self)->ply);
  for (int i = 0; i < self->line.length; i++)
    igi_board_view_queue_move (self->board, &self->line.moves[i]);
  igi_repeat_guard_arm (widget);
}

static void
try_again (GtkWidget *widget, const char *name, GVariant *parameter)
{
  IgiMomentsPage *self = IGI_MOMENTS_PAGE (widget);
  g_autoptr (IgiSeries) series = igi_second_try_new_for_moment (self->review, get_moment (self));

  g_signal_emit_by_name (self, "series-wanted", series);
}

static void
show_previous (GtkWidget *widget, const char *name, GVariant *parameter)
{
  show_moment (IGI_MOMENTS_PAGE (widget), get_index (IGI_MOMENTS_PAGE (widget)) - 1);
}

static void
show_next (GtkWidget *widget, const char *name, GVariant *parameter)
{
  IgiMomentsPage *self = IGI_MOMENTS_PAGE (widget);

  igi_repeat_guard_arm (widget);
  if (get_index (self) + 1 < self->n_moments)
    show_moment (self, get_index (self) + 1);
  else
    gtk_widget_activate_action (widget, "navigation.pop", NULL);
}

static void
study (GtkWidget *widget, const char *name, GVariant *parameter)
{
  IgiMomentsPage *self = IGI_MOMENTS_PAGE (widget);

  g_signal_emit_by_name (self, "study-wanted", igi_review_cursor_get_game (self->cursor),
                         self->n_moments > 0 ? get_moment (self)->ply + 1 : 0);
}

static void
review_changed_cb (IgiMomentsPage *self)
{
  if (!igi_review_is_complete (self->review))
    {
      gtk_progress_bar_set_fraction (self->progress,
                                     (double) igi_review_get_n_judged (self->review) /
                                         (igi_game_get_n_moves (self->game) + 1));
      return;
    }

  self->n_moments = igi_review_get_moments (self->review, self->moments);
  gtk_stack_set_visible_child_name (self->stack, self->n_moments > 0 ? "moment" : "nothing");
  if (self->n_moments > 0)
    show_moment (self, get_index (self));
  else
    igi_announce (GTK_WIDGET (self), adw_status_page_get_description (ADW_STATUS_PAGE (
                                         gtk_stack_get_visible_child (self->stack))));
}

AdwNavigationPage *
igi_moments_page_new (IgiReviewCursor *cursor, GSettings *settings, IgiSounds *sounds)
{
  IgiMomentsPage *self = g_object_new (IGI_TYPE_MOMENTS_PAGE, NULL);

  self->cursor = g_object_ref (cursor);
  self->review = igi_review_cursor_get_review (cursor);
  self->game = igi_review_get_game (self->review);
  igi_board_view_set_up (self->board, settings, sounds);
  igi_board_view_make_compact (self->board, self->bar);
  igi_board_view_insist_on_sowing (self->board, TRUE);
  igi_board_view_explain_captures (self->board, TRUE);
  igi_board_view_refuse_moves (self->board, _ ("To play from here, choose “Try Again”."));
  igi_players_seat (self->board, self->game);
  igi_board_view_show_game (self->board, self->game, 0);

  enable_actions (self);
  igi_listen (self, self->review, "notify::n-judged", G_CALLBACK (review_changed_cb));
  review_changed_cb (self);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_moments_page_shown (AdwNavigationPage *page)
{
  IgiMomentsPage *self = IGI_MOMENTS_PAGE (page);

  if (self->n_moments > 0)
    show_moment (self, get_index (self));
}

static void
igi_moments_page_dispose (GObject *object)
{
  IgiMomentsPage *self = IGI_MOMENTS_PAGE (object);

  if (self->cursor != NULL)
    g_signal_handlers_disconnect_by_data (self->review, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_MOMENTS_PAGE);
  g_clear_object (&self->cursor);

  G_OBJECT_CLASS (igi_moments_page_parent_class)->dispose (object);
}

static void
igi_moments_page_class_init (IgiMomentsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_moments_page_dispose;
  ADW_NAVIGATION_PAGE_CLASS (klass)->shown = igi_moments_page_shown;

  g_signal_new ("series-wanted", IGI_TYPE_MOMENTS_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_SERIES);
  g_signal_new ("study-wanted", IGI_TYPE_MOMENTS_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, IGI_TYPE_GAME, G_TYPE_UINT);

  g_type_ensure (IGI_TYPE_BOARD_VIEW);
  g_type_ensure (IGI_TYPE_MAIN_MENU);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/review/igi-moments-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiMomentsPage, heading);
  gtk_widget_class_bind_template_child (widget_class, IgiMomentsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, IgiMomentsPage, progress);
  gtk_widget_class_bind_template_child (widget_class, IgiMomentsPage, scene);
  gtk_widget_class_bind_template_child (widget_class, IgiMomentsPage, words);
  gtk_widget_class_bind_template_child (widget_class, IgiMomentsPage, board);
  gtk_widget_class_bind_template_child (widget_class, IgiMomentsPage, bar);
  gtk_widget_class_bind_template_child (widget_class, IgiMomentsPage, show_button);
  gtk_widget_class_bind_template_child (widget_class, IgiMomentsPage, next_button);
  gtk_widget_class_bind_template_callback (widget_class, move_shown_cb);
  gtk_widget_class_bind_template_callback (widget_class, settled_cb);

  gtk_widget_class_install_action (widget_class, "moments.show", NULL, play_out);
  gtk_widget_class_install_action (widget_class, "moments.try-again", NULL, try_again);
  gtk_widget_class_install_action (widget_class, "moments.previous", NULL, show_previous);
  gtk_widget_class_install_action (widget_class, "moments.next", NULL, show_next);
  gtk_widget_class_install_action (widget_class, "moments.study", NULL, study);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Up, 0, "moments.previous", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Down, 0, "moments.next", NULL);
}

static void
igi_moments_page_init (IgiMomentsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
