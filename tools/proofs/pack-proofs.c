/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Packs verified strategies into the table that the programs carry, on standard output.
 *
 * Usage: pack-proofs POSITION FILE [POSITION FILE ...]
 *
 * Where two strategies meet, the earlier one's move holds, so the first keeps its size. */

#include <glib.h>
#include <stdio.h>

#include "rules/igi-notation.h"
#include "search/igi-strategy.h"

enum
{
  MOST_POSITIONS = 1 << 24,
  QUICK_WIN_PLIES = 3, /* the reader finds these moves itself */
  EXIT_USAGE = 2,
};

typedef struct
{
  guint64 key;
  guint value;
} Record;

typedef struct
{
  IgiWinSet *given; /* by the present file */
  IgiWinSet *seen;
  IgiChildren moves;
  GArray *records;
} Packer;

static gboolean
read_line (Packer *packer, char *text, IgiSide *winner)
{
  char *tab = strchr (g_strchomp (text), '\t');
  IgiPosition position;
  IgiMove move;
  IgiNode node;

  if (tab == NULL)
    return FALSE;
  *tab = '\0';
  if (igi_position_parse (text, &position) != IGI_FAULT_NONE ||
      igi_move_parse (position.rules, tab + 1, &move) != IGI_FAULT_NONE)
    return FALSE;

  *winner = position.side;
  node = igi_node_from_position (&position);
  igi_children_sow_timeless (&packer->moves, &node);
  for (int i = 0; i < packer->moves.count && i < 1 << IGI_PROOF_MOVE_BITS; i++)
    if (igi_move_equal (&packer->moves.items[i].move, &move))
      return igi_win_set_add (packer->given, &node, (IgiWin){ i, 1 });
  return FALSE;
}

static int
choose (const IgiStrategyLine *line, const IgiChildren *moves, void *data)
{
  const Packer *packer = data;
  IgiWin win = igi_find_win_in_one (moves);

  if (win.plies == 0)
    win = igi_find_win_in_two (moves);
  if (win.plies == 0)
    win = igi_win_set_find (packer->given, &line->node);
  return win.plies > 0 ? win.move : -1;
}

static void
add_record (const IgiStrategyLine *line, void *data)
{
  Packer *packer = data;
  Record record = { igi_proof_table_key (&line->node),
                    (guint) ((line->win.plies + 1) / 2 << IGI_PROOF_MOVE_BITS | line->win.move) };

  if (line->win.plies > QUICK_WIN_PLIES)
    g_array_append_val (packer->records, record);
}

static gboolean
add_strategy (Packer *packer, const char *start, const char *path)
{
  IgiStrategy strategy = { choose, add_record, packer };
  FILE *file = fopen (path, "re");
  char text[sizeof (IgiPositionText) + sizeof (IgiMoveText)];
  IgiSide winner = IGI_SOUTH;
  IgiPosition position;
  gboolean good;

  packer->given = igi_win_set_new (MOST_POSITIONS);
  good = file != NULL && packer->given != NULL &&
         igi_position_parse (start, &position) == IGI_FAULT_NONE;
  while (good && fgets (text, sizeof text, file) != NULL)
    good = read_line (packer, text, &winner);
  good = good && igi_strategy_walk (&strategy, &position, winner, packer->seen) >= 0;

  if (!good)
    g_printerr ("pack-proofs: %s is not a strategy for %s that can be packed\n", path, start);
  if (file != NULL)
    fclose (file);
  igi_win_set_free (packer->given);
  return good;
}

static int
compare_records (gconstpointer a, gconstpointer b)
{
  guint64 first = ((const Record *) a)->key;
  guint64 second = ((const Record *) b)->key;

  return (first > second) - (first < second);
}

static void
write_number (guint64 number, int size)
{
  for (int i = 0; i < size; i++)
    putchar ((int) (number >> 8 * i & 0xff));
}

static gboolean
write_table (GArray *sorted)
{
  const Record *records = (const Record *) sorted->data;
  guint first = 0;

  for (guint i = 1; i < sorted->len; i++)
    if (records[i].key == records[i - 1].key)
      {
        g_printerr ("pack-proofs: two positions have one key; prove one with another effort\n");
        return FALSE;
      }

  for (guint64 bucket = 0; bucket <= 1 << IGI_PROOF_BUCKET_BITS; bucket++)
    {
      while (first < sorted->len && records[first].key >> 32 < bucket)
        first++;
      write_number (first, 4);
    }
  for (guint i = 0; i < sorted->len; i++)
    {
      write_number (records[i].key, 4);
      write_number (records[i].value, 2);
    }
  return fflush (stdout) == 0 && !ferror (stdout);
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) records = g_array_new (FALSE, FALSE, sizeof (Record));
  Packer packer = { .records = records };
  gboolean good;

  if (argc < 3 || argc % 2 == 0)
    {
      g_printerr ("Usage: pack-proofs POSITION FILE [POSITION FILE ...] > TABLE\n");
      return EXIT_USAGE;
    }

  packer.seen = igi_win_set_new (MOST_POSITIONS);
  good = packer.seen != NULL;
  for (int i = 1; i < argc && good; i += 2)
    good = add_strategy (&packer, argv[i], argv[i + 1]);
  g_array_sort (records, compare_records);
  good = good && write_table (records);

  igi_win_set_free (packer.seen);
  igi_children_clear (&packer.moves);
  return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
