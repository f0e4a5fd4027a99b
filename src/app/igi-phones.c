/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-phones.h"

struct _IgiPhones
{
  GObject parent_instance;

  IgiClub *club;
  IgiHosting *hosting;
  GSignalGroup *host_signals;
  gboolean has_loaded;
  gboolean holds_host;
  IgiTournamentReport report; /* empty unless it is of the tournament on phones */
};

G_DEFINE_FINAL_TYPE (IgiPhones, igi_phones, G_TYPE_OBJECT)

static void
emit_changed (IgiPhones *self)
{
  g_signal_emit_by_name (self, "changed");
}

IgiTournament *
igi_phones_get_tournament (IgiPhones *self)
{
  IgiTournament *tournament = igi_club_get_tournament (self->club);

  return tournament != NULL && igi_tournament_get_port (tournament) != 0 ? tournament : NULL;
}

gboolean
igi_phones_are_on (IgiPhones *self)
{
  return igi_phones_get_tournament (self) != NULL;
}

void
igi_phones_set_on (IgiPhones *self, gboolean is_on)
{
  IgiTournament *tournament = igi_club_get_tournament (self->club);

  if (tournament != NULL && is_on != igi_phones_are_on (self))
    igi_tournament_set_port (tournament, is_on ? igi_hosting_get_port (self->hosting) : 0);
}

static gboolean
is_served (IgiPhones *self, const IgiCode *code)
{
  IgiTournament *tournament = igi_phones_get_tournament (self);

  return tournament != NULL && g_str_equal (igi_tournament_get_code (tournament).text, code->text);
}

static void
report_cb (IgiPhones *self, const IgiTournamentReport *report)
{
  if (!is_served (self, &report->code))
    return;
  self->report = *report;
  for (guint i = 0; i < report->n_pairs; i++)
    if (report->pairs[i].result != IGI_PAIR_OPEN)
      igi_tournament_report_result (igi_club_get_tournament (self->club), report->pairs[i].pair,
                                    report->pairs[i].result);
  emit_changed (self);
}

static void
started_cb (GObject *hosting, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiPhones) self = user_data;
  g_autoptr (GError) error = NULL;

  g_free (igi_hosting_start_finish (IGI_HOSTING (hosting), result, &error));
  if (error == NULL)
    return;
  igi_phones_set_on (self, FALSE);
  g_signal_emit_by_name (self, "failed", error);
}

static void
hold_host (IgiPhones *self, IgiTournament *tournament)
{
  g_autofree char *earlier = NULL;

  if (self->holds_host == (tournament != NULL))
    return;
  self->holds_host = tournament != NULL;
  if (tournament == NULL)
    {
      igi_hosting_release (self->hosting);
      return;
    }

  /* The same port keeps the QR code, and the names that the phones have stored. */
  earlier = g_strdup_printf ("http://127.0.0.1:%u", igi_tournament_get_port (tournament));
  igi_hosting_hold (self->hosting);
  igi_hosting_start_async (self->hosting, earlier, NULL, started_cb, g_object_ref (self));
}

static void
update (IgiPhones *self)
{
  IgiTournament *tournament = igi_phones_get_tournament (self);
  IgiHost *host = igi_hosting_get_host (self->hosting);

  if (!igi_club_is_loaded (self->club))
    return;

  /* Each of these two changes the tournament, which calls this again. */
  if (!self->has_loaded)
    {
      self->has_loaded = TRUE;
      if (tournament != NULL && igi_tournament_is_finished (tournament))
        {
          igi_phones_set_on (self, FALSE);
          return;
        }
    }
  if (tournament != NULL && host != NULL &&
      igi_tournament_get_port (tournament) != igi_host_get_port (host))
    {
      igi_tournament_set_port (tournament, igi_host_get_port (host));
      return;
    }

  if (!is_served (self, &self->report.code))
    self->report = (IgiTournamentReport){ 0 };
  if (host != NULL)
    igi_host_publish_tournament (host, tournament);
  hold_host (self, tournament);
  emit_changed (self);
}

static void
host_changed_cb (IgiPhones *self)
{
  IgiHost *host = igi_hosting_get_host (self->hosting);

  g_signal_group_set_target (self->host_signals, host);
  if (host != NULL)
    update (self);
  else
    igi_phones_set_on (self, FALSE);
}

char *
igi_phones_dup_link (IgiPhones *self)
{
  IgiTournament *tournament = igi_phones_get_tournament (self);
  const char *address = igi_hosting_get_address (self->hosting);

  if (tournament == NULL || address == NULL)
    return NULL;
  return g_strdup_printf ("%s/%s", address, igi_tournament_get_code (tournament).text);
}

guint64
igi_phones_get_claimed (IgiPhones *self)
{
  return self->report.claimed;
}

const char *
igi_phones_get_game (IgiPhones *self, const IgiPair *pair)
{
  const IgiPairReport *game = igi_tournament_report_find (&self->report, pair->id);

  return game != NULL && igi_pair_may_use_phones (pair) ? game->game.text : NULL;
}

void
igi_phones_free_seat (IgiPhones *self, guint player)
{
  IgiHost *host = igi_hosting_get_host (self->hosting);

  if (host != NULL)
    igi_host_release_player (host, player);
}

static void
igi_phones_finalize (GObject *object)
{
  IgiPhones *self = IGI_PHONES (object);

  g_object_unref (self->host_signals);
  g_object_unref (self->hosting);
  g_object_unref (self->club);

  G_OBJECT_CLASS (igi_phones_parent_class)->finalize (object);
}

static void
igi_phones_class_init (IgiPhonesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_phones_finalize;

  g_signal_new ("changed", IGI_TYPE_PHONES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("failed", IGI_TYPE_PHONES, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_ERROR);
}

static void
igi_phones_init (IgiPhones *self)
{
  self->host_signals = g_signal_group_new (IGI_TYPE_HOST);
  g_signal_group_connect_swapped (self->host_signals, "tournament-changed", G_CALLBACK (report_cb),
                                  self);
}

IgiPhones *
igi_phones_new (IgiClub *club, IgiHosting *hosting)
{
  IgiPhones *self = g_object_new (IGI_TYPE_PHONES, NULL);

  self->club = g_object_ref (club);
  self->hosting = g_object_ref (hosting);
  g_signal_group_set_target (self->host_signals, igi_hosting_get_host (hosting));
  g_signal_connect_object (club, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (hosting, "notify::on", G_CALLBACK (host_changed_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (hosting, "notify::address", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return self;
}
