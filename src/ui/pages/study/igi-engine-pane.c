/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/study/igi-engine-pane.h"

#include <glib/gi18n.h>
#include <math.h>

#include "rules/igi-notation.h"
#include "ui/pages/study/igi-chances-graph.h"
#include "ui/widgets/igi-widget-utils.h"

enum
{
  SHOWN_PLIES = 8,
};

struct _IgiEnginePane
{
  GtkBox parent_instance;

  GtkSwitch *toggle;
  GtkSpinner *spinner;
  GtkLabel *status;
  GtkStringList *rows; /* three lines: a sign if the move is proved, its value, and its line */
  IgiChancesGraph *graph;
  GtkButton *review_button;

  IgiStudyCursor *cursor;
};

G_DEFINE_FINAL_TYPE (IgiEnginePane, igi_engine_pane, GTK_TYPE_BOX)

static char *
word_value (const IgiPosition *position, const IgiMoveValue *value)
{
  IgiMoveText text = igi_move_format (position->rules, &value->move);
  const char *move = text.text;
  int moves = abs (value->moves_to_end);
  int percent = (int) lround (100 * value->chances);

  /* Translators: in these three, %s is a move such as c2. */
  if (value->moves_to_end > 0)
    return g_strdup_printf (ngettext ("%s wins in %d move", "%s wins in %d moves", moves), move,
                            moves);
  if (value->moves_to_end < 0)
    return g_strdup_printf (ngettext ("%s loses in %d move", "%s loses in %d moves", moves), move,
                            moves);
  if (value->captured == 0)
    return g_strdup_printf ("%s: %d%%", move, percent);
  return g_strdup_printf (
      ngettext ("%s: %d%%, eats %d seed", "%s: %d%%, eats %d seeds", value->captured), move,
      percent, value->captured);
}

static char *
word_row (const IgiMoveNode *node, const IgiMoveValue *value)
{
  g_autofree char *words = word_value (&node->position, value);
  const char *sign = value->moves_to_end > 0 ? "✔ " : "✘ ";
  gboolean is_proved = value->moves_to_end != 0;
  GString *row = g_string_new (NULL);
  IgiPosition position = node->position;

  g_string_printf (row, "%s\n%s\n%s ·", is_proved ? sign : "", words,
                   /* Translators: whether a move's value is certain, or the engine's guess. */
                   is_proved ? _ ("Proved") : _ ("Estimate"));
  for (int i = 0; i < MIN (value->line.length, SHOWN_PLIES); i++)
    {
      g_autofree char *number = igi_format_move_number (node->ply + i + 1);

      g_string_append_c (row, ' ');
      if (i == 0 || (node->ply + i) % 2 == 0)
        g_string_append_printf (row, "%s ", number);
      g_string_append (row, igi_move_format (position.rules, &value->line.moves[i]).text);
      igi_move_play (&value->line.moves[i], &position, &position);
    }
  return g_string_free_and_steal (row);
}

static IgiAnalysis *
get_analysis (IgiEnginePane *self)
{
  return igi_study_engine_get_analysis (igi_study_cursor_get_engine (self->cursor));
}

/* Only the rows that differ are replaced, so that the focus stays in the list. */
static void
show_analysis (IgiEnginePane *self, IgiAnalysis *analysis)
{
  guint n_values = 0;
  const IgiMoveValue *values =
      analysis != NULL ? igi_analysis_get_values (analysis, &n_values) : NULL;
  gboolean thinks = analysis != NULL && igi_analysis_is_running (analysis);
  guint n_rows = g_list_model_get_n_items (G_LIST_MODEL (self->rows));
  /* Translators: how many moves ahead the engine has looked. */
  g_autofree char *depth = n_values > 0 ? g_strdup_printf (_ ("Depth %d"), values[0].depth) : NULL;

  if (n_rows > n_values)
    gtk_string_list_splice (self->rows, n_values, n_rows - n_values, NULL);
  for (guint i = 0; i < n_values; i++)
    {
      g_autofree char *text = word_row (igi_study_cursor_peek (self->cursor), &values[i]);

      if (g_strcmp0 (text, gtk_string_list_get_string (self->rows, i)) != 0)
        gtk_string_list_splice (self->rows, i, i < n_rows ? 1 : 0, (const char *[]){ text, NULL });
    }
  gtk_spinner_set_spinning (self->spinner, thinks);
  gtk_label_set_text (self->status, depth != NULL ? depth : "");
}

static void
refresh (IgiEnginePane *self)
{
  IgiReview *review = igi_study_engine_get_review (igi_study_cursor_get_engine (self->cursor));
  g_autofree char *progress = NULL;

  show_analysis (self, get_analysis (self));
  if (review == NULL)
    return;
  progress = g_strdup_printf (_ ("Moves checked: %u of %u"), igi_review_get_n_judged (review),
                              igi_game_get_n_moves (igi_review_get_game (review)));
  gtk_button_set_label (self->review_button,
                        igi_review_is_complete (review) ? _ ("Add the Review") : progress);
  igi_chances_graph_show (self->graph, review, igi_study_cursor_get_main_ply (self->cursor));
}

void
igi_engine_pane_follow (IgiEnginePane *self, IgiStudyCursor *cursor)
{
  IgiStudyEngine *engine = igi_study_cursor_get_engine (cursor);

  self->cursor = g_object_ref (cursor);
  g_object_bind_property (engine, "on", self->toggle, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  igi_listen (self, engine, "changed", G_CALLBACK (refresh));
}

static void
row_activated_cb (IgiEnginePane *self, guint row)
{
  guint n_values;
  IgiMove move = igi_analysis_get_values (get_analysis (self), &n_values)[row].move;

  g_signal_emit_by_name (self, "move-chosen", &move);
}

static void
ply_chosen_cb (IgiEnginePane *self, guint ply)
{
  g_signal_emit_by_name (self, "ply-chosen", ply);
}

static void
setup_row_cb (IgiEnginePane *self, GtkListItem *item)
{
  gtk_list_item_set_child (
      item, g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0F, NULL));
}

static void
bind_row_cb (IgiEnginePane *self, GtkListItem *item)
{
  g_auto (GStrv) parts =
      g_strsplit (gtk_string_object_get_string (gtk_list_item_get_item (item)), "\n", 3);
  g_autofree char *markup =
      g_markup_printf_escaped ("<b>%s%s</b>\n<small>%s</small>", parts[0], parts[1], parts[2]);

  gtk_label_set_markup (GTK_LABEL (gtk_list_item_get_child (item)), markup);
  gtk_list_item_set_accessible_label (item, parts[1]);
  gtk_list_item_set_accessible_description (item, parts[2]);
}

static void
igi_engine_pane_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_ENGINE_PANE);
  g_clear_object (&IGI_ENGINE_PANE (object)->cursor);

  G_OBJECT_CLASS (igi_engine_pane_parent_class)->dispose (object);
}

static void
igi_engine_pane_class_init (IgiEnginePaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_engine_pane_dispose;

  g_signal_new ("move-chosen", IGI_TYPE_ENGINE_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_POINTER);
  g_signal_new ("ply-chosen", IGI_TYPE_ENGINE_PANE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);

  g_type_ensure (IGI_TYPE_CHANCES_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/study/igi-engine-pane.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiEnginePane, toggle);
  gtk_widget_class_bind_template_child (widget_class, IgiEnginePane, spinner);
  gtk_widget_class_bind_template_child (widget_class, IgiEnginePane, status);
  gtk_widget_class_bind_template_child (widget_class, IgiEnginePane, rows);
  gtk_widget_class_bind_template_child (widget_class, IgiEnginePane, graph);
  gtk_widget_class_bind_template_child (widget_class, IgiEnginePane, review_button);
  gtk_widget_class_bind_template_callback (widget_class, row_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, ply_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
}

static void
igi_engine_pane_init (IgiEnginePane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
