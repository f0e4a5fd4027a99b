/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/play/igi-result-bar.h"

#include <glib/gi18n.h>

#include "app/igi-club.h"
#include "client/igi-online-match.h"
#include "rules/igi-variant.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiResultBar
{
  GtkBox parent_instance;

  GtkOrientable *box;
  GtkLabel *title;
  GtkLabel *reason;
  GtkWidget *buttons;
  GtkWidget *review_button;
  GtkWidget *new_game_button;
  GtkWidget *rematch_button;
  GtkWidget *level_bar;
  GtkLabel *level_label;
  GtkActionable *level_button;

  gboolean narrow;
  gboolean has_target;
};

G_DEFINE_FINAL_TYPE (IgiResultBar, igi_result_bar, GTK_TYPE_BOX)

/* Beside “Next Game” or “New Match”, “New Game” would be taken for the same. */
static void
refresh_new_game_button (IgiResultBar *self)
{
  gtk_widget_set_visible (self->new_game_button, !self->narrow && !self->has_target);
}

static const char *
word_rematch (IgiMatchScore score)
{
  if (igi_match_score_is_open (score))
    return _ ("Next Game");
  return score.target > 1 ? _ ("New Match") : _ ("Play Again");
}

void
igi_result_bar_reveal (IgiResultBar *self, IgiMatch *match, IgiMatchScore score)
{
  IgiGame *game = igi_match_get_game (match);
  gboolean ends_match = score.target > 1 && igi_match_score_is_won (score, NULL);
  g_autofree char *title = igi_players_word_headline (game, score);
  g_autofree char *reason = igi_players_word_reason (game, score);
  g_autofree char *speech = g_strjoin (" ", title, reason, NULL);
  gboolean settles_pair = igi_game_settles_pair (game);
  gboolean leads_to_review = igi_game_is_coached (game) && igi_game_get_n_moves (game) > 0;

  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->reason, reason);
  gtk_button_set_label (GTK_BUTTON (self->rematch_button),
                        settles_pair ? _ ("Back to the Tournament") : word_rematch (score));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->rematch_button),
                                  settles_pair ? "window.tournament" : "game.rematch");
  gtk_widget_set_css_classes (GTK_WIDGET (self),
                              (const char *[]){ ends_match ? "match-over" : NULL, NULL });
  self->has_target = score.target > 1 || igi_match_score_is_open (score) || settles_pair;
  refresh_new_game_button (self);
  igi_widget_set_css_class (self->review_button, "suggested-action", leads_to_review);
  igi_widget_set_css_class (self->rematch_button, "suggested-action", !leads_to_review);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->new_game_button),
                                  IGI_IS_ONLINE_MATCH (match) ? "window.online"
                                                              : "window.new-game");
  gtk_widget_set_visible (self->level_bar, FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  igi_announce (GTK_WIDGET (self), speech);
}

void
igi_result_bar_suggest_level (IgiResultBar *self, int current, int level)
{
  g_autofree char *title =
      g_strdup_printf (level > current ? _ ("You keep winning. Are you ready for level %d?")
                                       : _ ("This level is hard. Would you like level %d?"),
                       level);

  gtk_label_set_text (self->level_label, title);
  gtk_actionable_set_action_target (self->level_button, "i", level);
  gtk_widget_set_visible (self->level_bar, TRUE);
}

static void
igi_result_bar_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, IGI_RESULT_BAR (object)->narrow);
}

static void
igi_result_bar_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  IgiResultBar *self = IGI_RESULT_BAR (object);
  gboolean narrow = self->narrow = g_value_get_boolean (value);

  gtk_orientable_set_orientation (self->box,
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_box_set_spacing (GTK_BOX (self->box), narrow ? 4 : 10);
  gtk_label_set_xalign (self->title, narrow ? 0.5F : 0);
  gtk_label_set_xalign (self->reason, narrow ? 0.5F : 0);
  gtk_label_set_justify (self->reason, narrow ? GTK_JUSTIFY_CENTER : GTK_JUSTIFY_LEFT);
  gtk_widget_set_halign (self->buttons, narrow ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
  refresh_new_game_button (self);
}

static void
igi_result_bar_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_RESULT_BAR);

  G_OBJECT_CLASS (igi_result_bar_parent_class)->dispose (object);
}

static void
igi_result_bar_class_init (IgiResultBarClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = igi_result_bar_get_property;
  object_class->set_property = igi_result_bar_set_property;
  object_class->dispose = igi_result_bar_dispose;

  g_object_class_install_property (
      object_class, 1, g_param_spec_boolean ("narrow", NULL, NULL, FALSE, G_PARAM_READWRITE));

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/play/igi-result-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiResultBar, box);
  gtk_widget_class_bind_template_child (widget_class, IgiResultBar, title);
  gtk_widget_class_bind_template_child (widget_class, IgiResultBar, reason);
  gtk_widget_class_bind_template_child (widget_class, IgiResultBar, buttons);
  gtk_widget_class_bind_template_child (widget_class, IgiResultBar, review_button);
  gtk_widget_class_bind_template_child (widget_class, IgiResultBar, new_game_button);
  gtk_widget_class_bind_template_child (widget_class, IgiResultBar, rematch_button);
  gtk_widget_class_bind_template_child (widget_class, IgiResultBar, level_bar);
  gtk_widget_class_bind_template_child (widget_class, IgiResultBar, level_label);
  gtk_widget_class_bind_template_child (widget_class, IgiResultBar, level_button);
}

static void
igi_result_bar_init (IgiResultBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
