/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/print/igi-game-sheet.h"

#include <glib/gi18n.h>

#include "coach/igi-captures.h"
#include "game/igi-game-syntax.h"
#include "game/igi-note.h"
#include "game/igi-string.h"
#include "game/igi-terms-words.h"
#include "rules/igi-notation.h"
#include "ui/widgets/igi-grades.h"
#include "ui/widgets/igi-players.h"

#define TEXT_SHARE 0.66
#define PITCH 18

enum
{
  MOST_PLIES_BETWEEN_DIAGRAMS = 10,
};

/* Each row has moves and comments, and beside them the diagram that they lead to. */
typedef struct
{
  IgiDocument *sheet;
  IgiMoveTree *tree;
  IgiSide near_side;
  GString *line; /* moves that are not yet in the document */
  IgiTextStyle style;
  guint diagram;       /* the node that this row will show, or IGI_NO_NODE */
  guint last_main_ply; /* that had a diagram */
} Typesetter;

char *
igi_game_sheet_word_title (IgiGame *game)
{
  const char *tag = igi_game_get_tag (game, IGI_TAG_TITLE);
  g_autofree char *title = igi_string_shorten (tag != NULL ? tag : "");

  return *title != '\0' ? g_steal_pointer (&title) : igi_players_describe (game);
}

static char *
word_player (IgiGame *game, IgiSide side)
{
  const char *name = igi_game_get_name (game, side);

  if (igi_game_get_level (game, side) > 0)
    {
      g_autofree char *level = igi_players_describe_level (igi_game_get_level (game, side));

      return g_strjoin (" · ", _ ("Computer"), level, NULL);
    }
  if (name == NULL)
    name = igi_players_get_name (game, side);
  return igi_string_plain_spaces (name != NULL ? name : _ ("You"));
}

static void
add_header (IgiDocument *sheet, IgiGame *game)
{
  const char *title = igi_game_get_tag (game, IGI_TAG_TITLE);
  IgiTerms terms = igi_game_get_terms (game);
  g_autofree char *described = igi_terms_describe (&terms);
  g_autoptr (GString) details = g_string_new (igi_game_get_tag (game, IGI_TAG_DATE));

  igi_summary_add (details, igi_rules_get_summary (igi_game_get_position (game).rules));
  igi_summary_add (details, described);

  igi_document_begin_cell (sheet, 1);
  igi_document_add_text (sheet, IGI_STYLE_TITLE,
                         title != NULL && *title != '\0' ? title : sheet->title);
  igi_document_add_text (sheet, IGI_STYLE_BODY, details->str);
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      g_autofree char *name = word_player (game, side);

      igi_document_begin_cell (sheet, 0.5);
      igi_document_add_text (sheet, IGI_STYLE_SMALL,
                             side == IGI_SOUTH ? _ ("South (Rows 1 and 2)")
                                               : _ ("North (Rows 3 and 4)"));
      igi_document_add_text (sheet, IGI_STYLE_STRONG, name);
    }
}

/* No line breaks inside it. */
static char *
word_move (const IgiMoveNode *node, gboolean is_numbered)
{
  g_autofree char *number = igi_format_move_number (node->ply);

  return g_strconcat (is_numbered ? number : "", is_numbered ? "\u00a0" : "",
                      igi_move_format (node->position.rules, &node->move).text,
                      igi_glyph_get_text (node->glyph), NULL);
}

static void
end_line (Typesetter *setter)
{
  igi_document_add_text (setter->sheet, setter->style, setter->line->str);
  g_string_truncate (setter->line, 0);
}

static void
end_row (Typesetter *setter)
{
  const IgiMoveNode *node = igi_move_tree_get (setter->tree, setter->diagram);
  g_auto (IgiNote) note = igi_note_read (node);
  IgiLineBoard board = { node->position, setter->near_side, PITCH, .hides_reverse = TRUE,
                         .ringed = note.rings };

  end_line (setter);
  igi_document_begin_cell (setter->sheet, 1 - TEXT_SHARE);
  if (setter->diagram == IGI_ROOT_NODE)
    igi_document_add_text (setter->sheet, IGI_STYLE_SMALL, _ ("Start of the game"));
  else
    {
      g_autofree char *move = word_move (node, TRUE);
      IgiMoveReport report =
          igi_report_move (&igi_move_tree_get (setter->tree, node->parent)->position, &node->move);

      board.framed = igi_pit_bit (node->move.pit);
      for (int i = 0; i < report.n_captures; i++)
        board.crossed |= igi_facing_pits (node->position.rules, report.captures[i].landing);
      if (igi_move_tree_find_branch (setter->tree, setter->diagram) == IGI_NO_NODE)
        /* Translators: above a diagram. %s is a move with its number, such as "12. c2". */
        igi_document_add_printf (setter->sheet, IGI_STYLE_SMALL, _ ("After %s"), move);
      else
        igi_document_add_printf (setter->sheet, IGI_STYLE_SMALL, _ ("Side line: %s"), move);
    }
  memcpy (board.arrows, note.arrows, sizeof board.arrows);
  igi_document_add_board (setter->sheet, &board);

  setter->diagram = IGI_NO_NODE;
  igi_document_begin_cell (setter->sheet, TEXT_SHARE);
}

static gboolean
wants_diagram (Typesetter *setter, const IgiListedMove *listed, const IgiNote *note)
{
  const IgiMoveNode *node = igi_move_tree_get (setter->tree, listed->node);

  if (listed->depth > 0)
    return igi_note_has_marks (note);
  return igi_note_has_marks (note) || *note->text != '\0' || node->child == IGI_NO_NODE ||
         node->ply >= setter->last_main_ply + MOST_PLIES_BETWEEN_DIAGRAMS;
}

static void
add_move (Typesetter *setter, const IgiListedMove *listed)
{
  const IgiMoveNode *node = igi_move_tree_get (setter->tree, listed->node);
  g_auto (IgiNote) note = igi_note_read (node);
  gboolean has_diagram = wants_diagram (setter, listed, &note);
  IgiTextStyle style = listed->depth > 0 ? IGI_STYLE_SIDE : IGI_STYLE_STRONG;
  g_autofree char *move = NULL;

  if (setter->diagram != IGI_NO_NODE && (has_diagram || listed->depth == 0))
    end_row (setter);
  if (style != setter->style || (listed->opens && listed->depth == 1))
    end_line (setter);
  setter->style = style;

  move = word_move (node, node->ply % 2 == 1 || setter->line->len == 0 || listed->opens ||
                              listed->resumes);
  g_string_append_printf (setter->line, "%s%s%s", setter->line->len > 0 ? " " : "",
                          listed->opens ? "(" : "", move);
  if (*note.text != '\0' && listed->depth > 0)
    g_string_append_printf (setter->line, " {%s}", note.text);
  else if (*note.text != '\0')
    {
      end_line (setter);
      igi_document_add_text (setter->sheet, IGI_STYLE_BODY, note.text);
    }
  for (guint i = 0; i < listed->closes; i++)
    g_string_append_c (setter->line, ')');

  if (has_diagram)
    setter->diagram = listed->node;
  if (has_diagram && listed->depth == 0)
    setter->last_main_ply = node->ply;
}

/* Explains the signs that this game uses. */
static void
add_key (IgiDocument *sheet, IgiMoveTree *tree, const GArray *moves)
{
  g_autoptr (GString) key = g_string_new (NULL);
  gboolean glyphs[IGI_N_GLYPHS] = { 0 };
  gboolean choices[IGI_CHOICE_CLOCKWISE + 1] = { 0 };

  for (guint i = 0; i < moves->len; i++)
    {
      const IgiMoveNode *node =
          igi_move_tree_get (tree, g_array_index (moves, IgiListedMove, i).node);

      glyphs[node->glyph < IGI_N_GLYPHS ? node->glyph : IGI_GLYPH_NONE] = TRUE;
      for (int j = 0; j < node->move.n_choices; j++)
        choices[node->move.choices[j].kind] = TRUE;
    }

  for (guint glyph = IGI_GLYPH_GOOD; glyph < IGI_N_GLYPHS; glyph++)
    if (glyphs[glyph])
      {
        g_autofree char *entry =
            g_strjoin ("\u00a0", igi_glyph_get_text (glyph), igi_glyph_get_name (glyph), NULL);

        igi_summary_add (key, entry);
      }

  if (moves->len > 0)
    igi_document_add_text (
        sheet, IGI_STYLE_SMALL,
        _ ("A square marks the pit that was played, and a cross marks an eaten pit."));
  igi_document_add_text (sheet, IGI_STYLE_SMALL, key->str);
  if (choices[IGI_CHOICE_REVERSE])
    igi_document_add_text (sheet, IGI_STYLE_SMALL, _ ("r2: a reverse in lap 2"));
  if (choices[IGI_CHOICE_PASS])
    igi_document_add_text (sheet, IGI_STYLE_SMALL, _ ("p1: a pass in lap 1"));
  if (choices[IGI_CHOICE_CLOCKWISE])
    igi_document_add_printf (sheet, IGI_STYLE_SMALL, "cw: %s", _ ("clockwise"));
}

IgiDocument *
igi_game_sheet_new (IgiGame *game)
{
  g_autofree char *title = igi_game_sheet_word_title (game);
  g_autoptr (IgiMoveTree) tree = igi_game_make_tree (game);
  g_autoptr (GArray) moves = igi_move_tree_list (tree);
  g_autoptr (GString) line = g_string_new (NULL);
  const IgiMoveNode *root = igi_move_tree_get (tree, IGI_ROOT_NODE);
  g_auto (IgiNote) note = igi_note_read (root);
  IgiPosition usual = igi_position_start (root->position.rules);
  IgiDocument *sheet = igi_document_new (title);
  Typesetter setter = { sheet, tree, igi_game_get_home_side (game), line, .diagram = IGI_NO_NODE };

  add_header (sheet, game);
  igi_document_begin_cell (sheet, TEXT_SHARE);
  igi_document_add_text (sheet, IGI_STYLE_BODY, note.text);
  if (moves->len == 0 || igi_note_has_marks (&note) ||
      !igi_position_equal (&root->position, &usual))
    {
      igi_document_add_text (sheet, IGI_STYLE_BODY,
                             root->position.side == IGI_SOUTH ? _ ("South (rows 1 and 2) starts.")
                                                              : _ ("North (rows 3 and 4) starts."));
      setter.diagram = IGI_ROOT_NODE;
    }

  for (guint i = 0; i < moves->len; i++)
    add_move (&setter, &g_array_index (moves, IgiListedMove, i));
  end_line (&setter);
  if (igi_game_is_over (game))
    {
      g_autofree char *result = igi_players_word_result (game);
      g_autofree char *ending = igi_players_word_ending (game);

      igi_document_add_printf (sheet, IGI_STYLE_BODY, "%s %s", result, ending);
    }
  if (setter.diagram != IGI_NO_NODE)
    end_row (&setter);
  add_key (sheet, tree, moves);
  return sheet;
}
