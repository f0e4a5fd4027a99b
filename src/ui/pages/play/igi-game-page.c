/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/play/igi-game-page-private.h"

#include <glib/gi18n.h>

#include "game/igi-opened-match.h"
#include "ui/board/igi-words.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-players.h"

#define COUNTDOWN_MOVES 20

G_DEFINE_FINAL_TYPE (IgiGamePage, igi_game_page, ADW_TYPE_NAVIGATION_PAGE)

guint
igi_game_page_get_shown_ply (IgiGamePage *self)
{
  /* A move that is being sent is on the table before it is in the game. */
  return MIN (igi_board_view_get_ply (self->table) - igi_board_view_get_n_pending (self->table),
              igi_game_get_n_moves (self->game));
}

static gboolean
shows_the_end (IgiGamePage *self)
{
  return igi_game_get_outcome (self->game).result != IGI_RESULT_NONE &&
         igi_game_page_get_shown_ply (self) == igi_game_get_n_moves (self->game);
}

static const char *
find_refusal (IgiGamePage *self)
{
  if (igi_match_is_at_rest (self->match) && !shows_the_end (self) &&
      (self->browsing || !igi_match_allows (self->match, IGI_MATCH_MOVE)))
    return _ ("To play, choose “Continue from Here”.");
  if (self->browsing)
    return _ ("This is an earlier move. Go back to the game to play.");
  if (igi_game_get_outcome (self->game).result != IGI_RESULT_NONE || igi_game_page_is_lost (self))
    return _ ("The game is over.");
  if (igi_game_page_is_sending (self))
    return _ ("Your move is being sent.");
  if (!igi_match_allows (self->match, IGI_MATCH_MOVE))
    return _ ("It is not your turn.");
  return NULL;
}

static void
refresh_countdown (IgiGamePage *self, const IgiPosition *shown)
{
  int left = igi_rules_draw_clock (shown->rules) - shown->clock;
  gboolean counting = left <= COUNTDOWN_MOVES && !shows_the_end (self);
  g_autofree char *text = NULL;

  if (igi_rules_is_tsoro (shown->rules))
    text = g_strdup_printf (ngettext ("A draw in %d move", "A draw in %d moves", left), left);
  else
    text = g_strdup_printf (ngettext ("A draw in %d move, unless someone eats",
                                      "A draw in %d moves, unless someone eats", left),
                            left);

  if (counting && !g_str_equal (text, adw_banner_get_title (self->countdown)) && left % 5 == 0)
    igi_announce (GTK_WIDGET (self), text);
  adw_banner_set_title (self->countdown, counting ? text : "");
  adw_banner_set_revealed (self->countdown, counting);
}

static void
refresh_rules (IgiGamePage *self, const IgiPosition *shown)
{
  const char *rules = igi_players_describe_rules (shown->rules);
  int left = igi_rules_draw_clock (shown->rules) - shown->clock;
  g_autofree char *moves = g_strdup_printf (ngettext ("%d move left", "%d moves left", left), left);
  g_autofree char *text =
      g_strjoin (" · ", rules, igi_rules_is_tsoro (shown->rules) ? moves : NULL, NULL);

  gtk_label_set_text (self->rules_label, text);
}

static void
refresh_score (IgiGamePage *self)
{
  IgiResult result = shows_the_end (self) && !igi_match_is_at_rest (self->match)
                         ? igi_game_get_outcome (self->game).result
                         : IGI_RESULT_NONE;
  int wins[2];

  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    wins[side] =
        (int) igi_match_get_wins (self->match, side) + (result == igi_result_win_for (side));
  for (IgiSide side = IGI_SOUTH; side <= IGI_NORTH; side++)
    igi_seat_set_wins (igi_board_view_get_seat (self->table, side),
                       wins[IGI_SOUTH] + wins[IGI_NORTH] > 0 ? wins[side] : -1);
}

static gboolean
is_won_here (IgiGamePage *self)
{
  IgiResult result = igi_game_get_outcome (self->game).result;

  return result != IGI_RESULT_DRAW &&
         igi_match_is_played_here (self->match,
                                   result == IGI_RESULT_SOUTH_WINS ? IGI_SOUTH : IGI_NORTH);
}

static void
reveal_result (IgiGamePage *self)
{
  g_autofree char *title = igi_players_word_result (self->game);
  g_autofree char *reason = igi_players_word_ending (self->game);
  g_autofree char *speech = g_strjoin (" ", title, reason, NULL);

  gtk_label_set_text (self->result_title, title);
  gtk_label_set_text (self->result_reason, reason);
  gtk_widget_set_visible (self->result, TRUE);
  igi_announce (GTK_WIDGET (self), speech);
  if (self->awaits_result)
    {
      igi_sounds_play (self->sounds, is_won_here (self) ? IGI_SOUND_WIN : IGI_SOUND_GAME_OVER);
      igi_game_page_count_result (self);
    }
  self->awaits_result = FALSE;
}

static void
refresh (IgiGamePage *self)
{
  IgiPosition shown = igi_board_view_get_position (self->table);
  guint shown_ply = igi_game_page_get_shown_ply (self);
  gboolean ended = shows_the_end (self);
  gboolean stopped = ended || igi_game_page_is_lost (self);
  gboolean at_rest = igi_match_is_at_rest (self->match);
  g_autofree char *turn = igi_words_turn (igi_players_get_name (self->game, shown.side));

  adw_window_title_set_title (self->heading, stopped ? _ ("Game Over") : turn);
  igi_board_view_refuse_moves (self->table, find_refusal (self));
  igi_board_view_set_finished (self->table, stopped);
  adw_banner_set_revealed (self->history_banner, self->browsing && !at_rest);
  gtk_widget_set_visible (self->replay_bar, self->browsing || at_rest);
  igi_move_list_show (self->move_list, self->game,
                      self->browsing ? igi_game_get_n_moves (self->game) : shown_ply, shown_ply);
  refresh_rules (self, &shown);
  refresh_countdown (self, &shown);
  refresh_score (self);
  igi_game_page_refresh_actions (self);

  if (!ended)
    gtk_widget_set_visible (self->result, FALSE);
  else if (!gtk_widget_get_visible (self->result))
    reveal_result (self);
}

void
igi_game_page_go_to (IgiGamePage *self, guint ply)
{
  self->browsing = ply < igi_game_get_n_moves (self->game);
  igi_board_view_show_game (self->table, self->game, ply);
  refresh (self);
}

static void
seat_players (IgiGamePage *self)
{
  int level = igi_game_get_computer_level (self->game);
  g_autofree char *subtitle = level > 0 ? igi_players_describe_level (level) : NULL;
  const char *people = IGI_IS_ONLINE_MATCH (self->match) ? _ ("Online Game") : _ ("Two Players");

  igi_players_seat (self->table, self->game);
  adw_window_title_set_subtitle (self->heading, level > 0 ? subtitle : people);
}

void
igi_game_page_follow_match (IgiGamePage *self)
{
  gboolean is_new = g_set_object (&self->game, igi_match_get_game (self->match));
  guint n_moves = igi_game_get_n_moves (self->game);

  if (igi_game_get_outcome (self->game).result == IGI_RESULT_NONE)
    self->awaits_result = TRUE;
  if (is_new)
    seat_players (self);
  if (is_new || n_moves + igi_game_page_is_sending (self) < igi_board_view_get_ply (self->table))
    igi_game_page_go_to (self, n_moves);

  /* A page that has been closed can outlive its successor's first move. */
  if (igi_board_view_get_ply (self->table) < n_moves && igi_board_view_is_drafting (self->table))
    igi_board_view_drop_draft (self->table);
  while (!self->browsing && igi_board_view_get_ply (self->table) < n_moves)
    igi_board_view_queue_next (self->table, self->game);
  refresh (self);
}

static void
move_entered_cb (IgiGamePage *self, const IgiMove *move)
{
  g_autoptr (GError) error = NULL;

  if (!igi_match_submit (self->match, move, &error))
    {
      igi_game_page_go_to (self, igi_game_get_n_moves (self->game));
      igi_board_view_say (self->table, error->message);
    }
}

static void
move_shown_cb (IgiGamePage *self)
{
  if (igi_board_view_get_ply (self->table) == igi_game_get_n_moves (self->game))
    self->browsing = FALSE;
  refresh (self);
}

static void
draw_declined_cb (IgiGamePage *self)
{
  igi_board_view_say (self->table, _ ("The draw was declined. The game goes on."));
}

AdwNavigationPage *
igi_game_page_new (IgiMatch *match, GSettings *settings, IgiSounds *sounds)
{
  IgiGamePage *self = g_object_new (IGI_TYPE_GAME_PAGE, NULL);

  self->match = g_object_ref (match);
  self->settings = g_object_ref (settings);
  self->sounds = g_object_ref (sounds);
  igi_board_view_set_up (self->table, settings, sounds);
  if (IGI_IS_ONLINE_MATCH (match))
    igi_game_page_go_online (self, IGI_ONLINE_MATCH (match));

  g_signal_connect_object (match, "changed", G_CALLBACK (igi_game_page_follow_match), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (match, "draw-declined", G_CALLBACK (draw_declined_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::show-danger",
                           G_CALLBACK (igi_game_page_refresh_coach), self, G_CONNECT_SWAPPED);
  igi_game_page_follow_match (self);
  return ADW_NAVIGATION_PAGE (self);
}

IgiGame *
igi_game_page_get_game (IgiGamePage *self)
{
  g_return_val_if_fail (IGI_IS_GAME_PAGE (self), NULL);

  return self->game;
}

IgiPosition
igi_game_page_get_position (IgiGamePage *self)
{
  g_return_val_if_fail (IGI_IS_GAME_PAGE (self), (IgiPosition){ 0 });

  return igi_board_view_get_position (self->table);
}

void
igi_game_page_rewind (IgiGamePage *self)
{
  g_return_if_fail (IGI_IS_GAME_PAGE (self));

  igi_game_page_go_to (self, 0);
}

void
igi_game_page_copy_view (IgiGamePage *self, IgiGamePage *other)
{
  g_return_if_fail (IGI_IS_GAME_PAGE (self) && IGI_IS_GAME_PAGE (other));

  igi_board_view_set_near_side (self->table, igi_board_view_get_near_side (other->table));
  adw_overlay_split_view_set_show_sidebar (
      self->split_view, adw_overlay_split_view_get_show_sidebar (other->split_view));
  if (other->browsing)
    igi_game_page_go_to (self, igi_game_page_get_shown_ply (other));
}

static void
igi_game_page_shown (AdwNavigationPage *page)
{
  gtk_widget_grab_focus (GTK_WIDGET (IGI_GAME_PAGE (page)->table));
}

static void
igi_game_page_dispose (GObject *object)
{
  IgiGamePage *self = IGI_GAME_PAGE (object);

  if (self->match != NULL)
    g_signal_handlers_disconnect_by_data (self->match, self);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_GAME_PAGE);
  g_clear_object (&self->match);
  g_clear_object (&self->game);
  g_clear_object (&self->settings);
  g_clear_object (&self->sounds);
  igi_game_page_forget_hint (self);

  G_OBJECT_CLASS (igi_game_page_parent_class)->dispose (object);
}

static void
igi_game_page_class_init (IgiGamePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_game_page_dispose;
  ADW_NAVIGATION_PAGE_CLASS (klass)->shown = igi_game_page_shown;

  g_signal_new ("branched", IGI_TYPE_GAME_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, IGI_TYPE_GAME);

  g_type_ensure (IGI_TYPE_MAIN_MENU);
  g_type_ensure (IGI_TYPE_MOVE_LIST);
  g_type_ensure (IGI_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/play/igi-game-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, heading);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, rules_label);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, countdown);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, history_banner);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, split_view);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, table);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, move_list);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, result);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, replay_bar);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, result_title);
  gtk_widget_class_bind_template_child (widget_class, IgiGamePage, result_reason);
  gtk_widget_class_bind_template_callback (widget_class, move_entered_cb);
  gtk_widget_class_bind_template_callback (widget_class, move_shown_cb);
  gtk_widget_class_bind_template_callback (widget_class, igi_game_page_go_to);
  gtk_widget_class_bind_template_callback (widget_class, igi_game_page_refresh_actions);

  igi_game_page_class_init_actions (widget_class);
  igi_game_page_class_init_coach (widget_class);
  igi_game_page_class_init_online (widget_class);
}

static void
igi_game_page_init (IgiGamePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
