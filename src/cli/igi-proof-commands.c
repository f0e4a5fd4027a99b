/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/igi-proof-commands.h"

#include <errno.h>
#include <gio/gunixinputstream.h>
#include <stdio.h>
#include <unistd.h>

#include "cli/igi-verifier.h"
#include "rules/igi-notation.h"
#include "search/igi-proofs.h"
#include "search/igi-strategy.h"

enum
{
  EXIT_UNPROVED = 3,
  MOST_SHIPPED_POSITIONS = 1 << 22,
};

typedef struct
{
  GTimer *timer;
  double limit;
  double next_report;
} Watch;

static const char *
side_name (IgiSide side)
{
  return side == IGI_SOUTH ? "South" : "North";
}

static int
complain (int status, const char *cause)
{
  fprintf (stderr, "igisoro-engine: %s\n", cause);
  return status;
}

int
igi_command_flush (void)
{
  if (fflush (stdout) != 0 || ferror (stdout))
    return complain (EXIT_FAILURE, g_strerror (errno));
  return EXIT_SUCCESS;
}

static void
print_facts (FILE *stream, IgiSide winner, int longest, size_t size)
{
  fprintf (stream, "winner %s\nlongest %d\npositions %zu\n", side_name (winner), longest, size);
}

static void
print_line (const IgiStrategyLine *line, void *data)
{
  printf ("%s\t%s\n", igi_position_format (&line->position).text,
          igi_move_format (line->position.rules, &line->move).text);
}

static int
print_strategy (const IgiStrategy *strategy,
                const IgiPosition *position,
                IgiSide winner,
                size_t most_positions)
{
  IgiWinSet *seen = igi_win_set_new (most_positions);
  size_t size;
  int longest;

  if (seen == NULL)
    return complain (EXIT_UNPROVED, "The memory ran out.");
  longest = igi_strategy_walk (strategy, position, winner, seen);
  size = igi_win_set_count (seen);
  igi_win_set_free (seen);

  if (igi_command_flush () != EXIT_SUCCESS)
    return EXIT_FAILURE;
  if (longest < 0)
    return complain (EXIT_FAILURE, "The strategy is not whole, which is a fault of this program.");
  print_facts (stderr, winner, longest, size);
  return EXIT_SUCCESS;
}

static void
report (const Watch *watch, const IgiProverProgress *progress)
{
  fprintf (stderr, "%.1f s: %" G_GINT64_FORMAT " positions searched, %zu proved\n",
           g_timer_elapsed (watch->timer, NULL), progress->work, progress->proved);
}

static bool
go_on (const IgiProverProgress *progress, void *data)
{
  Watch *watch = data;
  double seconds = g_timer_elapsed (watch->timer, NULL);

  if (seconds >= watch->next_report)
    {
      report (watch, progress);
      watch->next_report = seconds + CLAMP (seconds / 10, 1, 30);
    }
  return seconds < watch->limit;
}

static int
choose_proved (const IgiStrategyLine *line, const IgiChildren *moves, void *wins)
{
  IgiWin win = igi_win_set_find (wins, &line->node);

  return win.plies > 0 ? win.move : -1;
}

int
igi_command_prove (const IgiPosition *position, IgiProverRequest request, double seconds)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  Watch watch = { .timer = timer, .limit = seconds, .next_report = 1 };
  IgiProverResult result;
  int status;

  request.go_on = go_on;
  request.data = &watch;
  result = igi_prove (position, &request);
  report (&watch, &result.progress);

  if (result.end == IGI_PROVER_STOPPED)
    return complain (EXIT_UNPROVED, "The time ran out, and nothing is proved.");
  if (result.end == IGI_PROVER_OUT_OF_MEMORY)
    return complain (EXIT_UNPROVED, "The memory ran out, and nothing is proved.");
  if (result.end == IGI_PROVER_STALLED)
    return complain (EXIT_UNPROVED, "The game is too large to try whole in this memory, and the "
                                    "search makes no progress. Nothing is proved.");
  if (result.end == IGI_PROVER_NO_WIN)
    return complain (EXIT_UNPROVED,
                     "Neither side can force a win within 100 moves, less the position's clock.");

  status = print_strategy (&(IgiStrategy){ choose_proved, print_line, result.wins }, position,
                           result.winner, igi_win_set_count (result.wins));
  igi_win_set_free (result.wins);
  return status;
}

static int
choose_shipped (const IgiStrategyLine *line, const IgiChildren *moves, void *data)
{
  IgiProofVerdict verdict = igi_proofs_judge (&line->position);

  for (int i = 0; i < moves->count && verdict.outcome == IGI_PROVED_WIN; i++)
    if (igi_move_equal (&moves->items[i].move, &verdict.move))
      return i;
  return -1;
}

int
igi_command_proof (const IgiPosition *position)
{
  IgiProofVerdict verdict = igi_proofs_judge (position);
  IgiSide side = position->side;

  if (verdict.outcome == IGI_PROVED_NOTHING || position->clock + verdict.plies > IGI_PROOF_HORIZON)
    return complain (EXIT_UNPROVED, "No shipped proof holds for this position. Try \"prove\".");
  return print_strategy (&(IgiStrategy){ .choose = choose_shipped, .visit = print_line }, position,
                         verdict.outcome == IGI_PROVED_WIN ? side : igi_side_other (side),
                         MOST_SHIPPED_POSITIONS);
}

static GInputStream *
open_text (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (g_str_equal (path, "-"))
    return g_unix_input_stream_new (STDIN_FILENO, FALSE);
  return G_INPUT_STREAM (g_file_read (file, NULL, error));
}

int
igi_command_verify (const char *path, const IgiPosition *position)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GInputStream) text = open_text (path, &error);
  IgiVerified verified;

  if (text != NULL && igi_verify_strategy (text, position, &verified, &error))
    print_facts (stdout, verified.winner, verified.longest, verified.size);
  if (error == NULL)
    return igi_command_flush ();
  fprintf (stderr, "igisoro-engine: %s: %s\n", path, error->message);
  return EXIT_FAILURE;
}
