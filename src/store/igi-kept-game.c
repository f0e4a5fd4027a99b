#include "store/igi-kept-game.h"

#include "game/igi-game-syntax.h"

struct _IgiKeptGame
{
  GObject parent_instance;

  char *name;
  IgiGame *summary;
};

G_DEFINE_FINAL_TYPE (IgiKeptGame, igi_kept_game, G_TYPE_OBJECT)

static void
igi_kept_game_finalize (GObject *object)
{
  IgiKeptGame *self = IGI_KEPT_GAME (object);

  g_free (self->name);
  g_clear_object (&self->summary);

  G_OBJECT_CLASS (igi_kept_game_parent_class)->finalize (object);
}

static void
igi_kept_game_class_init (IgiKeptGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_kept_game_finalize;
}

static void
igi_kept_game_init (IgiKeptGame *self)
{
}

IgiKeptGame *
igi_kept_game_new (const char *name, IgiGame *summary)
{
  IgiKeptGame *self;

  g_return_val_if_fail (name != NULL, NULL);

  self = g_object_new (IGI_TYPE_KEPT_GAME, NULL);
  self->name = g_strdup (name);
  g_set_object (&self->summary, summary);
  return self;
}

const char *
igi_kept_game_get_name (IgiKeptGame *self)
{
  g_return_val_if_fail (IGI_IS_KEPT_GAME (self), NULL);

  return self->name;
}

IgiGame *
igi_kept_game_get_summary (IgiKeptGame *self)
{
  g_return_val_if_fail (IGI_IS_KEPT_GAME (self), NULL);

  return self->summary;
}

char *
igi_kept_game_dup_date (IgiKeptGame *self)
{
  const char *date;

  g_return_val_if_fail (IGI_IS_KEPT_GAME (self), NULL);

  date = self->summary != NULL ? igi_game_get_tag (self->summary, IGI_TAG_DATE) : NULL;
  if (date != NULL && *date != '\0')
    return igi_syntax_shorten (date);
  if (strspn (self->name, "0123456789") != strlen ("YYYYMMDD"))
    return NULL;
  return g_strdup_printf ("%.4s-%.2s-%.2s", self->name, self->name + 4, self->name + 6);
}
