/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-move-list.h"

#include <glib/gi18n.h>

#include "game/igi-note.h"
#include "rules/igi-notation.h"
#include "ui/board/igi-words.h"
#include "ui/widgets/igi-grades.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-widget-utils.h"

enum
{
  DEEPEST_INDENT = 5,
  COMMENT_CHARACTERS = 200, /* more than a row's two lines hold */
  SPOKEN_CHARACTERS = 2000,
};

struct _IgiMoveList
{
  AdwBin parent_instance;

  GtkListView *view;
  GtkSingleSelection *selection;
  GtkStringList *items; /* each row's node, as a number */

  IgiGame *game;
  IgiMoveTree *tree;
  GArray *rows; /* IgiListedMove; the first is the start of the game */
  GPtrArray *bound_items;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (IgiMoveList, igi_move_list, ADW_TYPE_BIN)

static const IgiListedMove *
get_row (GArray *rows, guint index)
{
  return &g_array_index (rows, IgiListedMove, index);
}

/* The number of rows if @node is not listed. */
static guint
find_row (IgiMoveList *self, guint node)
{
  guint row = 0;

  while (row < self->rows->len && get_row (self->rows, row)->node != node)
    row++;
  return row;
}

static char *
word_move (const IgiMoveNode *node)
{
  g_autofree char *number = igi_format_move_number (node->ply);

  if (node->ply == 0)
    return g_strdup (_ ("Start of the game"));
  return g_strdup_printf ("%s %s%s", number,
                          igi_move_format (node->position.rules, &node->move).text,
                          igi_glyph_get_text (node->glyph));
}

static char *
read_comment (const IgiMoveNode *node, glong n_characters)
{
  g_auto (IgiNote) note = igi_note_read (node);

  return g_strdelimit (
      g_utf8_substring (note.text, 0, MIN (g_utf8_strlen (note.text, -1), n_characters)), "\n",
      ' ');
}

char *
igi_move_list_word_node (const IgiMoveNode *node)
{
  GString *words = g_string_new_take (word_move (node));
  g_autofree char *comment = read_comment (node, SPOKEN_CHARACTERS);

  if (igi_glyph_get_name (node->glyph) != NULL)
    g_string_append_printf (words, " %s", igi_glyph_get_name (node->glyph));
  if (*comment != '\0')
    g_string_append_printf (words, ". %s", comment);
  return g_string_free_and_steal (words);
}

/* Returns the seeds that the move captured. */
static int
describe_row (IgiMoveList *self, GtkListItem *item, const IgiListedMove *row)
{
  const IgiMoveNode *node = igi_move_tree_get (self->tree, row->node);
  g_autofree char *words = igi_move_list_word_node (node);
  g_autofree char *label = row->depth > 0 ? g_strdup_printf (_ ("Side line: %s"), words) : NULL;
  g_autofree char *story = NULL;
  IgiMoveReport report = { 0 };

  if (node->ply > 0)
    {
      const IgiPosition *before = &igi_move_tree_get (self->tree, node->parent)->position;

      igi_move_report (&node->move, before, &report);
      story = igi_words_move (igi_players_get_name (self->game, before->side), before, &node->move);
    }
  gtk_list_item_set_accessible_label (item, label != NULL ? label : words);
  gtk_list_item_set_accessible_description (item, story);
  return report.captured;
}

static void
fill_row (IgiMoveList *self, GtkListItem *item, const IgiListedMove *row)
{
  const IgiMoveNode *node = igi_move_tree_get (self->tree, row->node);
  GtkWidget *label = gtk_list_item_get_child (item);
  int captured = describe_row (self, item, row);
  g_autofree char *move = word_move (node);
  g_autofree char *seeds = captured > 0 ? g_strdup_printf ("  +%d", captured) : g_strdup ("");
  g_autofree char *comment = read_comment (node, COMMENT_CHARACTERS);
  g_autofree char *markup =
      g_markup_printf_escaped (row->depth == 0 ? "%s<b>%s</b>%s  <i>%s</i>" : "%s%s%s  <i>%s</i>",
                               row->opens ? "↳ " : "", move, seeds, comment);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  gtk_widget_set_margin_start (label, 14 * (int) MIN (row->depth, DEEPEST_INDENT));
  igi_widget_set_css_class (label, "side-line", row->depth > 0);
}

/* GTK may keep an item bound for a while after its row has gone, so its position is no guide. */
static void
fill_item (GtkListItem *item, IgiMoveList *self)
{
  const char *node = gtk_string_object_get_string (gtk_list_item_get_item (item));
  guint row = find_row (self, g_ascii_strtoull (node, NULL, 10));

  if (row < self->rows->len)
    fill_row (self, item, get_row (self->rows, row));
}

/* The rows before and after those that changed are kept, and with them the focus. */
static void
list_tree (IgiMoveList *self, IgiMoveTree *tree)
{
  g_autoptr (GArray) old = self->rows;
  GArray *rows = g_array_prepend_vals (igi_move_tree_list (tree), &(IgiListedMove){ 0 }, 1);
  guint most = MIN (old->len, rows->len);
  guint head = 0;
  guint tail = 0;
  g_auto (GStrv) added = NULL;

  while (head < most && get_row (old, head)->node == get_row (rows, head)->node)
    head++;
  while (head + tail < most &&
         get_row (old, old->len - 1 - tail)->node == get_row (rows, rows->len - 1 - tail)->node)
    tail++;
  added = g_new0 (char *, rows->len - head - tail + 1);
  for (guint i = 0; i < rows->len - head - tail; i++)
    added[i] = g_strdup_printf ("%u", get_row (rows, head + i)->node);

  g_clear_pointer (&self->tree, igi_move_tree_unref);
  self->tree = igi_move_tree_ref (tree);
  self->rows = rows;
  gtk_string_list_splice (self->items, head, old->len - head - tail, (const char *const *) added);
  g_ptr_array_foreach (self->bound_items, (GFunc) fill_item, self);
}

/* GTK leaves a long list blank if it is scrolled before it has been laid out. */
static gboolean
scroll_to_selected (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  IgiMoveList *self = IGI_MOVE_LIST (widget);

  if (!gtk_widget_get_mapped (widget) || self->rows->len == 0)
    return G_SOURCE_REMOVE;
  if (gtk_widget_get_height (GTK_WIDGET (self->view)) == 0)
    return G_SOURCE_CONTINUE;
  gtk_list_view_scroll_to (self->view, gtk_single_selection_get_selected (self->selection),
                           GTK_LIST_SCROLL_FOCUS, NULL);
  return G_SOURCE_REMOVE;
}

static void
igi_move_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (igi_move_list_parent_class)->map (widget);
  gtk_widget_add_tick_callback (widget, scroll_to_selected, NULL, NULL);
}

void
igi_move_list_show_tree (IgiMoveList *self, IgiGame *game, IgiMoveTree *tree, guint node)
{
  guint row;

  g_return_if_fail (IGI_IS_MOVE_LIST (self));

  self->updating = TRUE;
  g_set_object (&self->game, game);
  if (tree != self->tree)
    list_tree (self, tree);
  row = find_row (self, node);
  if (gtk_single_selection_get_selected (self->selection) != row)
    {
      gtk_single_selection_set_selected (self->selection, row);
      scroll_to_selected (GTK_WIDGET (self), NULL, NULL);
    }
  self->updating = FALSE;
}

void
igi_move_list_show (IgiMoveList *self, IgiGame *game, guint n_moves, guint ply)
{
  IgiPosition position = igi_game_get_position_at (game, 0);
  g_autoptr (IgiMoveTree) tree = igi_move_tree_new (&position);

  for (guint i = 0; i < n_moves; i++)
    {
      IgiMove move = igi_game_get_move (game, i);

      position = igi_game_get_position_at (game, i + 1);
      igi_move_tree_add (tree, i, &move, &position);
    }
  igi_move_list_show_tree (self, game, tree, ply);
}

static void
selected_cb (IgiMoveList *self)
{
  guint row = gtk_single_selection_get_selected (self->selection);

  if (!self->updating && self->game != NULL && row < self->rows->len)
    g_signal_emit_by_name (self, "node-chosen", get_row (self->rows, row)->node);
}

static void
setup_row_cb (IgiMoveList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                               "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                               "lines", 2, "xalign", 0.0F, NULL));
}

static void
bind_row_cb (IgiMoveList *self, GtkListItem *item)
{
  g_ptr_array_add (self->bound_items, item);
  fill_item (item, self);
}

static void
unbind_row_cb (IgiMoveList *self, GtkListItem *item)
{
  g_ptr_array_remove_fast (self->bound_items, item);
}

static void
igi_move_list_finalize (GObject *object)
{
  IgiMoveList *self = IGI_MOVE_LIST (object);

  g_clear_pointer (&self->tree, igi_move_tree_unref);
  g_array_unref (self->rows);
  g_ptr_array_unref (self->bound_items);

  G_OBJECT_CLASS (igi_move_list_parent_class)->finalize (object);
}

static void
igi_move_list_dispose (GObject *object)
{
  IgiMoveList *self = IGI_MOVE_LIST (object);

  g_clear_object (&self->game);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_MOVE_LIST);

  G_OBJECT_CLASS (igi_move_list_parent_class)->dispose (object);
}

static void
igi_move_list_class_init (IgiMoveListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_move_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = igi_move_list_finalize;
  widget_class->map = igi_move_list_map;

  g_signal_new ("node-chosen", IGI_TYPE_MOVE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_css_name (widget_class, "movelist");
  gtk_widget_class_set_template_from_resource (widget_class, "/igisoro/widgets/igi-move-list.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiMoveList, view);
  gtk_widget_class_bind_template_child (widget_class, IgiMoveList, selection);
  gtk_widget_class_bind_template_child (widget_class, IgiMoveList, items);
  gtk_widget_class_bind_template_callback (widget_class, selected_cb);
  gtk_widget_class_bind_template_callback (widget_class, setup_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, bind_row_cb);
  gtk_widget_class_bind_template_callback (widget_class, unbind_row_cb);
}

static void
igi_move_list_init (IgiMoveList *self)
{
  self->rows = g_array_new (FALSE, FALSE, sizeof (IgiListedMove));
  self->bound_items = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
