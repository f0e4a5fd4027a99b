/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/board/igi-move-bar.h"

#include <glib/gi18n.h>

#include "coach/igi-move-words.h"
#include "game/igi-draft.h"
#include "ui/widgets/igi-widget-utils.h"

static const char *const questions[] = {
  [IGI_CHOICE_REVERSE] = N_ ("Reverse and eat, or sow on?"),
  [IGI_CHOICE_PASS] = N_ ("Eat these seeds, or pass?"),
  [IGI_CHOICE_CLOCKWISE] = N_ ("Which way will the seeds go in this game?"),
};

struct _IgiMoveBar
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkWidget *controls;
  GtkWidget *pause_button;
  GtkWidget *seed_button;
  GtkWidget *lap_button;
  GtkWidget *skip_button;
  GtkWidget *replay_button;
  GtkWidget *answers;
  GtkWidget *answer_buttons[2]; /* the plain course, and the departure */
  GtkWidget *page_bar;
  gboolean keeps_page_bar;

  IgiPlayback *playback;
  IgiChoice asked; /* its lap is 0 while there is no question */
};

G_DEFINE_FINAL_TYPE (IgiMoveBar, igi_move_bar, ADW_TYPE_BIN)

/* @name is the longer form of @label, for a tooltip and a screen reader. */
static void
label_control (GtkWidget *button, const char *icon, const char *label, const char *name)
{
  GtkWidget *image = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (button)));

  gtk_image_set_from_icon_name (GTK_IMAGE (image), icon);
  gtk_widget_set_visible (image, icon != NULL);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_next_sibling (image)), label);
  gtk_widget_set_tooltip_text (button, g_str_equal (label, name) ? NULL : name);
  igi_widget_set_accessible_name (button, name);
}

static void
paused_changed_cb (IgiMoveBar *self)
{
  gboolean paused = igi_playback_get_paused (self->playback);
  const char *label = paused ? _ ("Resume") : _ ("Pause");

  label_control (self->pause_button,
                 paused ? "media-playback-start-symbolic" : "media-playback-pause-symbolic", label,
                 label);
  gtk_widget_remove_css_class (self->pause_button, paused ? "flat" : "suggested-action");
  gtk_widget_add_css_class (self->pause_button, paused ? "suggested-action" : "flat");
}

static void
show_controls (IgiMoveBar *self)
{
  gboolean sowing = igi_playback_get_state (self->playback) != IGI_PLAYBACK_IDLE;
  gboolean paused = igi_playback_get_paused (self->playback);

  gtk_widget_set_visible (self->pause_button, sowing || paused);
  gtk_widget_set_visible (self->seed_button, sowing && paused);
  gtk_widget_set_visible (self->lap_button, sowing && paused);
  gtk_widget_set_visible (self->skip_button, sowing && !paused);
  gtk_widget_set_visible (self->replay_button, !sowing && igi_playback_can_replay (self->playback));
}

IgiMoveBar *
igi_move_bar_new (IgiPlayback *playback)
{
  IgiMoveBar *self = g_object_new (IGI_TYPE_MOVE_BAR, NULL);

  self->playback = g_object_ref (playback);
  igi_listen (self, playback, "notify::paused", G_CALLBACK (paused_changed_cb));
  show_controls (self);
  return self;
}

void
igi_move_bar_set_page_bar (IgiMoveBar *self, GtkWidget *page_bar, gboolean always)
{
  g_return_if_fail (self->page_bar == NULL);

  self->page_bar = page_bar;
  self->keeps_page_bar = always;
  gtk_stack_add_child (self->stack, page_bar);
}

static void
label_answer (GtkWidget *button, const IgiTurn *turn, gboolean departs, gboolean shows_captures)
{
  const char *label = igi_word_choice_button (turn->offer, departs);
  int captured = igi_draft_count_captured (turn, departs);
  g_autofree char *text = NULL;
  g_autofree char *description = NULL;

  if (shows_captures)
    {
      text = g_strdup_printf ("%s  +%d", label, captured);
      description = g_strdup_printf (
          ngettext ("This way eats %d seed in all.", "This way eats %d seeds in all.", captured),
          captured);
    }
  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                      text != NULL ? text : label);
  gtk_widget_set_tooltip_text (button, description);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description != NULL ? description : "", -1);
  gtk_widget_remove_css_class (button, "suggested-action");
}

static void
ask (IgiMoveBar *self, const IgiTurn *turn, gboolean shows_captures)
{
  GtkWidget *default_button = self->answer_buttons[igi_draft_get_default_answer (turn->offer)];

  self->asked = (IgiChoice){ turn->lap, turn->offer };
  for (int departs = FALSE; departs <= TRUE; departs++)
    label_answer (self->answer_buttons[departs], turn, departs, shows_captures);
  if (turn->offer != IGI_CHOICE_CLOCKWISE)
    gtk_widget_add_css_class (default_button, "suggested-action");
  gtk_stack_set_visible_child (self->stack, self->answers);
  gtk_widget_grab_focus (default_button);
}

const char *
igi_move_bar_update (IgiMoveBar *self, const IgiTurn *question, gboolean shows_captures)
{
  gboolean still = self->keeps_page_bar ||
                   igi_playback_get_state (self->playback) == IGI_PLAYBACK_IDLE ||
                   igi_playback_get_drop_limit (self->playback) != G_MAXUINT;

  show_controls (self);
  if (question == NULL)
    {
      self->asked.lap = 0;
      gtk_stack_set_visible_child (self->stack, still && self->page_bar != NULL ? self->page_bar
                                                                                : self->controls);
    }
  else if (question->lap != self->asked.lap || question->offer != self->asked.kind)
    {
      ask (self, question, shows_captures);
      return _ (questions[question->offer]);
    }
  return NULL;
}

gboolean
igi_move_bar_has_hidden_focus (IgiMoveBar *self)
{
  GtkWidget *focus = gtk_widget_get_focus_child (self->controls);

  return focus != NULL && !gtk_widget_get_visible (focus);
}

static void
igi_move_bar_finalize (GObject *object)
{
  g_object_unref (IGI_MOVE_BAR (object)->playback);

  G_OBJECT_CLASS (igi_move_bar_parent_class)->finalize (object);
}

static void
igi_move_bar_class_init (IgiMoveBarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_move_bar_finalize;
}

static GtkWidget *
add_control (
    IgiMoveBar *self, const char *action, const char *icon, const char *label, const char *name)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "action-name", action, "focus-on-click", FALSE,
                                    "child", content, NULL);

  gtk_box_append (GTK_BOX (content), g_object_new (GTK_TYPE_IMAGE, "accessible-role",
                                                   GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  label_control (button, icon, label, name);
  gtk_widget_add_css_class (button, "flat");
  gtk_box_append (GTK_BOX (self->controls), button);
  return button;
}

static void
igi_move_bar_init (IgiMoveBar *self)
{
  self->controls =
      g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_TOOLBAR, "halign",
                    GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "spacing", 2, NULL);
  igi_widget_set_accessible_name (self->controls, _ ("Sowing"));
  gtk_widget_add_css_class (self->controls, "sowing-controls");
  self->pause_button =
      add_control (self, "board.pause", "media-playback-pause-symbolic", _ ("Pause"), _ ("Pause"));
  self->seed_button =
      add_control (self, "board.step-seed", NULL, _ ("One Seed"), _ ("Sow One Seed"));
  self->lap_button = add_control (self, "board.step-lap", NULL, _ ("One Lap"), _ ("Sow One Lap"));
  self->skip_button = add_control (self, "board.skip", "media-skip-forward-symbolic",
                                   _ ("To the End"), _ ("Skip to the End of the Move"));
  self->replay_button = add_control (self, "board.replay", "view-refresh-symbolic",
                                     _ ("Replay the Move"), _ ("Replay the Move"));

  self->answers = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, "homogeneous", TRUE,
                                "spacing", 12, NULL);
  for (int departs = FALSE; departs <= TRUE; departs++)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "justify", GTK_JUSTIFY_CENTER, "wrap", TRUE, NULL);

      self->answer_buttons[departs] =
          g_object_new (GTK_TYPE_BUTTON, "child", label, "action-target",
                        g_variant_new_boolean (departs), "action-name", "board.choose", NULL);
      gtk_box_append (GTK_BOX (self->answers), self->answer_buttons[departs]);
    }

  self->stack = GTK_STACK (gtk_stack_new ());
  gtk_stack_add_child (self->stack, self->controls);
  gtk_stack_add_child (self->stack, self->answers);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}
