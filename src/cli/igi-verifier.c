/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/igi-verifier.h"

#include <string.h>

#include "game/igi-error.h"

enum
{
  /* No variant is drawn before its clock reaches this. It also bounds the recursion. */
  HORIZON = IGI_MIN_DRAW_CLOCK,
  LONGEST_LINE = 512,
  READ_BYTES = 1 << 16,
};

typedef struct
{
  IgiPosition position; /* with its clock at 0 */
  IgiMove move;
  guint number;
  guint8 longest; /* game from here, once the line is checked */
  bool on_path;
} Line;

typedef struct
{
  GHashTable *lines;
  IgiPosition start;
  gboolean has_lines_for[2];
  guint n_checked;
  GError **error;
} Verifier;

typedef struct
{
  Verifier *verifier;
  int moves_left;
  int longest;
} LosersTurn;

static guint
hash_line (gconstpointer data)
{
  const Line *line = data;
  guint hash = 2166136261U;

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    hash = (hash ^ line->position.seeds[pit]) * 16777619U;
  return hash;
}

static gboolean
lines_equal (gconstpointer a, gconstpointer b)
{
  return igi_position_equal (&((const Line *) a)->position, &((const Line *) b)->position);
}

static Line *
find_line (const Verifier *verifier, const IgiPosition *position)
{
  Line key = { .position = *position };

  key.position.clock = 0;
  return g_hash_table_lookup (verifier->lines, &key);
}

static gboolean
refuse_line (Verifier *verifier, guint number, const char *cause)
{
  g_set_error (verifier->error, IGI_ERROR, IGI_ERROR_SYNTAX, "Line %u: %s", number, cause);
  return FALSE;
}

/* The clock is ignored, so whatever number stands there is read as 0. */
static IgiFault
parse_position (char *text, IgiPosition *position)
{
  char *clock = strrchr (g_strchomp (text), ' ');

  if (clock != NULL && strspn (clock + 1, "0123456789") == strlen (clock + 1))
    memcpy (clock + 1, "0", sizeof "0");
  return igi_position_parse (text, position);
}

static gboolean
add_line (Verifier *verifier, char *text, guint number)
{
  char *tab = strchr (g_strstrip (text), '\t');
  Line line = { .number = number };
  const Line *earlier;
  IgiFault fault;

  if (*text == '\0')
    return TRUE;
  if (tab == NULL)
    return refuse_line (verifier, number, "A line must be a position, a tab and a move.");

  *tab = '\0';
  fault = parse_position (text, &line.position);
  if (fault == IGI_FAULT_NONE)
    fault = igi_move_parse (line.position.rules, g_strchug (tab + 1), &line.move);
  if (fault != IGI_FAULT_NONE)
    return refuse_line (verifier, number, igi_fault_message (fault));

  if (igi_rules_without_direction (line.position.rules) !=
      igi_rules_without_direction (verifier->start.rules))
    {
      g_set_error (verifier->error, IGI_ERROR, IGI_ERROR_POSITION,
                   "Line %u: %s is under other rules than the position to be won, %s.", number,
                   text, igi_position_format (&verifier->start).text);
      return FALSE;
    }

  earlier = find_line (verifier, &line.position);
  if (earlier == NULL)
    g_hash_table_add (verifier->lines, g_memdup2 (&line, sizeof line));
  else if (!igi_move_equal (&earlier->move, &line.move))
    {
      g_set_error (verifier->error, IGI_ERROR, IGI_ERROR_MOVE,
                   "Line %u: %s has another move on line %u.", number, text, earlier->number);
      return FALSE;
    }
  verifier->has_lines_for[line.position.side] = TRUE;
  return TRUE;
}

/* Not by GDataInputStream, which would hold a line of any length. */
static gboolean
read_lines (Verifier *verifier, GInputStream *stream)
{
  g_autofree char *block = g_malloc (READ_BYTES);
  char text[LONGEST_LINE + 1];
  guint number = 1;
  gsize length = 0;
  gssize n_read;

  while ((n_read = g_input_stream_read (stream, block, READ_BYTES, NULL, verifier->error)) > 0)
    for (gssize i = 0; i < n_read; i++)
      {
        if (block[i] == '\n')
          {
            text[length] = '\0';
            length = 0;
            if (!add_line (verifier, text, number++))
              return FALSE;
          }
        else if (block[i] == '\0' || length == LONGEST_LINE)
          return refuse_line (verifier, number, "This is not the text of a strategy.");
        else
          text[length++] = block[i];
      }
  text[length] = '\0';
  return n_read == 0 && add_line (verifier, text, number);
}

static int
refuse_position (Verifier *verifier, const IgiPosition *position, const char *cause)
{
  IgiPosition shown = *position;

  shown.clock = 0;
  g_set_error (verifier->error, IGI_ERROR, IGI_ERROR_POSITION, "%s: %s",
               igi_position_format (&shown).text, cause);
  return -1;
}

static int
refuse_length (Verifier *verifier, const IgiPosition *position)
{
  return refuse_position (verifier, position,
                          "The first position's clock and a game through this one add up to more "
                          "than 100 moves, so the draw could come first.");
}

static int check_replies (Verifier *verifier, IgiPosition position, int moves_left);

/* These two return the longest game from @position, or -1 with the error set. */
static int
check_win (Verifier *verifier, const IgiPosition *position, int moves_left)
{
  Line *line = find_line (verifier, position);
  IgiPosition after;
  IgiFault fault;
  int longest;

  if (line == NULL)
    return refuse_position (verifier, position, "The strategy has no line for this position.");
  if (line->on_path)
    return refuse_position (verifier, position, "The loser can bring this position back for ever.");
  if (moves_left < MAX (line->longest, 1))
    return refuse_length (verifier, position);
  if (line->longest > 0)
    return line->longest;

  fault = igi_move_play (&line->move, &line->position, &after);
  if (fault != IGI_FAULT_NONE)
    {
      g_autofree char *cause = g_strdup_printf (
          "The move on line %u, %s, is illegal. %s", line->number,
          igi_move_format (position->rules, &line->move).text, igi_fault_message (fault));

      return refuse_position (verifier, position, cause);
    }

  line->on_path = true;
  longest = check_replies (verifier, after, moves_left - 1);
  line->on_path = false;
  if (longest < 0)
    return -1;
  line->longest = (guint8) (longest + 1);
  verifier->n_checked++;
  return line->longest;
}

static bool
check_reply (const IgiMove *move, const IgiPosition *after, void *data)
{
  LosersTurn *turn = data;
  int longest = check_win (turn->verifier, after, turn->moves_left - 1);

  turn->longest = MAX (turn->longest, longest + 1);
  return longest >= 0;
}

static int
check_replies (Verifier *verifier, IgiPosition position, int moves_left)
{
  LosersTurn turn = { .verifier = verifier, .moves_left = moves_left };

  /* With the clock at 0, a player who has no move has lost. */
  position.clock = 0;
  if (moves_left < 0)
    return refuse_length (verifier, &position);
  return igi_move_foreach (&position, check_reply, &turn) ? turn.longest : -1;
}

/* The side for which the text speaks. */
static IgiSide
find_winner (const Verifier *verifier)
{
  IgiSide mover = verifier->start.side;
  IgiSide waiter = igi_side_other (mover);

  if (igi_position_result (&verifier->start) == igi_result_win_for (waiter))
    return waiter;
  if (find_line (verifier, &verifier->start) == NULL && verifier->has_lines_for[waiter])
    return waiter;
  return mover;
}

gboolean
igi_verify_strategy (GInputStream *text,
                     const IgiPosition *position,
                     IgiVerified *verified,
                     GError **error)
{
  g_autoptr (GHashTable) lines = g_hash_table_new_full (hash_line, lines_equal, g_free, NULL);
  Verifier verifier = { .lines = lines, .start = *position, .error = error };
  int moves_left = HORIZON - position->clock;
  IgiSide winner;
  int longest;

  if (!read_lines (&verifier, text))
    return FALSE;

  winner = find_winner (&verifier);
  longest = winner == position->side ? check_win (&verifier, position, moves_left)
                                     : check_replies (&verifier, *position, moves_left);
  if (longest < 0)
    return FALSE;
  *verified = (IgiVerified){ winner, longest, verifier.n_checked };
  return TRUE;
}
