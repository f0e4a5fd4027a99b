/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "game/igi-error.h"

#include <glib/gi18n-lib.h>

G_DEFINE_QUARK (IgiError, igi_error)

const char *
igi_fault_message (IgiFault fault)
{
  switch (fault)
    {
    case IGI_FAULT_UNKNOWN_RULES:
      return _ ("A position must start with its rules, such as “igisoro”, “tsoro” or “fuva”.");
    case IGI_FAULT_BAD_ROWS:
      return _ ("A position needs four rows, with one number for each pit.");
    case IGI_FAULT_BAD_SIDE:
      /* Translators: keep “s” and “n”, which stand for South and North in every language. */
      return _ ("After the rows, “s” or “n” must say whose turn it is.");
    case IGI_FAULT_BAD_CLOCK:
      return _ ("A position must end with the number of moves counted toward a draw.");
    case IGI_FAULT_TRAILING_TEXT:
      return _ ("There is more text after the position.");
    case IGI_FAULT_TOO_MANY_SEEDS:
      return _ ("There are too many seeds: Igisoro and Fuva have at most 64, and Tsoro 252.");
    case IGI_FAULT_EMPTY_BOARD:
      return _ ("There are no seeds on the board.");
    case IGI_FAULT_CLOCK_PAST_DRAW:
      return _ ("The count of moves is past the draw: 100 in Igisoro and Fuva, 200 in Tsoro.");
    case IGI_FAULT_NO_DIRECTION:
      return _ ("After its first move, Tsoro needs a direction: “tsoro+acw” or “tsoro+cw”.");
    case IGI_FAULT_WAITING_SIDE_EMPTY:
      return _ ("In Tsoro, the player who is waiting must have seeds.");
    case IGI_FAULT_NOT_A_MOVE:
      return _ ("A move is the name of a pit, such as “c2”.");
    case IGI_FAULT_GAME_OVER:
      return _ ("The game is over.");
    case IGI_FAULT_OPPONENTS_PIT:
      return _ ("That pit belongs to the other player.");
    case IGI_FAULT_EMPTY_PIT:
      return _ ("That pit is empty.");
    case IGI_FAULT_SINGLE_SEED:
      return _ ("That pit has only one seed. You need two or more to sow.");
    case IGI_FAULT_CHOICE_NOT_OFFERED:
      return _ ("That turn does not offer this choice.");
    case IGI_FAULT_LARGER_PIT_FIRST:
      return _ ("A single seed must wait. Sow from a pit with two or more.");
    case IGI_FAULT_NEXT_PIT_OCCUPIED:
      return _ ("A single seed can move only if the next pit is empty.");
    case IGI_FAULT_NONE:
      break;
    }
  g_return_val_if_reached ("");
}

static gboolean
check_fault (IgiFault fault, IgiError code, GError **error)
{
  if (fault != IGI_FAULT_NONE)
    g_set_error_literal (error, IGI_ERROR, code, igi_fault_message (fault));
  return fault == IGI_FAULT_NONE;
}

gboolean
igi_read_position (const char *text, IgiPosition *position, GError **error)
{
  g_return_val_if_fail (text != NULL && position != NULL, FALSE);

  return check_fault (igi_position_parse (text, position), IGI_ERROR_POSITION, error);
}

gboolean
igi_read_move (const char *text, const IgiPosition *position, IgiMove *move, GError **error)
{
  IgiPosition after;
  IgiMove parsed;

  g_return_val_if_fail (text != NULL && position != NULL && move != NULL, FALSE);

  if (!check_fault (igi_move_parse (position->rules, text, &parsed), IGI_ERROR_MOVE, error) ||
      !check_fault (igi_move_play (&parsed, position, &after), IGI_ERROR_MOVE, error))
    return FALSE;
  *move = parsed;
  return TRUE;
}
