/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "igi-player.h"

#include "game/igi-error.h"
#include "igi-openings.h"

struct IgiPlayer
{
  const IgiPlayerSetup *setup;
  IgiProcess *process;
  GRand *rand; /* for the random mover only */
  gint64 movetime_us;
  gint64 overrun_us;
};

IgiPlayer *
igi_player_new (const IgiPlayerSetup *setup)
{
  IgiPlayer *self = g_new0 (IgiPlayer, 1);
  const char *movetime = strstr (setup->limits, "movetime");

  self->setup = setup;
  if (g_str_equal (setup->command, IGI_RANDOM_PLAYER))
    self->rand = g_rand_new ();
  if (movetime != NULL)
    self->movetime_us =
        g_ascii_strtoll (movetime + strlen ("movetime"), NULL, 10) * G_TIME_SPAN_MILLISECOND;
  return self;
}

void
igi_player_free (IgiPlayer *self)
{
  g_clear_pointer (&self->process, igi_process_free);
  g_clear_pointer (&self->rand, g_rand_free);
  g_free (self);
}

static gboolean
set_option (IgiProcess *process, const char *option, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (option, "=", 2);

  /* An engine may ignore what it does not know, and the match would measure something else. */
  if (g_strv_length (parts) != 2 || !igi_process_has_option (process, parts[0]))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                   "'%s' is not NAME=VALUE for an option that the engine has", option);
      return FALSE;
    }
  return igi_process_send (process, error, "setoption name %s value %s", parts[0], parts[1]);
}

static gboolean
prepare_engine (IgiPlayer *self, guint32 seed, GError **error)
{
  const IgiPlayerSetup *setup = self->setup;

  if (self->process == NULL)
    self->process = igi_process_new (setup->command, setup->patience_us, error);
  if (self->process == NULL)
    return FALSE;

  if (igi_process_has_option (self->process, "Seed") &&
      !igi_process_send (self->process, error, "setoption name Seed value %u", seed))
    return FALSE;
  for (char **option = setup->options; option != NULL && *option != NULL; option++)
    if (!set_option (self->process, *option, error))
      return FALSE;

  return igi_process_send (self->process, error, "uginewgame") &&
         igi_process_sync (self->process, setup->patience_us, error);
}

gboolean
igi_player_begin_game (IgiPlayer *self, guint32 seed, GError **error)
{
  if (self->rand != NULL)
    g_rand_set_seed (self->rand, seed);
  else if (!prepare_engine (self, seed, error))
    {
      g_clear_pointer (&self->process, igi_process_free);
      return FALSE;
    }
  return TRUE;
}

static gboolean
ask_engine (IgiPlayer *self, const IgiPosition *position, IgiMove *move, GError **error)
{
  gint64 start = g_get_monotonic_time ();
  g_autofree char *answer = NULL;

  if (igi_process_send (self->process, error, "position fen %s\ngo %s",
                        igi_position_format (position).text, self->setup->limits))
    answer = igi_process_expect (self->process, "bestmove",
                                 self->movetime_us + self->setup->patience_us, error);
  if (answer == NULL)
    return FALSE;

  if (self->movetime_us > 0)
    {
      gint64 overrun_us = g_get_monotonic_time () - start - self->movetime_us;

      self->overrun_us = MAX (self->overrun_us, overrun_us);
    }

  /* A move to ponder on may follow. */
  answer[strcspn (answer, " ")] = '\0';
  if (igi_read_move (answer, position, move, error))
    return TRUE;
  g_prefix_error (error, "bestmove %s: ", answer);
  return FALSE;
}

gboolean
igi_player_choose (IgiPlayer *self, const IgiPosition *position, IgiMove *move, GError **error)
{
  g_return_val_if_fail (self->rand != NULL || self->process != NULL, FALSE);

  if (self->rand != NULL)
    *move = igi_random_move (self->rand, position);
  else if (!ask_engine (self, position, move, error))
    {
      g_clear_pointer (&self->process, igi_process_free);
      return FALSE;
    }
  return TRUE;
}

gboolean
igi_player_get_score (IgiPlayer *self, gint64 *score)
{
  return self->process != NULL && igi_process_get_info (self->process, "cp", score);
}

gint64
igi_player_get_overrun_us (IgiPlayer *self)
{
  return self->overrun_us;
}
