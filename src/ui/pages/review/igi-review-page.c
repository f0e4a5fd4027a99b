/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/review/igi-review-page.h"

#include <glib/gi18n.h>

#include "learn/igi-second-try.h"
#include "rules/igi-notation.h"
#include "ui/board/igi-board-view.h"
#include "ui/board/igi-words.h"
#include "ui/pages/review/igi-chances-graph.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-grades.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-move-list.h"
#include "ui/widgets/igi-players.h"

struct _IgiReviewPage
{
  AdwNavigationPage parent_instance;

  AdwBanner *progress;
  GtkLabel *words;
  IgiChancesGraph *graph;
  IgiBoardView *board;
  GtkWidget *bar;
  IgiMoveList *move_list;

  IgiReviewCursor *cursor; /* the move in question is the one that led to its ply */
  IgiReview *review;       /* the cursor's */
  IgiGame *game;           /* the review's */
  gboolean showing_better;
};

G_DEFINE_FINAL_TYPE (IgiReviewPage, igi_review_page, ADW_TYPE_NAVIGATION_PAGE)

static guint
get_ply (IgiReviewPage *self)
{
  return igi_review_cursor_get_ply (self->cursor);
}

static const char *
get_mover (IgiReviewPage *self, guint ply)
{
  return igi_players_get_name (self->game, igi_game_get_position_at (self->game, ply).side);
}

static const char *
get_grade_name (IgiReviewPage *self)
{
  return get_ply (self) > 0
             ? igi_grade_get_name (igi_review_get_grade (self->review, get_ply (self) - 1))
             : NULL;
}

static IgiMove
get_better_move (IgiReviewPage *self)
{
  return g_array_index (igi_review_get_good_moves (self->review, get_ply (self) - 1), IgiMove, 0);
}

static char *
word_ply (IgiReviewPage *self)
{
  g_autofree char *chances = igi_grades_word_chances (self->review, get_ply (self));
  g_autofree char *story = NULL;
  IgiPosition before;
  IgiMove move;

  if (get_ply (self) == 0)
    return g_strjoin (" ", _ ("The game starts here."), chances, NULL);

  before = igi_game_get_position_at (self->game, get_ply (self) - 1);
  if (self->showing_better)
    return g_strdup_printf (_ ("The better move starts from %s."),
                            igi_pit_name (before.rules, get_better_move (self).pit).text);
  if (get_grade_name (self) != NULL)
    {
      IgiMoment mistake = igi_review_get_mistake (self->review, get_ply (self) - 1);

      story = igi_grades_word_moment (self->review, &mistake);
      return g_strjoin (": ", get_grade_name (self), story, NULL);
    }

  move = igi_game_get_move (self->game, get_ply (self) - 1);
  story = igi_words_move (get_mover (self, get_ply (self) - 1), &before, &move);
  return g_strjoin (" ", story, chances, NULL);
}

static void
refresh (IgiReviewPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint n_moves = igi_game_get_n_moves (self->game);
  g_autofree char *words = word_ply (self);

  gtk_label_set_text (self->words, words);
  igi_chances_graph_show (self->graph, self->review, get_ply (self));
  igi_move_list_show (self->move_list, self->game, n_moves, get_ply (self));
  gtk_widget_action_set_enabled (widget, "review.previous", get_ply (self) > 0);
  gtk_widget_action_set_enabled (widget, "review.next", get_ply (self) < n_moves);
  gtk_widget_action_set_enabled (widget, "review.better", get_grade_name (self) != NULL);
  gtk_widget_action_set_enabled (widget, "review.try-again", get_grade_name (self) != NULL);
}

static void
show_ply (IgiReviewPage *self, guint ply)
{
  igi_review_cursor_set_ply (self->cursor, ply);
  self->showing_better = FALSE;
  igi_board_view_show_game (self->board, self->game, ply);
  refresh (self);
  igi_announce (GTK_WIDGET (self), gtk_label_get_text (self->words));
}

static void
show_progress (IgiReviewPage *self)
{
  guint judged = igi_review_get_n_judged (self->review);
  guint n_moves = igi_game_get_n_moves (self->game);
  g_autofree char *title = g_strdup_printf (_ ("Moves checked: %u of %u"), judged, n_moves);

  adw_banner_set_title (self->progress, title);
  adw_banner_set_button_label (self->progress,
                               igi_review_get_running (self->review) ? _ ("Stop") : _ ("Resume"));
  gtk_widget_set_visible (GTK_WIDGET (self->progress), judged < n_moves);
}

static void
review_changed_cb (IgiReviewPage *self)
{
  show_progress (self);
  refresh (self);
}

static void
toggle_running_cb (IgiReviewPage *self)
{
  igi_review_set_running (self->review, !igi_review_get_running (self->review));
}

static void
show_previous (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  show_ply (IGI_REVIEW_PAGE (widget), get_ply (IGI_REVIEW_PAGE (widget)) - 1);
}

static void
show_next (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  show_ply (IGI_REVIEW_PAGE (widget), get_ply (IGI_REVIEW_PAGE (widget)) + 1);
}

static void
show_better (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiReviewPage *self = IGI_REVIEW_PAGE (widget);
  IgiMove move = get_better_move (self);

  self->showing_better = TRUE;
  igi_board_view_show_game (self->board, self->game, get_ply (self) - 1);
  igi_board_view_queue_move (self->board, &move);
  refresh (self);
}

static void
try_again (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiReviewPage *self = IGI_REVIEW_PAGE (widget);
  IgiPosition before = igi_game_get_position_at (self->game, get_ply (self) - 1);
  IgiMove played = igi_game_get_move (self->game, get_ply (self) - 1);
  g_autoptr (IgiSeries) series = igi_second_try_new (
      &before, &played, igi_review_get_good_moves (self->review, get_ply (self) - 1));

  g_signal_emit_by_name (self, "series-wanted", series);
}

static void
analyse (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  igi_board_view_analyse (IGI_REVIEW_PAGE (widget)->board);
}

AdwNavigationPage *
igi_review_page_new (IgiReviewCursor *cursor, GSettings *settings, IgiSounds *sounds)
{
  IgiReviewPage *self = g_object_new (IGI_TYPE_REVIEW_PAGE, NULL);
  IgiReview *review = igi_review_cursor_get_review (cursor);

  self->cursor = g_object_ref (cursor);
  self->review = review;
  self->game = igi_review_get_game (review);
  igi_board_view_set_up (self->board, settings, sounds);
  igi_board_view_make_compact (self->board, self->bar);
  igi_board_view_insist_on_sowing (self->board, TRUE);
  igi_board_view_refuse_moves (self->board,
                               _ ("This game is being reviewed. No move can be played."));
  igi_players_seat (self->board, self->game);
  igi_move_list_set_review (self->move_list, review);

  show_ply (self, get_ply (self));
  g_signal_connect_object (review, "notify", G_CALLBACK (review_changed_cb), self,
                           G_CONNECT_SWAPPED);
  review_changed_cb (self);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_review_page_dispose (GObject *object)
{
  IgiReviewPage *self = IGI_REVIEW_PAGE (object);

  if (self->cursor != NULL)
    g_signal_handlers_disconnect_by_data (self->review, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_REVIEW_PAGE);
  g_clear_object (&self->cursor);

  G_OBJECT_CLASS (igi_review_page_parent_class)->dispose (object);
}

static void
igi_review_page_class_init (IgiReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_review_page_dispose;

  g_signal_new ("series-wanted", IGI_TYPE_REVIEW_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_SERIES);

  g_type_ensure (IGI_TYPE_CHANCES_GRAPH);
  g_type_ensure (IGI_TYPE_MAIN_MENU);
  g_type_ensure (IGI_TYPE_MOVE_LIST);
  g_type_ensure (IGI_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/review/igi-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiReviewPage, progress);
  gtk_widget_class_bind_template_child (widget_class, IgiReviewPage, words);
  gtk_widget_class_bind_template_child (widget_class, IgiReviewPage, graph);
  gtk_widget_class_bind_template_child (widget_class, IgiReviewPage, board);
  gtk_widget_class_bind_template_child (widget_class, IgiReviewPage, bar);
  gtk_widget_class_bind_template_child (widget_class, IgiReviewPage, move_list);
  gtk_widget_class_bind_template_callback (widget_class, show_ply);
  gtk_widget_class_bind_template_callback (widget_class, toggle_running_cb);

  gtk_widget_class_install_action (widget_class, "review.previous", NULL, show_previous);
  gtk_widget_class_install_action (widget_class, "review.next", NULL, show_next);
  gtk_widget_class_install_action (widget_class, "review.better", NULL, show_better);
  gtk_widget_class_install_action (widget_class, "review.try-again", NULL, try_again);
  gtk_widget_class_install_action (widget_class, "review.analyse", NULL, analyse);
}

static void
igi_review_page_init (IgiReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
