/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/print/igi-rules-sheet.h"

#include <glib/gi18n.h>

#include "coach/igi-captures.h"
#include "coach/igi-laps.h"
#include "game/igi-rules-words.h"
#include "game/igi-terms-words.h"
#include "rules/igi-notation.h"

/* The share of the page's width that a picture takes, for each point from pit to pit. */
#define SHARE_PER_PITCH 0.018

/* The rows of the examples, in which South moves. */
#define SOW "0,0,2,0,0,0,0,3/0,3,0,0,0,0,2,0/0,0,3,0,0,0,0,0/0,0,0,0,2,0,0,0"
#define RELAY "0,0,2,0,0,0,0,3/0,3,0,0,0,0,2,0/0,0,0,2,0,2,0,0/0,0,0,0,2,0,0,0"
#define EAT "0,0,2,0,0,0,0,3/0,0,3,0,0,2,0,0/0,0,1,0,0,3,0,0/0,0,0,0,2,0,0,0"
#define LAST_LAP "0,0,2,0,0,0,0,3/0,0,3,0,0,0,0,0/0,0,1,0,1,0,2,0/0,0,0,0,0,0,0,0"
#define REVERSE "0,0,0,1,0,0,2,0/0,0,0,2,0,0,0,0/0,2,0,1,0,0,0,0/0,0,0,0,0,0,0,0"
#define PASS "0,0,0,1,0,0,2,0/0,0,0,2,0,0,0,0/0,0,0,1,0,2,0,0/0,0,0,0,0,0,0,0"
#define TSORO_SOW "0,2,0,0,0,1,0/0,0,0,2,0,0,0/0,0,3,0,0,0,0/0,0,0,0,2,0,0"
#define TSORO_RELAY "0,2,0,0,0,1,0/0,0,0,2,0,0,0/0,0,0,0,0,0,0/2,0,1,0,0,0,0"
#define TSORO_EAT "0,2,0,1,0,1,0/0,0,0,2,0,0,0/0,0,0,0,0,2,0/0,0,0,0,0,0,0"
#define FUVA_EAT "0,0,0,1,0,2,0,0/0,0,0,2,0,0,0,0/0,0,0,0,0,2,0,0/0,2,0,0,0,0,0,0"
#define FUVA_SINGLE "0,0,1,0,0,1,0,0/0,0,1,0,0,0,0,0/0,0,0,1,0,0,1,0/1,0,0,0,0,0,0,0"

/* A section is printed for the rules of which its fact is true. */
typedef enum
{
  FIXED_DIRECTION,
  CHOSEN_DIRECTION,
  EATS_FROM_OCCUPIED,
  EATS_FROM_ANY,
  EATS_FROM_EMPTY,
  SOWN_FROM_TURN,
  SOWN_FROM_LAP,
  REVERSES,
  PASSES,
  SINGLE_SEEDS,
  WIN_BY_NO_MOVE,
  WIN_BY_NO_SEEDS,
  WIN_BY_NO_SEEDS_OR_MOVE,
  KUVUNA,
} Fact;

typedef struct
{
  Fact fact;
  const char *heading;
  const char *text;
  const char *example; /* drawn before and after @move */
  const char *move;
} Section;

static const Section sections[] = {
  { FIXED_DIRECTION, N_ ("Sowing"),
    N_ ("Choose one of your pits that holds two seeds or more. Lift all its seeds. Drop one seed "
        "into each pit that follows. Go anticlockwise round your own two rows. This is one lap. "
        "If the last seed falls into an empty pit, your turn ends."),
    SOW, "c2" },
  { CHOSEN_DIRECTION, N_ ("Sowing"),
    N_ ("Lift the seeds of any of your pits, even a single seed. Drop one seed into each pit that "
        "follows, round your own two rows. With the first move, the first player chooses "
        "anticlockwise or clockwise. Both players sow that way for the whole game."),
    TSORO_SOW, "c2" },
  { EATS_FROM_OCCUPIED, N_ ("Relays"),
    N_ ("If your last seed falls into a pit that already holds seeds, and cannot eat, lift them "
        "all and sow on from there. A turn can have many relays."),
    RELAY, "f2" },
  { EATS_FROM_EMPTY, N_ ("Relays"),
    N_ ("If your last seed falls into a pit that already holds seeds, lift them all and sow on "
        "from there. A turn can have many relays."),
    RELAY, "f2" },
  { EATS_FROM_ANY, N_ ("Relays"),
    N_ ("If your last seed falls into an outer pit that holds seeds, lift them all and sow on from "
        "there. If that pit is empty, your turn ends."),
    TSORO_RELAY, "a1" },
  { SOWN_FROM_TURN, N_ ("Eating"),
    N_ ("You eat when your last seed falls in your inner row, that pit already holds seeds, and "
        "both pits that it faces hold seeds. Leave your own seeds where they are. Take the seeds "
        "of both facing pits and sow them on your side. Begin in the pit after the one where your "
        "turn started. The last of them can stop, make a relay or eat again."),
    EAT, "f2" },
  { SOWN_FROM_LAP, N_ ("Eating"),
    N_ ("You eat when your last seed falls in your inner row, that pit already holds seeds, and "
        "both pits that it faces hold seeds. Leave your own seeds where they are. Take the seeds "
        "of both facing pits and sow them on your side. Begin in the pit after the one where that "
        "lap started."),
    LAST_LAP, "g2" },
  { EATS_FROM_ANY, N_ ("Eating"),
    N_ ("If your last seed falls in your inner row, look at the facing inner pit. If it has seeds, "
        "you eat both facing pits. If not, your turn ends. Your own pit may be empty or not. Eaten "
        "seeds are sown on from the pit where you ate. That pit keeps its seeds."),
    TSORO_EAT, "f2" },
  { EATS_FROM_EMPTY, N_ ("Eating"),
    N_ ("If your last seed falls into an empty pit of your inner row, and the facing inner pit has "
        "seeds, you eat both facing pits. Those seeds leave the board, and your turn ends."),
    FUVA_EAT, "f2" },
  { REVERSES, N_ ("Reversing (Kugarama)"),
    N_ ("A lap from a1, h1, b2 or g2 may go clockwise, but "
        "only if that lap eats. You must then eat, and the next lap goes anticlockwise again. The other player has the same four pits on their side."),
    REVERSE, "b2r1" },
  { PASSES, N_ ("Passing (Ndahise)"),
    N_ ("You do not have to eat. You may pass, and make a relay instead. The seeds of the facing "
        "inner pit then join those of the outer one."),
    PASS, "f2p1" },
  { SINGLE_SEEDS, N_ ("Single Seeds"),
    N_ ("When you have no pit with two or more seeds, move one seed into the next pit. That pit "
        "must be empty. This move eats like any other."),
    FUVA_SINGLE, "d2" },
  { KUVUNA, N_ ("The Opening (Kuvuna)"),
    .text = N_ (
        "Both players first make two moves at the same time. These can make relays, but they never "
        "eat, reverse or pass. Then the winner of the last game moves first, or a lot decides.") },
  { WIN_BY_NO_MOVE, N_ ("Winning"),
    .text =
        N_ ("You win when it is the other player’s turn, and none of their pits holds two seeds or "
            "more. You do not have to eat every seed.") },
  { WIN_BY_NO_SEEDS, N_ ("Winning"), .text = N_ ("You win when you hold all the seeds.") },
  { WIN_BY_NO_SEEDS_OR_MOVE, N_ ("Winning"),
    .text = N_ ("You win when the other player has no seeds left, or cannot move.") },
};

static gboolean
is_true (Fact fact, IgiRules rules)
{
  const IgiVariant *variant = igi_rules_get_variant (rules);
  gboolean goes_back = variant->captured == IGI_CAPTURED_SOWN_FROM_START;
  const gboolean facts[] = {
    [FIXED_DIRECTION] = !variant->chooses_direction,
    [CHOSEN_DIRECTION] = variant->chooses_direction,
    [EATS_FROM_OCCUPIED] = variant->capture == IGI_CAPTURE_FROM_OCCUPIED_PIT,
    [EATS_FROM_ANY] = variant->capture == IGI_CAPTURE_FROM_ANY_PIT,
    [EATS_FROM_EMPTY] = variant->capture == IGI_CAPTURE_FROM_EMPTY_PIT,
    [SOWN_FROM_TURN] = goes_back && !(rules & IGI_RULES_LAP),
    [SOWN_FROM_LAP] = goes_back && (rules & IGI_RULES_LAP),
    [REVERSES] = (rules & IGI_RULES_REVERSE) != 0,
    [PASSES] = (rules & IGI_RULES_PASS) != 0,
    [SINGLE_SEEDS] = variant->moves_single_seeds,
    [WIN_BY_NO_MOVE] = variant->win == IGI_WIN_BY_NO_MOVE,
    [WIN_BY_NO_SEEDS] = variant->win == IGI_WIN_BY_NO_SEEDS,
    [WIN_BY_NO_SEEDS_OR_MOVE] = variant->win == IGI_WIN_BY_NO_SEEDS_OR_MOVE,
    [KUVUNA] = igi_rules_open_with_kuvuna (rules),
  };

  return facts[fact];
}

/* Options add sections, so their pictures are smaller. */
static double
get_pitch (IgiRules rules)
{
  return rules == igi_rules_get_variant (rules)->rules ? 18.5 : 15.5;
}

static double
get_text_share (IgiRules rules, int n_pictures)
{
  return 1 - n_pictures * SHARE_PER_PITCH * get_pitch (rules);
}

static void
add_board (IgiDocument *sheet, const char *caption, const IgiLineBoard *board)
{
  igi_document_begin_cell (sheet, SHARE_PER_PITCH * board->pitch);
  igi_document_add_text (sheet, IGI_STYLE_SMALL, caption);
  igi_document_add_board (sheet, board);
}

static void
add_example (IgiDocument *sheet, const Section *section, IgiRules rules)
{
  g_autofree char *text =
      g_strdup_printf ("%s %s s 0", igi_rules_get_variant (rules)->id, section->example);
  g_autoptr (GArray) laps = NULL;
  g_autofree char *caption = NULL;
  IgiLineBoard before = { .pitch = get_pitch (rules) };
  IgiLineBoard after = { .pitch = get_pitch (rules) };
  IgiMove move;

  if (igi_position_parse (text, &before.position) != IGI_FAULT_NONE ||
      igi_move_parse (rules, section->move, &move) != IGI_FAULT_NONE)
    g_return_if_reached ();

  before.position.rules = rules;
  before.framed = igi_pit_bit (move.pit);
  before.hides_reverse = after.hides_reverse = section->fact != REVERSES;
  after.position = igi_report_move (&before.position, &move).after;

  /* The arrowheads follow the move until it eats. */
  laps = igi_list_laps (&before.position, &move);
  for (guint i = 0; i < laps->len && after.crossed == 0; i++)
    {
      const IgiLap *lap = &g_array_index (laps, IgiLap, i);

      for (int seed = 1; seed <= lap->seeds; seed++)
        before.sown |= igi_pit_bit (igi_pit_advance (rules, lap->origin, seed * lap->direction));
      before.clockwise = lap->direction < 0;
      if (lap->captured > 0)
        after.crossed = igi_facing_pits (rules, lap->last_pit) & ~lap->gaps;
    }

  /* Translators: above a picture of the board. %s is a pit. */
  caption = g_strdup_printf (_ ("You play %s:"), igi_pit_name (rules, move.pit).text);
  add_board (sheet, caption, &before);
  /* Translators: above a picture of the board after a move. */
  add_board (sheet, _ ("Afterwards:"), &after);
}

static void
add_start (IgiDocument *sheet, IgiRules rules)
{
  IgiPosition start = igi_position_start (rules);
  IgiLineBoard board = igi_line_board_make (&start, IGI_SOUTH, get_pitch (rules));

  igi_document_begin_cell (sheet, get_text_share (rules, 1));
  igi_document_add_text (sheet, IGI_STYLE_HEADING, _ ("The Board"));
  igi_document_add_text (
      sheet, IGI_STYLE_BODY,
      _ ("Two players take turns. The two rows near you are yours. Your inner row is next to the "
         "middle of the board, and your outer row is at the edge. Each of your inner pits faces "
         "the other player’s two pits in the same column. In the pictures you are at the bottom, "
         "a number counts seeds, and a cross marks an eaten pit."));
  board.hides_reverse = TRUE;
  add_board (sheet, _ ("At the start:"), &board);
}

static void
add_draw (IgiDocument *sheet, const IgiVariant *variant)
{
  int moves = variant->draw_clock;

  igi_document_add_printf (
      sheet, IGI_STYLE_BODY,
      variant->capture_restarts_clock
          ? ngettext (
                "In the app, the game is a draw after %d move in which nobody eats.",
                "In the app, the game is a draw after %d moves in a row in which nobody eats.",
                moves)
          : ngettext ("In the app, the game is a draw after %d move in all.",
                      "In the app, the game is a draw after %d moves in all.", moves),
      moves);
}

IgiDocument *
igi_rules_sheet_new (IgiRules rules)
{
  const IgiVariant *variant = igi_rules_get_variant (rules);
  /* Translators: %s is Igisoro, Tsoro or Fuva. */
  g_autofree char *title = g_strdup_printf (_ ("How to Play %s"), variant->name);
  g_autoptr (GString) full_title = g_string_new (title);
  IgiDocument *sheet;

  if (variant->options != 0)
    igi_summary_add (full_title, igi_rules_get_summary (rules));
  sheet = igi_document_new (full_title->str);
  sheet->is_one_page = TRUE;
  igi_document_begin_cell (sheet, 1);
  igi_document_add_text (sheet, IGI_STYLE_TITLE, full_title->str);
  add_start (sheet, rules);

  for (const Section *section = sections; section < sections + G_N_ELEMENTS (sections); section++)
    if (is_true (section->fact, rules))
      {
        igi_document_begin_cell (sheet, get_text_share (rules, section->example != NULL ? 2 : 0));
        igi_document_add_text (sheet, IGI_STYLE_HEADING, _ (section->heading));
        igi_document_add_text (sheet, IGI_STYLE_BODY, _ (section->text));
        if (section->example != NULL)
          add_example (sheet, section, rules);
      }
  add_draw (sheet, variant);
  return sheet;
}
