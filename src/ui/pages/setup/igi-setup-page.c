/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/setup/igi-setup-page.h"

#include <glib/gi18n.h>

#include "game/igi-match-score.h"
#include "ui/pages/setup/igi-kuvuna-entry.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-arranger.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-reveal-view.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiSetupPage
{
  AdwNavigationPage parent_instance;

  AdwWindowTitle *window_title;
  GtkLabel *task;
  GtkWidget *arranging;
  IgiArranger *arranger;
  /* Filled anew for each stage, so that nothing of a hidden half stays behind. */
  AdwBin *board_slot;
  AdwStatusPage *passing;
  GtkWidget *passed_button;

  IgiSetup *setup;
  GSettings *settings;
  IgiSounds *sounds;
};

G_DEFINE_FINAL_TYPE (IgiSetupPage, igi_setup_page, ADW_TYPE_NAVIGATION_PAGE)

static char *
word_task (const char *name, int seeds)
{
  if (name == NULL)
    return g_strdup_printf (ngettext ("You have %d seed.", "You have %d seeds.", seeds), seeds);
  return g_strdup_printf (ngettext ("%s has %d seed.", "%s has %d seeds.", seeds), name, seeds);
}

static const char *
get_name (IgiSetupPage *self, IgiSide side)
{
  return igi_players_get_name (igi_setup_get_game (self->setup), side);
}

static void
show_score (IgiSetupPage *self)
{
  IgiGame *game = igi_setup_get_game (self->setup);
  IgiMatchScore score = igi_game_get_score_before (game);
  IgiSide home = igi_game_get_home_side (game);
  IgiSide away = igi_side_other (home);
  g_autofree char *text = NULL;

  if (score.target <= 1 && score.wins[home] + score.wins[away] == 0)
    return;
  text = g_strdup_printf ("%s %u – %u %s",
                          get_name (self, home) != NULL ? get_name (self, home) : _ ("You"),
                          score.wins[home], score.wins[away],
                          get_name (self, away) != NULL ? get_name (self, away) : _ ("You"));
  adw_window_title_set_subtitle (self->window_title, text);
}

static void
show_arranging (IgiSetupPage *self)
{
  IgiSide side = igi_setup_get_side (self->setup);
  g_autofree char *task =
      word_task (get_name (self, side), igi_setup_get_total (self->setup, side));

  gtk_label_set_text (self->task, task);
  igi_arranger_set_arrangement (self->arranger, igi_setup_get_arrangement (self->setup), side);
}

static void
show_passing (IgiSetupPage *self, gboolean arranges)
{
  /* Translators: a player's name. */
  g_autofree char *title = g_strdup_printf (_ ("Pass the Screen to %s"),
                                            get_name (self, igi_setup_get_side (self->setup)));

  adw_status_page_set_title (self->passing, title);
  adw_status_page_set_description (
      self->passing, arranges ? _ ("No peeking: each player arranges their seeds in secret.")
                              : _ ("No peeking: each player sows two moves in secret."));
  gtk_button_set_label (GTK_BUTTON (self->passed_button),
                        arranges ? _ ("Arrange My Seeds") : _ ("Sow My Moves"));
}

static GtkWidget *
make_board (IgiSetupPage *self, IgiSetupStage stage)
{
  IgiOpening opening = igi_setup_get_opening (self->setup);
  GtkWidget *view;

  if (stage == IGI_SETUP_SOWING || stage == IGI_SETUP_WAITING)
    return igi_kuvuna_entry_new (self->setup, self->settings, self->sounds);
  if (stage != IGI_SETUP_REVEALING)
    return NULL;

  view = igi_reveal_view_new (igi_setup_get_game (self->setup), &opening, self->settings,
                              self->sounds);
  igi_listen (self->setup, view, "finished", G_CALLBACK (igi_setup_finish));
  return view;
}

static void
refresh (IgiSetupPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  IgiSetupStage stage = igi_setup_get_stage (self->setup);
  IgiTerms terms = igi_game_get_terms (igi_setup_get_game (self->setup));
  gboolean arranging = stage == IGI_SETUP_ARRANGING;
  gboolean passing = stage == IGI_SETUP_PASSING;

  adw_navigation_page_set_title (ADW_NAVIGATION_PAGE (self),
                                 !terms.kuvuna || arranging || (passing && terms.arranges)
                                     ? _ ("Arrange Your Seeds")
                                     : _ ("Kuvuna"));
  show_arranging (self);
  if (passing)
    show_passing (self, terms.arranges);
  adw_bin_set_child (self->board_slot, make_board (self, stage));

  gtk_widget_set_visible (self->arranging, arranging);
  gtk_widget_set_sensitive (self->arranging, arranging);
  gtk_widget_set_visible (GTK_WIDGET (self->passing), passing);
  gtk_widget_set_visible (GTK_WIDGET (self->board_slot), !arranging && !passing);
  gtk_widget_action_set_enabled (widget, "setup.pattern", arranging);
  gtk_widget_action_set_enabled (widget, "setup.clear", arranging);
  gtk_widget_action_set_enabled (widget, "setup.ready", arranging || stage == IGI_SETUP_SOWING);
}

static void
focus_and_announce (IgiSetupPage *self)
{
  GtkWidget *board = adw_bin_get_child (self->board_slot);
  gboolean passing = igi_setup_get_stage (self->setup) == IGI_SETUP_PASSING;

  /* Those views speak for themselves. */
  if (board != NULL)
    {
      gtk_widget_grab_focus (board);
      return;
    }
  gtk_widget_grab_focus (passing ? self->passed_button : GTK_WIDGET (self->arranger));
  igi_announce (GTK_WIDGET (self), passing ? adw_status_page_get_title (self->passing)
                                           : gtk_label_get_text (self->task));
}

static void
stage_changed_cb (IgiSetupPage *self)
{
  igi_repeat_guard_arm (GTK_WIDGET (self));

  if (igi_setup_get_stage (self->setup) == IGI_SETUP_DONE)
    {
      g_signal_emit_by_name (self, "game-chosen", igi_setup_get_game (self->setup));
      return;
    }
  refresh (self);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    focus_and_announce (self);
}

static void
passed_cb (IgiSetupPage *self)
{
  igi_setup_take_screen (self->setup);
}

static AdwAlertDialog *
show_alert (IgiSetupPage *self, const char *heading, const char *body)
{
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, body));

  adw_alert_dialog_add_response (dialog, "close",
                                 igi_setup_get_stage (self->setup) == IGI_SETUP_ARRANGING
                                     ? _ ("_Keep Arranging")
                                     : _ ("_Go Back"));
  adw_alert_dialog_set_default_response (dialog, "close");
  adw_dialog_present (ADW_DIALOG (dialog), GTK_WIDGET (self));
  return dialog;
}

static void
refuse_full_hand (IgiSetupPage *self)
{
  int hand = igi_arrangement_get_hand (igi_setup_get_arrangement (self->setup));
  g_autofree char *body = g_strdup_printf (ngettext ("You still have %d seed in your hand.",
                                                     "You still have %d seeds in your hand.", hand),
                                           hand);

  show_alert (self, _ ("Put Down All Your Seeds"), body);
}

static void
warn (IgiSetupPage *self, const char *heading, const char *body)
{
  AdwAlertDialog *dialog = show_alert (self, heading, body);

  adw_alert_dialog_add_response (dialog, "play", _ ("_Play Anyway"));
  igi_listen (self->setup, dialog, "response::play", G_CALLBACK (igi_setup_confirm));
}

static void
ready (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiSetupPage *self = IGI_SETUP_PAGE (widget);

  switch (igi_setup_check (self->setup))
    {
    case IGI_SETUP_PROBLEM_NONE:
      igi_setup_confirm (self->setup);
      break;
    case IGI_SETUP_PROBLEM_SEEDS_IN_HAND:
      refuse_full_hand (self);
      break;
    case IGI_SETUP_PROBLEM_CANNOT_MOVE:
      show_alert (self, _ ("You Would Have No Move"),
                  _ ("At least one pit needs two or more seeds."));
      break;
    case IGI_SETUP_PROBLEM_MOVES_LEFT:
      focus_and_announce (self);
      break;
    case IGI_SETUP_PROBLEM_STRANDED:
      warn (self, _ ("You Would Have No Move"), _ ("At least one pit needs two or more seeds."));
      break;
    case IGI_SETUP_PROBLEM_ONE_COLUMN:
      warn (self, _ ("You Could Lose to the First Move"),
            _ ("Seeds cannot be eaten while the other pit of their column is empty."));
      break;
    }
}

static void
use_pattern (GtkWidget *widget, const char *action_name, GVariant *name)
{
  static const char *const names[IGI_N_PATTERNS] = {
    [IGI_PATTERN_USUAL] = "usual",   [IGI_PATTERN_OUTER_ROW] = "outer-row",
    [IGI_PATTERN_ZIGZAG] = "zigzag", [IGI_PATTERN_HEAP] = "heap",
    [IGI_PATTERN_EVEN] = "even",
  };

  for (int pattern = 0; pattern < IGI_N_PATTERNS; pattern++)
    if (g_str_equal (g_variant_get_string (name, NULL), names[pattern]))
      igi_setup_use_pattern (IGI_SETUP_PAGE (widget)->setup, pattern);
}

static void
clear_board (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  igi_setup_clear (IGI_SETUP_PAGE (widget)->setup);
}

/* Escape also closes dialogs and menus, so a doubled one must not leave the page and lose work. */
static gboolean
swallow_escape (GtkWidget *widget, GVariant *args, gpointer data)
{
  return igi_setup_is_modified (IGI_SETUP_PAGE (widget)->setup);
}

AdwNavigationPage *
igi_setup_page_new (IgiSetup *setup, GSettings *settings, IgiSounds *sounds)
{
  IgiSetupPage *self;

  g_return_val_if_fail (IGI_IS_SETUP (setup), NULL);

  self = g_object_new (IGI_TYPE_SETUP_PAGE, NULL);
  self->setup = g_object_ref (setup);
  self->settings = g_object_ref (settings);
  self->sounds = g_object_ref (sounds);
  igi_listen (self, setup, "notify::stage", G_CALLBACK (stage_changed_cb));
  show_score (self);
  refresh (self);
  return ADW_NAVIGATION_PAGE (self);
}

void
igi_setup_page_add_bar (IgiSetupPage *self, GtkWidget *bar)
{
  g_return_if_fail (IGI_IS_SETUP_PAGE (self));

  adw_toolbar_view_add_top_bar (
      ADW_TOOLBAR_VIEW (adw_navigation_page_get_child (ADW_NAVIGATION_PAGE (self))), bar);
}

static void
igi_setup_page_dispose (GObject *object)
{
  IgiSetupPage *self = IGI_SETUP_PAGE (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_SETUP_PAGE);
  g_clear_object (&self->setup);
  g_clear_object (&self->settings);
  g_clear_object (&self->sounds);

  G_OBJECT_CLASS (igi_setup_page_parent_class)->dispose (object);
}

static void
igi_setup_page_class_init (IgiSetupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_setup_page_dispose;

  g_signal_new ("game-chosen", IGI_TYPE_SETUP_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_GAME);

  g_type_ensure (IGI_TYPE_ARRANGER);
  g_type_ensure (IGI_TYPE_MAIN_MENU);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/setup/igi-setup-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiSetupPage, window_title);
  gtk_widget_class_bind_template_child (widget_class, IgiSetupPage, board_slot);
  gtk_widget_class_bind_template_child (widget_class, IgiSetupPage, task);
  gtk_widget_class_bind_template_child (widget_class, IgiSetupPage, arranging);
  gtk_widget_class_bind_template_child (widget_class, IgiSetupPage, arranger);
  gtk_widget_class_bind_template_child (widget_class, IgiSetupPage, passing);
  gtk_widget_class_bind_template_child (widget_class, IgiSetupPage, passed_button);
  gtk_widget_class_bind_template_callback (widget_class, focus_and_announce);
  gtk_widget_class_bind_template_callback (widget_class, passed_cb);

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, swallow_escape, NULL);
  gtk_widget_class_install_action (widget_class, "setup.pattern", "s", use_pattern);
  gtk_widget_class_install_action (widget_class, "setup.clear", NULL, clear_board);
  gtk_widget_class_install_action (widget_class, "setup.ready", NULL, ready);
}

static void
igi_setup_page_init (IgiSetupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
