/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-exercise-view.h"

#include <glib/gi18n.h>

#include "learn/igi-demonstration.h"
#include "ui/board/igi-board-view.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-celebration.h"
#include "ui/widgets/igi-click-guard.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-pointing-hand.h"
#include "ui/widgets/igi-remark.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-widget-utils.h"

/* In milliseconds. */
enum
{
  PUT_BACK_DELAY = 3000, /* time to see what a wrong move has led to */
  IDLE_DELAY = 20000,
  CHECK_DELAY = 3000,
  STRAY_PRESS_DELAY = 700, /* a press that has changed nothing by then was in the wrong place */
};

struct _IgiExerciseView
{
  AdwBin parent_instance;

  IgiRemark *remark;
  GtkLabel *question;
  IgiBoardView *board;
  IgiPointingHand *hand;
  IgiCelebration *celebration;
  GtkWidget *bar;
  GtkWidget *back_button;
  GtkWidget *undo_button;
  GtkWidget *replay_button;
  GtkWidget *hint_button;
  GtkWidget *numbers;
  GtkWidget *warning_buttons;
  GtkWidget *review_button;
  GtkWidget *leave_button;
  GtkButton *main_button;

  IgiSounds *sounds;
  IgiRunner *runner;
  GSignalGroup *runner_signals;
  gboolean guided;
  gboolean can_go_back;
  gboolean demonstrates; /* this exercise is the learner's first of its kind of input */

  /* What is on show, which lags behind the runner while seeds fall. */
  IgiGame *game;
  IgiRunnerAction action;
  guint verdicts;
  GtkWidget *chosen_number; /* one of the buttons, until it has been judged */
  gboolean shows_reply;     /* the board is playing out the coach's warning */

  guint put_back_id;
  guint hand_id;
};

G_DEFINE_FINAL_TYPE (IgiExerciseView, igi_exercise_view, ADW_TYPE_BIN)

static IgiInput
get_input (IgiExerciseView *self)
{
  return igi_runner_get_exercise (self->runner)->input;
}

/* The answer was wrong, and the seeds have yet to go back. */
static gboolean
awaits_retry (IgiExerciseView *self)
{
  return igi_runner_get_verdict (self->runner) == IGI_VERDICT_WRONG &&
         !igi_runner_is_game (self->runner);
}

static gboolean
has_caught_up (IgiExerciseView *self)
{
  return igi_runner_get_drop_limit (self->runner) != G_MAXUINT ||
         (igi_board_view_get_n_pending (self->board) == 0 &&
          igi_board_view_get_ply (self->board) >= igi_game_get_n_moves (self->game));
}

/* NULL when there is no main button. */
static const char *
get_main_label (IgiExerciseView *self)
{
  static const char *const labels[] = {
    [IGI_RUNNER_ACTION_SHOW] = N_ ("Show Me"),
    [IGI_RUNNER_ACTION_CHECK] = N_ ("Check"),
    [IGI_RUNNER_ACTION_RETRY] = N_ ("Play Again"),
    [IGI_RUNNER_ACTION_CONTINUE] = N_ ("Continue"),
  };

  return labels[self->action] != NULL ? _ (labels[self->action]) : NULL;
}

static void
move_focus (IgiExerciseView *self)
{
  if (self->action != IGI_RUNNER_ACTION_NONE && self->action != IGI_RUNNER_ACTION_CHECK)
    gtk_widget_grab_focus (GTK_WIDGET (self->main_button));
  else if (get_input (self) == IGI_INPUT_NUMBER)
    gtk_widget_grab_focus (gtk_widget_get_first_child (self->numbers));
  else
    gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
speak (IgiExerciseView *self)
{
  g_autofree char *speech = igi_runner_word_speech (self->runner);

  igi_announce (GTK_WIDGET (self), speech);
}

/* The moving hand */

static void
point (IgiExerciseView *self)
{
  g_autoptr (GPtrArray) buttons = g_ptr_array_new ();
  IgiPit pits[IGI_N_PITS];
  guint n_pits = 0;

  if (!has_caught_up (self) || self->put_back_id != 0 || igi_board_view_is_drafting (self->board))
    return;

  if (igi_runner_awaits_answer (self->runner))
    n_pits = igi_demonstration_list_pits (self->runner, self->demonstrates, pits);
  if (n_pits > 0)
    {
      igi_board_view_point_at_pits (self->board, pits, n_pits);
      return;
    }

  if (self->action != IGI_RUNNER_ACTION_NONE &&
      (self->action != IGI_RUNNER_ACTION_CHECK || igi_runner_get_chosen (self->runner) != 0))
    g_ptr_array_add (buttons, self->main_button);
  else if (get_input (self) != IGI_INPUT_NUMBER && gtk_widget_get_visible (self->hint_button))
    g_ptr_array_add (buttons, self->hint_button);
  else
    for (GtkWidget *number = gtk_widget_get_first_child (self->numbers); number != NULL;
         number = gtk_widget_get_next_sibling (number))
      g_ptr_array_add (buttons, number);
  if (buttons->len > 0)
    igi_pointing_hand_point (self->hand, (GtkWidget **) buttons->pdata, buttons->len);
}

void
igi_exercise_view_demonstrate (IgiExerciseView *self)
{
  g_return_if_fail (IGI_IS_EXERCISE_VIEW (self));

  self->demonstrates = TRUE;
  point (self);
}

static void
hand_due_cb (gpointer user_data)
{
  IgiExerciseView *self = user_data;

  self->hand_id = 0;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    point (self);
}

static void
stop_hand (IgiExerciseView *self)
{
  g_clear_handle_id (&self->hand_id, g_source_remove);
  igi_pointing_hand_stop (self->hand);
  igi_board_view_stop_pointing (self->board);
}

static void
point_after (IgiExerciseView *self, guint delay)
{
  g_clear_handle_id (&self->hand_id, g_source_remove);
  self->hand_id = g_timeout_add_once (delay, hand_due_cb, self);
}

/* A press that changes nothing brings the hand. One that does cancels it in refresh(). */
static void
pressed_cb (IgiExerciseView *self)
{
  if (self->guided)
    point_after (self, STRAY_PRESS_DELAY);
}

/* Showing the runner */

/* GTK does not tell a screen reader that a button's label has changed, and Orca would then say the
 * old one as well. */
static void
relabel (GtkButton *button, const char *label)
{
  gtk_button_set_label (button, label);
  igi_widget_set_accessible_name (button, label);
}

static void
show_buttons (IgiExerciseView *self)
{
  IgiVerdict verdict = igi_runner_get_verdict (self->runner);
  gboolean is_game = igi_runner_is_game (self->runner);
  gboolean warns = igi_runner_get_warning (self->runner) != NULL;
  gboolean game_over = is_game && verdict != IGI_VERDICT_OPEN;
  gboolean asks = verdict != IGI_VERDICT_RIGHT && !game_over && !warns;
  gboolean undoes = igi_runner_get_exercise (self->runner)->follows_proof;

  self->action = igi_runner_get_action (self->runner);
  igi_board_view_set_finished (self->board, verdict != IGI_VERDICT_OPEN);
  /* The praise is then all that there is to read. */
  igi_widget_set_css_class (self, "solved", self->action == IGI_RUNNER_ACTION_CONTINUE);
  gtk_widget_set_visible (GTK_WIDGET (self->main_button), get_main_label (self) != NULL);
  if (get_main_label (self) != NULL)
    relabel (self->main_button, get_main_label (self));
  gtk_widget_set_visible (self->numbers, asks && get_input (self) == IGI_INPUT_NUMBER);
  gtk_widget_set_visible (self->hint_button, asks && get_input (self) != IGI_INPUT_WATCH);
  gtk_widget_set_visible (self->warning_buttons, warns);
  gtk_widget_set_visible (self->undo_button, undoes && verdict != IGI_VERDICT_RIGHT);
  gtk_widget_set_visible (self->review_button, game_over && !igi_runner_can_undo (self->runner));
  gtk_widget_set_visible (self->leave_button, self->action == IGI_RUNNER_ACTION_RETRY && !undoes);
  gtk_widget_set_visible (self->back_button, self->can_go_back && !game_over && !warns);
  gtk_widget_set_visible (self->replay_button, !undoes &&
                                                   igi_board_view_get_ply (self->board) > 0 &&
                                                   (is_game ? asks : verdict == IGI_VERDICT_RIGHT));
}

static void
show_marks (IgiExerciseView *self, IgiRunnerMarks marks)
{
  igi_board_view_set_marks (self->board, IGI_MARK_CHOSEN, marks.chosen);
  igi_board_view_set_marks (self->board, IGI_MARK_RIGHT, marks.right);
  igi_board_view_set_marks (self->board, IGI_MARK_WRONG, marks.wrong);
  igi_board_view_set_marks (self->board, IGI_MARK_ANSWER, marks.answer);
  igi_board_view_set_marks (self->board, IGI_MARK_HIGHLIGHT, marks.highlighted);
  igi_board_view_set_marks (self->board, IGI_MARK_DANGER, marks.danger);
}

/* While seeds fall, only the choice is shown: not whether it is right. */
static void
show_choice (IgiExerciseView *self)
{
  show_marks (self, (IgiRunnerMarks){ .chosen = igi_runner_get_chosen (self->runner) });
  if (igi_remark_get_tone (self->remark) == IGI_VERDICT_WRONG || igi_runner_is_game (self->runner))
    igi_remark_show (self->remark, "", IGI_VERDICT_OPEN);
}

static void
greet_verdict (IgiExerciseView *self, IgiVerdict tone)
{
  GtkWidget *number = g_steal_pointer (&self->chosen_number);
  gboolean won = tone == IGI_VERDICT_RIGHT && get_input (self) == IGI_INPUT_MOVE &&
                 igi_game_get_outcome (self->game).result ==
                     igi_result_win_for (igi_runner_get_side (self->runner));

  if (number != NULL && tone == IGI_VERDICT_WRONG)
    {
      gtk_widget_add_css_class (number, "wrong");
      gtk_accessible_update_property (GTK_ACCESSIBLE (number), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      _ ("That is not right."), -1);
    }
  if (tone == IGI_VERDICT_OPEN || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (won)
    igi_celebration_play (self->celebration);
  if (tone == IGI_VERDICT_RIGHT)
    igi_sounds_play (self->sounds, won ? IGI_SOUND_WIN : IGI_SOUND_RIGHT);
  else
    igi_sounds_play (self->sounds,
                     igi_runner_is_game (self->runner) ? IGI_SOUND_GAME_OVER : IGI_SOUND_WRONG);
}

static void follow_runner (IgiExerciseView *self);

/* Ends the showing of a wrong answer, or of the move that the coach warns of. */
static void
put_seeds_back (IgiExerciseView *self)
{
  g_clear_handle_id (&self->put_back_id, g_source_remove);
  if (awaits_retry (self))
    igi_runner_retry (self->runner);
  else if (self->shows_reply)
    {
      self->shows_reply = FALSE;
      follow_runner (self);
    }
}

static void
put_back_due_cb (gpointer user_data)
{
  IgiExerciseView *self = user_data;

  self->put_back_id = 0;
  put_seeds_back (self);
  igi_board_view_say (self->board, _ ("The seeds are back. Choose again."));
}

/* The runner is ahead of the board: nothing of it is shown until the seeds have caught up. */
static void
refresh (IgiExerciseView *self)
{
  gboolean caught_up = has_caught_up (self);
  gboolean awaits = caught_up && !self->shows_reply && igi_runner_awaits_answer (self->runner);
  gboolean thinks = igi_runner_get_verdict (self->runner) == IGI_VERDICT_OPEN &&
                    !igi_runner_awaits_answer (self->runner);
  gboolean new_verdict = igi_runner_count_verdicts (self->runner) != self->verdicts;
  gboolean new_action = igi_runner_get_action (self->runner) != self->action;
  IgiVerdict tone = igi_runner_get_tone (self->runner);
  IgiRunnerMarks marks;
  g_autofree char *remark = NULL;

  stop_hand (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "exercise.hint",
                                 (awaits && igi_runner_has_hint (self->runner)) ||
                                     (caught_up && awaits_retry (self)));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "exercise.undo",
                                 caught_up && igi_runner_can_undo (self->runner));
  igi_board_view_set_picking (self->board, !awaits || get_input (self) != IGI_INPUT_MOVE);
  if (!caught_up || thinks)
    return;

  marks = igi_runner_get_marks (self->runner);
  show_marks (self, marks);
  show_buttons (self);

  remark = igi_runner_word_remark (self->runner);
  if (igi_remark_show (self->remark, remark, tone) || new_verdict || new_action)
    speak (self);
  self->verdicts = igi_runner_count_verdicts (self->runner);
  if (new_verdict)
    greet_verdict (self, tone);

  /* The numbers lose the focus while the seeds fall. */
  if (new_action || (new_verdict && get_input (self) == IGI_INPUT_NUMBER))
    move_focus (self);
  if (new_action || (new_verdict && get_input (self) != IGI_INPUT_SOW))
    igi_repeat_guard_arm (GTK_WIDGET (self));

  if (awaits_retry (self) && igi_game_get_n_moves (self->game) == 0)
    put_seeds_back (self);
  else if ((awaits_retry (self) || self->shows_reply) && self->put_back_id == 0)
    self->put_back_id = g_timeout_add_once (PUT_BACK_DELAY, put_back_due_cb, self);
  else if (self->guided &&
           !(igi_runner_is_game (self->runner) && igi_game_get_n_moves (self->game) > 0))
    point_after (self, self->demonstrates && marks.chosen != 0 ? CHECK_DELAY : IDLE_DELAY);
}

static void
set_up_board (IgiExerciseView *self, guint ply)
{
  IgiSide side = igi_runner_get_side (self->runner);
  IgiSide other = igi_side_other (side);

  igi_board_view_set_near_side (self->board, side);
  igi_board_view_set_name (self->board, side, NULL);
  igi_board_view_set_name (self->board, other,
                           igi_game_get_level (self->game, other) > 0
                               ? igi_players_get_name (self->game, other)
                               : _ ("Other player"));
  igi_board_view_show_game (self->board, self->game, ply);
  igi_board_view_explain_win (self->board);
}

static void
follow_runner (IgiExerciseView *self)
{
  guint limit = igi_runner_get_drop_limit (self->runner);
  IgiGame *game = igi_runner_get_game (self->runner);

  /* A view that is built in mid-exercise shows the moves so far at once, as after an undo. */
  gboolean is_resumed = self->game == NULL || igi_runner_get_exercise (self->runner)->follows_proof;
  guint ply = is_resumed && limit == G_MAXUINT ? igi_game_get_n_moves (game) : 0;

  g_clear_handle_id (&self->put_back_id, g_source_remove);
  if (g_set_object (&self->game, game))
    set_up_board (self, ply);
  else if (igi_board_view_get_ply (self->board) > igi_game_get_n_moves (game))
    /* The coach has held a move back. */
    igi_board_view_show_game (self->board, game, igi_game_get_n_moves (game));

  if (!has_caught_up (self))
    show_choice (self);
  igi_board_view_omit_turn (self->board, igi_runner_get_verdict (self->runner) != IGI_VERDICT_OPEN);
  igi_board_view_limit_drops (self->board, limit);
  igi_board_view_catch_up (self->board, game);
  refresh (self);
}

static void
number_clicked_cb (IgiExerciseView *self, GtkWidget *button)
{
  if (!has_caught_up (self))
    return;
  put_seeds_back (self);
  if (!igi_runner_awaits_answer (self->runner))
    return;
  self->chosen_number = button;
  igi_runner_choose_number (self->runner,
                            GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "number")));
}

static void
offer_numbers (IgiExerciseView *self)
{
  guint n_numbers;
  const int *numbers = igi_runner_get_numbers (self->runner, &n_numbers);

  while (gtk_widget_get_first_child (self->numbers) != NULL)
    gtk_box_remove (GTK_BOX (self->numbers), gtk_widget_get_first_child (self->numbers));

  for (guint i = 0; i < n_numbers; i++)
    {
      g_autofree char *label = g_strdup_printf ("%d", numbers[i]);
      GtkWidget *button = gtk_button_new_with_label (label);

      g_object_set_data (G_OBJECT (button), "number", GINT_TO_POINTER (numbers[i]));
      g_signal_connect_swapped (button, "clicked", G_CALLBACK (number_clicked_cb), self);
      gtk_box_append (GTK_BOX (self->numbers), button);
    }
}

void
igi_exercise_view_set_runner (IgiExerciseView *self, IgiRunner *runner, gboolean can_go_back)
{
  g_autofree char *question = NULL;
  g_autofree char *remark = NULL;
  const IgiExercise *exercise;
  gboolean is_first;

  g_return_if_fail (IGI_IS_EXERCISE_VIEW (self));

  if (!g_set_object (&self->runner, runner))
    return;
  g_signal_group_set_target (self->runner_signals, runner);
  exercise = igi_runner_get_exercise (runner);
  is_first = self->game == NULL;

  self->can_go_back = can_go_back;
  self->action = igi_runner_get_action (runner);
  self->verdicts = igi_runner_count_verdicts (runner);
  self->demonstrates = FALSE;
  self->chosen_number = NULL;
  self->shows_reply = FALSE;

  /* With the remark in place already, the words are spoken only by presenting them. */
  question = igi_runner_word_question (runner);
  remark = igi_runner_word_remark (runner);
  gtk_label_set_text (self->question, question);
  igi_remark_show (self->remark, remark, igi_runner_get_tone (runner));

  igi_board_view_allow_previews (self->board, exercise->previews);
  igi_board_view_hide_counts (self->board, exercise->hides_counts);
  igi_board_view_hide_coordinates (self->board, exercise->nameless);
  igi_board_view_insist_on_sowing (self->board, exercise->input == IGI_INPUT_WATCH);
  /* In a sowing by hand, the remark tells of a capture. */
  igi_board_view_explain_captures (self->board, exercise->input != IGI_INPUT_SOW);
  stop_hand (self);
  offer_numbers (self);
  follow_runner (self);
  if (is_first)
    return;
  igi_repeat_guard_arm (GTK_WIDGET (self));
  igi_exercise_view_present (self);
}

void
igi_exercise_view_present (IgiExerciseView *self)
{
  g_return_if_fail (IGI_IS_EXERCISE_VIEW (self));

  move_focus (self);
  speak (self);
}

void
igi_exercise_view_set_up (IgiExerciseView *self,
                          GSettings *settings,
                          IgiSounds *sounds,
                          gboolean guided)
{
  g_return_if_fail (IGI_IS_EXERCISE_VIEW (self));

  self->sounds = g_object_ref (sounds);
  self->guided = guided;
  igi_board_view_set_up (self->board, settings, sounds);
  igi_board_view_make_compact (self->board, self->bar);
}

/* The learner's answers */

static void
move_entered_cb (IgiExerciseView *self, const IgiMove *entered)
{
  /* The board drops its own copy if the coach holds the move back. */
  IgiMove move = *entered;

  igi_runner_propose (self->runner, &move);
  if (igi_runner_get_warning (self->runner) != NULL)
    igi_board_view_say (self->board, _ ("You can choose another pit."));
}

static void
say_what_to_do (IgiExerciseView *self)
{
  g_autofree char *instruction = NULL;

  if (get_main_label (self) != NULL)
    {
      /* Translators: %s is the label of a button. */
      instruction = g_strdup_printf (_ ("Choose the button “%s”."), get_main_label (self));
      igi_board_view_say (self->board, instruction);
    }
  else
    igi_board_view_say (self->board, get_input (self) == IGI_INPUT_NUMBER
                                         ? _ ("Choose one of the numbers.")
                                         : _ ("It is not your turn."));
  point (self);
}

static void
pit_picked_cb (IgiExerciseView *self, guint pit)
{
  if (!has_caught_up (self))
    igi_board_view_say (self->board, _ ("Wait until the seeds are sown."));
  else if (igi_runner_awaits_pit (self->runner))
    igi_runner_choose_pit (self->runner, pit);
  else if (awaits_retry (self))
    igi_runner_retry_with (self->runner, pit);
  else if (self->shows_reply)
    put_seeds_back (self);
  else
    say_what_to_do (self);
}

static void
check_marks (IgiExerciseView *self)
{
  put_seeds_back (self);
  if (igi_runner_get_chosen (self->runner) != 0)
    {
      igi_runner_confirm (self->runner);
      return;
    }
  igi_board_view_say (self->board, _ ("First choose the pits to mark."));
  point (self);
}

static void
main_button_cb (IgiExerciseView *self)
{
  if (self->action != igi_runner_get_action (self->runner))
    return;
  if (self->action == IGI_RUNNER_ACTION_CONTINUE)
    g_signal_emit_by_name (self, "done");
  else if (self->action == IGI_RUNNER_ACTION_RETRY)
    igi_runner_retry (self->runner);
  else if (self->action == IGI_RUNNER_ACTION_CHECK)
    check_marks (self);
  else if (self->action == IGI_RUNNER_ACTION_SHOW)
    igi_runner_confirm (self->runner);
}

static void
leave_cb (IgiExerciseView *self)
{
  if (igi_runner_has_played_game (self->runner))
    g_signal_emit_by_name (self, "done");
}

static void
back_cb (IgiExerciseView *self)
{
  g_signal_emit_by_name (self, "back");
}

static void
review_cb (IgiExerciseView *self)
{
  g_signal_emit_by_name (self, "review-wanted", self->game);
}

static void
show_reply_cb (IgiExerciseView *self)
{
  const IgiWarning *warning = igi_runner_get_warning (self->runner);

  if (warning == NULL || !has_caught_up (self))
    return;
  put_seeds_back (self);
  self->shows_reply = TRUE;
  igi_board_view_queue_move (self->board, &warning->move);
  igi_board_view_queue_move (self->board, &warning->reply);
  refresh (self);
}

static void
play_anyway_cb (IgiExerciseView *self)
{
  const IgiWarning *warning = igi_runner_get_warning (self->runner);

  if (warning == NULL || !has_caught_up (self))
    return;
  put_seeds_back (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  igi_runner_play (self->runner, &warning->move);
}

static void
ask_hint (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiExerciseView *self = IGI_EXERCISE_VIEW (widget);
  gboolean had_focus = gtk_widget_has_focus (self->hint_button);
  IgiAnswer answer;

  if (igi_board_view_is_drafting (self->board))
    igi_board_view_drop_draft (self->board);
  put_seeds_back (self);
  igi_runner_ask_hint (self->runner);
  /* The signs of a whole path mean nothing yet to a learner in part one. */
  if (!igi_runner_get_exercise (self->runner)->nameless && get_input (self) == IGI_INPUT_MOVE &&
      igi_runner_shows_answer (self->runner) && igi_runner_find_answer (self->runner, &answer))
    igi_board_view_suggest (self->board, &answer.move);
  if (had_focus && !gtk_widget_is_sensitive (self->hint_button))
    move_focus (self);
}

static void
undo (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiExerciseView *self = IGI_EXERCISE_VIEW (widget);

  igi_repeat_guard_arm (widget);
  igi_runner_undo (self->runner);
  move_focus (self);
}

static void
igi_exercise_view_dispose (GObject *object)
{
  IgiExerciseView *self = IGI_EXERCISE_VIEW (object);

  g_clear_handle_id (&self->put_back_id, g_source_remove);
  g_clear_handle_id (&self->hand_id, g_source_remove);
  g_clear_object (&self->runner_signals);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_EXERCISE_VIEW);
  g_clear_object (&self->runner);
  g_clear_object (&self->game);
  g_clear_object (&self->sounds);

  G_OBJECT_CLASS (igi_exercise_view_parent_class)->dispose (object);
}

static void
igi_exercise_view_class_init (IgiExerciseViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_exercise_view_dispose;

  g_signal_new ("done", IGI_TYPE_EXERCISE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("back", IGI_TYPE_EXERCISE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
  g_signal_new ("review-wanted", IGI_TYPE_EXERCISE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_GAME);

  g_type_ensure (IGI_TYPE_BOARD_VIEW);
  g_type_ensure (IGI_TYPE_CELEBRATION);
  g_type_ensure (IGI_TYPE_POINTING_HAND);
  g_type_ensure (IGI_TYPE_REMARK);
  gtk_widget_class_set_css_name (widget_class, "exercise");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/widgets/igi-exercise-view.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, remark);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, question);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, board);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, hand);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, celebration);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, bar);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, back_button);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, undo_button);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, replay_button);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, hint_button);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, numbers);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, warning_buttons);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, review_button);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, leave_button);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, main_button);
  gtk_widget_class_bind_template_callback (widget_class, move_entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, pit_picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, main_button_cb);
  gtk_widget_class_bind_template_callback (widget_class, leave_cb);
  gtk_widget_class_bind_template_callback (widget_class, back_cb);
  gtk_widget_class_bind_template_callback (widget_class, review_cb);
  gtk_widget_class_bind_template_callback (widget_class, show_reply_cb);
  gtk_widget_class_bind_template_callback (widget_class, play_anyway_cb);
  gtk_widget_class_bind_template_callback (widget_class, pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, refresh);

  gtk_widget_class_install_action (widget_class, "exercise.hint", NULL, ask_hint);
  gtk_widget_class_install_action (widget_class, "exercise.undo", NULL, undo);
}

static void
igi_exercise_view_init (IgiExerciseView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  igi_click_guard_add (GTK_WIDGET (self));

  /* On entering a page, Orca reads out every label that has no relation. These are announced. */
  igi_remark_set_next (self->remark, GTK_WIDGET (self->question));
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self->question), GTK_ACCESSIBLE_RELATION_FLOW_TO,
                                  self->board, NULL, -1);

  self->runner_signals = g_signal_group_new (IGI_TYPE_RUNNER);
  g_signal_group_connect_swapped (self->runner_signals, "notify::words", G_CALLBACK (follow_runner),
                                  self);
}
