/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-terms-group.h"

#include <glib/gi18n.h>

#include "game/igi-terms-words.h"
#include "ui/widgets/igi-choice-group.h"
#include "ui/widgets/igi-clock-chooser.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiTermsGroup
{
  AdwPreferencesGroup parent_instance;

  GtkLabel *summary;
  GtkBox *content;
  GtkWidget *start_rows;
  GtkWidget *kuvuna_row;
  GtkWidget *arrange_row;
  GtkWidget *seeds_row;
  GtkAdjustment *seeds;
  GtkWidget *handicap_row;
  GtkAdjustment *handicap;
  IgiChoiceGroup *giver; /* the user is South */
  IgiChoiceGroup *length;
  IgiClockChooser *clock;

  IgiRulesGroup *rules_group;
  GSettings *settings;
  IgiOpponent opponent;
  char *note;
};

G_DEFINE_FINAL_TYPE (IgiTermsGroup, igi_terms_group, ADW_TYPE_PREFERENCES_GROUP)

static IgiRules
get_rules (IgiTermsGroup *self)
{
  return igi_rules_group_get_rules (self->rules_group);
}

/* NULL for "you". */
static const char *
get_player_name (IgiTermsGroup *self, IgiSide side)
{
  if (self->opponent == IGI_OPPONENT_HERE)
    return side == IGI_SOUTH ? _ ("Player 1") : _ ("Player 2");
  if (side == IGI_SOUTH)
    return NULL;
  return self->opponent == IGI_OPPONENT_COMPUTER ? _ ("Computer") : _ ("Your Friend");
}

static char *
describe_seeds (IgiTermsGroup *self, IgiHandicap handicap)
{
  const IgiVariant *variant = igi_rules_get_variant (get_rules (self));
  int seeds = (int) gtk_adjustment_get_value (self->seeds);

  if (handicap.seeds > 0)
    return igi_players_word_handicap (get_player_name (self, handicap.giver), handicap.seeds);
  if (!igi_variant_chooses_seeds (variant) || seeds == variant->start.seeds)
    return NULL;
  if (seeds == variant->start.winning_seeds)
    return g_strdup (_ ("With six seeds, the first player can win with the first move."));
  return g_strdup_printf (ngettext ("%d seed in each pit", "%d seeds in each pit", seeds), seeds);
}

static void
refresh (IgiTermsGroup *self)
{
  IgiRules rules = get_rules (self);
  IgiTerms terms = igi_new_game_get_terms (self->settings, rules);
  IgiHandicap handicap = igi_new_game_get_handicap (self->settings, rules, self->opponent);
  g_autofree char *terms_words = igi_terms_describe (&terms);
  g_autofree char *seeds_words = describe_seeds (self, handicap);
  g_autoptr (GString) summary = g_string_new (terms_words);

  igi_summary_add (summary, seeds_words);
  if (summary->len == 0)
    igi_summary_add (summary, _ ("In turns, with no clock"));
  igi_summary_add (summary, self->note);
  gtk_label_set_text (self->summary, summary->str);

  gtk_widget_set_visible (GTK_WIDGET (self->giver), handicap.seeds > 0);
}

static void
rules_changed_cb (IgiTermsGroup *self)
{
  const IgiVariant *variant = igi_rules_get_variant (get_rules (self));
  gboolean chooses_seeds = igi_variant_chooses_seeds (variant);

  gtk_widget_set_visible (self->start_rows, variant->offers_setup || chooses_seeds);
  gtk_widget_set_visible (self->kuvuna_row, variant->offers_setup);
  gtk_widget_set_visible (self->arrange_row, variant->offers_setup);
  gtk_widget_set_visible (self->handicap_row,
                          igi_new_game_offers_handicap (get_rules (self), self->opponent));
  gtk_widget_set_visible (self->seeds_row, chooses_seeds);

  /* Unbound first, or one game's choice would be written to another's key. */
  g_settings_unbind (self->kuvuna_row, "active");
  g_settings_bind (self->settings, igi_new_game_get_kuvuna_key (get_rules (self)), self->kuvuna_row,
                   "active", G_SETTINGS_BIND_DEFAULT);
  if (chooses_seeds)
    {
      g_autofree char *key = igi_new_game_get_seeds_key (variant);

      g_settings_unbind (self->seeds, "value");
      gtk_adjustment_configure (self->seeds, variant->start.seeds, variant->start.min_seeds,
                                variant->start.max_seeds, 1, 0, 0);
      g_settings_bind (self->settings, key, self->seeds, "value", G_SETTINGS_BIND_DEFAULT);
    }
  refresh (self);
}

static void
handicap_changed_cb (IgiTermsGroup *self)
{
  IgiHandicap handicap = { igi_choice_group_get_value (self->giver),
                           (int) gtk_adjustment_get_value (self->handicap) };

  igi_new_game_choose_handicap (self->settings, self->opponent, handicap);
}

static void
offer_handicap (IgiTermsGroup *self)
{
  IgiHandicap handicap =
      igi_new_game_get_handicap (self->settings, IGI_RULES_STANDARD, self->opponent);

  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      const char *name = get_player_name (self, side);

      igi_choice_group_add (self->giver, (int) side, name != NULL ? name : _ ("You"), NULL);
    }
  igi_choice_group_set_value (self->giver, (int) handicap.giver);
  gtk_adjustment_set_upper (self->handicap, IGI_HANDICAP_MAX_SEEDS);
  gtk_adjustment_set_value (self->handicap, handicap.seeds);
  igi_listen (self, self->giver, "notify::value", G_CALLBACK (handicap_changed_cb));
  igi_listen (self, self->handicap, "value-changed", G_CALLBACK (handicap_changed_cb));
}

static void
offer_lengths (IgiTermsGroup *self)
{
  for (guint wins = 1; wins <= IGI_MATCH_MAX_WINS; wins++)
    if (igi_terms_allows_wins (wins))
      {
        g_autofree char *number = g_strdup_printf ("%u", wins);
        g_autofree char *name = igi_terms_describe_length (wins);

        igi_choice_group_add (self->length, (int) wins, number, name);
      }
  igi_choice_group_add (self->length, 0,
                        self->opponent == IGI_OPPONENT_ENTRANT ? _ ("One Game") : _ ("No End"),
                        NULL);
  g_settings_bind (self->settings, "match-length", self->length, "value", G_SETTINGS_BIND_DEFAULT);
}

void
igi_terms_group_set_up (IgiTermsGroup *self,
                        IgiRulesGroup *rules_group,
                        GSettings *settings,
                        IgiOpponent opponent)
{
  g_return_if_fail (IGI_IS_TERMS_GROUP (self) && self->settings == NULL);

  self->rules_group = g_object_ref (rules_group);
  self->settings = g_object_ref (settings);
  self->opponent = opponent;
  igi_rules_group_set_rules (rules_group, igi_new_game_get_rules (settings));
  g_settings_bind (settings, "free-setup", self->arrange_row, "active", G_SETTINGS_BIND_DEFAULT);
  offer_handicap (self);
  offer_lengths (self);
  igi_clock_chooser_set_up (self->clock, settings);

  igi_listen (self, rules_group, "notify::rules", G_CALLBACK (rules_changed_cb));
  igi_listen (self, settings, "changed", G_CALLBACK (refresh));
  igi_listen (self, self->seeds, "value-changed", G_CALLBACK (refresh));
  rules_changed_cb (self);
}

void
igi_terms_group_prepend (IgiTermsGroup *self, GtkWidget *widget)
{
  g_return_if_fail (IGI_IS_TERMS_GROUP (self));

  gtk_box_prepend (self->content, widget);
}

void
igi_terms_group_set_note (IgiTermsGroup *self, const char *note)
{
  g_return_if_fail (IGI_IS_TERMS_GROUP (self) && self->settings != NULL);

  if (g_set_str (&self->note, note))
    refresh (self);
}

IgiPosition
igi_terms_group_confirm (IgiTermsGroup *self, IgiTerms *terms)
{
  g_return_val_if_fail (IGI_IS_TERMS_GROUP (self), (IgiPosition){ 0 });

  *terms = igi_new_game_get_terms (self->settings, get_rules (self));
  return igi_new_game_choose_start (self->settings, get_rules (self), self->opponent, IGI_SOUTH);
}

/* Brings what has been unfolded into view, once it has been laid out. */
static gboolean
scroll_to_top (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;

  if (gtk_widget_get_height (GTK_WIDGET (IGI_TERMS_GROUP (widget)->content)) == 0)
    return gtk_widget_get_mapped (GTK_WIDGET (IGI_TERMS_GROUP (widget)->content));
  if (viewport != NULL &&
      gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &bounds))
    gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                              bounds.origin.y);
  return G_SOURCE_REMOVE;
}

static void
unfolded_cb (IgiTermsGroup *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_top, NULL, NULL);
}

static void
igi_terms_group_dispose (GObject *object)
{
  IgiTermsGroup *self = IGI_TERMS_GROUP (object);

  if (self->seeds != NULL)
    g_settings_unbind (self->seeds, "value");
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_TERMS_GROUP);
  g_clear_object (&self->rules_group);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->note, g_free);

  G_OBJECT_CLASS (igi_terms_group_parent_class)->dispose (object);
}

static void
igi_terms_group_class_init (IgiTermsGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_terms_group_dispose;

  g_type_ensure (IGI_TYPE_CHOICE_GROUP);
  g_type_ensure (IGI_TYPE_CLOCK_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class, "/igisoro/widgets/igi-terms-group.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiTermsGroup, summary);
  gtk_widget_class_bind_template_child (widget_class, IgiTermsGroup, content);
  gtk_widget_class_bind_template_child (widget_class, IgiTermsGroup, start_rows);
  gtk_widget_class_bind_template_child (widget_class, IgiTermsGroup, kuvuna_row);
  gtk_widget_class_bind_template_child (widget_class, IgiTermsGroup, arrange_row);
  gtk_widget_class_bind_template_child (widget_class, IgiTermsGroup, seeds_row);
  gtk_widget_class_bind_template_child (widget_class, IgiTermsGroup, seeds);
  gtk_widget_class_bind_template_child (widget_class, IgiTermsGroup, handicap_row);
  gtk_widget_class_bind_template_child (widget_class, IgiTermsGroup, handicap);
  gtk_widget_class_bind_template_child (widget_class, IgiTermsGroup, giver);
  gtk_widget_class_bind_template_child (widget_class, IgiTermsGroup, length);
  gtk_widget_class_bind_template_child (widget_class, IgiTermsGroup, clock);
  gtk_widget_class_bind_template_callback (widget_class, unfolded_cb);
}

static void
igi_terms_group_init (IgiTermsGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
