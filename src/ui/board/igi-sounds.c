/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-sounds.h"

/* Closer than this, seeds would buzz instead of click. */
#define SHORTEST_GAP (70 * G_TIME_SPAN_MILLISECOND)

enum
{
  PROP_ENABLED = 1,
};

struct _IgiSounds
{
  GObject parent_instance;

  gboolean enabled;
  /* Each stream is kept and rewound: every new one costs the media back end threads. */
  GtkMediaStream *streams[IGI_N_SOUNDS];
  gint64 quiet_until[IGI_N_SOUNDS];
};

G_DEFINE_FINAL_TYPE (IgiSounds, igi_sounds, G_TYPE_OBJECT)

static GtkMediaStream *
load (IgiSounds *self, IgiSound sound)
{
  static const char *const names[IGI_N_SOUNDS] = {
    [IGI_SOUND_LIFT] = "lift",         [IGI_SOUND_DROP] = "drop",
    [IGI_SOUND_CAPTURE] = "capture",   [IGI_SOUND_REFUSAL] = "refusal",
    [IGI_SOUND_RIGHT] = "right",       [IGI_SOUND_WRONG] = "wrong",
    [IGI_SOUND_WIN] = "win",           [IGI_SOUND_GAME_OVER] = "game-over",
    [IGI_SOUND_LOW_TIME] = "low-time",
  };

  if (self->streams[sound] == NULL)
    {
      g_autofree char *path = g_strdup_printf ("/igisoro/sounds/%s.wav", names[sound]);

      self->streams[sound] = gtk_media_file_new_for_resource (path);
    }
  return self->streams[sound];
}

static void
set_enabled (IgiSounds *self, gboolean enabled)
{
  if (self->enabled == enabled)
    return;

  self->enabled = enabled;
  for (int sound = 0; sound < IGI_N_SOUNDS; sound++)
    if (!enabled && self->streams[sound] != NULL)
      gtk_media_stream_pause (self->streams[sound]);
  g_object_notify (G_OBJECT (self), "enabled");
}

static void
igi_sounds_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ENABLED)
    g_value_set_boolean (value, IGI_SOUNDS (object)->enabled);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
igi_sounds_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ENABLED)
    set_enabled (IGI_SOUNDS (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
igi_sounds_dispose (GObject *object)
{
  for (int sound = 0; sound < IGI_N_SOUNDS; sound++)
    g_clear_object (&IGI_SOUNDS (object)->streams[sound]);

  G_OBJECT_CLASS (igi_sounds_parent_class)->dispose (object);
}

static void
igi_sounds_class_init (IgiSoundsClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = igi_sounds_dispose;
  object_class->get_property = igi_sounds_get_property;
  object_class->set_property = igi_sounds_set_property;

  g_object_class_install_property (
      object_class, PROP_ENABLED,
      g_param_spec_boolean ("enabled", NULL, NULL, TRUE,
                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
}

static void
igi_sounds_init (IgiSounds *self)
{
  self->enabled = TRUE;
}

IgiSounds *
igi_sounds_new (void)
{
  return g_object_new (IGI_TYPE_SOUNDS, NULL);
}

void
igi_sounds_prepare (IgiSounds *self)
{
  g_return_if_fail (IGI_IS_SOUNDS (self));

  for (int sound = 0; self->enabled && sound < IGI_N_SOUNDS; sound++)
    load (self, sound);
}

void
igi_sounds_play (IgiSounds *self, IgiSound sound)
{
  gint64 now = g_get_monotonic_time ();
  GtkMediaStream *stream;

  g_return_if_fail (IGI_IS_SOUNDS (self));
  g_return_if_fail (sound < IGI_N_SOUNDS);

  if (!self->enabled || now < self->quiet_until[sound])
    return;

  stream = load (self, sound);
  if (gtk_media_stream_get_error (stream) != NULL)
    return;

  self->quiet_until[sound] = now + SHORTEST_GAP;
  if (gtk_media_stream_get_playing (stream) && gtk_media_stream_is_seekable (stream))
    gtk_media_stream_seek (stream, 0);
  gtk_media_stream_play (stream);
}
