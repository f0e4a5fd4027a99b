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
#include "ui/widgets/igi-tile.h"

/* One more than the ply that the user chose. It is kept with the review, which outlives the page.
 */
#define CHOSEN_KEY "igi-chosen-ply"

struct _IgiReviewPage
{
  AdwNavigationPage parent_instance;

  AdwOverlaySplitView *split_view;
  AdwBanner *progress;
  GtkLabel *words;
  IgiChancesGraph *graph;
  IgiBoardView *board;
  GtkWidget *bar;
  GtkWidget *no_turning_points;
  GtkBox *turning_points;
  IgiMoveList *move_list;

  IgiReview *review;
  IgiGame *game; /* the review's */
  guint ply;     /* the move in question is the one that led here */
  gboolean showing_better;
};

G_DEFINE_FINAL_TYPE (IgiReviewPage, igi_review_page, ADW_TYPE_NAVIGATION_PAGE)

static const char *
get_mover (IgiReviewPage *self, guint ply)
{
  return igi_players_get_name (self->game, igi_game_get_position_at (self->game, ply).side);
}

static const char *
get_grade_name (IgiReviewPage *self)
{
  return self->ply > 0 ? igi_grade_get_name (igi_review_get_grade (self->review, self->ply - 1))
                       : NULL;
}

static IgiMove
get_better_move (IgiReviewPage *self)
{
  return g_array_index (igi_review_get_good_moves (self->review, self->ply - 1), IgiMove, 0);
}

static char *
word_ply (IgiReviewPage *self)
{
  g_autofree char *chances = igi_grades_word_chances (self->review, self->ply);
  g_autofree char *story = NULL;
  IgiPosition before;
  IgiMove move;

  if (self->ply == 0)
    return g_strjoin (" ", _ ("The game starts here."), chances, NULL);

  before = igi_game_get_position_at (self->game, self->ply - 1);
  if (self->showing_better)
    return g_strdup_printf (_ ("The better move starts from %s."),
                            igi_pit_name (before.rules, get_better_move (self).pit).text);
  if (get_grade_name (self) != NULL)
    {
      story = igi_review_word_fault (self->review, self->ply - 1, get_mover (self, self->ply - 1));
      return g_strjoin (": ", get_grade_name (self), story, NULL);
    }

  move = igi_game_get_move (self->game, self->ply - 1);
  story = igi_words_move (get_mover (self, self->ply - 1), &before, &move);
  return g_strjoin (" ", story, chances, NULL);
}

static void
refresh (IgiReviewPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  guint n_moves = igi_game_get_n_moves (self->game);
  g_autofree char *words = word_ply (self);

  gtk_label_set_text (self->words, words);
  igi_chances_graph_show (self->graph, self->review, self->ply);
  igi_move_list_show (self->move_list, self->game, n_moves, self->ply);
  gtk_widget_action_set_enabled (widget, "review.previous", self->ply > 0);
  gtk_widget_action_set_enabled (widget, "review.next", self->ply < n_moves);
  gtk_widget_action_set_enabled (widget, "review.better", get_grade_name (self) != NULL);
  gtk_widget_action_set_enabled (widget, "review.try-again", get_grade_name (self) != NULL);
}

static void
show_ply (IgiReviewPage *self, guint ply)
{
  self->ply = ply;
  self->showing_better = FALSE;
  igi_board_view_show_game (self->board, self->game, ply);
  refresh (self);
  igi_announce (GTK_WIDGET (self), gtk_label_get_text (self->words));
}

static guint
get_chosen (IgiReviewPage *self)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (self->review), CHOSEN_KEY));
}

static void
remember_ply (IgiReviewPage *self)
{
  g_object_set_data (G_OBJECT (self->review), CHOSEN_KEY, GUINT_TO_POINTER (self->ply + 1));
}

static void
ply_chosen_cb (IgiReviewPage *self, guint ply)
{
  show_ply (self, ply);
  remember_ply (self);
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
show_turning_point (IgiReviewPage *self, GtkWidget *tile, guint ply)
{
  const char *name = get_mover (self, ply);
  g_autofree char *fault = igi_review_word_fault (self->review, ply, name);
  /* Translators: a move's number and its player, such as "Move 12, Keza". */
  g_autofree char *title =
      g_strdup_printf (_ ("Move %u, %s"), ply + 1, name != NULL ? name : _ ("You"));

  g_object_set (tile, "title", title, "subtitle", fault, "action-target",
                g_variant_new_uint32 (ply + 1), "action-name", "review.go-to", NULL);
}

static void
review_changed_cb (IgiReviewPage *self)
{
  gboolean complete = igi_review_get_n_judged (self->review) == igi_game_get_n_moves (self->game);
  GtkWidget *tile = gtk_widget_get_first_child (GTK_WIDGET (self->turning_points));
  guint plies[IGI_MAX_TURNING_POINTS];
  guint n_points = igi_review_get_turning_points (self->review, plies);

  for (guint i = 0; tile != NULL; i++, tile = gtk_widget_get_next_sibling (tile))
    {
      gtk_widget_set_visible (tile, i < n_points);
      if (i < n_points)
        show_turning_point (self, tile, plies[i]);
    }
  gtk_widget_set_visible (self->no_turning_points, complete && n_points == 0);
  show_progress (self);

  if (complete && n_points > 0 && get_chosen (self) == 0)
    show_ply (self, plies[0] + 1);
  else
    refresh (self);
}

static void
toggle_running_cb (IgiReviewPage *self)
{
  igi_review_set_running (self->review, !igi_review_get_running (self->review));
}

static void
go_to (GtkWidget *widget, const char *action_name, GVariant *ply)
{
  IgiReviewPage *self = IGI_REVIEW_PAGE (widget);

  if (adw_overlay_split_view_get_collapsed (self->split_view))
    adw_overlay_split_view_set_show_sidebar (self->split_view, FALSE);
  ply_chosen_cb (self, g_variant_get_uint32 (ply));
}

static void
show_previous (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  ply_chosen_cb (IGI_REVIEW_PAGE (widget), IGI_REVIEW_PAGE (widget)->ply - 1);
}

static void
show_next (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  ply_chosen_cb (IGI_REVIEW_PAGE (widget), IGI_REVIEW_PAGE (widget)->ply + 1);
}

static void
show_better (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiReviewPage *self = IGI_REVIEW_PAGE (widget);
  IgiMove move = get_better_move (self);

  remember_ply (self);
  self->showing_better = TRUE;
  igi_board_view_show_game (self->board, self->game, self->ply - 1);
  igi_board_view_queue_move (self->board, &move);
  refresh (self);
}

static void
try_again (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiReviewPage *self = IGI_REVIEW_PAGE (widget);
  IgiPosition before = igi_game_get_position_at (self->game, self->ply - 1);
  IgiMove played = igi_game_get_move (self->game, self->ply - 1);
  g_autoptr (IgiSeries) series = igi_second_try_new (
      &before, &played, igi_review_get_good_moves (self->review, self->ply - 1));

  remember_ply (self);
  g_signal_emit_by_name (self, "series-wanted", series);
}

static void
analyse (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  igi_board_view_analyse (IGI_REVIEW_PAGE (widget)->board);
}

AdwNavigationPage *
igi_review_page_new (IgiReview *review, GSettings *settings, IgiSounds *sounds)
{
  IgiReviewPage *self = g_object_new (IGI_TYPE_REVIEW_PAGE, NULL);

  self->review = g_object_ref (review);
  self->game = igi_review_get_game (review);
  igi_board_view_set_up (self->board, settings, sounds);
  igi_board_view_make_compact (self->board, self->bar);
  igi_board_view_insist_on_sowing (self->board, TRUE);
  igi_board_view_refuse_moves (self->board,
                               _ ("This game is being reviewed. No move can be played."));
  igi_players_seat (self->board, self->game);
  igi_move_list_set_review (self->move_list, review);

  show_ply (self, MAX (get_chosen (self), 1) - 1);
  g_signal_connect_object (review, "notify", G_CALLBACK (review_changed_cb), self,
                           G_CONNECT_SWAPPED);
  review_changed_cb (self);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_review_page_dispose (GObject *object)
{
  IgiReviewPage *self = IGI_REVIEW_PAGE (object);

  if (self->review != NULL)
    g_signal_handlers_disconnect_by_data (self->review, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_REVIEW_PAGE);
  g_clear_object (&self->review);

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
  gtk_widget_class_bind_template_child (widget_class, IgiReviewPage, split_view);
  gtk_widget_class_bind_template_child (widget_class, IgiReviewPage, progress);
  gtk_widget_class_bind_template_child (widget_class, IgiReviewPage, words);
  gtk_widget_class_bind_template_child (widget_class, IgiReviewPage, graph);
  gtk_widget_class_bind_template_child (widget_class, IgiReviewPage, board);
  gtk_widget_class_bind_template_child (widget_class, IgiReviewPage, bar);
  gtk_widget_class_bind_template_child (widget_class, IgiReviewPage, no_turning_points);
  gtk_widget_class_bind_template_child (widget_class, IgiReviewPage, turning_points);
  gtk_widget_class_bind_template_child (widget_class, IgiReviewPage, move_list);
  gtk_widget_class_bind_template_callback (widget_class, ply_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, toggle_running_cb);

  gtk_widget_class_install_action (widget_class, "review.go-to", "u", go_to);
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
  for (int i = 0; i < IGI_MAX_TURNING_POINTS; i++)
    gtk_box_append (self->turning_points, g_object_new (IGI_TYPE_TILE, NULL));
}
