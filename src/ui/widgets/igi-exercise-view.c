/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-exercise-view.h"

#include <glib/gi18n.h>

#include "ui/board/igi-board-view.h"
#include "ui/board/igi-words.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-click-guard.h"
#include "ui/widgets/igi-players.h"

struct _IgiExerciseView
{
  AdwBin parent_instance;

  GtkWidget *card;
  GtkImage *verdict_icon;
  GtkLabel *words;
  IgiBoardView *board;
  GtkWidget *bar;
  GtkWidget *replay_button;
  GtkWidget *hint_button;
  GtkWidget *numbers;
  GtkButton *main_button;

  IgiSounds *sounds;
  IgiRunner *runner;
  GSignalGroup *runner_signals;
  IgiGame *game;          /* the one on the board */
  IgiRunnerAction action; /* the one on the main button, which lags while seeds fall */

  guint32 press_time;   /* of the last click, tap, Enter or Space */
  gboolean press_acted; /* the exercise or its verdict has changed since then */
};

G_DEFINE_FINAL_TYPE (IgiExerciseView, igi_exercise_view, ADW_TYPE_BIN)

static IgiInput
get_input (IgiExerciseView *self)
{
  return igi_runner_get_exercise (self->runner)->input;
}

/* NULL when there is no main button. */
static const char *
get_main_label (IgiExerciseView *self)
{
  static const char *const labels[] = {
    [IGI_RUNNER_ACTION_SHOW] = N_ ("Show Me"),
    [IGI_RUNNER_ACTION_CHECK] = N_ ("Check"),
    [IGI_RUNNER_ACTION_RETRY] = N_ ("Try Again"),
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
speak_words (IgiExerciseView *self)
{
  IgiPitSet highlighted = igi_runner_get_highlighted (self->runner);
  IgiRules rules = igi_game_get_position (self->game).rules;
  g_autofree char *pits = highlighted != 0 ? igi_words_highlighted (rules, highlighted) : NULL;
  g_autofree char *speech = g_strjoin (" ", gtk_label_get_text (self->words), pits, NULL);

  igi_announce (GTK_WIDGET (self), speech);
}

/* GTK does not tell a screen reader that a button's label has changed, and Orca would then say the
 * old one as well. */
static void
relabel (GtkButton *button, const char *label)
{
  gtk_button_set_label (button, label);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

static void
show_verdict (IgiExerciseView *self, IgiVerdict verdict)
{
  static const struct
  {
    const char *style;
    const char *icon;
  } looks[] = {
    [IGI_VERDICT_OPEN] = { "open", NULL },
    [IGI_VERDICT_WRONG] = { "wrong", "dialog-warning-symbolic" },
    [IGI_VERDICT_RIGHT] = { "right", "object-select-symbolic" },
  };
  gboolean open = verdict == IGI_VERDICT_OPEN;

  self->action = igi_runner_get_action (self->runner);
  gtk_widget_set_css_classes (self->card, (const char *[]){ "words", looks[verdict].style, NULL });
  gtk_image_set_from_icon_name (self->verdict_icon, looks[verdict].icon);
  gtk_widget_set_visible (GTK_WIDGET (self->verdict_icon), !open);

  gtk_widget_set_visible (GTK_WIDGET (self->main_button), get_main_label (self) != NULL);
  if (get_main_label (self) != NULL)
    relabel (self->main_button, get_main_label (self));
  gtk_widget_set_visible (self->numbers, open && get_input (self) == IGI_INPUT_NUMBER);
  gtk_widget_set_visible (self->hint_button, open && get_input (self) != IGI_INPUT_WATCH);
  gtk_widget_set_visible (self->replay_button, igi_board_view_get_ply (self->board) > 0 &&
                                                   (!open || get_input (self) == IGI_INPUT_MOVE));
}

/* The runner is ahead of the board: nothing of it is shown until the seeds have caught up. */
static void
refresh (IgiExerciseView *self)
{
  gboolean by_hand = igi_runner_get_drop_limit (self->runner) != G_MAXUINT;
  gboolean caught_up = by_hand || igi_board_view_get_n_pending (self->board) == 0;
  gboolean awaits = caught_up && igi_runner_awaits_answer (self->runner);
  IgiVerdict verdict = igi_runner_get_verdict (self->runner);
  gboolean is_news = igi_runner_get_action (self->runner) != self->action;
  g_autofree char *words = NULL;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "exercise.hint",
                                 awaits && igi_runner_has_hint (self->runner));
  igi_board_view_set_picking (self->board, !awaits || get_input (self) != IGI_INPUT_MOVE);
  if (!caught_up || (!awaits && verdict == IGI_VERDICT_OPEN))
    return;

  words = igi_runner_word (self->runner);
  igi_board_view_highlight (self->board, igi_runner_get_highlighted (self->runner),
                            igi_runner_get_chosen (self->runner));
  show_verdict (self, verdict);
  if (is_news || !g_str_equal (words, gtk_label_get_text (self->words)))
    {
      gtk_label_set_text (self->words, words);
      speak_words (self);
    }

  self->press_acted |= is_news;
  if (is_news)
    move_focus (self);
  if (is_news && verdict != IGI_VERDICT_OPEN && gtk_widget_get_mapped (GTK_WIDGET (self)))
    igi_sounds_play (self->sounds,
                     verdict == IGI_VERDICT_RIGHT ? IGI_SOUND_WIN : IGI_SOUND_REFUSAL);
}

/* A view that is built in mid-exercise shows the moves so far at once. */
static void
set_up_board (IgiExerciseView *self, gboolean skip_moves)
{
  IgiSide side = igi_runner_get_side (self->runner);
  IgiSide other = igi_side_other (side);

  igi_board_view_set_near_side (self->board, side);
  igi_board_view_set_name (self->board, side, NULL);
  igi_board_view_set_name (self->board, other,
                           igi_game_get_level (self->game, other) > 0
                               ? igi_players_get_name (self->game, other)
                               : _ ("Other player"));
  igi_board_view_show_game (self->board, self->game,
                            skip_moves ? igi_game_get_n_moves (self->game) : 0);
}

static void
follow_runner (IgiExerciseView *self)
{
  gboolean was_empty = self->game == NULL;
  guint limit = igi_runner_get_drop_limit (self->runner);

  if (g_set_object (&self->game, igi_runner_get_game (self->runner)))
    set_up_board (self, was_empty && limit == G_MAXUINT);

  igi_board_view_limit_drops (self->board, limit);
  while (igi_board_view_get_ply (self->board) < igi_game_get_n_moves (self->game))
    igi_board_view_queue_next (self->board, self->game);
  refresh (self);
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

      gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", numbers[i]);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "exercise.number");
      gtk_box_append (GTK_BOX (self->numbers), button);
    }
}

void
igi_exercise_view_set_runner (IgiExerciseView *self, IgiRunner *runner)
{
  g_return_if_fail (IGI_IS_EXERCISE_VIEW (self));

  if (!g_set_object (&self->runner, runner))
    return;
  g_signal_group_set_target (self->runner_signals, runner);

  /* The first exercise takes the focus only when it is presented. */
  if (self->game == NULL && igi_runner_get_verdict (runner) == IGI_VERDICT_OPEN)
    self->action = igi_runner_get_action (runner);

  igi_board_view_allow_previews (self->board, igi_runner_get_exercise (runner)->previews);
  igi_board_view_insist_on_sowing (self->board, get_input (self) == IGI_INPUT_WATCH);
  offer_numbers (self);
  follow_runner (self);
}

void
igi_exercise_view_present (IgiExerciseView *self)
{
  g_return_if_fail (IGI_IS_EXERCISE_VIEW (self));

  move_focus (self);
  speak_words (self);
}

void
igi_exercise_view_set_up (IgiExerciseView *self, GSettings *settings, IgiSounds *sounds)
{
  g_return_if_fail (IGI_IS_EXERCISE_VIEW (self));

  self->sounds = g_object_ref (sounds);
  igi_board_view_set_up (self->board, settings, sounds);
  igi_board_view_make_compact (self->board, self->bar);
}

static void
move_entered_cb (IgiExerciseView *self, const IgiMove *move)
{
  igi_board_view_highlight (self->board, 0, 0);
  igi_runner_play (self->runner, move);
}

static void
pit_picked_cb (IgiExerciseView *self, guint pit)
{
  g_autofree char *instruction = NULL;

  if (igi_runner_awaits_pit (self->runner))
    igi_runner_choose_pit (self->runner, pit);
  else if (igi_board_view_get_n_pending (self->board) > 0)
    igi_board_view_say (self->board, _ ("Wait until the seeds are sown."));
  else if (get_main_label (self) != NULL)
    {
      /* Translators: %s is the label of a button. */
      instruction = g_strdup_printf (_ ("Choose the button “%s”."), get_main_label (self));
      igi_board_view_say (self->board, instruction);
    }
  else
    igi_board_view_say (self->board, get_input (self) == IGI_INPUT_NUMBER
                                         ? _ ("Choose one of the numbers.")
                                         : _ ("It is not your turn."));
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
  else if (self->action != IGI_RUNNER_ACTION_NONE)
    igi_runner_confirm (self->runner);
}

/* Stops the second half of a doubled press when the first has changed what is on show. It would
 * answer an exercise that has not been read, or dismiss a verdict. */
static gboolean
event_cb (IgiExerciseView *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  guint key = type == GDK_KEY_PRESS ? gdk_key_event_get_keyval (event) : 0;
  guint32 time = gdk_event_get_time (event);
  int double_click_ms;

  if (type != GDK_BUTTON_PRESS && type != GDK_TOUCH_BEGIN && key != GDK_KEY_Return &&
      key != GDK_KEY_KP_Enter && key != GDK_KEY_space)
    return GDK_EVENT_PROPAGATE;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time",
                &double_click_ms, NULL);
  if (self->press_acted && time - self->press_time < (guint32) double_click_ms)
    return GDK_EVENT_STOP;
  self->press_time = time;
  self->press_acted = FALSE;
  return GDK_EVENT_PROPAGATE;
}

static void
choose_number (GtkWidget *widget, const char *action_name, GVariant *number)
{
  IgiRunner *runner = IGI_EXERCISE_VIEW (widget)->runner;

  if (igi_runner_awaits_answer (runner) &&
      get_input (IGI_EXERCISE_VIEW (widget)) == IGI_INPUT_NUMBER)
    igi_runner_choose_number (runner, g_variant_get_int32 (number));
}

static void
ask_hint (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiExerciseView *self = IGI_EXERCISE_VIEW (widget);
  gboolean had_focus = gtk_widget_has_focus (self->hint_button);

  igi_runner_ask_hint (self->runner);
  if (had_focus && !gtk_widget_is_sensitive (self->hint_button))
    move_focus (self);
}

static void
igi_exercise_view_dispose (GObject *object)
{
  IgiExerciseView *self = IGI_EXERCISE_VIEW (object);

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

  g_type_ensure (IGI_TYPE_BOARD_VIEW);
  gtk_widget_class_set_css_name (widget_class, "exercise");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/widgets/igi-exercise-view.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, card);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, verdict_icon);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, words);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, board);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, bar);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, replay_button);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, hint_button);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, numbers);
  gtk_widget_class_bind_template_child (widget_class, IgiExerciseView, main_button);
  gtk_widget_class_bind_template_callback (widget_class, move_entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, pit_picked_cb);
  gtk_widget_class_bind_template_callback (widget_class, main_button_cb);
  gtk_widget_class_bind_template_callback (widget_class, event_cb);
  gtk_widget_class_bind_template_callback (widget_class, refresh);

  gtk_widget_class_install_action (widget_class, "exercise.number", "i", choose_number);
  gtk_widget_class_install_action (widget_class, "exercise.hint", NULL, ask_hint);
}

static void
igi_exercise_view_init (IgiExerciseView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  igi_click_guard_add (GTK_WIDGET (self));

  self->runner_signals = g_signal_group_new (IGI_TYPE_RUNNER);
  g_signal_group_connect_swapped (self->runner_signals, "notify::words", G_CALLBACK (follow_runner),
                                  self);
}
