/* SPDX-License-Identifier: GPL-3.0-or-later */
/* When the app hosts: only while the user wants it, or somebody's game needs it. */

#include "app/igi-online-private.h"

#include "server/igi-active-games.h"

#define CENSUS_SECONDS 10

static gboolean
hosts_own_game (IgiOnline *self)
{
  return self->match != NULL && igi_online_get_ticket (self)->hosted;
}

static gboolean
hosts_only_for_others (IgiOnline *self)
{
  return igi_hosting_is_on (self->hosting) && !self->sharing && !self->resuming &&
         self->n_leaving == 0 && !hosts_own_game (self) && !igi_online_request_needs_host (self);
}

static void
next_census_cb (gpointer user_data)
{
  IgiOnline *self = user_data;

  self->next_census = 0;
  igi_online_settle (self);
}

static void
census_cb (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiOnline) self = user_data;
  gboolean others_play = igi_active_games_find_finish (result);

  if (!hosts_only_for_others (self))
    return;
  if (!others_play)
    igi_hosting_stop (self->hosting);
  else if (self->next_census == 0)
    self->next_census = g_timeout_add_seconds_once (CENSUS_SECONDS, next_census_cb, self);
}

static void
find_other_game (IgiOnline *self, GAsyncReadyCallback callback, gpointer user_data)
{
  const IgiTicket *ticket = igi_online_get_ticket (self);

  igi_active_games_find_async (self->host_folder, ticket != NULL ? &ticket->code : NULL, callback,
                               user_data);
}

void
igi_online_settle (IgiOnline *self)
{
  if (hosts_only_for_others (self))
    find_other_game (self, census_cb, g_object_ref (self));
  g_signal_emit_by_name (self, "changed");
}

IgiHosting *
igi_online_get_hosting (IgiOnline *self)
{
  g_return_val_if_fail (IGI_IS_ONLINE (self), NULL);

  return self->hosting;
}

static void
sharing_started_cb (GObject *hosting, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiOnline) self = user_data;
  g_autoptr (GError) error = NULL;

  g_free (igi_hosting_start_finish (IGI_HOSTING (hosting), result, &error));
  if (error == NULL)
    return;
  igi_online_set_sharing (self, FALSE);
  g_signal_emit_by_name (self, "request-failed", error);
}

void
igi_online_set_sharing (IgiOnline *self, gboolean sharing)
{
  g_return_if_fail (IGI_IS_ONLINE (self));

  if (sharing == self->sharing)
    return;
  self->sharing = sharing;
  if (sharing)
    igi_hosting_start_async (self->hosting, NULL, NULL, sharing_started_cb, g_object_ref (self));
  igi_online_settle (self);
}

gboolean
igi_online_is_sharing (IgiOnline *self)
{
  g_return_val_if_fail (IGI_IS_ONLINE (self), FALSE);

  return self->sharing;
}

void
igi_online_check_host_async (IgiOnline *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (IGI_IS_ONLINE (self));

  find_other_game (self, callback, user_data);
}

gboolean
igi_online_check_host_finish (IgiOnline *self, GAsyncResult *result)
{
  g_return_val_if_fail (IGI_IS_ONLINE (self), FALSE);

  return igi_active_games_find_finish (result) ||
         (hosts_own_game (self) && igi_online_get_stage (self) == IGI_ONLINE_PLAYING);
}

void
igi_online_stop_hosting (IgiOnline *self)
{
  g_return_if_fail (IGI_IS_ONLINE (self));

  self->sharing = FALSE;
  if (igi_online_request_needs_host (self))
    igi_online_cancel_request (self);
  if (hosts_own_game (self) && igi_online_get_stage (self) == IGI_ONLINE_PLAYING)
    igi_online_pause (self);
  else if (hosts_own_game (self))
    igi_online_leave (self);
  igi_hosting_stop (self->hosting);
  igi_online_settle (self);
}
