/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/library/igi-library-row.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-players.h"

struct _IgiLibraryRow
{
  GtkBox parent_instance;

  GtkLabel *players;
  GtkLabel *result;
  GtkLabel *details;

  GtkListItem *item; /* which owns the row */
};

G_DEFINE_FINAL_TYPE (IgiLibraryRow, igi_library_row, GTK_TYPE_BOX)

static char *
word_players (IgiGame *game)
{
  const char *name = igi_game_get_short_name (game, igi_game_get_home_side (game));
  int level = igi_game_get_computer_level (game);

  if (level == 0 || name == NULL)
    return igi_players_describe (game);
  if (igi_game_is_adaptive (game))
    /* Translators: %s is a player's name. The computer was as strong as they were. */
    return g_strdup_printf (_ ("%s against the computer, evenly matched"), name);
  /* Translators: %s is a player's name. */
  return g_strdup_printf (_ ("%s against the computer, level %d"), name, level);
}

static char *
word_result (IgiGame *game)
{
  if (igi_game_get_outcome (game).result == IGI_RESULT_NONE)
    return g_strdup (_ ("Not finished"));
  return igi_players_word_result (game);
}

void
igi_library_row_bind (IgiLibraryRow *self, GtkListItem *item)
{
  IgiSavedGame *saved = gtk_list_item_get_item (item);
  IgiGame *game = igi_saved_game_get_summary (saved);
  const char *rules =
      game != NULL ? igi_rules_get_summary (igi_game_get_position (game).rules) : NULL;
  g_autofree char *date = igi_saved_game_dup_date (saved);
  g_autofree char *details =
      date != NULL ? g_strjoin (" · ", date, rules, NULL) : g_strdup (rules != NULL ? rules : "");
  g_autofree char *players =
      game != NULL ? word_players (game) : g_strdup (_ ("This game cannot be read"));
  g_autofree char *result =
      game != NULL ? word_result (game) : g_filename_display_name (igi_saved_game_get_name (saved));
  g_autofree char *spoken = g_strjoin (" · ", players, result, details, NULL);

  self->item = item;
  gtk_label_set_text (self->players, players);
  gtk_label_set_text (self->result, result);
  gtk_label_set_text (self->details, details);
  gtk_list_item_set_accessible_label (item, spoken);
}

static void
delete_cb (IgiLibraryRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "library.delete", "u",
                              gtk_list_item_get_position (self->item));
}

static void
igi_library_row_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_LIBRARY_ROW);

  G_OBJECT_CLASS (igi_library_row_parent_class)->dispose (object);
}

static void
igi_library_row_class_init (IgiLibraryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_library_row_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/library/igi-library-row.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryRow, players);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryRow, result);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryRow, details);
  gtk_widget_class_bind_template_callback (widget_class, delete_cb);
}

static void
igi_library_row_init (IgiLibraryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
