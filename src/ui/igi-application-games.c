/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The game in progress, and the library of all the others. */

#include "config.h"

#include "ui/igi-application-private.h"

#include <glib/gi18n.h>

#include "game/igi-local-match.h"
#include "game/igi-opened-match.h"

static void
match_changed_cb (IgiApplication *self)
{
  igi_store_keep_game (self->store, igi_match_get_game (self->match));
  g_signal_emit_by_name (self, "game-changed");
}

static void
drop_game (IgiApplication *self)
{
  if (self->match != NULL)
    g_signal_handlers_disconnect_by_data (self->match, self);
  g_clear_object (&self->match);
  g_clear_object (&self->saved_game);
}

static void
follow_match (IgiApplication *self, IgiMatch *match)
{
  drop_game (self);
  self->match = g_object_ref (match);
  g_signal_connect_swapped (match, "changed", G_CALLBACK (match_changed_cb), self);
  match_changed_cb (self);
}

static void
start_match (IgiApplication *self, IgiGame *game)
{
  g_autoptr (IgiMatch) match = igi_local_match_new (game);

  follow_match (self, match);
}

IgiGame *
igi_application_get_game (IgiApplication *self)
{
  g_return_val_if_fail (IGI_IS_APPLICATION (self), NULL);

  return self->match != NULL ? igi_match_get_game (self->match) : self->saved_game;
}

IgiMatch *
igi_application_get_match (IgiApplication *self)
{
  g_return_val_if_fail (IGI_IS_APPLICATION (self), NULL);

  if (self->saved_game != NULL)
    start_match (self, self->saved_game);
  return self->match;
}

void
igi_application_play (IgiApplication *self, IgiGame *game)
{
  g_return_if_fail (IGI_IS_APPLICATION (self));
  g_return_if_fail (IGI_IS_GAME (game));

  start_match (self, game);
  igi_window_show_game (igi_application_get_window (self));
}

IgiMatch *
igi_application_open (IgiApplication *self, IgiGame *game)
{
  IgiMatch *match;

  g_return_val_if_fail (IGI_IS_APPLICATION (self) && IGI_IS_GAME (game), NULL);

  match = igi_opened_match_new (game);
  g_signal_connect_object (match, "resumed", G_CALLBACK (follow_match), self, G_CONNECT_SWAPPED);
  return match;
}

static void
saved_game_loaded_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiApplication) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiGame) game = igi_store_load_current_finish (IGI_STORE (source), result, &error);

  if (error != NULL)
    igi_application_report_error (self, _ ("The Last Game Cannot Be Continued"), error);
  if (game != NULL && igi_application_get_game (self) == NULL)
    {
      self->saved_game = g_steal_pointer (&game);
      g_signal_emit_by_name (self, "game-changed");
    }
}

void
igi_application_load_saved_game (IgiApplication *self)
{
  igi_store_load_current_async (self->store, NULL, saved_game_loaded_cb, g_object_ref (self));
}

IgiStore *
igi_application_get_store (IgiApplication *self)
{
  g_return_val_if_fail (IGI_IS_APPLICATION (self), NULL);

  return self->store;
}

IgiLibrary *
igi_application_get_library (IgiApplication *self)
{
  g_return_val_if_fail (IGI_IS_APPLICATION (self), NULL);

  if (self->library == NULL)
    self->library = igi_library_new (self->store);
  return self->library;
}

gboolean
igi_application_is_playing (IgiApplication *self, IgiSavedGame *kept)
{
  IgiGame *game = igi_application_get_game (self);

  return game != NULL &&
         g_strcmp0 (igi_store_get_game_name (game), igi_saved_game_get_name (kept)) == 0;
}

void
igi_application_delete_game (IgiApplication *self, IgiSavedGame *kept)
{
  if (igi_application_is_playing (self, kept))
    {
      drop_game (self);
      g_signal_emit_by_name (self, "game-changed");
    }
  igi_library_delete (igi_application_get_library (self), kept);
}

void
igi_application_restore_game (IgiApplication *self, IgiSavedGame *kept)
{
  igi_library_restore (igi_application_get_library (self), kept);
  if (igi_application_get_game (self) == NULL)
    igi_application_load_saved_game (self);
}
