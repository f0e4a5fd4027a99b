/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/play/igi-clock-display.h"

#include <glib/gi18n.h>

#include "game/igi-local-match.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiClockDisplay
{
  GObject parent_instance;

  IgiMatch *match;
  IgiBoardView *board;
  IgiSounds *sounds;
  GSignalGroup *window_signals;

  gboolean is_in_view;
  gboolean has_warned[2];
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (IgiClockDisplay, igi_clock_display, G_TYPE_OBJECT)

static void refresh (IgiClockDisplay *self);

static char *
word_time_left (IgiClockDisplay *self, const IgiClockReading *reading, IgiSide side)
{
  const char *name = igi_players_get_name (igi_match_get_game (self->match), side);
  g_autofree char *time = igi_clock_face_word_time (reading->time_left[side]);

  if (name == NULL)
    /* Translators: %s is a time, such as "4 minutes, 5 seconds". */
    return g_strdup_printf (_ ("You have %s left."), time);
  /* Translators: a player's name, then a time, such as "4 minutes, 5 seconds". */
  return g_strdup_printf (_ ("%s has %s left."), name, time);
}

void
igi_clock_display_say_times (IgiClockDisplay *self)
{
  IgiSide near_side = igi_board_view_get_near_side (self->board);
  g_autofree char *near = NULL;
  g_autofree char *far = NULL;
  g_autofree char *text = NULL;
  IgiClockReading reading;

  if (!igi_match_read_clocks (self->match, &reading))
    return;

  near = word_time_left (self, &reading, near_side);
  far = word_time_left (self, &reading, igi_side_other (near_side));
  text = g_strjoin (" ", near, far, NULL);
  igi_board_view_say (self->board, text);
}

/* Only spoken: the caption may hold a question that must be answered in this time. */
static void
warn (IgiClockDisplay *self, const IgiClockReading *reading)
{
  g_autofree char *time_left = word_time_left (self, reading, reading->side);
  g_autofree char *text = g_strjoin (" ", _ ("Time is running out."), time_left, NULL);

  self->has_warned[reading->side] = TRUE;
  igi_sounds_play (self->sounds, IGI_SOUND_LOW_TIME);
  igi_announce (GTK_WIDGET (self->board), text);
}

static void
timeout_cb (gpointer user_data)
{
  IgiClockDisplay *self = user_data;

  self->timeout_id = 0;
  refresh (self);
}

static void
refresh (IgiClockDisplay *self)
{
  IgiTimeControl time = igi_game_get_terms (igi_match_get_game (self->match)).time;
  gint64 low = igi_clocks_get_low_time (time);
  IgiClockReading reading = { 0 };
  gboolean is_timed = igi_match_read_clocks (self->match, &reading);
  gboolean runs = reading.is_started && reading.starts_in == 0;
  guint changes_in[2] = { 0 };

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  igi_board_view_set_timed (self->board, is_timed);
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH && is_timed; side++)
    {
      IgiClockFace *face = igi_seat_get_clock (igi_board_view_get_seat (self->board, side));

      changes_in[side] =
          igi_clock_face_show (face, reading.time_left[side], runs && side == reading.side,
                               reading.time_left[side] <= low);
      /* An increment that only just lifts the time does not earn another warning. */
      if (reading.time_left[side] >= 2 * low)
        self->has_warned[side] = FALSE;
    }
  if (!is_timed || !reading.is_started || !gtk_widget_get_mapped (GTK_WIDGET (self->board)))
    return;

  if (!runs || reading.time_left[reading.side] > 0)
    self->timeout_id = g_timeout_add_once (
        runs ? changes_in[reading.side] : (guint) reading.starts_in, timeout_cb, self);

  if (!runs || reading.time_left[reading.side] > low ||
      !igi_match_is_played_here (self->match, reading.side))
    return;
  if (!self->has_warned[reading.side])
    warn (self, &reading);

  /* The sowing before a question is refunded with the move, which would now be too late. */
  igi_board_view_skip_to_question (self->board);
}

static void
set_in_view (IgiClockDisplay *self, gboolean is_in_view)
{
  if (self->is_in_view == is_in_view)
    return;

  self->is_in_view = is_in_view;
  if (IGI_IS_LOCAL_MATCH (self->match) && is_in_view)
    igi_local_match_add_viewer (IGI_LOCAL_MATCH (self->match));
  else if (IGI_IS_LOCAL_MATCH (self->match))
    igi_local_match_remove_viewer (IGI_LOCAL_MATCH (self->match));
}

static void
view_changed_cb (IgiClockDisplay *self)
{
  GtkWidget *board = GTK_WIDGET (self->board);
  gpointer window = gtk_widget_get_mapped (board)
                        ? gtk_widget_get_ancestor (board, ADW_TYPE_APPLICATION_WINDOW)
                        : NULL;

  g_signal_group_set_target (self->window_signals, window);
  set_in_view (self, window != NULL && adw_application_window_get_visible_dialog (window) == NULL);
  refresh (self);
}

IgiClockDisplay *
igi_clock_display_new (IgiMatch *match, IgiBoardView *board, IgiSounds *sounds)
{
  IgiClockDisplay *self = g_object_new (IGI_TYPE_CLOCK_DISPLAY, NULL);
  GCallback view_changed = G_CALLBACK (view_changed_cb);

  self->match = g_object_ref (match);
  self->board = board;
  self->sounds = g_object_ref (sounds);
  igi_listen (self, match, "changed", G_CALLBACK (refresh));
  g_signal_connect_object (board, "map", view_changed, self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (board, "unmap", view_changed, self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_group_connect_swapped (self->window_signals, "notify::visible-dialog", view_changed,
                                  self);
  refresh (self);
  return self;
}

static void
igi_clock_display_finalize (GObject *object)
{
  IgiClockDisplay *self = IGI_CLOCK_DISPLAY (object);

  set_in_view (self, FALSE);
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  g_object_unref (self->window_signals);
  g_object_unref (self->sounds);
  g_object_unref (self->match);

  G_OBJECT_CLASS (igi_clock_display_parent_class)->finalize (object);
}

static void
igi_clock_display_class_init (IgiClockDisplayClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_clock_display_finalize;
}

static void
igi_clock_display_init (IgiClockDisplay *self)
{
  self->window_signals = g_signal_group_new (ADW_TYPE_APPLICATION_WINDOW);
}
