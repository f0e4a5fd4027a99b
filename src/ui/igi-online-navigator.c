/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/igi-online-navigator.h"

#include <glib/gi18n.h>

#include "app/igi-match-cursor.h"
#include "rules/igi-notation.h"
#include "ui/pages/online/igi-online-page.h"
#include "ui/pages/online/igi-pairing-page.h"
#include "ui/pages/online/igi-share-page.h"
#include "ui/pages/play/igi-opponent-bar.h"
#include "ui/pages/setup/igi-setup-page.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-toast.h"
#include "ui/widgets/igi-widget-utils.h"

/* It is the model of the pages that it makes, which ask it for the game as it is then. */
struct _IgiOnlineNavigator
{
  GObject parent_instance;

  IgiSession *session;
  IgiOnline *online; /* the session's */
  IgiSounds *sounds;
  IgiPageStack *pages; /* weak, since its pages hold this */
  IgiPageFunc make_game_page;

  IgiMatchCursor *cursor; /* while the match has a page open; it outlasts a set-up */
};

G_DEFINE_FINAL_TYPE (IgiOnlineNavigator, igi_online_navigator, G_TYPE_OBJECT)

static AdwNavigationPage *
make_online_page (gpointer owner, gpointer model)
{
  IgiOnlineNavigator *self = model;

  return igi_online_page_new (self->online, igi_session_get_settings (self->session),
                              igi_session_get_learners (self->session));
}

static AdwNavigationPage *
make_waiting_page (gpointer owner, gpointer model)
{
  IgiOnline *online = IGI_ONLINE_NAVIGATOR (model)->online;

  return igi_online_get_ticket (online)->pairing ? igi_pairing_page_new (online)
                                                 : igi_share_page_new_invitation (online);
}

static void
opening_refused_cb (GtkWidget *page, const GError *error)
{
  igi_toast (page, error->message);
}

/* This is where a guest first learns what the host has chosen. */
static GtkWidget *
make_terms_label (IgiGame *game)
{
  g_autofree char *terms = igi_players_describe_terms (game);

  return g_object_new (GTK_TYPE_LABEL, "label", terms, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER,
                       "margin-start", 8, "margin-end", 8, "css-classes",
                       (const char *[]){ "caption", NULL }, NULL);
}

static AdwNavigationPage *
make_setup_page (gpointer owner, gpointer model)
{
  IgiOnlineNavigator *self = model;
  AdwNavigationPage *page = igi_setup_page_new (
      igi_online_get_setup (self->online), igi_session_get_settings (self->session), self->sounds);
  IgiOpponentBar *bar = g_object_new (IGI_TYPE_OPPONENT_BAR, NULL);

  igi_opponent_bar_follow (bar, igi_online_get_match (self->online));
  igi_setup_page_add_bar (IGI_SETUP_PAGE (page), GTK_WIDGET (bar));
  igi_setup_page_add_bar (IGI_SETUP_PAGE (page),
                          make_terms_label (igi_online_get_ticket (self->online)->game));
  igi_listen (page, igi_online_get_match (self->online), "move-refused",
              G_CALLBACK (opening_refused_cb));
  return page;
}

static gboolean
is_open (IgiOnlineNavigator *self, IgiPageFunc make)
{
  return igi_page_stack_find (self->pages, make) != NULL;
}

/* Shows a page above the Play Online page. */
static void
show (IgiOnlineNavigator *self, IgiPageFunc make, gpointer model)
{
  igi_page_stack_show_above (self->pages, make_online_page, self, make, model);
}

static void
show_match (IgiOnlineNavigator *self)
{
  IgiMatch *match = IGI_MATCH (igi_online_get_match (self->online));
  g_autoptr (IgiMatchCursor) cursor = igi_match_cursor_new (match);
  gboolean is_turned = FALSE;

  if (self->cursor != NULL)
    g_object_get (self->cursor, "turned", &is_turned, NULL);
  g_object_set (cursor, "turned", is_turned, NULL);
  g_set_object (&self->cursor, cursor);

  /* After a set-up, the game is shown from its first move. */
  if (is_open (self, make_setup_page))
    igi_match_cursor_advance (cursor, 0);

  if (igi_online_get_ticket (self->online)->waiting)
    show (self, make_waiting_page, self);
  else if (igi_online_get_setup (self->online) != NULL)
    show (self, make_setup_page, self);
  else
    show (self, self->make_game_page, cursor);
}

static void
show_online (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  igi_page_stack_show (IGI_ONLINE_NAVIGATOR (self)->pages, NULL, make_online_page, self);
}

/* The parameter is the text of the first position. */
static void
invite_from (GSimpleAction *action, GVariant *text, gpointer user_data)
{
  IgiOnlineNavigator *self = user_data;
  IgiPosition first;

  if (igi_position_parse (g_variant_get_string (text, NULL), &first) != IGI_FAULT_NONE)
    return;
  igi_page_stack_show (self->pages, NULL, make_online_page, self);
  igi_online_page_invite (IGI_ONLINE_PAGE (igi_page_stack_find (self->pages, make_online_page)),
                          &first);
}

static void
continue_online (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  IgiOnlineNavigator *self = user_data;
  IgiSetup *setup = igi_online_get_setup (self->online);

  /* Whoever comes back to a game that is under way has no time for its opening. */
  if (setup != NULL && igi_game_get_n_moves (igi_setup_get_game (setup)) > 0)
    igi_setup_finish (setup);

  if (igi_online_get_stage (self->online) == IGI_ONLINE_PAUSED)
    igi_online_resume (self->online);
  else if (igi_online_get_match (self->online) != NULL)
    show_match (self);
}

static void
leave_online (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  IgiOnlineNavigator *self = user_data;

  /* The guest may have joined just before the button was pressed. */
  if (igi_online_get_stage (self->online) == IGI_ONLINE_WAITING)
    igi_online_leave (self->online);
}

static void
begun_cb (IgiOnlineNavigator *self)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (GTK_WIDGET (self->pages), ADW_TYPE_TOAST_OVERLAY);

  if (is_open (self, make_waiting_page))
    show_match (self);
  else if (self->cursor == NULL)
    adw_toast_overlay_add_toast (
        ADW_TOAST_OVERLAY (overlay),
        g_object_new (ADW_TYPE_TOAST, "title", _ ("Your online game has begun"), "button-label",
                      _ ("_Play"), "action-name", "window.continue-online", "timeout", 20, NULL));
}

static gboolean
follows_match (IgiOnlineNavigator *self)
{
  return self->cursor != NULL && (gpointer) igi_match_cursor_get_match (self->cursor) ==
                                     igi_online_get_match (self->online);
}

static void
match_changed_cb (IgiOnlineNavigator *self)
{
  if (self->cursor == NULL || follows_match (self))
    return;
  g_clear_object (&self->cursor);
  igi_page_stack_pop_to (self->pages, make_online_page);
}

static void
setup_changed_cb (IgiOnlineNavigator *self)
{
  if (follows_match (self))
    show_match (self);
}

/* A finished online game is dismissed when the user leaves its page. A request is cancelled when
 * the page that shows its progress closes. */
static void
pages_changed_cb (IgiOnlineNavigator *self)
{
  if (self->cursor != NULL && !is_open (self, make_waiting_page) &&
      !is_open (self, make_setup_page) &&
      igi_page_stack_find_model (self->pages, self->make_game_page) != self->cursor)
    {
      g_clear_object (&self->cursor);
      if (igi_online_get_stage (self->online) == IGI_ONLINE_OVER)
        igi_online_leave (self->online);
    }
  if (!is_open (self, make_online_page))
    igi_online_cancel_request (self->online);
}

IgiOnlineNavigator *
igi_online_navigator_new (IgiSession *session,
                          IgiSounds *sounds,
                          IgiPageStack *pages,
                          IgiPageFunc make_game_page,
                          GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { .name = "online", .activate = show_online },
    { .name = "invite-from", .activate = invite_from, .parameter_type = "s" },
    { .name = "continue-online", .activate = continue_online },
    { .name = "leave-online", .activate = leave_online },
  };
  IgiOnlineNavigator *self = g_object_new (IGI_TYPE_ONLINE_NAVIGATOR, NULL);

  self->session = g_object_ref (session);
  self->online = igi_session_get_online (session);
  self->sounds = g_object_ref (sounds);
  self->make_game_page = make_game_page;
  g_set_weak_pointer (&self->pages, pages);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);

  igi_listen (self, pages, "changed", G_CALLBACK (pages_changed_cb));
  igi_listen (self, self->online, "seated", G_CALLBACK (show_match));
  igi_listen (self, self->online, "begun", G_CALLBACK (begun_cb));
  igi_listen (self, self->online, "notify::match", G_CALLBACK (match_changed_cb));
  igi_listen (self, self->online, "notify::setup", G_CALLBACK (setup_changed_cb));
  return self;
}

static void
igi_online_navigator_dispose (GObject *object)
{
  IgiOnlineNavigator *self = IGI_ONLINE_NAVIGATOR (object);

  g_clear_weak_pointer (&self->pages);
  g_clear_object (&self->cursor);
  g_clear_object (&self->sounds);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (igi_online_navigator_parent_class)->dispose (object);
}

static void
igi_online_navigator_class_init (IgiOnlineNavigatorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = igi_online_navigator_dispose;
}

static void
igi_online_navigator_init (IgiOnlineNavigator *self)
{
}
