/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws a board and reports what the user points at. It knows no rules of play and keeps no time.
 *
 * Signals:
 *   "pit-activated" (guint pit)  clicked, tapped, or pressed with Enter or Space
 *   "pit-pointed" (guint pit)    hovered, focused by keyboard or held; IGI_NO_PIT when that ends */

#pragma once

#include <gtk/gtk.h>

#include "rules/igi-position.h"

G_BEGIN_DECLS

/* Each mark has a shape of its own, and a pit may carry several. */
typedef enum
{
  IGI_MARK_PLAYABLE,
  IGI_MARK_MOVE_START,
  IGI_MARK_MOVE_END,
  IGI_MARK_CAPTURED, /* emptied by the last move */
  IGI_MARK_REVERSE,
  IGI_MARK_DANGER,
  IGI_MARK_HIGHLIGHT, /* spoken of by a lesson or a hint */
  IGI_MARK_CHOSEN,    /* marked by the user */
  IGI_N_MARKS,
} IgiMark;

typedef enum
{
  IGI_PATH_STOP,
  IGI_PATH_RELAY,
  IGI_PATH_CAPTURE, /* the two facing pits are shown as eaten */
  IGI_PATH_UNTOLD,
} IgiPathLanding;

/* One lap of a path: @seeds are sown into the pits that follow @origin. */
typedef struct
{
  IgiPit origin;
  int seeds;
  bool clockwise;
  IgiPathLanding landing;
} IgiPathLap;

typedef enum
{
  IGI_GESTURE_LIFT,    /* the seeds of @to rise into the hand */
  IGI_GESTURE_DROP,    /* the hand goes from @from to @to, where one seed falls from it */
  IGI_GESTURE_RELAY,   /* as a lift, but shown as going on */
  IGI_GESTURE_CAPTURE, /* the two pits that @from faces are taken, and carried to @to */
  IGI_GESTURE_RETREAT, /* the inner pit that @from faces is moved into the outer one */
} IgiGestureKind;

/* Seeds on their way. The board's position is the one before the gesture. */
typedef struct
{
  IgiGestureKind kind;
  IgiPit from;
  IgiPit to;
  int hand;        /* seeds in hand before the gesture */
  double progress; /* 0 to 1, linear in time */
} IgiGesture;

/* A percentage on each of some pits. */
typedef struct
{
  IgiPitSet pits;
  uint8_t percents[IGI_N_PITS];
} IgiPitTags;

#define IGI_TYPE_BOARD (igi_board_get_type ())
G_DECLARE_FINAL_TYPE (IgiBoard, igi_board, IGI, BOARD, GtkWidget)

GtkWidget *igi_board_new (void);

/* Shows the counts, and arrows for the way in which the side to move sows. Cheap enough for every
 * frame. The pits' accessible names follow whenever no seeds are moving. */
void igi_board_set_position (IgiBoard *self, const IgiPosition *position);

/* The side drawn at the bottom, or on the left when the board stands upright. */
void igi_board_set_near_side (IgiBoard *self, IgiSide side);
IgiSide igi_board_get_near_side (IgiBoard *self);

/* The read-only property "upright": whether the board is turned to fit a tall, narrow space. */
gboolean igi_board_get_upright (IgiBoard *self);

void igi_board_set_marks (IgiBoard *self, IgiMark mark, IgiPitSet pits);

void igi_board_set_tags (IgiBoard *self, const IgiPitTags *tags);

/* Copies @laps; there may be a thousand. None hides the path. */
void igi_board_set_path (IgiBoard *self, const IgiPathLap *laps, guint n_laps);

/* In place of a path: two laps to choose between. */
void igi_board_set_ways (IgiBoard *self, const IgiPathLap ways[2]);

/* NULL hides the hand. */
void igi_board_set_gesture (IgiBoard *self, const IgiGesture *gesture);

/* A screen reader is told no count for these pits. Covering them is up to the caller. */
void igi_board_hide_pits (IgiBoard *self, IgiPitSet pits);

/* What a screen reader adds to the pit's name; may be NULL. */
void igi_board_describe_pit (IgiBoard *self, IgiPit pit, const char *description);

void igi_board_focus_pit (IgiBoard *self, IgiPit pit);

/* IGI_NO_PIT when the focus is elsewhere. */
IgiPit igi_board_get_focused_pit (IgiBoard *self);

G_END_DECLS
