/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/new-game/igi-new-game-dialog.h"

#include <glib/gi18n.h>

#include "app/igi-new-game.h"
#include "game/igi-name-list.h"
#include "game/igi-terms-words.h"
#include "search/igi-level.h"
#include "ui/widgets/igi-choice-group.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-terms-group.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiNewGameDialog
{
  AdwDialog parent_instance;

  AdwPreferencesPage *page;
  GtkWidget *adaptive_group;
  AdwPreferencesGroup *level_group;
  GtkBox *levels;
  GtkWidget *names_group;
  GtkEditable *name_row;
  GtkEditable *second_name_row;
  IgiRulesGroup *rules_group;
  IgiTermsGroup *terms_group;
  GtkWidget *computer_group;
  AdwSwitchRow *coach_row;
  GtkEditable *own_name_row;
  IgiChoiceGroup *starter; /* the side of the user, or of Player 1 */
  GtkWidget *start_button;

  GSettings *settings;
  gboolean against_computer;
  gboolean has_position; /* to play on from, which leaves no rules or terms to choose */
  IgiPosition position;
};

G_DEFINE_FINAL_TYPE (IgiNewGameDialog, igi_new_game_dialog, ADW_TYPE_DIALOG)

/* After kuvuna, a lot decides. */
static gboolean
chooses_starter (IgiNewGameDialog *self)
{
  return self->has_position ||
         !igi_new_game_get_terms (self->settings, igi_rules_group_get_rules (self->rules_group))
              .kuvuna;
}

static IgiSide
get_home_side (IgiNewGameDialog *self)
{
  if (self->has_position)
    return igi_choice_group_get_value (self->starter) == IGI_SOUTH
               ? self->position.side
               : igi_side_other (self->position.side);
  return chooses_starter (self) ? (IgiSide) igi_choice_group_get_value (self->starter) : IGI_SOUTH;
}

static void
refresh (IgiNewGameDialog *self)
{
  g_autoptr (GString) note = g_string_new (NULL);
  IgiRules rules = igi_rules_group_get_rules (self->rules_group);
  gboolean is_timed = igi_new_game_get_terms (self->settings, rules).time.seconds > 0;

  if (get_home_side (self) == IGI_NORTH)
    igi_summary_add (note,
                     self->against_computer ? _ ("The computer starts") : _ ("Player 2 starts"));
  if (self->against_computer && !is_timed && adw_switch_row_get_active (self->coach_row))
    igi_summary_add (note, _ ("Coach"));
  igi_terms_group_set_note (self->terms_group, note->str);
  gtk_widget_set_visible (GTK_WIDGET (self->starter), chooses_starter (self));
  gtk_widget_set_sensitive (GTK_WIDGET (self->coach_row), !is_timed);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->coach_row),
                               is_timed ? _ ("Not in a game with a clock")
                                        : _ ("Explains, and warns you of big mistakes"));
}

static void
starter_chosen_cb (IgiNewGameDialog *self)
{
  if (!self->has_position)
    g_settings_set_boolean (self->settings, "opponent-starts",
                            igi_choice_group_get_value (self->starter) == IGI_NORTH);
}

static void
coach_chosen_cb (IgiNewGameDialog *self)
{
  g_settings_set_boolean (self->settings, "coach", adw_switch_row_get_active (self->coach_row));
}

static void
start_cb (IgiNewGameDialog *self)
{
  IgiNewGameChoices choices = {
    .rules = igi_rules_group_get_rules (self->rules_group),
    .home = get_home_side (self),
    .against_computer = self->against_computer,
    .coached = adw_switch_row_get_active (self->coach_row),
    .name = gtk_editable_get_text (self->against_computer ? self->own_name_row : self->name_row),
    .second_name = gtk_editable_get_text (self->second_name_row),
    .from = self->has_position ? &self->position : NULL,
  };
  g_autoptr (IgiGame) game = igi_new_game_create (self->settings, &choices);

  /* The button still works while the dialog fades, and a doubled press must not start twice. */
  g_signal_handlers_disconnect_by_data (self->start_button, self);
  g_object_ref (self);
  adw_dialog_close (ADW_DIALOG (self));
  g_signal_emit_by_name (self, "game-chosen", game);
  g_object_unref (self);
}

static void
name_level (IgiNewGameDialog *self, int level)
{
  g_autofree char *title = level == IGI_NEW_GAME_ADAPTIVE ? g_strdup (_ ("Or Choose a Level"))
                                                          : igi_players_describe_level (level);

  adw_preferences_group_set_title (self->level_group, title);
}

static void
level_chosen_cb (IgiNewGameDialog *self, GVariant *level, GSimpleAction *action)
{
  g_simple_action_set_state (action, level);
  igi_new_game_choose_level (self->settings, g_variant_get_int32 (level));
  name_level (self, g_variant_get_int32 (level));
}

static void
offer_levels (IgiNewGameDialog *self)
{
  int chosen = igi_new_game_get_level (self->settings);
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GSimpleAction) action =
      g_simple_action_new_stateful ("level", G_VARIANT_TYPE_INT32, g_variant_new_int32 (chosen));

  igi_listen (self, action, "change-state", G_CALLBACK (level_chosen_cb));
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "new-game", G_ACTION_GROUP (actions));

  for (int level = 1; level <= IGI_LEVEL_STRONGEST; level++)
    {
      g_autofree char *number = g_strdup_printf ("%d", level);
      g_autofree char *title = igi_players_describe_level (level);
      GtkWidget *button = g_object_new (
          GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (number), "tooltip-text", title,
          "action-target", g_variant_new_int32 (level), "action-name", "new-game.level", NULL);

      igi_widget_set_accessible_name (button, title);
      gtk_box_append (self->levels, button);
    }
  name_level (self, chosen);
}

static void
recall_name (IgiNewGameDialog *self, GtkEditable *row, const char *key)
{
  g_autofree char *name = g_settings_get_string (self->settings, key);

  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (row)), IGI_NAME_MAX_LENGTH);
  gtk_editable_set_text (row, name);
}

static void
add_option (IgiNewGameDialog *self, GtkWidget *group)
{
  if (self->has_position)
    adw_preferences_page_add (self->page, ADW_PREFERENCES_GROUP (group));
  else
    igi_terms_group_prepend (self->terms_group, group);
}

static void
offer_computer (IgiNewGameDialog *self, IgiLearner *learner)
{
  adw_dialog_set_title (ADW_DIALOG (self), _ ("Play the Computer"));
  offer_levels (self);
  recall_name (self, self->own_name_row, "name");
  adw_switch_row_set_active (self->coach_row, igi_new_game_get_coached (self->settings, learner));
  g_signal_connect_swapped (self->coach_row, "notify::active", G_CALLBACK (coach_chosen_cb), self);
  add_option (self, self->computer_group);
}

AdwDialog *
igi_new_game_dialog_new (GSettings *settings,
                         gboolean against_computer,
                         IgiLearner *learner,
                         const IgiPosition *from)
{
  IgiNewGameDialog *self = g_object_new (IGI_TYPE_NEW_GAME_DIALOG, NULL);

  self->settings = g_object_ref (settings);
  self->against_computer = against_computer;
  self->has_position = from != NULL;
  if (from != NULL)
    self->position = *from;
  gtk_widget_set_visible (GTK_WIDGET (self->rules_group), from == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->terms_group), from == NULL);
  recall_name (self, self->name_row, "name");
  recall_name (self, self->second_name_row, "second-name");
  igi_terms_group_set_up (self->terms_group, self->rules_group, settings,
                          against_computer ? IGI_OPPONENT_COMPUTER : IGI_OPPONENT_HERE);

  igi_choice_group_add (self->starter, IGI_SOUTH, against_computer ? _ ("You") : _ ("Player 1"),
                        NULL);
  igi_choice_group_add (self->starter, IGI_NORTH,
                        against_computer ? _ ("Computer") : _ ("Player 2"), NULL);
  if (from == NULL && g_settings_get_boolean (settings, "opponent-starts"))
    igi_choice_group_set_value (self->starter, IGI_NORTH);
  add_option (self, GTK_WIDGET (self->starter));

  gtk_widget_set_visible (self->adaptive_group, against_computer);
  gtk_widget_set_visible (GTK_WIDGET (self->level_group), against_computer);
  gtk_widget_set_visible (self->names_group, !against_computer);
  if (against_computer)
    offer_computer (self, learner);

  igi_listen (self, settings, "changed", G_CALLBACK (refresh));
  g_signal_connect_swapped (self->rules_group, "notify::rules", G_CALLBACK (refresh), self);
  refresh (self);
  return ADW_DIALOG (self);
}

static void
igi_new_game_dialog_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_NEW_GAME_DIALOG);
  g_clear_object (&IGI_NEW_GAME_DIALOG (object)->settings);

  G_OBJECT_CLASS (igi_new_game_dialog_parent_class)->dispose (object);
}

static void
igi_new_game_dialog_class_init (IgiNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_new_game_dialog_dispose;

  g_signal_new ("game-chosen", IGI_TYPE_NEW_GAME_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_GAME);

  g_type_ensure (IGI_TYPE_CHOICE_GROUP);
  g_type_ensure (IGI_TYPE_RULES_GROUP);
  g_type_ensure (IGI_TYPE_TERMS_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/new-game/igi-new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiNewGameDialog, page);
  gtk_widget_class_bind_template_child (widget_class, IgiNewGameDialog, level_group);
  gtk_widget_class_bind_template_child (widget_class, IgiNewGameDialog, adaptive_group);
  gtk_widget_class_bind_template_child (widget_class, IgiNewGameDialog, name_row);
  gtk_widget_class_bind_template_child (widget_class, IgiNewGameDialog, second_name_row);
  gtk_widget_class_bind_template_child (widget_class, IgiNewGameDialog, starter);
  gtk_widget_class_bind_template_child (widget_class, IgiNewGameDialog, names_group);
  gtk_widget_class_bind_template_child (widget_class, IgiNewGameDialog, levels);
  gtk_widget_class_bind_template_child (widget_class, IgiNewGameDialog, coach_row);
  gtk_widget_class_bind_template_child (widget_class, IgiNewGameDialog, computer_group);
  gtk_widget_class_bind_template_child (widget_class, IgiNewGameDialog, own_name_row);
  gtk_widget_class_bind_template_child (widget_class, IgiNewGameDialog, start_button);
  gtk_widget_class_bind_template_child (widget_class, IgiNewGameDialog, rules_group);
  gtk_widget_class_bind_template_child (widget_class, IgiNewGameDialog, terms_group);
  gtk_widget_class_bind_template_callback (widget_class, start_cb);
  gtk_widget_class_bind_template_callback (widget_class, starter_chosen_cb);
}

static void
igi_new_game_dialog_init (IgiNewGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
