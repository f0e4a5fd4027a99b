/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/library/igi-library-row.h"

#include <glib/gi18n.h>

#include "game/igi-game-syntax.h"
#include "game/igi-string.h"
#include "game/igi-terms-words.h"
#include "ui/board/igi-thumbnail.h"
#include "ui/widgets/igi-players.h"

struct _IgiLibraryRow
{
  GtkBox parent_instance;

  IgiThumbnail *thumbnail;
  GtkLabel *heading;
  GtkLabel *players;
  GtkLabel *result;
  GtkLabel *match;
  GtkLabel *details;
  GtkWidget *rename;

  IgiLibrary *library;
  IgiSavedGame *saved;
  GCancellable *loading;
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
  g_autofree char *result = igi_game_is_over (game) ? igi_players_word_result (game) : NULL;

  if (igi_game_get_tag (game, IGI_TAG_STUDY) != NULL)
    return g_strjoin (" · ", _ ("A study"), result, NULL);
  return g_strdup (result != NULL ? result : _ ("Not finished"));
}

/* The terms, and the score after this game. Empty for a game that stands alone. */
static char *
word_match (IgiGame *game)
{
  IgiMatchScore before = igi_game_get_score_before (game);
  g_autofree char *score = igi_players_word_score (game, igi_game_get_score (game));
  GString *words = g_string_new_take (igi_players_describe_match (game));

  if (before.target > 1 || before.wins[IGI_SOUTH] + before.wins[IGI_NORTH] > 0)
    igi_summary_add (words, score);
  return g_string_free_and_steal (words);
}

static void
show_position (IgiLibraryRow *self)
{
  IgiGame *game = igi_saved_game_get_summary (self->saved);
  const IgiPosition *last = igi_saved_game_get_last_position (self->saved);

  if (game == NULL)
    igi_thumbnail_show (self->thumbnail, NULL, IGI_SOUTH);
  else
    igi_thumbnail_show (
        self->thumbnail,
        last != NULL ? last : &(IgiPosition){ .rules = igi_game_get_position (game).rules },
        igi_game_get_home_side (game));
}

/* A row cancels before it goes, so it is still there if there is a position. */
static void
position_loaded_cb (GObject *library, GAsyncResult *result, gpointer row)
{
  if (igi_library_load_position_finish (IGI_LIBRARY (library), result) != NULL)
    show_position (row);
}

/* The list binds far more rows than it shows, and maps only those in view. */
static void
load_position (IgiLibraryRow *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  if (self->saved == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  show_position (self);
  if (igi_saved_game_get_summary (self->saved) != NULL &&
      igi_saved_game_get_last_position (self->saved) == NULL)
    {
      self->loading = g_cancellable_new ();
      igi_library_load_position_async (self->library, self->saved, self->loading,
                                       position_loaded_cb, self);
    }
}

static char *
word_details (IgiSavedGame *saved)
{
  IgiGame *game = igi_saved_game_get_summary (saved);
  const char *rules =
      game != NULL ? igi_rules_get_summary (igi_game_get_position (game).rules) : NULL;
  g_autofree char *date = igi_saved_game_dup_date (saved);

  return date != NULL ? g_strjoin (" · ", date, rules, NULL)
                      : g_strdup (rules != NULL ? rules : "");
}

void
igi_library_row_bind (IgiLibraryRow *self, GtkListItem *item)
{
  IgiSavedGame *saved = gtk_list_item_get_item (item);
  IgiGame *game = igi_saved_game_get_summary (saved);
  const char *tag = game != NULL ? igi_game_get_tag (game, IGI_TAG_TITLE) : NULL;
  g_autofree char *title = igi_string_embed (tag != NULL ? tag : "");
  gboolean has_title = *title != '\0';
  g_autofree char *players =
      game != NULL ? word_players (game) : g_strdup (_ ("This game cannot be read"));
  g_autofree char *result =
      game != NULL ? word_result (game) : g_filename_display_name (igi_saved_game_get_name (saved));
  g_autofree char *details = word_details (saved);
  g_autofree char *match = game != NULL ? word_match (game) : g_strdup ("");
  const char *lines[] = { title, players, result, match, details };
  g_autoptr (GString) spoken = g_string_new (NULL);

  self->item = item;
  g_set_object (&self->saved, saved);
  gtk_label_set_text (self->heading, has_title ? title : players);
  gtk_label_set_text (self->players, has_title ? players : "");
  gtk_widget_set_visible (GTK_WIDGET (self->players), has_title);
  gtk_label_set_text (self->result, result);
  gtk_label_set_text (self->match, match);
  gtk_widget_set_visible (GTK_WIDGET (self->match), *match != '\0');
  gtk_label_set_text (self->details, details);
  gtk_widget_set_sensitive (self->rename, game != NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (lines); i++)
    igi_summary_add (spoken, lines[i]);
  gtk_list_item_set_accessible_label (item, spoken->str);
  load_position (self);
}

GtkWidget *
igi_library_row_new (IgiLibrary *library)
{
  IgiLibraryRow *self = g_object_new (IGI_TYPE_LIBRARY_ROW, NULL);

  self->library = g_object_ref (library);
  return GTK_WIDGET (self);
}

void
igi_library_row_activate (IgiLibraryRow *self, const char *action)
{
  gtk_widget_activate_action (GTK_WIDGET (self), action, "u",
                              gtk_list_item_get_position (self->item));
}

static void
rename_cb (IgiLibraryRow *self)
{
  igi_library_row_activate (self, "library.rename");
}

static void
delete_cb (IgiLibraryRow *self)
{
  igi_library_row_activate (self, "library.delete");
}

static void
igi_library_row_dispose (GObject *object)
{
  IgiLibraryRow *self = IGI_LIBRARY_ROW (object);

  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
  g_clear_object (&self->saved);
  g_clear_object (&self->library);
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_LIBRARY_ROW);

  G_OBJECT_CLASS (igi_library_row_parent_class)->dispose (object);
}

static void
igi_library_row_class_init (IgiLibraryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_library_row_dispose;

  g_type_ensure (IGI_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/library/igi-library-row.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryRow, heading);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryRow, players);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryRow, result);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryRow, match);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryRow, details);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryRow, rename);
  gtk_widget_class_bind_template_callback (widget_class, load_position);
  gtk_widget_class_bind_template_callback (widget_class, rename_cb);
  gtk_widget_class_bind_template_callback (widget_class, delete_cb);
}

static void
igi_library_row_init (IgiLibraryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
