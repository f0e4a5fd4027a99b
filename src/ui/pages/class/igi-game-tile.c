/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/class/igi-game-tile.h"

#include <glib/gi18n.h>

#include "game/igi-game-syntax.h"
#include "ui/board/igi-thumbnail.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiGameTile
{
  GtkButton parent_instance;

  /* Inscriptions, so that a move does not lay out the whole grid again. */
  GtkInscription *names[2];
  GtkInscription *state;
  IgiThumbnail *board;
};

G_DEFINE_FINAL_TYPE (IgiGameTile, igi_game_tile, GTK_TYPE_BUTTON)

static char *
word_stage (IgiHostedStage stage, IgiGame *game)
{
  guint n_moves = igi_game_get_n_moves (game);

  if (stage == IGI_HOSTED_WAITING)
    return g_strdup (_ ("Waiting for a player"));
  if (stage == IGI_HOSTED_SETTING_UP)
    return g_strdup (_ ("Getting ready"));
  if (stage == IGI_HOSTED_OVER)
    return igi_players_word_result (game);
  return g_strdup_printf (ngettext ("Playing: %u move", "Playing: %u moves", n_moves), n_moves);
}

/* With the date, unless that is today. */
static char *
word_state (IgiHostedStage stage, IgiGame *game)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *today = g_date_time_format (now, "%F");
  g_autofree char *state = word_stage (stage, game);
  const char *date = igi_game_get_tag (game, IGI_TAG_DATE);

  return g_strjoin ("\n", state, g_strcmp0 (date, today) != 0 ? date : NULL, NULL);
}

static void
refresh (IgiGameTile *self, IgiListedGame *listed)
{
  const IgiHostedGame *hosted = igi_listed_game_peek (listed);
  gboolean is_waiting = hosted->stage == IGI_HOSTED_WAITING;
  g_autoptr (IgiGame) game = igi_players_name_everyone (hosted->game);
  IgiPosition position = igi_game_get_position (game);
  const char *south = igi_players_get_name (game, IGI_SOUTH);
  /* Whoever is to take the free seat needs the code. */
  const char *north = is_waiting ? hosted->code.text : igi_players_get_name (game, IGI_NORTH);
  g_autofree char *players = is_waiting ? g_strjoin (", ", south, north, NULL)
                                        : g_strdup_printf (_ ("%s against %s"), south, north);
  g_autofree char *state = word_state (hosted->stage, game);
  g_autofree char *label = g_strjoin (". ", players, state, NULL);

  gtk_inscription_set_text (self->names[IGI_SOUTH], south);
  gtk_inscription_set_text (self->names[IGI_NORTH], north);
  gtk_inscription_set_text (self->state, state);
  igi_thumbnail_show (self->board, &position, IGI_SOUTH);
  if (hosted->stage == IGI_HOSTED_OVER)
    gtk_widget_add_css_class (GTK_WIDGET (self), "over");
  igi_widget_set_accessible_name (self, label);
}

GtkWidget *
igi_game_tile_new (IgiListedGame *game)
{
  IgiGameTile *self = g_object_new (IGI_TYPE_GAME_TILE, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s",
                                    igi_listed_game_peek (game)->code.text);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "window.watch");
  igi_listen (self, game, "changed", G_CALLBACK (refresh));
  refresh (self, game);
  return GTK_WIDGET (self);
}

static GtkInscription *
add_text (GtkBox *box, const char *css_class, guint n_lines)
{
  GtkWidget *text = g_object_new (
      GTK_TYPE_INSCRIPTION, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "min-lines",
      n_lines, "xalign", 0.5, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (text, css_class);
  gtk_box_append (box, text);
  return GTK_INSCRIPTION (text);
}

static void
igi_game_tile_class_init (IgiGameTileClass *klass)
{
}

static void
igi_game_tile_init (IgiGameTile *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));

  self->names[IGI_NORTH] = add_text (box, "name", 1);
  self->board = g_object_new (IGI_TYPE_THUMBNAIL, NULL);
  gtk_box_append (box, GTK_WIDGET (self->board));
  self->names[IGI_SOUTH] = add_text (box, "name", 1);
  self->state = add_text (box, "state", 2);
  gtk_button_set_child (GTK_BUTTON (self), GTK_WIDGET (box));
  gtk_widget_add_css_class (GTK_WIDGET (self), "game");
}
