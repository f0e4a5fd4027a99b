/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "store/igi-saved-game.h"

#include "game/igi-game-syntax.h"

struct _IgiSavedGame
{
  GObject parent_instance;

  char *name;
  IgiGame *summary;
};

G_DEFINE_FINAL_TYPE (IgiSavedGame, igi_saved_game, G_TYPE_OBJECT)

static void
igi_saved_game_finalize (GObject *object)
{
  IgiSavedGame *self = IGI_SAVED_GAME (object);

  g_free (self->name);
  g_clear_object (&self->summary);

  G_OBJECT_CLASS (igi_saved_game_parent_class)->finalize (object);
}

static void
igi_saved_game_class_init (IgiSavedGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_saved_game_finalize;
}

static void
igi_saved_game_init (IgiSavedGame *self)
{
}

IgiSavedGame *
igi_saved_game_new (const char *name, IgiGame *summary)
{
  IgiSavedGame *self;

  g_return_val_if_fail (name != NULL, NULL);

  self = g_object_new (IGI_TYPE_SAVED_GAME, NULL);
  self->name = g_strdup (name);
  g_set_object (&self->summary, summary);
  return self;
}

const char *
igi_saved_game_get_name (IgiSavedGame *self)
{
  g_return_val_if_fail (IGI_IS_SAVED_GAME (self), NULL);

  return self->name;
}

IgiGame *
igi_saved_game_get_summary (IgiSavedGame *self)
{
  g_return_val_if_fail (IGI_IS_SAVED_GAME (self), NULL);

  return self->summary;
}

char *
igi_saved_game_dup_date (IgiSavedGame *self)
{
  const char *date;

  g_return_val_if_fail (IGI_IS_SAVED_GAME (self), NULL);

  date = self->summary != NULL ? igi_game_get_tag (self->summary, IGI_TAG_DATE) : NULL;
  if (date != NULL && *date != '\0')
    return igi_syntax_shorten (date);
  if (strspn (self->name, "0123456789") != strlen ("YYYYMMDD"))
    return NULL;
  return g_strdup_printf ("%.4s-%.2s-%.2s", self->name, self->name + 4, self->name + 6);
}
