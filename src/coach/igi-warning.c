/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "coach/igi-warning.h"

#include <glib/gi18n-lib.h>

#include "coach/igi-captures.h"
#include "search/igi-sowing.h"

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (IgiChildren, igi_children_clear)

enum
{
  QUIET_PLIES = 8, /* after a warning */

  /* Bounds the work in the rare position that has hundreds of moves. */
  MAX_REPLIES_SOWN = 1000,
};

/* The worst that can follow a move at once. */
typedef struct
{
  IgiMove reply;
  int seeds;
  gboolean wins;
  int n_replies;
} Reply;

static Reply
find_worst_reply (const IgiNode *after)
{
  g_auto (IgiChildren) replies = { 0 };
  Reply worst = { 0 };

  igi_children_sow (&replies, after);
  for (int i = 0; i < replies.count; i++)
    {
      const IgiChild *reply = &replies.items[i];
      gboolean wins = igi_node_is_lost (&reply->node);

      if (wins != worst.wins ? wins : reply->captured > worst.seeds)
        worst = (Reply){ reply->move, reply->captured, wins, replies.count };
    }
  worst.n_replies = replies.count;
  return worst;
}

/* Finds the move that gains most over one that captures @captured and allows @threat. */
static gboolean
find_better_move (const IgiPosition *position, int captured, const Reply *threat, IgiMove *better)
{
  g_auto (IgiChildren) moves = { 0 };
  IgiNode node = igi_node_from_position (position);
  int much = igi_count_large_capture (position->rules);
  int least_balance = threat->wins ? G_MININT : captured - threat->seeds + much;
  gboolean found = FALSE;

  igi_children_sow (&moves, &node);
  for (int i = 0, sown = 0; i < moves.count && sown < MAX_REPLIES_SOWN; i++)
    {
      Reply reply = find_worst_reply (&moves.items[i].node);
      int balance = moves.items[i].captured - reply.seeds;

      sown += reply.n_replies;
      if (!reply.wins && 2 * reply.seeds < MAX (threat->seeds, 1) && balance >= least_balance)
        {
          *better = moves.items[i].move;
          least_balance = balance + 1;
          found = TRUE;
        }
    }
  return found;
}

/* The last warning is kept for a move that loses the game, and that one need not wait. */
static gboolean
may_speak (const IgiWarningLog *log, guint ply, gboolean loses_game)
{
  for (guint i = 0; i < log->count; i++)
    if (ABS ((int) ply - (int) log->plies[i]) < (loses_game ? 1 : QUIET_PLIES))
      return FALSE;
  return log->count < IGI_MAX_WARNINGS - (loses_game ? 0 : 1);
}

gboolean
igi_warning_find (IgiWarningLog *log, IgiGame *game, const IgiMove *move, IgiWarning *warning)
{
  IgiPosition position = igi_game_get_position (game);
  guint ply = igi_game_get_n_moves (game);
  IgiMoveReport played = igi_report_move (&position, move);
  IgiNode after = igi_node_from_position (&played.after);
  Reply threat = find_worst_reply (&after);
  IgiMoveReport reply;
  IgiMove better;

  if (!threat.wins && threat.seeds - played.captured < igi_count_large_capture (position.rules))
    return FALSE;
  if (!may_speak (log, ply, threat.wins) ||
      !find_better_move (&position, played.captured, &threat, &better))
    return FALSE;

  /* Seeds that can be captured straight back are traded, not lost. */
  reply = igi_report_move (&played.after, &threat.reply);
  after = igi_node_from_position (&reply.after);
  if (!threat.wins && find_worst_reply (&after).seeds >= threat.seeds)
    return FALSE;

  *warning = (IgiWarning){ position, *move, threat.reply, threat.seeds, 0, threat.wins, better };
  for (int i = 0; i < reply.n_captures; i++)
    warning->pits |= igi_facing_pits (position.rules, reply.captures[i].landing);
  log->plies[log->count++] = ply;
  return TRUE;
}

char *
igi_warning_word (const IgiWarning *warning, const char *opponent)
{
  const char *name = opponent != NULL ? opponent : _ ("the other player");

  if (warning->loses_game)
    /* Translators: %s is a player's name, or "the other player". */
    return g_strdup_printf (_ ("Careful! After that move, %s could win the game."), name);

  /* Translators: %s is a player's name, or "the other player". */
  return g_strdup_printf (ngettext ("Careful! After that move, %s could eat %d of your seeds.",
                                    "Careful! After that move, %s could eat %d of your seeds.",
                                    warning->seeds),
                          name, warning->seeds);
}
