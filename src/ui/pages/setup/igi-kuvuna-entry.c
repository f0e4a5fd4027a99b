/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/setup/igi-kuvuna-entry.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-reveal-view.h"

struct _IgiKuvunaEntry
{
  AdwBin parent_instance;

  GtkLabel *rule;
  GtkLabel *task;
  IgiBoardView *board;
  GtkWidget *buttons;
  GtkButton *back_button;
  GtkWidget *ready_button;

  IgiSetup *setup;
  IgiSide side;
};

G_DEFINE_FINAL_TYPE (IgiKuvunaEntry, igi_kuvuna_entry, ADW_TYPE_BIN)

static gboolean
is_waiting (IgiKuvunaEntry *self)
{
  return igi_setup_get_stage (self->setup) == IGI_SETUP_WAITING;
}

static gboolean
takes_moves (IgiKuvunaEntry *self)
{
  return igi_setup_check (self->setup) == IGI_SETUP_PROBLEM_MOVES_LEFT;
}

static char *
word_rule (IgiKuvunaEntry *self)
{
  IgiGame *game = igi_setup_get_game (self->setup);
  IgiOpening opening = igi_setup_get_opening (self->setup);
  g_autofree char *rule = NULL;
  g_autofree char *first = NULL;

  if (is_waiting (self))
    return g_strdup (_ ("The other player’s seeds are hidden until you are both ready."));

  if (igi_setup_is_shared (self->setup))
    /* Translators: the names of the two players. */
    rule = g_strdup_printf (_ ("%s opens with two secret moves, which eat nothing. %s, look away!"),
                            igi_players_get_name (game, self->side),
                            igi_players_get_name (game, igi_side_other (self->side)));
  else
    rule = g_strdup (_ ("You both open with two secret moves, which eat nothing."));
  if (opening.by_lot)
    return g_steal_pointer (&rule);
  first = igi_reveal_word_first_mover (game, &opening);
  return g_strjoin (" ", rule, first, NULL);
}

static const char *
word_task (IgiKuvunaEntry *self, guint n_moves)
{
  if (is_waiting (self))
    return _ ("Waiting for the other player…");
  if (!takes_moves (self))
    return _ ("Press Ready to keep these moves.");
  return n_moves == 0 ? _ ("Choose a pit for your first move.")
                      : _ ("Choose a pit for your second move.");
}

static void
refresh (IgiKuvunaEntry *self)
{
  guint n_moves = igi_setup_get_opening (self->setup).n_moves[self->side];
  gboolean can_take_back = igi_setup_can_take_back (self->setup);
  const char *task = word_task (self, n_moves);

  gtk_label_set_text (self->task, task);
  igi_board_view_refuse_moves (self->board, takes_moves (self) ? NULL : task);
  gtk_button_set_label (self->back_button,
                        can_take_back && n_moves == 0 ? _ ("Arrange Again") : _ ("Take Back"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "kuvuna.take-back", can_take_back);
  gtk_widget_set_sensitive (self->ready_button, !takes_moves (self));
}

static void
show_half (IgiKuvunaEntry *self)
{
  IgiOpening opening = igi_setup_get_opening (self->setup);
  IgiPosition half = igi_opening_get_half (&opening, self->side, IGI_KUVUNA_MOVES);

  igi_board_view_show_kuvuna (self->board, &half, TRUE);
  refresh (self);
}

static void
move_entered_cb (IgiKuvunaEntry *self, const IgiMove *move)
{
  igi_setup_sow (self->setup, move->pit);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "kuvuna.take-back", TRUE);
}

static void
settled_cb (IgiKuvunaEntry *self)
{
  refresh (self);
  if (!takes_moves (self))
    {
      igi_repeat_guard_arm (GTK_WIDGET (self));
      gtk_widget_grab_focus (self->ready_button);
    }
  igi_announce (GTK_WIDGET (self), gtk_label_get_text (self->task));
}

static void
take_back (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiKuvunaEntry *self = IGI_KUVUNA_ENTRY (widget);
  gboolean has_moved = igi_setup_get_opening (self->setup).n_moves[self->side] > 0;

  igi_repeat_guard_arm (widget);
  igi_setup_take_back (self->setup);

  /* Otherwise the stage has changed, and this widget is gone. */
  if (has_moved)
    {
      show_half (self);
      gtk_widget_grab_focus (widget);
      igi_announce (widget, _ ("The move was taken back."));
    }
}

static void
ready_cb (IgiKuvunaEntry *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "setup.ready", NULL);
}

static void
map_cb (IgiKuvunaEntry *self)
{
  g_autofree char *text =
      g_strjoin (" ", gtk_label_get_text (self->rule), gtk_label_get_text (self->task), NULL);

  igi_announce (GTK_WIDGET (self), text);
}

GtkWidget *
igi_kuvuna_entry_new (IgiSetup *setup, GSettings *settings, IgiSounds *sounds)
{
  IgiKuvunaEntry *self = g_object_new (IGI_TYPE_KUVUNA_ENTRY, NULL);
  IgiSide other = igi_side_other (igi_setup_get_side (setup));
  g_autofree char *rule = NULL;

  self->setup = g_object_ref (setup);
  self->side = igi_setup_get_side (setup);
  rule = word_rule (self);
  gtk_label_set_text (self->rule, rule);
  gtk_widget_set_visible (GTK_WIDGET (self->back_button), !is_waiting (self));
  gtk_widget_set_visible (self->ready_button, !is_waiting (self));

  igi_board_view_set_up (self->board, settings, sounds);
  igi_board_view_make_compact (self->board, self->buttons);
  igi_players_seat (self->board, igi_setup_get_game (setup));
  igi_board_view_set_near_side (self->board, self->side);
  igi_board_view_set_finished (self->board, is_waiting (self));
  show_half (self);
  igi_seat_set_state (igi_board_view_get_seat (self->board, other),
                      igi_setup_get_total (setup, other), FALSE);
  return GTK_WIDGET (self);
}

static gboolean
igi_kuvuna_entry_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (IGI_KUVUNA_ENTRY (widget)->board));
}

static void
igi_kuvuna_entry_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_KUVUNA_ENTRY);
  g_clear_object (&IGI_KUVUNA_ENTRY (object)->setup);

  G_OBJECT_CLASS (igi_kuvuna_entry_parent_class)->dispose (object);
}

static void
igi_kuvuna_entry_class_init (IgiKuvunaEntryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_kuvuna_entry_dispose;
  widget_class->grab_focus = igi_kuvuna_entry_grab_focus;

  g_type_ensure (IGI_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/setup/igi-kuvuna-entry.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiKuvunaEntry, rule);
  gtk_widget_class_bind_template_child (widget_class, IgiKuvunaEntry, task);
  gtk_widget_class_bind_template_child (widget_class, IgiKuvunaEntry, board);
  gtk_widget_class_bind_template_child (widget_class, IgiKuvunaEntry, buttons);
  gtk_widget_class_bind_template_child (widget_class, IgiKuvunaEntry, back_button);
  gtk_widget_class_bind_template_child (widget_class, IgiKuvunaEntry, ready_button);
  gtk_widget_class_bind_template_callback (widget_class, map_cb);
  gtk_widget_class_bind_template_callback (widget_class, move_entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, settled_cb);
  gtk_widget_class_bind_template_callback (widget_class, ready_cb);

  gtk_widget_class_install_action (widget_class, "kuvuna.take-back", NULL, take_back);
}

static void
igi_kuvuna_entry_init (IgiKuvunaEntry *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
