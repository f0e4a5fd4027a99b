/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-reveal-view.h"

#include <glib/gi18n.h>

#include "app/igi-club.h"
#include "game/igi-pace.h"
#include "game/igi-terms.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-motion.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-repeat-guard.h"

enum
{
  /* With the hops, these pauses must fit the five seconds that a clock allows for an opening. */
  REST_MS = 600,
  VERDICT_MS = 2000,

  /* The lot goes back and forth ever more slowly. Neither name flashes three times a second. */
  HOPS = 6,
  FIRST_HOP_MS = 180,
  HOP_SLOWING_MS = 45,
};

typedef enum
{
  PHASE_START,
  PHASE_SOUTH,
  PHASE_NORTH,
  PHASE_SOWN,
  PHASE_LOT,
  PHASE_VERDICT,
  PHASE_END,
} Phase;

struct _IgiRevealView
{
  AdwBin parent_instance;

  GtkLabel *heading;
  IgiBoardView *board;
  GtkWidget *card;
  GtkLabel *home_player;
  GtkLabel *away_player;
  GtkLabel *verdict;
  GtkButton *button;

  IgiGame *game;
  IgiOpening opening;
  GSettings *settings;
  IgiSounds *sounds;
  gboolean is_replay;

  Phase phase;
  guint hops; /* of the lot, so far */
  guint timeout_id;
};

G_DEFINE_FINAL_TYPE (IgiRevealView, igi_reveal_view, ADW_TYPE_BIN)

char *
igi_reveal_word_first_mover (IgiGame *game, const IgiOpening *opening)
{
  const char *name = igi_players_get_name (game, opening->first);

  if (name == NULL)
    return g_strdup (opening->by_lot ? _ ("You won the lot and move first.")
                                     : _ ("You won the last game and move first."));
  if (!opening->by_lot && igi_game_opens_pair (game))
    return g_strdup_printf (_ ("%s moves first."), name);
  if (opening->by_lot)
    /* Translators: a lot is a draw by chance. %s is a player's name, or "Computer". */
    return g_strdup_printf (_ ("%s won the lot and moves first."), name);
  /* Translators: %s is a player's name, or "Computer". */
  return g_strdup_printf (_ ("%s won the last game and moves first."), name);
}

static void enter (IgiRevealView *self, Phase phase);

static void
advance (IgiRevealView *self)
{
  gboolean hops_on = self->phase == PHASE_LOT && self->hops < HOPS;

  enter (self, hops_on ? PHASE_LOT : self->phase + 1);
}

static void
timeout_cb (gpointer data)
{
  IgiRevealView *self = data;

  self->timeout_id = 0;
  advance (self);
}

static void
advance_after (IgiRevealView *self, guint time_ms)
{
  self->timeout_id = g_timeout_add_once (time_ms, timeout_cb, self);
}

static gboolean
is_hurried (IgiRevealView *self)
{
  return g_settings_get_enum (self->settings, "speed") >= IGI_SPEED_FAST;
}

static void
say (IgiRevealView *self, GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text);
  igi_announce (GTK_WIDGET (self), text);
}

/* Shows the board after the kuvuna of the first @n_sown sides, with @side to move. */
static void
show_board (IgiRevealView *self, guint n_sown, IgiSide side)
{
  IgiOpening partly = self->opening;
  IgiPosition position;

  for (guint later = n_sown; later < G_N_ELEMENTS (partly.n_moves); later++)
    partly.n_moves[later] = 0;
  partly.first = side;
  position = igi_opening_get_position (&partly);
  igi_board_view_show_kuvuna (self->board, &position, FALSE);
}

static void
begin (IgiRevealView *self)
{
  self->hops = 0;
  show_board (self, 0, IGI_SOUTH);
  say (self, self->heading, _ ("Now see how each player opened."));
  advance_after (self, is_hurried (self) ? REST_MS / 2 : REST_MS);
}

static void
sow (IgiRevealView *self, IgiSide side)
{
  show_board (self, side, side);
  if (self->opening.n_moves[side] == 0)
    advance_after (self, 0);
  for (guint i = 0; i < self->opening.n_moves[side]; i++)
    igi_board_view_queue_move (self->board, &(IgiMove){ .pit = self->opening.moves[side][i] });
}

/* NULL lights neither name. */
static void
light (IgiRevealView *self, GtkLabel *player)
{
  gtk_widget_remove_css_class (GTK_WIDGET (self->home_player), "drawn");
  gtk_widget_remove_css_class (GTK_WIDGET (self->away_player), "drawn");
  if (player != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (player), "drawn");
}

static void
hop (IgiRevealView *self)
{
  guint hop = self->hops++;

  if (hop == 0)
    say (self, self->verdict, _ ("A lot decides who moves first…"));
  if (igi_motion_is_reduced (GTK_WIDGET (self)) ||
      g_settings_get_enum (self->settings, "speed") == IGI_SPEED_INSTANT)
    {
      self->hops = HOPS;
      light (self, NULL);
      advance_after (self, REST_MS);
      return;
    }
  light (self, hop % 2 == 0 ? self->home_player : self->away_player);
  igi_sounds_play (self->sounds, IGI_SOUND_DROP);
  advance_after (self, FIRST_HOP_MS + (is_hurried (self) ? 0 : hop * HOP_SLOWING_MS));
}

static void
give_verdict (IgiRevealView *self)
{
  g_autofree char *text = igi_reveal_word_first_mover (self->game, &self->opening);
  IgiSide first = self->opening.first;

  show_board (self, 2, first);
  light (self,
         first == igi_game_get_home_side (self->game) ? self->home_player : self->away_player);
  igi_sounds_play (self->sounds, IGI_SOUND_LIFT);
  say (self, self->verdict, text);
  advance_after (self, VERDICT_MS);
}

static const char *
word_button (IgiRevealView *self)
{
  if (self->phase < PHASE_VERDICT)
    return _ ("Skip");
  return self->is_replay ? _ ("Watch Again") : _ ("Play");
}

static void
enter (IgiRevealView *self, Phase phase)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  self->phase = phase == PHASE_LOT && !self->opening.by_lot ? PHASE_VERDICT : phase;
  gtk_button_set_label (self->button, word_button (self));
  gtk_widget_set_visible (self->card, self->phase == PHASE_LOT || self->phase == PHASE_VERDICT);
  igi_board_view_set_finished (self->board, self->phase < PHASE_VERDICT);

  switch (self->phase)
    {
    case PHASE_START:
      begin (self);
      break;
    case PHASE_SOUTH:
      sow (self, IGI_SOUTH);
      break;
    case PHASE_NORTH:
      sow (self, IGI_NORTH);
      break;
    case PHASE_SOWN:
      advance_after (self, is_hurried (self) ? REST_MS / 2 : REST_MS);
      break;
    case PHASE_LOT:
      hop (self);
      break;
    case PHASE_VERDICT:
      give_verdict (self);
      break;
    case PHASE_END:
      gtk_label_set_text (self->heading, gtk_label_get_text (self->verdict));
      g_signal_emit_by_name (self, "finished");
      break;
    }
}

/* The next phase may show another position, which must wait until the playback has returned. */
static void
settled_cb (IgiRevealView *self)
{
  g_clear_handle_id (&self->timeout_id, g_source_remove);
  advance_after (self, 0);
}

static void
clicked_cb (IgiRevealView *self)
{
  igi_repeat_guard_arm (GTK_WIDGET (self));
  if (self->phase < PHASE_VERDICT)
    enter (self, PHASE_VERDICT);
  else
    enter (self, self->is_replay ? PHASE_START : PHASE_END);
}

static void
name_player (IgiRevealView *self, GtkLabel *label, IgiSide side)
{
  const char *name = igi_players_get_name (self->game, side);

  gtk_label_set_text (label, name != NULL ? name : _ ("You"));
}

GtkWidget *
igi_reveal_view_new (IgiGame *game,
                     const IgiOpening *opening,
                     GSettings *settings,
                     IgiSounds *sounds)
{
  IgiRevealView *self = g_object_new (IGI_TYPE_REVEAL_VIEW, NULL);

  self->game = g_object_ref (game);
  self->opening = *opening;
  self->settings = g_object_ref (settings);
  self->sounds = g_object_ref (sounds);

  name_player (self, self->home_player, igi_game_get_home_side (game));
  name_player (self, self->away_player, igi_side_other (igi_game_get_home_side (game)));
  igi_board_view_set_up (self->board, settings, sounds);
  igi_board_view_refuse_moves (self->board, _ ("Wait until the seeds are sown."));
  igi_players_seat (self->board, game);

  /* A timed game's pace holds here too, though no clock runs yet. */
  igi_board_view_set_timed (self->board, igi_game_get_terms (game).time.seconds > 0);
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    igi_seat_set_timed (igi_board_view_get_seat (self->board, side), FALSE);
  return GTK_WIDGET (self);
}

AdwDialog *
igi_reveal_dialog_new (IgiGame *game, IgiSide near_side, GSettings *settings, IgiSounds *sounds)
{
  GtkWidget *toolbars = adw_toolbar_view_new ();
  IgiRevealView *view;
  IgiOpening opening;

  igi_game_get_opening (game, &opening);
  view = IGI_REVEAL_VIEW (igi_reveal_view_new (game, &opening, settings, sounds));
  view->is_replay = TRUE;
  igi_board_view_insist_on_sowing (view->board, TRUE);
  igi_board_view_set_near_side (view->board, near_side);

  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (toolbars), adw_header_bar_new ());
  adw_toolbar_view_set_content (ADW_TOOLBAR_VIEW (toolbars), GTK_WIDGET (view));
  return g_object_new (ADW_TYPE_DIALOG, "title", _ ("Kuvuna"), "content-width", 1400,
                       "content-height", 1000, "child", toolbars, "focus-widget", view->button,
                       NULL);
}

static void
igi_reveal_view_map (GtkWidget *widget)
{
  IgiRevealView *self = IGI_REVEAL_VIEW (widget);

  GTK_WIDGET_CLASS (igi_reveal_view_parent_class)->map (widget);
  enter (self, self->phase < PHASE_VERDICT ? PHASE_START : PHASE_VERDICT);
}

static void
igi_reveal_view_unmap (GtkWidget *widget)
{
  IgiRevealView *self = IGI_REVEAL_VIEW (widget);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  show_board (self, 2, self->opening.first);
  GTK_WIDGET_CLASS (igi_reveal_view_parent_class)->unmap (widget);
}

static gboolean
igi_reveal_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (IGI_REVEAL_VIEW (widget)->button));
}

static void
igi_reveal_view_dispose (GObject *object)
{
  IgiRevealView *self = IGI_REVEAL_VIEW (object);

  g_clear_handle_id (&self->timeout_id, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_REVEAL_VIEW);
  g_clear_object (&self->game);
  g_clear_object (&self->settings);
  g_clear_object (&self->sounds);

  G_OBJECT_CLASS (igi_reveal_view_parent_class)->dispose (object);
}

static void
igi_reveal_view_class_init (IgiRevealViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_reveal_view_dispose;
  widget_class->map = igi_reveal_view_map;
  widget_class->unmap = igi_reveal_view_unmap;
  widget_class->grab_focus = igi_reveal_view_grab_focus;

  g_signal_new ("finished", IGI_TYPE_REVEAL_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  g_type_ensure (IGI_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, "/igisoro/widgets/igi-reveal-view.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiRevealView, heading);
  gtk_widget_class_bind_template_child (widget_class, IgiRevealView, board);
  gtk_widget_class_bind_template_child (widget_class, IgiRevealView, card);
  gtk_widget_class_bind_template_child (widget_class, IgiRevealView, home_player);
  gtk_widget_class_bind_template_child (widget_class, IgiRevealView, away_player);
  gtk_widget_class_bind_template_child (widget_class, IgiRevealView, verdict);
  gtk_widget_class_bind_template_child (widget_class, IgiRevealView, button);
  gtk_widget_class_bind_template_callback (widget_class, settled_cb);
  gtk_widget_class_bind_template_callback (widget_class, clicked_cb);
}

static void
igi_reveal_view_init (IgiRevealView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
