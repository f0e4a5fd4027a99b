/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-hosted-games.h"

struct _IgiListedGame
{
  GObject parent_instance;

  IgiHostedGame *hosted;
  gint64 first_seen; /* its time of last change when it joined the list */
};

G_DEFINE_FINAL_TYPE (IgiListedGame, igi_listed_game, G_TYPE_OBJECT)

const IgiHostedGame *
igi_listed_game_peek (IgiListedGame *self)
{
  g_return_val_if_fail (IGI_IS_LISTED_GAME (self), NULL);

  return self->hosted;
}

static void
igi_listed_game_finalize (GObject *object)
{
  igi_hosted_game_unref (IGI_LISTED_GAME (object)->hosted);

  G_OBJECT_CLASS (igi_listed_game_parent_class)->finalize (object);
}

static void
igi_listed_game_class_init (IgiListedGameClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_listed_game_finalize;

  g_signal_new ("changed", IGI_TYPE_LISTED_GAME, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
igi_listed_game_init (IgiListedGame *self)
{
}

struct _IgiHostedGames
{
  GObject parent_instance;

  IgiHosting *hosting;
  GPtrArray *games; /* of IgiListedGame */
  guint limit;
  gboolean has_more;
};

static void igi_hosted_games_iface_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (IgiHostedGames,
                               igi_hosted_games,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      igi_hosted_games_iface_init))

static IgiListedGame *
get_game (IgiHostedGames *self, guint place)
{
  return self->games->pdata[place];
}

static void
set_has_more (IgiHostedGames *self, gboolean has_more)
{
  if (self->has_more == has_more)
    return;
  self->has_more = has_more;
  g_object_notify (G_OBJECT (self), "has-more");
}

static void
remove_games (IgiHostedGames *self, guint place, guint n_games)
{
  g_ptr_array_remove_range (self->games, place, n_games);
  g_list_model_items_changed (G_LIST_MODEL (self), place, n_games, 0);
}

/* FALSE if all the games in a full list changed as late as @time. */
static gboolean
make_room (IgiHostedGames *self, gint64 time)
{
  guint stalest = 0;

  if (self->games->len < self->limit)
    return TRUE;

  set_has_more (self, TRUE);
  for (guint i = 1; i < self->games->len; i++)
    if (get_game (self, i)->hosted->changed <= get_game (self, stalest)->hosted->changed)
      stalest = i;
  if (get_game (self, stalest)->hosted->changed >= time)
    return FALSE;
  remove_games (self, stalest, 1);
  return TRUE;
}

static void
add_game (IgiHostedGames *self, IgiHostedGame *hosted)
{
  IgiListedGame *game = g_object_new (IGI_TYPE_LISTED_GAME, NULL);
  guint place = 0;

  game->hosted = igi_hosted_game_ref (hosted);
  game->first_seen = hosted->changed;
  while (place < self->games->len && get_game (self, place)->first_seen >= game->first_seen)
    place++;
  g_ptr_array_insert (self->games, (int) place, game);
  g_list_model_items_changed (G_LIST_MODEL (self), place, 0, 1);
}

static gboolean
has_code (gconstpointer game, gconstpointer code)
{
  return g_str_equal (((const IgiListedGame *) game)->hosted->code.text, code);
}

static void
game_changed_cb (IgiHostedGames *self, IgiHostedGame *hosted)
{
  guint place;

  if (!g_ptr_array_find_with_equal_func (self->games, hosted->code.text, has_code, &place))
    {
      if (hosted->stage != IGI_HOSTED_GONE && make_room (self, hosted->changed))
        add_game (self, hosted);
    }
  else if (hosted->stage == IGI_HOSTED_GONE)
    remove_games (self, place, 1);
  else
    {
      IgiListedGame *game = get_game (self, place);

      igi_hosted_game_unref (game->hosted);
      game->hosted = igi_hosted_game_ref (hosted);
      g_signal_emit_by_name (game, "changed");
    }
}

static void
load (IgiHostedGames *self)
{
  IgiHost *host = igi_hosting_get_host (self->hosting);

  set_has_more (self, FALSE);
  /* The one beyond the limit shows that there are more. */
  if (host != NULL)
    igi_host_report_recent_games (host, self->limit + 1);
  else
    remove_games (self, 0, self->games->len);
}

void
igi_hosted_games_load_more (IgiHostedGames *self)
{
  g_return_if_fail (IGI_IS_HOSTED_GAMES (self));

  self->limit = self->games->len + IGI_HOSTED_GAMES_AT_A_TIME;
  load (self);
}

gboolean
igi_hosted_games_has_more (IgiHostedGames *self)
{
  g_return_val_if_fail (IGI_IS_HOSTED_GAMES (self), FALSE);

  return self->has_more;
}

IgiHostedGames *
igi_hosted_games_new (IgiHosting *hosting)
{
  IgiHostedGames *self = g_object_new (IGI_TYPE_HOSTED_GAMES, NULL);

  self->hosting = g_object_ref (hosting);
  igi_hosting_follow_games (hosting);
  g_signal_connect_object (hosting, "game-changed", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (hosting, "notify::on", G_CALLBACK (load), self, G_CONNECT_SWAPPED);
  igi_hosted_games_load_more (self);
  return self;
}

static GType
igi_hosted_games_get_item_type (GListModel *model)
{
  return IGI_TYPE_LISTED_GAME;
}

static guint
igi_hosted_games_get_n_items (GListModel *model)
{
  return IGI_HOSTED_GAMES (model)->games->len;
}

static gpointer
igi_hosted_games_get_item (GListModel *model, guint place)
{
  IgiHostedGames *self = IGI_HOSTED_GAMES (model);

  return place < self->games->len ? g_object_ref (get_game (self, place)) : NULL;
}

static void
igi_hosted_games_iface_init (GListModelInterface *iface)
{
  iface->get_item_type = igi_hosted_games_get_item_type;
  iface->get_n_items = igi_hosted_games_get_n_items;
  iface->get_item = igi_hosted_games_get_item;
}

static void
igi_hosted_games_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, IGI_HOSTED_GAMES (object)->has_more);
}

static void
igi_hosted_games_finalize (GObject *object)
{
  IgiHostedGames *self = IGI_HOSTED_GAMES (object);

  igi_hosting_unfollow_games (self->hosting);
  g_object_unref (self->hosting);
  g_ptr_array_unref (self->games);

  G_OBJECT_CLASS (igi_hosted_games_parent_class)->finalize (object);
}

static void
igi_hosted_games_class_init (IgiHostedGamesClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = igi_hosted_games_get_property;
  object_class->finalize = igi_hosted_games_finalize;

  g_object_class_install_property (
      object_class, 1, g_param_spec_boolean ("has-more", NULL, NULL, FALSE, G_PARAM_READABLE));
}

static void
igi_hosted_games_init (IgiHostedGames *self)
{
  self->games = g_ptr_array_new_with_free_func (g_object_unref);
}
