/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "search/igi-proved-play.h"

#include "search/igi-node.h"

enum
{
  MOST_WINS = 32,
  SHORT_WIN_PLIES = 9, /* a win so near is never put off for the sake of variety */
};

IgiRootMove
igi_proved_root_move (const IgiPosition *position, const IgiProofVerdict *verdict)
{
  int plies = verdict->plies < IGI_MAX_PLIES ? verdict->plies : IGI_MAX_PLIES;
  int score = IGI_SCORE_WIN - plies;
  IgiRootMove move = { .score = verdict->outcome == IGI_PROVED_WIN ? score : -score,
                       .depth = plies };
  IgiProofVerdict next = *verdict;
  IgiPosition now = *position;

  while (next.plies > 0 && move.line.length < IGI_MAX_LINE)
    {
      move.line.moves[move.line.length++] = next.move;
      igi_move_play (&next.move, &now, &now);
      next = igi_proofs_judge (&now);
    }
  return move;
}

IgiProofVerdict
igi_choose_proved_win (const IgiPosition *position, const IgiProofVerdict *win, uint32_t seed)
{
  IgiNode node = igi_node_from_position (position);
  bool opens = position->clock < 2 && win->plies > SHORT_WIN_PLIES;
  IgiProofVerdict wins[MOST_WINS];
  int count = igi_proofs_list_wins (position, wins, MOST_WINS);

  while (!opens && count > 0 && wins[count - 1].plies > win->plies)
    count--;
  if (count == 0)
    return *win;
  return wins[igi_scramble (igi_node_hash (&node) ^ igi_scramble (seed)) % count];
}
