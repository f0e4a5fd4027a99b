/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/study/igi-study-page.h"

#include <glib/gi18n.h>
#include <math.h>

#include "game/igi-game-syntax.h"
#include "game/igi-string.h"
#include "rules/igi-notation.h"
#include "ui/board/igi-words.h"
#include "ui/pages/study/igi-engine-pane.h"
#include "ui/pages/study/igi-pen.h"
#include "ui/pages/study/igi-proof-bar.h"
#include "ui/print/igi-printing.h"
#include "ui/widgets/igi-alert.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-game-io.h"
#include "ui/widgets/igi-grades.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-menu.h"
#include "ui/widgets/igi-move-list.h"
#include "ui/widgets/igi-picture-io.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-reveal-view.h"
#include "ui/widgets/igi-title-dialog.h"
#include "ui/widgets/igi-toast.h"
#include "ui/widgets/igi-toggle.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiStudyPage
{
  AdwNavigationPage parent_instance;

  AdwWindowTitle *heading;
  AdwOverlaySplitView *split_view;
  GtkWidget *note;
  IgiProofBar *proof_bar;
  GtkTextBuffer *comment;
  GtkWidget *placeholder;
  GtkWidget *pen_button;
  GtkWidget *resume_button;
  IgiBoardView *board;
  GtkBox *steps;
  IgiEnginePane *engine_pane;
  IgiMoveList *move_list;
  GtkMenuButton *glyph_button;

  IgiStudyCursor *cursor;
  IgiStudyEngine *engine; /* these two are the cursor's */
  IgiGame *game;
  IgiPen *pen;
  GSettings *settings;
  IgiSounds *sounds;
  gboolean is_syncing_comment; /* between the cursor and the buffer, either way */
};

G_DEFINE_FINAL_TYPE (IgiStudyPage, igi_study_page, ADW_TYPE_NAVIGATION_PAGE)

static const IgiMoveNode *
peek (IgiStudyPage *self)
{
  return igi_study_cursor_peek (self->cursor);
}

static gboolean
is_sowing (IgiStudyPage *self)
{
  return igi_board_view_get_n_pending (self->board) > 0;
}

static gboolean
is_in_side_line (IgiStudyPage *self)
{
  return igi_study_cursor_get_main_ply (self->cursor) != peek (self)->ply;
}

static gboolean
is_at_end (IgiStudyPage *self)
{
  return peek (self)->child == IGI_NO_NODE && !is_in_side_line (self);
}

static IgiDrawing
read_drawing (IgiStudyPage *self)
{
  g_auto (IgiNote) note = igi_note_read (peek (self));
  IgiDrawing drawing = { .rings = note.rings };

  memcpy (drawing.arrows, note.arrows, sizeof drawing.arrows);
  return drawing;
}

static void
enable (IgiStudyPage *self, const char *action, gboolean enabled)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), action, enabled);
}

/* The cursor is ahead of the board while a move is sown, so the marks wait. */
static void
show_engine (IgiStudyPage *self)
{
  IgiAnalysis *analysis = igi_study_engine_get_analysis (self->engine);
  IgiReview *review = igi_study_engine_get_review (self->engine);
  guint n_values = 0;
  const IgiMoveValue *values =
      analysis != NULL && !is_sowing (self) ? igi_analysis_get_values (analysis, &n_values) : NULL;
  IgiPitSet best = n_values > 0 ? igi_pit_bit (values[0].move.pit) : 0;
  IgiPitTags tags = { 0 };

  /* Backwards, so that each pit ends with its best move. */
  for (guint i = n_values; i-- > 0;)
    {
      tags.pits |= igi_pit_bit (values[i].move.pit);
      tags.percents[values[i].move.pit] = lround (100 * values[i].chances);
    }
  /* A tag would hide the mark's lamp. */
  tags.pits &= ~best;
  igi_board_set_tags (igi_board_view_get_board (self->board), &tags);
  igi_board_view_set_marks (self->board, IGI_MARK_ANSWER, best);
  if (!is_sowing (self))
    igi_proof_bar_show (self->proof_bar, self->cursor);
  enable (self, "study.add-review",
          review != NULL && igi_review_is_complete (review) &&
              igi_game_get_n_moves (self->game) > 0);
}

static void
show_heading (IgiStudyPage *self)
{
  const char *title = igi_game_get_tag (self->game, IGI_TAG_TITLE);
  g_autofree char *shown = title != NULL ? igi_string_shorten (title) : NULL;
  g_autofree char *result =
      igi_game_is_over (self->game) ? igi_players_word_result (self->game) : NULL;
  g_autofree char *subtitle =
      g_strjoin (" · ", igi_rules_get_summary (peek (self)->position.rules), result, NULL);

  adw_window_title_set_title (
      self->heading,
      shown != NULL ? shown : adw_navigation_page_get_title (ADW_NAVIGATION_PAGE (self)));
  adw_window_title_set_subtitle (self->heading, subtitle);
}

static char *
read_comment (IgiStudyPage *self)
{
  char *text;

  g_object_get (self->comment, "text", &text, NULL);
  return text;
}

static void
show_comment (IgiStudyPage *self)
{
  g_auto (IgiNote) note = igi_note_read (peek (self));
  g_autofree char *shown = read_comment (self);
  GtkTextIter start;

  if (self->is_syncing_comment || g_str_equal (note.text, shown))
    return;
  self->is_syncing_comment = TRUE;
  gtk_text_buffer_set_text (self->comment, note.text, -1);
  gtk_text_buffer_get_start_iter (self->comment, &start);
  gtk_text_buffer_place_cursor (self->comment, &start);
  self->is_syncing_comment = FALSE;
}

static void
refresh (IgiStudyPage *self)
{
  const IgiMoveNode *node = peek (self);
  gboolean is_drafting = igi_board_view_is_drafting (self->board);
  gboolean is_playable = igi_position_result (&node->position) == IGI_RESULT_NONE;
  gboolean has_next = node->child != IGI_NO_NODE || is_sowing (self);
  IgiDrawing drawing = is_sowing (self) || is_drafting ? (IgiDrawing){ 0 } : read_drawing (self);

  show_heading (self);
  show_comment (self);
  show_engine (self);
  igi_pen_show (self->pen, &drawing);
  igi_move_list_show_tree (self->move_list, self->game, igi_study_cursor_get_tree (self->cursor),
                           igi_study_cursor_get_node (self->cursor));
  gtk_widget_set_visible (self->resume_button,
                          is_at_end (self) && igi_study_cursor_can_resume (self->cursor));
  gtk_widget_set_sensitive (GTK_WIDGET (self->glyph_button), node->ply > 0);
  /* A comment on a walk that is not kept would be lost. */
  gtk_widget_set_visible (self->note, !igi_study_cursor_is_scratch (self->cursor));

  enable (self, "study.toggle-pen", !igi_study_cursor_is_scratch (self->cursor));
  enable (self, "study.walk", igi_study_cursor_can_walk (self->cursor));
  enable (self, "study.undo", is_drafting || igi_study_cursor_can_undo (self->cursor));
  enable (self, "study.redo", igi_study_cursor_can_redo (self->cursor));
  enable (self, "study.first", node->ply > 0);
  enable (self, "study.previous", node->ply > 0);
  enable (self, "study.lap", has_next);
  enable (self, "study.next", has_next);
  enable (self, "study.last", has_next);
  enable (self, "study.promote", is_in_side_line (self));
  enable (self, "study.delete", node->ply > 0);
  enable (self, "study.glyph", node->ply > 0);
  enable (self, "study.play-computer", is_playable);
  enable (self, "study.play-friend", is_playable);
  enable (self, "study.invite", is_playable);
}

/* What has been noted about the position, once the board shows it. */
static void
settled_cb (IgiStudyPage *self)
{
  IgiDrawing drawing = read_drawing (self);
  g_autofree char *move = igi_move_list_word_node (peek (self));
  g_autofree char *marks = igi_words_drawing (peek (self)->position.rules, &drawing, G_MAXUINT32);
  g_autofree char *speech = g_strjoin (" ", move, marks, NULL);

  refresh (self);
  igi_announce (GTK_WIDGET (self), speech);
  if (igi_proof_bar_get_words (self->proof_bar) != NULL)
    igi_announce (GTK_WIDGET (self), igi_proof_bar_get_words (self->proof_bar));
  if (is_at_end (self) && igi_syntax_is_conclusion (igi_game_get_outcome (self->game)))
    {
      g_autofree char *result = igi_players_word_result (self->game);
      g_autofree char *ending = igi_players_word_ending (self->game);
      g_autofree char *words = g_strjoin (" ", result, ending, NULL);

      igi_board_view_say (self->board, words);
    }
}

static void
put_on_board (IgiStudyPage *self, guint node)
{
  igi_board_view_show_node (self->board, igi_study_cursor_get_tree (self->cursor), node);
}

static void
show_node (IgiStudyPage *self)
{
  put_on_board (self, igi_study_cursor_get_node (self->cursor));
  igi_board_view_explain_win (self->board);
  settled_cb (self);
}

static void
sow_node (IgiStudyPage *self, gboolean by_laps)
{
  put_on_board (self, peek (self)->parent);
  igi_board_view_sow (self->board, &peek (self)->move, by_laps);
  refresh (self);
}

static void
go_to (IgiStudyPage *self, guint node)
{
  igi_study_cursor_go_to (self->cursor, node);
  show_node (self);
}

static void
go_to_ply (IgiStudyPage *self, guint ply)
{
  igi_study_cursor_go_to_ply (self->cursor, ply);
  show_node (self);
}

/* Stepping */

static void
show_first (IgiStudyPage *self)
{
  go_to (self, IGI_ROOT_NODE);
}

static void
show_previous (IgiStudyPage *self)
{
  igi_study_cursor_go_back (self->cursor);
  show_node (self);
}

static void
show_lap (IgiStudyPage *self)
{
  if (is_sowing (self))
    {
      gtk_widget_activate_action (GTK_WIDGET (self->board), "board.step-lap", NULL);
      return;
    }
  igi_study_cursor_go_to (self->cursor, peek (self)->child);
  sow_node (self, TRUE);
}

/* It finishes a move that is being shown lap by lap, and overtakes one that is being sown. */
static void
show_next (IgiStudyPage *self)
{
  if (is_sowing (self) &&
      (igi_board_view_is_paused (self->board) || peek (self)->child == IGI_NO_NODE))
    {
      show_node (self);
      return;
    }
  igi_study_cursor_go_to (self->cursor, peek (self)->child);
  sow_node (self, FALSE);
}

static void
show_last (IgiStudyPage *self)
{
  go_to (self, igi_move_tree_find_end (igi_study_cursor_get_tree (self->cursor),
                                       igi_study_cursor_get_node (self->cursor)));
}

/* Changes */

/* Returns TRUE, and shows the study as it still is, if there was an @error. */
static gboolean
refuse (IgiStudyPage *self, const GError *error)
{
  if (error == NULL)
    return FALSE;
  show_node (self);
  igi_alert_show (GTK_WIDGET (self), _ ("Could Not Change the Study"), error->message);
  return TRUE;
}

/* In a walk, sows the proof's move if one is due. */
static void
play_answer (IgiStudyPage *self)
{
  g_autoptr (GError) error = NULL;
  IgiMove answer;

  if (!igi_study_cursor_find_answer (self->cursor, &answer))
    return;
  igi_study_cursor_play (self->cursor, &answer, &error);
  if (!refuse (self, error))
    igi_board_view_queue_move (self->board, &answer);
}

static void
move_entered_cb (IgiStudyPage *self, const IgiMove *move)
{
  g_autoptr (GError) error = NULL;

  igi_study_cursor_play (self->cursor, move, &error);
  if (!refuse (self, error))
    play_answer (self);
}

static void
move_chosen_cb (IgiStudyPage *self, const IgiMove *move)
{
  g_autoptr (GError) error = NULL;

  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  igi_repeat_guard_arm (GTK_WIDGET (self));
  igi_study_cursor_play (self->cursor, move, &error);
  if (refuse (self, error))
    return;
  sow_node (self, FALSE);
  play_answer (self);
}

static void
comment_changed_cb (IgiStudyPage *self)
{
  g_autofree char *text = read_comment (self);
  g_autoptr (GError) error = NULL;

  gtk_widget_set_visible (self->placeholder, *text == '\0');
  if (self->is_syncing_comment)
    return;
  self->is_syncing_comment = TRUE;
  igi_study_cursor_set_comment (self->cursor, text, &error);
  self->is_syncing_comment = FALSE;
  if (error != NULL)
    igi_toast (GTK_WIDGET (self), error->message);
}

static void
stroke_cb (IgiStudyPage *self, guint from, guint to)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *words = NULL;
  IgiDrawing drawing;

  igi_study_cursor_draw (self->cursor, from, to, &error);
  if (refuse (self, error))
    return;
  put_on_board (self, igi_study_cursor_get_node (self->cursor));
  refresh (self);
  drawing = read_drawing (self);
  words = igi_words_drawing (peek (self)->position.rules, &drawing, G_MAXUINT32);
  igi_announce (GTK_WIDGET (self), words != NULL ? words : _ ("There are no rings or arrows."));
}

static void
set_glyph (GtkWidget *widget, const char *name, GVariant *glyph)
{
  IgiStudyPage *self = IGI_STUDY_PAGE (widget);
  g_autoptr (GError) error = NULL;

  igi_study_cursor_set_glyph (self->cursor, g_variant_get_int32 (glyph), &error);
  if (!refuse (self, error))
    show_node (self);
}

static void
promote (IgiStudyPage *self)
{
  g_autoptr (GError) error = NULL;

  igi_repeat_guard_arm (GTK_WIDGET (self));
  igi_study_cursor_promote (self->cursor, &error);
  if (!refuse (self, error))
    igi_board_view_say (self->board, is_in_side_line (self) ? _ ("This line has moved up.")
                                                            : _ ("This is now the main line."));
}

static void
delete_move (IgiStudyPage *self)
{
  g_autoptr (GError) error = NULL;

  igi_repeat_guard_arm (GTK_WIDGET (self));
  igi_study_cursor_delete (self->cursor, &error);
  if (refuse (self, error))
    return;
  show_node (self);
  igi_board_view_say (self->board, _ ("Deleted. “Undo” brings the moves back."));
}

static void
add_review (IgiStudyPage *self)
{
  const char *names[] = { igi_players_get_name (self->game, IGI_SOUTH),
                          igi_players_get_name (self->game, IGI_NORTH) };
  g_autoptr (GError) error = NULL;
  int n = igi_study_cursor_add_review (self->cursor, names, &error);
  g_autofree char *words =
      g_strdup_printf (ngettext ("%d weak move was marked.", "%d weak moves were marked.", n), n);

  igi_repeat_guard_arm (GTK_WIDGET (self));
  if (!refuse (self, error))
    igi_board_view_say (self->board, n > 0 ? words : _ ("The review has nothing to add."));
}

static void
undo (IgiStudyPage *self)
{
  if (!igi_board_view_is_drafting (self->board))
    igi_study_cursor_undo (self->cursor);
  show_node (self);
}

static void
redo (IgiStudyPage *self)
{
  igi_study_cursor_redo (self->cursor);
  show_node (self);
}

static void
title_chosen_cb (IgiStudyPage *self, IgiGame *game, const char *title)
{
  g_autoptr (GError) error = NULL;

  igi_study_cursor_set_title (self->cursor, title, &error);
  refuse (self, error);
}

static void
ask_title (IgiStudyPage *self)
{
  AdwDialog *dialog = igi_title_dialog_new (self->game);

  igi_listen (self, dialog, "title-chosen", G_CALLBACK (title_chosen_cb));
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

static void
added_cb (IgiStudyPage *self)
{
  igi_announce (GTK_WIDGET (self), _ ("This study is now in Saved Games."));
}

/* The view, and ways out */

static void
turned_cb (IgiStudyPage *self)
{
  igi_board_view_set_near_side (self->board, igi_study_cursor_get_near_side (self->cursor));
}

static void
turn_board (IgiStudyPage *self)
{
  igi_toggle (self->cursor, "turned");
}

static void
toggle_moves (IgiStudyPage *self)
{
  igi_toggle_sidebar (self->split_view);
}

static void
toggle_engine (IgiStudyPage *self)
{
  igi_toggle (self->engine, "on");
}

static void
toggle_pen (IgiStudyPage *self)
{
  igi_toggle (self->pen, "active");
}

static void
watch_kuvuna (IgiStudyPage *self)
{
  adw_dialog_present (igi_reveal_dialog_new (self->game, igi_board_view_get_near_side (self->board),
                                             self->settings, self->sounds),
                      GTK_WIDGET (self));
}

static void
walk (IgiStudyPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "window.walk-proof", NULL);
}

static void
keep (IgiStudyPage *self)
{
  igi_study_cursor_save (self->cursor);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  refresh (self);
}

static void
play_computer (IgiStudyPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "window.play-from", "b", TRUE);
}

static void
play_friend (IgiStudyPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "window.play-from", "b", FALSE);
}

static void
invite (IgiStudyPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "window.invite-from", "s",
                              igi_position_format (&peek (self)->position).text);
}

static void
save_as (IgiStudyPage *self)
{
  igi_game_io_save_as (GTK_WIDGET (self), self->game);
}

/* A move that is being sown is finished first. */
static void
save_picture (IgiStudyPage *self, IgiPictureFormat format)
{
  show_node (self);
  igi_picture_io_save_as (igi_board_view_get_board (self->board), self->game, format);
}

static void
save_png (IgiStudyPage *self)
{
  save_picture (self, IGI_PICTURE_PNG);
}

static void
save_svg (IgiStudyPage *self)
{
  save_picture (self, IGI_PICTURE_SVG);
}

static void
print (IgiStudyPage *self)
{
  igi_print_study (GTK_WIDGET (self), self->cursor);
}

static void
copy_game (IgiStudyPage *self)
{
  igi_game_io_copy_game (GTK_WIDGET (self), self->game);
}

static void
copy_position (IgiStudyPage *self)
{
  igi_game_io_copy_position (GTK_WIDGET (self), &peek (self)->position);
}

/* Like a signal's handler, each function leaves out the arguments that it does not need. */
static const struct
{
  const char *name;
  void (*activate) (IgiStudyPage *self);
  const char *keys;
} actions[] = {
  { "study.first", show_first, "<Control>Page_Up" },
  { "study.previous", show_previous, "Page_Up" },
  { "study.lap", show_lap, "l" },
  { "study.next", show_next, "Page_Down" },
  { "study.last", show_last, "<Control>Page_Down" },
  { "study.undo", undo, "<Control>z" },
  { "study.redo", redo, "<Control><Shift>z|<Control>y" },
  { "study.promote", promote, NULL },
  { "study.delete", delete_move, "Delete" },
  { "study.add-review", add_review, NULL },
  { "study.set-title", ask_title, "F2" },
  { "study.turn-board", turn_board, "<Control>t" },
  { "study.toggle-moves", toggle_moves, "F9" },
  { "study.toggle-engine", toggle_engine, "<Control>e" },
  { "study.toggle-pen", toggle_pen, "d" },
  { "study.watch-kuvuna", watch_kuvuna, NULL },
  { "study.walk", walk, NULL },
  { "study.keep", keep, NULL },
  { "study.play-computer", play_computer, NULL },
  { "study.play-friend", play_friend, NULL },
  { "study.invite", invite, NULL },
  { "study.save", save_as, "<Control>s" },
  { "study.save-png", save_png, NULL },
  { "study.save-svg", save_svg, NULL },
  { "study.print", print, "<Control>p" },
  { "study.copy-game", copy_game, "<Control>c" },
  { "study.copy-position", copy_position, "<Control><Shift>c" },
};

/* The keys work wherever the focus is, and those that step even in a list or the comment. */
static void
add_shortcuts (IgiStudyPage *self, GtkPropagationPhase phase)
{
  GtkShortcutController *keys = g_object_new (
      GTK_TYPE_SHORTCUT_CONTROLLER, "propagation-phase", phase, "scope",
      phase == GTK_PHASE_CAPTURE ? GTK_SHORTCUT_SCOPE_LOCAL : GTK_SHORTCUT_SCOPE_MANAGED, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    if (actions[i].keys != NULL && (phase != GTK_PHASE_CAPTURE || strstr (actions[i].keys, "Page")))
      gtk_shortcut_controller_add_shortcut (
          keys, gtk_shortcut_new (gtk_shortcut_trigger_parse_string (actions[i].keys),
                                  gtk_named_action_new (actions[i].name)));
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (keys));
}

static void
add_step (
    IgiStudyPage *self, const char *action, const char *icon, const char *label, const char *name)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "action-name", action, "focus-on-click", FALSE, "has-frame",
                    FALSE, "tooltip-text", name, "child", content, NULL);

  gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, NULL));
  gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_LABEL, "label", label, "ellipsize",
                                                   PANGO_ELLIPSIZE_END, NULL));
  igi_widget_set_accessible_name (button, name);
  gtk_box_append (self->steps, button);
}

static void
offer_glyphs (IgiStudyPage *self)
{
  static const IgiGlyph order[] = { IGI_GLYPH_BRILLIANT, IGI_GLYPH_GOOD,    IGI_GLYPH_INTERESTING,
                                    IGI_GLYPH_DUBIOUS,   IGI_GLYPH_MISTAKE, IGI_GLYPH_BLUNDER };
  g_autoptr (GMenu) menu = g_menu_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (order); i++)
    {
      g_autofree char *action = g_strdup_printf ("study.glyph(%d)", order[i]);
      g_autofree char *label =
          g_strjoin (" ", igi_glyph_get_name (order[i]), igi_glyph_get_text (order[i]), NULL);

      g_menu_append (menu, label, action);
    }
  g_menu_append (menu, _ ("No Sign"), "study.glyph(0)");
  igi_menu_offer (self->glyph_button, G_MENU_MODEL (menu));
}

/* A sidebar that lies over the board starts closed. */
static void
collapsed_cb (IgiStudyPage *self)
{
  g_object_set (self->cursor, "show-moves",
                !adw_overlay_split_view_get_collapsed (self->split_view), NULL);
}

AdwNavigationPage *
igi_study_page_new (IgiStudyCursor *cursor, GSettings *settings, IgiSounds *sounds)
{
  IgiStudyPage *self = g_object_new (IGI_TYPE_STUDY_PAGE, NULL);

  self->cursor = g_object_ref (cursor);
  self->engine = igi_study_cursor_get_engine (cursor);
  self->game = igi_study_cursor_get_game (cursor);
  self->settings = g_object_ref (settings);
  self->sounds = g_object_ref (sounds);
  self->pen = igi_pen_new (self->board);

  if (igi_study_cursor_is_walk (cursor))
    adw_navigation_page_set_title (ADW_NAVIGATION_PAGE (self), _ ("The Proof"));
  igi_board_view_set_up (self->board, settings, sounds);
  igi_board_view_replace_controls (self->board, GTK_WIDGET (self->steps));
  igi_players_seat (self->board, self->game);
  igi_engine_pane_follow (self->engine_pane, cursor);
  enable (self, "study.watch-kuvuna", igi_game_get_opening (self->game, &(IgiOpening){ 0 }));

  g_object_bind_property (self->pen, "active", self->pen_button, "active", G_BINDING_BIDIRECTIONAL);
  g_object_bind_property (cursor, "show-moves", self->split_view, "show-sidebar",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  igi_listen (self, self->split_view, "notify::collapsed", G_CALLBACK (collapsed_cb));
  igi_listen (self, self->pen, "stroke", G_CALLBACK (stroke_cb));
  igi_listen (self, self->engine, "changed", G_CALLBACK (show_engine));
  igi_listen (self, cursor, "changed", G_CALLBACK (refresh));
  igi_listen (self, cursor, "added", G_CALLBACK (added_cb));
  igi_listen (self, cursor, "notify::turned", G_CALLBACK (turned_cb));
  turned_cb (self);
  show_node (self);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_study_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (igi_study_page_parent_class)->map (widget);
  igi_study_engine_watch (IGI_STUDY_PAGE (widget)->engine);
}

static void
igi_study_page_unmap (GtkWidget *widget)
{
  igi_study_engine_unwatch (IGI_STUDY_PAGE (widget)->engine);
  GTK_WIDGET_CLASS (igi_study_page_parent_class)->unmap (widget);
}

static void
igi_study_page_shown (AdwNavigationPage *page)
{
  gtk_widget_grab_focus (GTK_WIDGET (IGI_STUDY_PAGE (page)->board));
  if (igi_study_cursor_is_walk (IGI_STUDY_PAGE (page)->cursor))
    settled_cb (IGI_STUDY_PAGE (page));
}

static void
igi_study_page_dispose (GObject *object)
{
  IgiStudyPage *self = IGI_STUDY_PAGE (object);

  g_clear_object (&self->pen);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_STUDY_PAGE);
  g_clear_object (&self->cursor);
  g_clear_object (&self->settings);
  g_clear_object (&self->sounds);

  G_OBJECT_CLASS (igi_study_page_parent_class)->dispose (object);
}

static void
igi_study_page_class_init (IgiStudyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_study_page_dispose;
  widget_class->map = igi_study_page_map;
  widget_class->unmap = igi_study_page_unmap;
  ADW_NAVIGATION_PAGE_CLASS (klass)->shown = igi_study_page_shown;

  g_type_ensure (IGI_TYPE_BOARD_VIEW);
  g_type_ensure (IGI_TYPE_ENGINE_PANE);
  g_type_ensure (IGI_TYPE_MAIN_MENU);
  g_type_ensure (IGI_TYPE_MOVE_LIST);
  g_type_ensure (IGI_TYPE_PROOF_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/study/igi-study-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiStudyPage, heading);
  gtk_widget_class_bind_template_child (widget_class, IgiStudyPage, split_view);
  gtk_widget_class_bind_template_child (widget_class, IgiStudyPage, note);
  gtk_widget_class_bind_template_child (widget_class, IgiStudyPage, proof_bar);
  gtk_widget_class_bind_template_child (widget_class, IgiStudyPage, comment);
  gtk_widget_class_bind_template_child (widget_class, IgiStudyPage, placeholder);
  gtk_widget_class_bind_template_child (widget_class, IgiStudyPage, pen_button);
  gtk_widget_class_bind_template_child (widget_class, IgiStudyPage, resume_button);
  gtk_widget_class_bind_template_child (widget_class, IgiStudyPage, board);
  gtk_widget_class_bind_template_child (widget_class, IgiStudyPage, steps);
  gtk_widget_class_bind_template_child (widget_class, IgiStudyPage, engine_pane);
  gtk_widget_class_bind_template_child (widget_class, IgiStudyPage, move_list);
  gtk_widget_class_bind_template_child (widget_class, IgiStudyPage, glyph_button);
  gtk_widget_class_bind_template_callback (widget_class, comment_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, move_entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, move_chosen_cb);
  gtk_widget_class_bind_template_callback (widget_class, settled_cb);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, go_to);
  gtk_widget_class_bind_template_callback (widget_class, go_to_ply);

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (
        widget_class, actions[i].name, NULL,
        (GtkWidgetActionActivateFunc) G_CALLBACK (actions[i].activate));
  gtk_widget_class_install_action (widget_class, "study.glyph", "i", set_glyph);
}

static void
igi_study_page_init (IgiStudyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_shortcuts (self, GTK_PHASE_CAPTURE);
  add_shortcuts (self, GTK_PHASE_BUBBLE);
  offer_glyphs (self);

  /* Translators: these five stand in a row under the board, and have room for about ten letters. */
  add_step (self, "study.first", "go-first-symbolic", C_ ("step", "Start"), _ ("First Position"));
  add_step (self, "study.previous", "go-previous-symbolic", C_ ("step", "Backward"),
            _ ("Previous Move"));
  add_step (self, "study.lap", "view-refresh-symbolic", C_ ("step", "Lap"), _ ("Sow One Lap"));
  add_step (self, "study.next", "go-next-symbolic", C_ ("step", "Forward"), _ ("Next Move"));
  add_step (self, "study.last", "go-last-symbolic", C_ ("step", "End"), _ ("Last Position"));
}
