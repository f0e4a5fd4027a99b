/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/play/igi-opponent-bar.h"

#include <glib/gi18n.h>

#include "ui/widgets/igi-alert.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-click-guard.h"
#include "ui/widgets/igi-widget-utils.h"

typedef enum
{
  CONNECTING,
  RECONNECTING,
  UNPROVED_HOST,
  GONE,
  PRESENT,
  ABSENT,
  COUNTING_DOWN,
  CLAIMABLE,
  OUR_DRAW,
  THEIR_DRAW,
  OUR_REMATCH,
  THEIR_REMATCH,
} Status;

#define ONLINE_ICON "network-transmit-receive-symbolic"
#define OFFLINE_ICON "network-offline-symbolic"
#define QUESTION_ICON "dialog-question-symbolic"

static const struct
{
  const char *icon;
  const char *style;
  const char *text;
} looks[] = {
  [CONNECTING] = { OFFLINE_ICON, NULL, N_ ("Connecting…") },
  [RECONNECTING] = { OFFLINE_ICON, "trouble", N_ ("The connection is lost. Reconnecting…") },
  [UNPROVED_HOST] = { QUESTION_ICON, "asking", NULL },
  [GONE] = { OFFLINE_ICON, "trouble", NULL },
  [PRESENT] = { ONLINE_ICON, NULL, N_ ("The other player is connected.") },
  [ABSENT] = { OFFLINE_ICON, NULL, N_ ("The other player is not connected.") },
  [COUNTING_DOWN] = { OFFLINE_ICON, "trouble", NULL },
  [CLAIMABLE] = { OFFLINE_ICON, "asking", N_ ("The other player has left.") },
  [OUR_DRAW] = { ONLINE_ICON, NULL, N_ ("You have offered a draw.") },
  [THEIR_DRAW] = { QUESTION_ICON, "asking", N_ ("The other player offers a draw.") },
  [OUR_REMATCH] = { ONLINE_ICON, NULL, N_ ("You have asked to play again.") },
  [THEIR_REMATCH] = { QUESTION_ICON, "asking", N_ ("The other player wants to play again.") },
};

struct _IgiOpponentBar
{
  AdwBin parent_instance;

  GtkImage *icon;
  GtkLabel *label;
  GtkWidget *draw_buttons;
  GtkWidget *host_buttons;
  GtkWidget *reconsider_button;
  GtkWidget *claim_button;
  GtkWidget *resign_button;

  IgiOnlineMatch *match;
  Status status;
  guint countdown;
};

G_DEFINE_FINAL_TYPE (IgiOpponentBar, igi_opponent_bar, ADW_TYPE_BIN)

static Status
find_status (IgiOnlineMatch *match)
{
  IgiConnectionState connection = igi_online_match_get_connection_state (match);
  IgiOffer rematch = igi_online_match_get_rematch_offer (match);
  IgiOffer draw = igi_online_match_get_draw_offer (match);
  int claim_wait = igi_online_match_get_claim_wait (match);

  /* A connection that is lost after the end of the game is no trouble: its host has only left. */
  if (connection != IGI_CONNECTION_CONNECTED &&
      igi_game_get_outcome (igi_match_get_game (IGI_MATCH (match))).result != IGI_RESULT_NONE)
    return ABSENT;
  if (connection == IGI_CONNECTION_GONE)
    return GONE;
  if (igi_online_match_get_unproved_host (match) != NULL)
    return UNPROVED_HOST;
  if (connection != IGI_CONNECTION_CONNECTED)
    return connection == IGI_CONNECTION_CONNECTING ? CONNECTING : RECONNECTING;
  if (claim_wait == 0)
    return CLAIMABLE;
  if (draw == IGI_OFFER_THEIRS)
    return THEIR_DRAW;
  if (!igi_online_match_is_opponent_present (match))
    return claim_wait > 0 ? COUNTING_DOWN : ABSENT;
  if (rematch != IGI_OFFER_NONE)
    return rematch == IGI_OFFER_THEIRS ? THEIR_REMATCH : OUR_REMATCH;
  return draw == IGI_OFFER_OURS ? OUR_DRAW : PRESENT;
}

static char *
describe_status (IgiOpponentBar *self)
{
  int minutes = (igi_online_match_get_claim_wait (self->match) + 59) / 60;

  if (self->status == COUNTING_DOWN)
    return g_strdup_printf (
        ngettext ("The other player is not connected. You can claim the win in %d minute.",
                  "The other player is not connected. You can claim the win in %d minutes.",
                  minutes),
        minutes);
  if (self->status == UNPROVED_HOST)
    return g_strdup_printf (
        /* Translators: %s is an address, such as 192.168.1.7:8642. */
        _ ("Has the game moved to %s? Ask the other player first: a stranger could take your place."),
        igi_online_match_get_unproved_host (self->match) + strlen ("http://"));
  if (self->status == GONE)
    /* Translators: %s is a sentence that says why. */
    return g_strdup_printf (
        _ ("This game cannot go on. %s"),
        igi_net_error_message (igi_online_match_get_connection_error (self->match)));
  return g_strdup (_ (looks[self->status].text));
}

static void refresh (IgiOpponentBar *self);

static void
countdown_cb (gpointer user_data)
{
  IgiOpponentBar *self = user_data;

  self->countdown = 0;
  refresh (self);
}

static void
refresh (IgiOpponentBar *self)
{
  Status status = find_status (self->match);
  gboolean has_changed = status != self->status;
  g_autofree char *text = NULL;

  self->status = status;
  text = describe_status (self);
  gtk_label_set_text (self->label, text);
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (self->label),
      status == RECONNECTING
          ? igi_net_error_message (igi_online_match_get_connection_error (self->match))
          : NULL);
  gtk_image_set_from_icon_name (self->icon, looks[status].icon);
  gtk_widget_set_css_classes (GTK_WIDGET (self), (const char *[]){ looks[status].style, NULL });
  gtk_widget_set_visible (self->draw_buttons, status == THEIR_DRAW);
  gtk_widget_set_visible (self->host_buttons, status == UNPROVED_HOST);
  gtk_widget_set_visible (self->reconsider_button,
                          status == RECONNECTING &&
                              igi_online_match_has_distrusted_host (self->match));
  gtk_widget_set_visible (self->claim_button, status == CLAIMABLE);
  gtk_widget_set_visible (self->resign_button, status != CLAIMABLE && status != UNPROVED_HOST &&
                                                   igi_online_match_is_setting_up (self->match));
  if (has_changed)
    igi_announce (GTK_WIDGET (self), text);

  g_clear_handle_id (&self->countdown, g_source_remove);
  if (status == COUNTING_DOWN)
    self->countdown = g_timeout_add_seconds_once (
        igi_online_match_get_claim_wait (self->match) % 60 + 1, countdown_cb, self);
}

static void
accept_cb (IgiOpponentBar *self)
{
  g_signal_emit_by_name (self, "answered");
  igi_online_match_answer_draw (self->match, TRUE);
}

static void
decline_cb (IgiOpponentBar *self)
{
  g_signal_emit_by_name (self, "answered");
  igi_online_match_answer_draw (self->match, FALSE);
}

/* The buttons go and come back, so that the click guard covers a question about the next machine.
 */
static void
answer_for_host (IgiOpponentBar *self, gboolean trust)
{
  g_signal_emit_by_name (self, "answered");
  gtk_widget_set_visible (self->host_buttons, FALSE);
  self->status = RECONNECTING;
  igi_online_match_trust_host (self->match, trust);
}

static void
trust_cb (IgiOpponentBar *self)
{
  answer_for_host (self, TRUE);
}

static void
distrust_cb (IgiOpponentBar *self)
{
  answer_for_host (self, FALSE);
}

static void
reconsider_cb (IgiOpponentBar *self)
{
  g_signal_emit_by_name (self, "answered");
  igi_online_match_reconsider_hosts (self->match);
}

static void
claim_cb (IgiOpponentBar *self)
{
  g_signal_emit_by_name (self, "answered");
  igi_online_match_claim (self->match);
}

static void
resign (IgiOpponentBar *self)
{
  if (igi_match_allows (IGI_MATCH (self->match), IGI_MATCH_RESIGN))
    igi_match_perform (IGI_MATCH (self->match), IGI_MATCH_RESIGN);
}

/* The set-up's page has no menu of the game. */
static void
resign_cb (IgiOpponentBar *self)
{
  IgiQuestion question = { _ ("Resign?"), _ ("You will lose this game."), _ ("_Keep Playing"),
                           _ ("_Resign"), FALSE };

  igi_alert_ask (GTK_WIDGET (self), &question, G_CALLBACK (resign), self);
}

void
igi_opponent_bar_follow (IgiOpponentBar *self, IgiOnlineMatch *match)
{
  g_return_if_fail (IGI_IS_OPPONENT_BAR (self) && self->match == NULL);

  self->match = g_object_ref (match);
  igi_listen (self, match, "changed", G_CALLBACK (refresh));
  refresh (self);
}

static void
igi_opponent_bar_dispose (GObject *object)
{
  IgiOpponentBar *self = IGI_OPPONENT_BAR (object);

  g_clear_handle_id (&self->countdown, g_source_remove);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_OPPONENT_BAR);
  g_clear_object (&self->match);

  G_OBJECT_CLASS (igi_opponent_bar_parent_class)->dispose (object);
}

static void
igi_opponent_bar_class_init (IgiOpponentBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_opponent_bar_dispose;

  g_signal_new ("answered", IGI_TYPE_OPPONENT_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "opponent");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/play/igi-opponent-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiOpponentBar, icon);
  gtk_widget_class_bind_template_child (widget_class, IgiOpponentBar, label);
  gtk_widget_class_bind_template_child (widget_class, IgiOpponentBar, draw_buttons);
  gtk_widget_class_bind_template_child (widget_class, IgiOpponentBar, host_buttons);
  gtk_widget_class_bind_template_child (widget_class, IgiOpponentBar, reconsider_button);
  gtk_widget_class_bind_template_child (widget_class, IgiOpponentBar, claim_button);
  gtk_widget_class_bind_template_child (widget_class, IgiOpponentBar, resign_button);
  gtk_widget_class_bind_template_callback (widget_class, accept_cb);
  gtk_widget_class_bind_template_callback (widget_class, decline_cb);
  gtk_widget_class_bind_template_callback (widget_class, trust_cb);
  gtk_widget_class_bind_template_callback (widget_class, distrust_cb);
  gtk_widget_class_bind_template_callback (widget_class, reconsider_cb);
  gtk_widget_class_bind_template_callback (widget_class, claim_cb);
  gtk_widget_class_bind_template_callback (widget_class, resign_cb);
}

static void
igi_opponent_bar_init (IgiOpponentBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  igi_click_guard_add (self->draw_buttons);
  igi_click_guard_add (self->host_buttons);
  igi_click_guard_add (self->reconsider_button);
  igi_click_guard_add (self->claim_button);
}
