/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The game's sounds. Where GTK has no media back end they are silent. */

#pragma once

#include <gtk/gtk.h>

typedef enum
{
  IGI_SOUND_LIFT,
  IGI_SOUND_DROP,
  IGI_SOUND_CAPTURE,
  IGI_SOUND_REFUSAL, /* a pit that cannot be chosen */
  IGI_SOUND_RIGHT,
  IGI_SOUND_WRONG,
  IGI_SOUND_WIN, /* a finished lesson or a won game */
  IGI_SOUND_GAME_OVER,
  IGI_SOUND_LOW_TIME,
  IGI_N_SOUNDS,
} IgiSound;

#define IGI_TYPE_SOUNDS (igi_sounds_get_type ())
G_DECLARE_FINAL_TYPE (IgiSounds, igi_sounds, IGI, SOUNDS, GObject)

/* Loads nothing yet. The property "enabled" turns the sounds off. */
IgiSounds *igi_sounds_new (void);

/* Loads the sounds ahead of a game, so that the first one does not stall the sowing. */
void igi_sounds_prepare (IgiSounds *self);

/* May be called for every seed: a sound that follows too closely is left out. */
void igi_sounds_play (IgiSounds *self, IgiSound sound);
