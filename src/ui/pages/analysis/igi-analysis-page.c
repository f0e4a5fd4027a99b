/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/analysis/igi-analysis-page.h"

#include <glib/gi18n.h>
#include <math.h>

#include "coach/igi-analysis.h"
#include "coach/igi-move-words.h"
#include "ui/board/igi-board-view.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-players.h"

struct _IgiAnalysisPage
{
  AdwNavigationPage parent_instance;

  IgiBoardView *board;
  GtkStringList *rows;

  IgiMatch *match;
  IgiAnalysis *analysis; /* NULL while a move is sown */
};

G_DEFINE_FINAL_TYPE (IgiAnalysisPage, igi_analysis_page, ADW_TYPE_NAVIGATION_PAGE)

static int
get_percent (const IgiMoveValue *value)
{
  return (int) lround (100 * value->chances);
}

static char *
word_value (const IgiPosition *position, const IgiMoveValue *value)
{
  g_autofree char *move = igi_word_move (position, &value->move);
  int moves = abs (value->moves_to_end);

  /* Translators: in these three, %s is a move such as c2. */
  if (value->moves_to_end > 0)
    return g_strdup_printf (ngettext ("%s wins in %d move", "%s wins in %d moves", moves), move,
                            moves);
  if (value->moves_to_end < 0)
    return g_strdup_printf (ngettext ("%s loses in %d move", "%s loses in %d moves", moves), move,
                            moves);
  if (value->captured == 0)
    return g_strdup_printf ("%s: %d%%", move, get_percent (value));
  return g_strdup_printf (
      ngettext ("%s: %d%%, eats %d seed", "%s: %d%%, eats %d seeds", value->captured), move,
      get_percent (value), value->captured);
}

/* Only the rows that differ are replaced, so that the focus stays in the list. */
static void
show_values (IgiAnalysisPage *self)
{
  IgiPosition position = igi_board_view_get_position (self->board);
  guint n_values = 0;
  const IgiMoveValue *values =
      self->analysis != NULL ? igi_analysis_get_values (self->analysis, &n_values) : NULL;
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->rows));
  IgiPitTags best_by_pit = { 0 };

  if (n_rows > n_values)
    gtk_string_list_splice (self->rows, n_values, n_rows - n_values, NULL);

  for (guint i = 0; i < n_values; i++)
    {
      g_autofree char *text = word_value (&position, &values[i]);
      IgiPit pit = values[i].move.pit;

      if (g_strcmp0 (text, gtk_string_list_get_string (self->rows, i)) != 0)
        gtk_string_list_splice (self->rows, i, i < n_rows ? 1 : 0, (const char *[]){ text, NULL });
      if (!(best_by_pit.pits & igi_pit_bit (pit)))
        best_by_pit.percents[pit] = get_percent (&values[i]);
      best_by_pit.pits |= igi_pit_bit (pit);
    }
  igi_board_view_tag_pits (self->board, &best_by_pit);
}

static void
refresh_actions (IgiAnalysisPage *self)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "analysis.undo",
                                 igi_board_view_is_drafting (self->board) ||
                                     igi_match_allows (self->match, IGI_MATCH_UNDO));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "analysis.redo",
                                 igi_match_allows (self->match, IGI_MATCH_REDO));
}

static void
stop_analysing (IgiAnalysisPage *self)
{
  if (self->analysis != NULL)
    g_signal_handlers_disconnect_by_data (self->analysis, self);
  g_clear_object (&self->analysis);
}

static void
settled_cb (IgiAnalysisPage *self)
{
  IgiGame *game = igi_match_get_game (self->match);
  IgiPosition position = igi_board_view_get_position (self->board);

  stop_analysing (self);
  self->analysis = igi_analysis_new (&position);
  g_signal_connect_swapped (self->analysis, "changed", G_CALLBACK (show_values), self);
  show_values (self);
  refresh_actions (self);

  if (igi_game_get_outcome (game).result != IGI_RESULT_NONE)
    {
      g_autofree char *result = igi_players_word_result (game);

      igi_board_view_say (self->board, result);
    }
}

static void
show_game (IgiAnalysisPage *self)
{
  IgiGame *game = igi_match_get_game (self->match);

  igi_board_view_show_game (self->board, game, igi_game_get_n_moves (game));
  settled_cb (self);
}

static gboolean
submit (IgiAnalysisPage *self, const IgiMove *move)
{
  g_autoptr (GError) error = NULL;

  if (!igi_match_submit (self->match, move, &error))
    {
      show_game (self);
      igi_board_view_say (self->board, error->message);
      return FALSE;
    }
  stop_analysing (self);
  show_values (self);
  refresh_actions (self);
  return TRUE;
}

static void
move_entered_cb (IgiAnalysisPage *self, const IgiMove *move)
{
  submit (self, move);
}

static void
row_activated_cb (IgiAnalysisPage *self, guint row)
{
  guint n_values;
  IgiMove move = igi_analysis_get_values (self->analysis, &n_values)[row].move;

  if (igi_board_view_is_drafting (self->board))
    igi_board_view_drop_draft (self->board);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  if (submit (self, &move))
    igi_board_view_queue_move (self->board, &move);
}

static void
undo (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiAnalysisPage *self = IGI_ANALYSIS_PAGE (widget);

  if (!igi_board_view_is_drafting (self->board))
    igi_match_perform (self->match, IGI_MATCH_UNDO);
  show_game (self);
}

static void
redo (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  igi_match_perform (IGI_ANALYSIS_PAGE (widget)->match, IGI_MATCH_REDO);
  show_game (IGI_ANALYSIS_PAGE (widget));
}

AdwNavigationPage *
igi_analysis_page_new (IgiMatch *match, GSettings *settings, IgiSounds *sounds)
{
  IgiAnalysisPage *self = g_object_new (IGI_TYPE_ANALYSIS_PAGE, NULL);

  self->match = g_object_ref (match);
  igi_board_view_set_up (self->board, settings, sounds);
  igi_players_seat (self->board, igi_match_get_game (match));
  show_game (self);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_analysis_page_shown (AdwNavigationPage *page)
{
  gtk_widget_grab_focus (GTK_WIDGET (IGI_ANALYSIS_PAGE (page)->board));
}

static void
igi_analysis_page_dispose (GObject *object)
{
  IgiAnalysisPage *self = IGI_ANALYSIS_PAGE (object);

  stop_analysing (self);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_ANALYSIS_PAGE);
  g_clear_object (&self->match);

  G_OBJECT_CLASS (igi_analysis_page_parent_class)->dispose (object);
}

static void
setup_row_cb (IgiAnalysisPage *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode",
                                               PANGO_WRAP_WORD_CHAR, "xalign", 0.0F, NULL));
}

static void
bind_row_cb (IgiAnalysisPage *self, GtkListItem *item)
{
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));

  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)), text);
  gtk_list_item_set_accessible_label (item, text);
}

static void
igi_analysis_page_class_init (IgiAnalysisPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_analysis_page_dispose;
  ADW_NAVIGATION_PAGE_CLASS (klass)->shown = igi_analysis_page_shown;

  g_type_ensure (IGI_TYPE_MAIN_MENU);
  g_type_ensure (IGI_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/analysis/igi-analysis-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiAnalysisPage, board);
  gtk_widget_class_bind_template_child (widget_class, IgiAnalysisPage, rows);
  gtk_widget_class_bind_template_callback (widget_class, move_entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, settled_cb);
  gtk_widget_class_bind_template_callback (widget_class, refresh_actions);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);

  gtk_widget_class_install_action (widget_class, "analysis.undo", NULL, undo);
  gtk_widget_class_install_action (widget_class, "analysis.redo", NULL, redo);
}

static void
igi_analysis_page_init (IgiAnalysisPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
