/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Uses the real application at random, from within its process. */

#pragma once

#include "app/igi-online.h"
#include "client/igi-lobby.h"
#include "ui/igi-application.h"

typedef struct
{
  IgiApplication *application;
  GRand *rand;
  gboolean online;  /* may host and search: only where no packet can leave the machine */
  gboolean verbose; /* prints all that goes into the digest */
  guint n_done;
  GChecksum *digest;

  GHashTable *uses;   /* how often each kind of control was used */
  GHashTable *visits; /* how many actions each page, dialog and state has had */

  IgiLobby *lobby;
  IgiMatch *opponent; /* the other end of the app's online game */
} IgiMonkey;

static inline gboolean
igi_monkey_chance (IgiMonkey *self, int percent)
{
  return g_rand_int_range (self->rand, 0, 100) < percent;
}

static inline guint
igi_monkey_pick (IgiMonkey *self, gsize n_choices)
{
  return (guint) g_rand_int_range (self->rand, 0, (int) n_choices);
}

/* random-input.c. Called before each action, so that the log ends with the one that failed. */
void igi_monkey_log (IgiMonkey *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* igi-monkey-places.c */
GtkWidget *igi_monkey_get_window (IgiMonkey *self);
AdwNavigationView *igi_monkey_get_pages (IgiMonkey *self);

/* The first widget with a type of that name, or whose action's name ends in it. */
GtkWidget *igi_monkey_find_named (GtkWidget *widget, const char *name);

/* The topmost dialog, or else the page. */
GtkWidget *igi_monkey_get_place (IgiMonkey *self);
void igi_monkey_count_visit (IgiMonkey *self);

/* Prints the visits, and returns how many pages, dialogs and states had none. */
guint igi_monkey_report_visits (IgiMonkey *self);

/* igi-monkey-digest.c */
void igi_monkey_digest_window (IgiMonkey *self, const char *action);
void igi_monkey_digest_files (IgiMonkey *self, const char *path);
char *igi_monkey_get_digest (IgiMonkey *self);

/* igi-monkey-controls.c */
const char *igi_monkey_get_action (GtkWidget *widget);
void igi_monkey_use_control (IgiMonkey *self);
void igi_monkey_use_shortcut (IgiMonkey *self);
void igi_monkey_press_pits (IgiMonkey *self);
void igi_monkey_go_back (IgiMonkey *self);

/* igi-monkey-texts.c */
char *igi_monkey_make_text (IgiMonkey *self);
void igi_monkey_fill_clipboard (IgiMonkey *self);

/* igi-monkey-opponent.c */
void igi_monkey_act_as_opponent (IgiMonkey *self);
