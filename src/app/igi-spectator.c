/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "app/igi-spectator.h"

#include <glib/gi18n.h>

#include "game/igi-game-syntax.h"
#include "game/igi-match-score.h"

struct _IgiSpectator
{
  GObject parent_instance;

  IgiHosting *hosting;
  IgiStore *store;
  IgiLibrary *library;

  IgiCode code;
  IgiHostedGame *hosted; /* as it was last seen */
  IgiHostedGame *next;
  gint64 gone_at; /* in milliseconds; 0 while the host has the game */
  gboolean follows_match;
};

static void igi_spectator_iface_init (IgiMatchInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (IgiSpectator,
                               igi_spectator,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (IGI_TYPE_MATCH, igi_spectator_iface_init))

static gint64
get_time (void)
{
  return g_get_monotonic_time () / 1000;
}

static void
emit_changed (IgiSpectator *self)
{
  if (self->hosted != NULL)
    g_signal_emit_by_name (self, "changed");
}

static void
ask_for (IgiSpectator *self, const IgiCode *code)
{
  IgiHost *host = igi_hosting_get_host (self->hosting);

  if (host != NULL && code->text[0] != '\0')
    igi_host_report_game (host, code);
}

static void
lose_game (IgiSpectator *self)
{
  if (self->gone_at == 0)
    self->gone_at = get_time ();
  g_clear_pointer (&self->next, igi_hosted_game_unref);
  emit_changed (self);
}

/* Takes @hosted. */
static void
watch (IgiSpectator *self, IgiHostedGame *hosted)
{
  self->follows_match |= hosted->next.text[0] == '\0';
  self->code = hosted->code;
  self->gone_at = 0;
  g_clear_pointer (&self->hosted, igi_hosted_game_unref);
  self->hosted = hosted;
  ask_for (self, &hosted->next);
  emit_changed (self);
}

static void
game_changed_cb (IgiSpectator *self, IgiHostedGame *hosted)
{
  gboolean is_gone = hosted->stage == IGI_HOSTED_GONE;

  if (g_str_equal (hosted->code.text, self->code.text))
    {
      if (is_gone)
        lose_game (self);
      else
        watch (self, igi_hosted_game_ref (hosted));
    }
  else if (self->hosted != NULL && g_str_equal (hosted->code.text, self->hosted->next.text))
    {
      g_clear_pointer (&self->next, igi_hosted_game_unref);
      self->next = is_gone ? NULL : igi_hosted_game_ref (hosted);
      emit_changed (self);
    }
}

static void
host_changed_cb (IgiSpectator *self)
{
  if (igi_hosting_is_on (self->hosting))
    ask_for (self, &self->code);
  else
    lose_game (self);
}

IgiSpectator *
igi_spectator_new (IgiSession *session, const IgiCode *code)
{
  IgiSpectator *self = g_object_new (IGI_TYPE_SPECTATOR, NULL);

  self->hosting = g_object_ref (igi_online_get_hosting (igi_session_get_online (session)));
  self->store = g_object_ref (igi_session_get_store (session));
  self->library = g_object_ref (igi_session_get_library (session));
  self->code = *code;

  igi_hosting_follow_games (self->hosting);
  g_signal_connect_object (self->hosting, "game-changed", G_CALLBACK (game_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->hosting, "notify::on", G_CALLBACK (host_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->library, "notify::reading", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->store, "game-saved", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  ask_for (self, code);
  return self;
}

const IgiCode *
igi_spectator_get_code (IgiSpectator *self)
{
  g_return_val_if_fail (IGI_IS_SPECTATOR (self), NULL);

  return &self->code;
}

IgiHostedStage
igi_spectator_get_stage (IgiSpectator *self)
{
  g_return_val_if_fail (IGI_IS_SPECTATOR (self), IGI_HOSTED_GONE);

  return self->gone_at == 0 || self->hosted->stage == IGI_HOSTED_OVER ? self->hosted->stage
                                                                      : IGI_HOSTED_GONE;
}

gboolean
igi_spectator_has_next (IgiSpectator *self)
{
  g_return_val_if_fail (IGI_IS_SPECTATOR (self), FALSE);

  return self->next != NULL;
}

void
igi_spectator_go_on (IgiSpectator *self)
{
  if (igi_spectator_has_next (self))
    watch (self, g_steal_pointer (&self->next));
}

gboolean
igi_spectator_follows_match (IgiSpectator *self)
{
  g_return_val_if_fail (IGI_IS_SPECTATOR (self), FALSE);

  return self->follows_match;
}

gboolean
igi_spectator_is_kept (IgiSpectator *self)
{
  GListModel *games;

  g_return_val_if_fail (IGI_IS_SPECTATOR (self), FALSE);

  games = igi_library_get_games (self->library);
  for (guint i = 0; i < g_list_model_get_n_items (games); i++)
    {
      g_autoptr (IgiSavedGame) saved = g_list_model_get_item (games, i);
      IgiGame *summary = igi_saved_game_get_summary (saved);

      if (summary != NULL &&
          g_strcmp0 (igi_game_get_tag (summary, IGI_TAG_HOSTED), self->code.text) == 0)
        return TRUE;
    }
  return FALSE;
}

gboolean
igi_spectator_can_keep (IgiSpectator *self)
{
  return igi_spectator_get_stage (self) == IGI_HOSTED_OVER &&
         !igi_library_is_reading (self->library) && !igi_spectator_is_kept (self);
}

void
igi_spectator_keep (IgiSpectator *self)
{
  g_autofree char *name = igi_store_new_game_name ();
  g_autoptr (IgiGame) game = NULL;

  if (!igi_spectator_can_keep (self))
    return;
  game = igi_game_copy (self->hosted->game);
  igi_game_set_tag (game, IGI_TAG_HOSTED, self->code.text);
  igi_store_add_game (self->store, name, game);
}

static IgiGame *
igi_spectator_get_game (IgiMatch *match)
{
  return IGI_SPECTATOR (match)->hosted->game;
}

static gboolean
igi_spectator_is_played_here (IgiMatch *match, IgiSide side)
{
  return FALSE;
}

static guint
igi_spectator_get_wins (IgiMatch *match, IgiSide side)
{
  return igi_game_get_score_before (igi_spectator_get_game (match)).wins[side];
}

static gboolean
igi_spectator_allows (IgiMatch *match, IgiMatchAction action)
{
  return action == IGI_MATCH_COACH && IGI_SPECTATOR (match)->hosted->stage == IGI_HOSTED_OVER;
}

static gboolean
igi_spectator_submit (IgiMatch *match, const IgiMove *move, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                       _ ("You are watching this game."));
  return FALSE;
}

static gboolean
igi_spectator_read_clocks (IgiMatch *match, IgiClockReading *reading)
{
  IgiSpectator *self = IGI_SPECTATOR (match);

  *reading = igi_clocks_read (&self->hosted->clocks, self->gone_at ? self->gone_at : get_time ());
  reading->is_started &= self->gone_at == 0;
  return igi_game_get_terms (self->hosted->game).time.seconds > 0;
}

/* It allows nothing that could be performed. */
static void
igi_spectator_iface_init (IgiMatchInterface *iface)
{
  iface->get_game = igi_spectator_get_game;
  iface->is_played_here = igi_spectator_is_played_here;
  iface->get_wins = igi_spectator_get_wins;
  iface->allows = igi_spectator_allows;
  iface->submit = igi_spectator_submit;
  iface->read_clocks = igi_spectator_read_clocks;
}

static void
igi_spectator_finalize (GObject *object)
{
  IgiSpectator *self = IGI_SPECTATOR (object);

  igi_hosting_unfollow_games (self->hosting);
  g_object_unref (self->hosting);
  g_object_unref (self->library);
  g_object_unref (self->store);
  g_clear_pointer (&self->hosted, igi_hosted_game_unref);
  g_clear_pointer (&self->next, igi_hosted_game_unref);

  G_OBJECT_CLASS (igi_spectator_parent_class)->finalize (object);
}

static void
igi_spectator_class_init (IgiSpectatorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_spectator_finalize;
}

static void
igi_spectator_init (IgiSpectator *self)
{
}
