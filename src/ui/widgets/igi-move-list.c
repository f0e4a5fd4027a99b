/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-move-list.h"

#include <glib/gi18n.h>

#include "rules/igi-notation.h"
#include "ui/board/igi-words.h"
#include "ui/widgets/igi-grades.h"
#include "ui/widgets/igi-players.h"

struct _IgiMoveList
{
  AdwBin parent_instance;

  GtkListView *view;
  GtkSingleSelection *selection;
  GtkStringList *moves; /* one item a ply: "" for the start, then the move that led there */

  IgiGame *game;
  IgiReview *review;
  GPtrArray *bound_items;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (IgiMoveList, igi_move_list, ADW_TYPE_BIN)

static IgiMoveText
format_move (IgiGame *game, guint ply)
{
  IgiMove move = igi_game_get_move (game, ply);

  return igi_move_format (igi_game_get_position_at (game, ply).rules, &move);
}

static void
list_moves (IgiMoveList *self, IgiGame *game, guint n_moves)
{
  guint listed = g_list_model_get_n_items (G_LIST_MODEL (self->moves)) - 1;
  guint kept = g_set_object (&self->game, game) ? 0 : MIN (listed, n_moves);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) added = NULL;

  for (guint ply = kept; ply < n_moves; ply++)
    g_strv_builder_add (builder, format_move (game, ply).text);
  added = g_strv_builder_end (builder);
  gtk_string_list_splice (self->moves, kept + 1, listed - kept, (const char *const *) added);
}

void
igi_move_list_show (IgiMoveList *self, IgiGame *game, guint n_moves, guint ply)
{
  g_return_if_fail (IGI_IS_MOVE_LIST (self));
  g_return_if_fail (ply <= n_moves && n_moves <= igi_game_get_n_moves (game));

  self->updating = TRUE;
  list_moves (self, game, n_moves);
  if (gtk_single_selection_get_selected (self->selection) != ply)
    gtk_list_view_scroll_to (self->view, ply, GTK_LIST_SCROLL_SELECT | GTK_LIST_SCROLL_FOCUS, NULL);
  self->updating = FALSE;
}

static void
selected_cb (IgiMoveList *self)
{
  if (!self->updating && self->game != NULL)
    g_signal_emit_by_name (self, "ply-chosen", gtk_single_selection_get_selected (self->selection));
}

static void
setup_row_cb (IgiMoveList *self, GtkListItem *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *move = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "hexpand", TRUE,
                                  "single-line-mode", TRUE, "xalign", 0.0F, NULL);
  GtkWidget *captured = gtk_label_new (NULL);

  gtk_widget_add_css_class (box, "numeric");
  gtk_widget_add_css_class (captured, "heading");
  gtk_box_append (GTK_BOX (box), move);
  gtk_box_append (GTK_BOX (box), captured);
  gtk_list_item_set_child (item, box);
}

/* The end of a row: what is seen, and what is heard. */
static char *
word_verdict (IgiMoveList *self, guint ply, char **speech)
{
  IgiGrade grade = ply > 0 ? igi_review_get_grade (self->review, ply - 1) : IGI_GRADE_UNKNOWN;
  g_autofree char *chances = igi_grades_word_chances (self->review, ply);
  const char *sign = igi_grade_get_sign (grade);

  if (chances == NULL)
    return NULL;
  *speech = g_strjoin (" ", chances, igi_grade_get_name (grade), NULL);
  return g_strdup_printf ("%s  %d%%", sign != NULL ? sign : "",
                          igi_grades_get_percent (self->review, ply));
}

static void
fill_row (GtkListItem *item, IgiMoveList *self)
{
  GtkWidget *box = gtk_list_item_get_child (item);
  guint ply = gtk_list_item_get_position (item);
  g_autofree char *text = NULL;
  g_autofree char *end = NULL;
  g_autofree char *speech = NULL;
  g_autofree char *label = NULL;
  g_autofree char *story = NULL;

  if (ply > 0 && ply <= igi_game_get_n_moves (self->game))
    {
      IgiPosition before = igi_game_get_position_at (self->game, ply - 1);
      IgiMove move = igi_game_get_move (self->game, ply - 1);
      const char *name = igi_players_get_name (self->game, before.side);
      IgiMoveReport report = { 0 };

      igi_move_report (&move, &before, &report);
      text = g_strdup_printf ("%u.  %s  ·  %s", ply, format_move (self->game, ply - 1).text,
                              name != NULL ? name : _ ("You"));
      story = igi_words_move (name, &before, &move);
      if (self->review == NULL && report.captured > 0)
        end = g_strdup_printf ("+%d", report.captured);
    }
  else
    text = g_strdup (_ ("Start of the game"));

  if (self->review != NULL)
    end = word_verdict (self, ply, &speech);
  label = g_strjoin (". ", text, speech, NULL);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (box)), text);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), end);
  gtk_list_item_set_accessible_label (item, label);
  gtk_list_item_set_accessible_description (item, story);
}

static void
bind_row_cb (IgiMoveList *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound_items, item);
  fill_row (item, self);
}

static void
unbind_row_cb (IgiMoveList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound_items, item);
}

static void
review_changed_cb (IgiMoveList *self)
{
  for (guint i = 0; self->game != NULL && i < self->bound_items->len; i++)
    fill_row (self->bound_items->pdata[i], self);
}

void
igi_move_list_set_review (IgiMoveList *self, IgiReview *review)
{
  g_return_if_fail (IGI_IS_MOVE_LIST (self));
  g_return_if_fail (self->review == NULL);

  self->review = g_object_ref (review);
  g_signal_connect_object (review, "notify::n-judged", G_CALLBACK (review_changed_cb), self,
                           G_CONNECT_SWAPPED);
}

static void
igi_move_list_finalize (GObject *object)
{
  g_ptr_array_unref (IGI_MOVE_LIST (object)->bound_items);

  G_OBJECT_CLASS (igi_move_list_parent_class)->finalize (object);
}

static void
igi_move_list_dispose (GObject *object)
{
  IgiMoveList *self = IGI_MOVE_LIST (object);

  g_clear_object (&self->game);
  g_clear_object (&self->review);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_MOVE_LIST);

  G_OBJECT_CLASS (igi_move_list_parent_class)->dispose (object);
}

static void
igi_move_list_class_init (IgiMoveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_move_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = igi_move_list_finalize;

  g_signal_new ("ply-chosen", IGI_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class, "/igisoro/widgets/igi-move-list.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiMoveList, view);
  gtk_widget_class_bind_template_child (widget_class, IgiMoveList, selection);
  gtk_widget_class_bind_template_child (widget_class, IgiMoveList, moves);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row_cb);
}

static void
igi_move_list_init (IgiMoveList *self)
{
  self->bound_items = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_string_list_append (self->moves, "");
}
