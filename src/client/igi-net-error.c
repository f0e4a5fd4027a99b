/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "client/igi-net-error.h"

#include <glib/gi18n-lib.h>

G_DEFINE_QUARK (IgiNetError, igi_net_error)

const char *
igi_net_error_message (IgiNetError code)
{
  switch (code)
    {
    case IGI_NET_ERROR_ADDRESS:
      return _ ("This is not a server’s address.");
    case IGI_NET_ERROR_INVITATION:
      return _ ("This is not a game’s code or link. A code has six letters.");
    case IGI_NET_ERROR_TICKET:
      return _ ("The record of this online game is damaged.");
    case IGI_NET_ERROR_NEWER_TICKET:
    case IGI_NET_ERROR_OLD_APP:
      return _ ("This online game needs a newer version of Igisoro.");
    case IGI_NET_ERROR_UNREACHABLE:
      return _ ("The server cannot be reached.");
    case IGI_NET_ERROR_NO_HOST:
      return _ ("No computer on this network has a game with this code.");
    case IGI_NET_ERROR_CERTIFICATE:
      return _ ("The server’s certificate cannot be trusted. Check this computer’s date.");
    case IGI_NET_ERROR_NOT_A_SERVER:
      return _ ("What answered is not an Igisoro server. You may need to log in to the Wi-Fi.");
    case IGI_NET_ERROR_BAD_REPLY:
      return _ ("The server’s answer cannot be read.");
    case IGI_NET_ERROR_CONTRADICTION:
      return _ ("The server’s game does not agree with the moves that were played.");
    case IGI_NET_ERROR_BUSY:
      return _ ("The server is busy. Try again later.");
    case IGI_NET_ERROR_TOO_MANY:
      return _ ("There were too many tries. Wait a little, then try again.");
    case IGI_NET_ERROR_NOT_FOUND:
      return _ ("No game has this code.");
    case IGI_NET_ERROR_TOURNAMENT:
      return _ ("This is a tournament’s code. Open its link in a browser.");
    case IGI_NET_ERROR_FULL:
      return _ ("This game already has two players.");
    case IGI_NET_ERROR_STARTED:
      return _ ("The game has just started.");
    case IGI_NET_ERROR_NOT_STARTED:
      return _ ("The other player has not joined yet.");
    case IGI_NET_ERROR_BAD_TOKEN:
      return _ ("The server does not know you as a player of this game.");
    case IGI_NET_ERROR_BAD_NAME:
      return _ ("The server does not accept this name. Try a shorter one.");
    case IGI_NET_ERROR_BAD_POSITION:
      return _ ("The server cannot start a game from this position.");
    case IGI_NET_ERROR_NOT_YOUR_TURN:
      return _ ("It is not your turn.");
    case IGI_NET_ERROR_ILLEGAL_MOVE:
      return _ ("The server does not accept this move.");
    case IGI_NET_ERROR_GAME_OVER:
      return _ ("The game is over.");
    case IGI_NET_ERROR_TOO_EARLY:
      return _ ("It is too early to claim the game.");
    case IGI_NET_ERROR_OLD_SERVER:
      return _ ("The server is too old for this game. It has no kuvuna, arranged seeds, match "
                "length, clock or Fuva.");
    case IGI_NET_ERROR_REFUSED:
      return _ ("The server refused.");
    case IGI_NET_ERROR_CANCELLED:
      return _ ("The game was cancelled.");
    }
  g_return_val_if_reached ("");
}

gboolean
igi_net_fail (GError **error, IgiNetError code)
{
  g_set_error_literal (error, IGI_NET_ERROR, code, igi_net_error_message (code));
  return FALSE;
}

void
igi_net_fail_task (GTask *task, IgiNetError code)
{
  g_task_return_new_error_literal (task, IGI_NET_ERROR, code, igi_net_error_message (code));
}

gboolean
igi_net_error_is_temporary (IgiNetError code)
{
  return code == IGI_NET_ERROR_UNREACHABLE || code == IGI_NET_ERROR_NO_HOST ||
         code == IGI_NET_ERROR_CERTIFICATE || code == IGI_NET_ERROR_NOT_A_SERVER ||
         code == IGI_NET_ERROR_BAD_REPLY || code == IGI_NET_ERROR_BUSY ||
         code == IGI_NET_ERROR_TOO_MANY;
}

gboolean
igi_is_cancellation (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}
