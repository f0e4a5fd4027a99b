/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/class/igi-pair-row.h"

#include <glib/gi18n.h>

#include "club/igi-tournament-words.h"
#include "game/igi-string.h"
#include "game/igi-terms-words.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-menu.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiPairRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *number;
  GtkWidget *first_button;
  GtkWidget *draw_button;
  GtkWidget *second_button;
  GtkWidget *play_button;
  GtkMenuButton *menu_button;
  GMenuModel *menu;
  GtkLabel *note;

  IgiSession *session;
  GSimpleAction *result; /* its state is an IgiPairResult */
  guint pair_id;
  gboolean is_narrow;
};

G_DEFINE_FINAL_TYPE (IgiPairRow, igi_pair_row, GTK_TYPE_LIST_BOX_ROW)

static IgiTournament *
get_tournament (IgiPairRow *self)
{
  return igi_club_get_tournament (igi_session_get_club (self->session));
}

static char *
word_result (IgiTournament *tournament, const IgiPair *pair, IgiPairResult result)
{
  g_autofree char *first =
      igi_string_embed (igi_tournament_get_name (tournament, pair->players[0]));
  g_autofree char *second =
      igi_string_embed (igi_tournament_get_name (tournament, pair->players[1]));
  gboolean first_wins = result == IGI_PAIR_FIRST_WINS;

  if (result == IGI_PAIR_DRAW)
    return g_strdup_printf (_ ("%s and %s drew"), first, second);
  if (!first_wins && result != IGI_PAIR_SECOND_WINS)
    /* Translators: two players' names. */
    return g_strdup_printf (_ ("%s against %s"), first, second);
  /* Translators: the winner's name, then the loser's. */
  return g_strdup_printf (_ ("%s beat %s"), first_wins ? first : second,
                          first_wins ? second : first);
}

/* NULL at a board. */
static const char *
describe_venue (IgiPairRow *self, const IgiPair *pair)
{
  if (igi_phones_get_game (igi_session_get_phones (self->session), pair) != NULL)
    return _ ("On phones");
  return pair->venue == IGI_VENUE_SCREEN ? _ ("At this screen") : NULL;
}

static void
show_note (IgiPairRow *self, const IgiPair *pair)
{
  IgiTournament *tournament = get_tournament (self);
  g_autoptr (GString) note = g_string_new (NULL);

  if (pair->result == IGI_PAIR_NOT_PLAYED)
    igi_summary_add (note, _ ("Not played: no points for either"));
  if (pair->result == IGI_PAIR_OPEN)
    igi_summary_add (note, describe_venue (self, pair));
  for (int seat = 0; seat < 2 && pair->result == IGI_PAIR_OPEN; seat++)
    if (igi_tournament_has_left (tournament, pair->players[seat]))
      {
        g_autofree char *name = igi_tournament_label_player (tournament, pair->players[seat]);

        igi_summary_add (note, name);
      }
  gtk_label_set_text (self->note, note->str);
  gtk_widget_set_visible (GTK_WIDGET (self->note), note->len > 0);
}

/* A button holds a tick, shown while it is down if there is room, and a label. */
static void
show_button (IgiPairRow *self, GtkWidget *button, IgiPairResult result, const char *text)
{
  const IgiPair *pair = igi_tournament_find_pair (get_tournament (self), self->pair_id, NULL);
  GtkWidget *box = gtk_button_get_child (GTK_BUTTON (button));
  g_autofree char *name = word_result (get_tournament (self), pair, result);

  gtk_widget_set_visible (gtk_widget_get_first_child (box),
                          pair->result == result && !self->is_narrow);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (box)), text);
  gtk_widget_set_tooltip_text (button, name);
  igi_widget_set_accessible_name (button, name);
}

void
igi_pair_row_show (IgiPairRow *self, guint round, guint board, gboolean is_narrow)
{
  GtkWidget *widget = GTK_WIDGET (self);
  IgiTournament *tournament = get_tournament (self);
  const IgiPair *pair = &igi_tournament_get_round (tournament, round)->pairs[board];
  gboolean is_open = pair->result == IGI_PAIR_OPEN;
  gboolean has_phones = igi_phones_are_on (igi_session_get_phones (self->session));
  g_autofree char *number = g_strdup_printf ("%u", board + 1);
  g_autofree char *players = word_result (tournament, pair, IGI_PAIR_OPEN);
  g_autofree char *play = g_strdup_printf (_ ("Play at this screen: %s"), players);
  g_autofree char *more = g_strdup_printf (_ ("More choices: %s"), players);

  self->pair_id = pair->id;
  self->is_narrow = is_narrow;
  g_simple_action_set_state (self->result, g_variant_new_int32 (pair->result));
  gtk_label_set_text (self->number, number);
  show_button (self, self->first_button, IGI_PAIR_FIRST_WINS,
               igi_tournament_get_name (tournament, pair->players[0]));
  show_button (self, self->draw_button, IGI_PAIR_DRAW, is_narrow ? "=" : C_ ("result", "Draw"));
  show_button (self, self->second_button, IGI_PAIR_SECOND_WINS,
               igi_tournament_get_name (tournament, pair->players[1]));
  show_note (self, pair);
  igi_widget_set_accessible_name (self, players);
  igi_widget_set_accessible_name (self->play_button, play);
  igi_widget_set_accessible_name (self->menu_button, more);
  gtk_widget_set_visible (self->play_button, !is_narrow);

  gtk_widget_action_set_enabled (widget, "pair.play", is_open);
  gtk_widget_action_set_enabled (widget, "pair.board",
                                 is_open && pair->venue != IGI_VENUE_BOARD &&
                                     (has_phones || pair->venue == IGI_VENUE_SCREEN));
  gtk_widget_action_set_enabled (widget, "pair.phones",
                                 is_open && pair->venue != IGI_VENUE_ANY && has_phones);
  gtk_widget_action_set_enabled (widget, "pair.cancel", pair->result != IGI_PAIR_NOT_PLAYED);
  gtk_widget_action_set_enabled (widget, "pair.clear",
                                 !is_open && round + 1 == igi_tournament_get_n_rounds (tournament));
}

static void
result_cb (IgiPairRow *self, GVariant *result)
{
  IgiTournament *tournament = get_tournament (self);
  const IgiPair *pair = igi_tournament_find_pair (tournament, self->pair_id, NULL);
  g_autofree char *speech = word_result (tournament, pair, g_variant_get_int32 (result));

  igi_announce (GTK_WIDGET (self), speech);
  igi_tournament_set_result (tournament, self->pair_id, g_variant_get_int32 (result));
  /* The last result changes the words above the rows, which may move them. */
  if (igi_tournament_count_open (tournament) == 0)
    igi_repeat_guard_arm (GTK_WIDGET (self));
}

static void
action_cb (GtkWidget *widget, const char *name, GVariant *parameter)
{
  IgiPairRow *self = IGI_PAIR_ROW (widget);

  igi_repeat_guard_arm (widget);
  if (g_str_equal (name, "pair.play"))
    gtk_widget_activate_action (widget, "window.play-pair", "u", self->pair_id);
  else if (g_str_equal (name, "pair.board"))
    igi_tournament_set_venue (get_tournament (self), self->pair_id, IGI_VENUE_BOARD);
  else if (g_str_equal (name, "pair.phones"))
    igi_tournament_set_venue (get_tournament (self), self->pair_id, IGI_VENUE_ANY);
  else
    igi_tournament_set_result (get_tournament (self), self->pair_id,
                               g_str_equal (name, "pair.clear") ? IGI_PAIR_OPEN
                                                                : IGI_PAIR_NOT_PLAYED);
}

GtkWidget *
igi_pair_row_new (IgiSession *session)
{
  IgiPairRow *self = g_object_new (IGI_TYPE_PAIR_ROW, NULL);

  self->session = g_object_ref (session);
  return GTK_WIDGET (self);
}

static void
igi_pair_row_dispose (GObject *object)
{
  IgiPairRow *self = IGI_PAIR_ROW (object);

  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_PAIR_ROW);
  g_clear_object (&self->result);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (igi_pair_row_parent_class)->dispose (object);
}

static void
igi_pair_row_class_init (IgiPairRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_pair_row_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/class/igi-pair-row.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiPairRow, number);
  gtk_widget_class_bind_template_child (widget_class, IgiPairRow, first_button);
  gtk_widget_class_bind_template_child (widget_class, IgiPairRow, draw_button);
  gtk_widget_class_bind_template_child (widget_class, IgiPairRow, second_button);
  gtk_widget_class_bind_template_child (widget_class, IgiPairRow, play_button);
  gtk_widget_class_bind_template_child (widget_class, IgiPairRow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, IgiPairRow, menu);
  gtk_widget_class_bind_template_child (widget_class, IgiPairRow, note);
  gtk_widget_class_install_action (widget_class, "pair.play", NULL, action_cb);
  gtk_widget_class_install_action (widget_class, "pair.board", NULL, action_cb);
  gtk_widget_class_install_action (widget_class, "pair.phones", NULL, action_cb);
  gtk_widget_class_install_action (widget_class, "pair.cancel", NULL, action_cb);
  gtk_widget_class_install_action (widget_class, "pair.clear", NULL, action_cb);
}

static void
offer_result (GtkWidget *button, IgiPairResult result)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "i", result);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "score.result");
}

static void
igi_pair_row_init (IgiPairRow *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  igi_menu_offer (self->menu_button, self->menu);

  self->result =
      g_simple_action_new_stateful ("result", G_VARIANT_TYPE_INT32, g_variant_new_int32 (0));
  igi_listen (self, self->result, "activate", G_CALLBACK (result_cb));
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (self->result));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "score", G_ACTION_GROUP (actions));
  offer_result (self->first_button, IGI_PAIR_FIRST_WINS);
  offer_result (self->draw_button, IGI_PAIR_DRAW);
  offer_result (self->second_button, IGI_PAIR_SECOND_WINS);
}
