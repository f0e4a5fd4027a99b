/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws each diagram of a key file with the app's own board, and prints "NAME SUBJECT" for it. */

#include <adwaita.h>

#include "rules/igi-notation.h"
#include "ui/board/igi-board.h"
#include "ui/board/igi-preview.h"

enum
{
  WIDTH = 516,
  HEIGHT = 300,
};

static gboolean
set_out (IgiBoard *board, const char *position_text, const char *move_text, const char *show)
{
  IgiPosition position;
  IgiPosition after;
  IgiMove move;
  IgiPreview preview;

  if (position_text == NULL || show == NULL ||
      igi_position_parse (position_text, &position) != IGI_FAULT_NONE)
    return FALSE;

  igi_board_set_position (board, &position);
  igi_board_set_marks (board, IGI_MARK_REVERSE, igi_pit_reverse_set (position.rules));
  if (!g_str_equal (show, "after"))
    igi_board_set_marks (board, IGI_MARK_PLAYABLE, igi_position_playable_pits (&position));
  if (g_str_equal (show, "position"))
    return TRUE;

  if (move_text == NULL || igi_move_parse (position.rules, move_text, &move) != IGI_FAULT_NONE ||
      igi_move_play (&move, &position, &after) != IGI_FAULT_NONE)
    return FALSE;

  if (g_str_equal (show, "after"))
    {
      igi_board_set_position (board, &after);
      igi_board_mark_move (board, &position, &move);
      igi_board_mark_loser (board, &after);
      return TRUE;
    }

  preview = g_str_equal (show, "lap") ? IGI_PREVIEW_FIRST_LAP : IGI_PREVIEW_WHOLE_PATH;
  igi_board_take_paths (board, igi_preview_trace (&position, &move, preview), NULL);
  return g_str_equal (show, "lap") || g_str_equal (show, "path");
}

/* The keys that name the pits with a mark. */
static void
add_marks (IgiBoard *board, GKeyFile *figures, const char *name)
{
  static const char *const keys[IGI_N_MARKS] = {
    [IGI_MARK_CAPTURER] = "capturer", [IGI_MARK_HIGHLIGHT] = "highlight",
    [IGI_MARK_ANSWER] = "answer",     [IGI_MARK_CHOSEN] = "chosen",
    [IGI_MARK_RIGHT] = "right",       [IGI_MARK_WRONG] = "wrong",
  };

  for (IgiMark mark = 0; mark < IGI_N_MARKS; mark++)
    {
      g_autofree char *pit =
          keys[mark] != NULL ? g_key_file_get_string (figures, name, keys[mark], NULL) : NULL;

      if (pit != NULL)
        igi_board_set_marks (board, mark, igi_pit_bit (igi_pit_parse (IGI_RULES_STANDARD, pit)));
    }
}

static gboolean
save (GtkWidget *board, const char *path)
{
  GtkWidget *window = gtk_window_new ();
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  float scale;

  gtk_widget_set_can_focus (board, FALSE);
  gtk_widget_set_can_target (board, FALSE);
  gtk_window_set_child (GTK_WINDOW (window), board);
  gtk_window_present (GTK_WINDOW (window));
  gtk_widget_measure (board, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (board, WIDTH, HEIGHT, -1, NULL);

  scale = (float) gtk_widget_get_scale_factor (board);
  gtk_snapshot_scale (snapshot, scale, scale);
  GTK_WIDGET_GET_CLASS (board)->snapshot (board, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (window)), node,
                                         &GRAPHENE_RECT_INIT (0, 0, WIDTH * scale, HEIGHT * scale));
  gtk_window_destroy (GTK_WINDOW (window));
  return gdk_texture_save_to_png (texture, path);
}

static gboolean
draw (GKeyFile *figures, const char *name, const char *folder)
{
  g_autofree char *position = g_key_file_get_string (figures, name, "position", NULL);
  g_autofree char *move = g_key_file_get_string (figures, name, "move", NULL);
  g_autofree char *show = g_key_file_get_string (figures, name, "show", NULL);
  g_autofree char *path = g_strdup_printf ("%s/%s.png", folder, name);
  g_autoptr (GtkWidget) board = g_object_ref_sink (igi_board_new ());

  add_marks (IGI_BOARD (board), figures, name);
  if (!set_out (IGI_BOARD (board), position, move, show))
    g_printerr ("[%s] has a wrong position, move or show\n", name);
  else if (!save (board, path))
    g_printerr ("Cannot write %s\n", path);
  else
    {
      g_print ("%s %s;%s;%s\n", name, position, move != NULL ? move : "", show);
      return TRUE;
    }
  return FALSE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GKeyFile) figures = g_key_file_new ();
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = NULL;

  if (argc != 3 || !g_key_file_load_from_file (figures, argv[1], G_KEY_FILE_NONE, &error))
    {
      g_printerr ("%s\n", error != NULL ? error->message : "Usage: draw-figures KEY-FILE FOLDER");
      return 1;
    }

  adw_init ();
  names = g_key_file_get_groups (figures, NULL);
  for (char **name = names; *name != NULL; name++)
    if (!draw (figures, *name, argv[2]))
      return 1;
  return 0;
}
