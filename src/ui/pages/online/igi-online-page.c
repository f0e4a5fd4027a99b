/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/online/igi-online-page.h"

#include <glib/gi18n.h>

#include "client/igi-address.h"
#include "client/igi-invitation.h"
#include "game/igi-name-list.h"
#include "ui/pages/online/igi-online-rules-dialog.h"
#include "ui/widgets/igi-alert.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-online-tile.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-tile.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiOnlinePage
{
  AdwNavigationPage parent_instance;

  GtkWidget *continue_tile;
  GtkEditable *name_row;
  GtkWidget *invite_tile;
  GtkEditable *code_row;
  GtkLabel *problem;
  GtkWidget *progress;
  GtkLabel *route;

  IgiOnline *online;
  GSettings *settings;
  IgiSeatRequest request; /* kept while the user is asked whether to give up their game */
};

G_DEFINE_FINAL_TYPE (IgiOnlinePage, igi_online_page, ADW_TYPE_NAVIGATION_PAGE)

static void
show_problem (IgiOnlinePage *self, const GError *error)
{
  gtk_widget_set_visible (GTK_WIDGET (self->problem), error != NULL);
  if (error == NULL)
    return;
  gtk_label_set_text (self->problem, error->message);
  igi_announce (GTK_WIDGET (self), error->message);
}

static void
forget_problem (IgiOnlinePage *self)
{
  show_problem (self, NULL);
}

static void
send_request (IgiOnlinePage *self)
{
  forget_problem (self);
  igi_online_request (self->online, &self->request, gtk_editable_get_text (self->name_row));
}

/* Takes the server of @request. */
static void
confirm_request (IgiOnlinePage *self, IgiSeatRequest request)
{
  gboolean is_waiting = igi_online_get_stage (self->online) == IGI_ONLINE_WAITING;
  IgiQuestion question = {
    .heading = _ ("Start Another Online Game?"),
    .body = is_waiting ? _ ("The game that is waiting for a player will be cancelled.")
                       : _ ("You will lose the online game that you are playing."),
    .no = is_waiting ? _ ("_Keep Waiting") : _ ("_Keep Playing"),
    .yes = _ ("_Start Another"),
    .is_destructive = TRUE,
  };

  g_free (self->request.server);
  self->request = request;
  if (igi_online_would_leave (self->online, &request))
    igi_alert_ask (GTK_WIDGET (self), &question, G_CALLBACK (send_request), self);
  else
    send_request (self);
}

static void
invitation_chosen_cb (IgiOnlinePage *self, const IgiPosition *first, const IgiTerms *terms)
{
  confirm_request (self,
                   (IgiSeatRequest){ .kind = IGI_SEAT_INVITE, .first = *first, .terms = *terms });
}

void
igi_online_page_invite (IgiOnlinePage *self, const IgiPosition *first)
{
  invitation_chosen_cb (self, first, &(IgiTerms){ 0 });
}

static void
pairing_chosen_cb (IgiOnlinePage *self, const IgiPosition *first, const IgiTerms *terms)
{
  confirm_request (
      self, (IgiSeatRequest){ .kind = IGI_SEAT_FIND_PLAYER, .first = *first, .terms = *terms });
}

static void
ask_rules_cb (IgiOnlinePage *self, GtkWidget *tile)
{
  gboolean for_friend = tile == self->invite_tile;
  AdwDialog *dialog = igi_online_rules_dialog_new (self->settings, for_friend);

  igi_listen (self, dialog, "chosen",
              for_friend ? G_CALLBACK (invitation_chosen_cb) : G_CALLBACK (pairing_chosen_cb));
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

static void
join_cb (IgiOnlinePage *self)
{
  IgiSeatRequest request = { .kind = IGI_SEAT_JOIN };
  g_autoptr (GError) error = NULL;

  if (igi_invitation_parse (gtk_editable_get_text (self->code_row), &request.code, &request.server,
                            &error))
    confirm_request (self, request);
  else
    show_problem (self, error);
}

static void
cancel_cb (IgiOnlinePage *self)
{
  gtk_widget_grab_focus (self->invite_tile);
  igi_online_cancel_request (self->online);
}

static void
seated_cb (IgiOnlinePage *self)
{
  gtk_editable_set_text (self->code_row, "");
}

static void
show_route (IgiOnlinePage *self)
{
  g_autofree char *address = g_settings_get_string (self->settings, "server");
  g_autofree char *server = igi_address_parse (address, NULL);
  g_autofree char *text = NULL;

  if (server != NULL)
    /* Translators: %s is an address. */
    text = g_strdup_printf (_ ("Your games go through the server %s."), server);
  else if (*address != '\0')
    text = g_strdup (_ ("The server’s address in the preferences is not valid."));
  else
    text = g_strdup (_ ("This computer hosts your games, for the same network only: there is no "
                        "public server, but you can enter a server’s address in the preferences."));
  gtk_label_set_text (self->route, text);
}

static void
name_changed_cb (IgiOnlinePage *self)
{
  g_settings_set_string (self->settings, "online-name", gtk_editable_get_text (self->name_row));
}

static void
recall_name (IgiOnlinePage *self, IgiLearner *learner)
{
  g_autoptr (GVariant) chosen = g_settings_get_user_value (self->settings, "online-name");
  const char *name = learner != NULL ? igi_learner_get_name (learner) : NULL;

  if (chosen != NULL)
    name = g_variant_get_string (chosen, NULL);
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (self->name_row)),
                           IGI_NAME_MAX_LENGTH);
  gtk_editable_set_text (self->name_row, name != NULL ? name : "");
  igi_listen (self, self->name_row, "changed", G_CALLBACK (name_changed_cb));
}

/* The focus skips a name that is filled in, which would be selected and lost to the first key. */
static void
shown_cb (IgiOnlinePage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (gtk_widget_get_visible (self->continue_tile))
    gtk_widget_grab_focus (self->continue_tile);
  else if (focus == GTK_WIDGET (gtk_editable_get_delegate (self->name_row)) &&
           *gtk_editable_get_text (self->name_row) != '\0')
    {
      gtk_editable_set_position (self->name_row, -1);
      gtk_widget_grab_focus (self->invite_tile);
    }
}

AdwNavigationPage *
igi_online_page_new (IgiOnline *online, GSettings *settings, IgiLearners *learners)
{
  IgiOnlinePage *self = g_object_new (IGI_TYPE_ONLINE_PAGE, NULL);

  self->online = g_object_ref (online);
  self->settings = g_object_ref (settings);
  recall_name (self, igi_learners_get_learner (learners));
  igi_online_tile_bind (self->continue_tile, online);
  g_object_bind_property (online, "requesting", self->progress, "visible", G_BINDING_SYNC_CREATE);

  igi_listen (self, online, "seated", G_CALLBACK (seated_cb));
  igi_listen (self, online, "request-failed", G_CALLBACK (show_problem));
  igi_listen (self, settings, "changed::server", G_CALLBACK (show_route));
  show_route (self);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_online_page_dispose (GObject *object)
{
  IgiOnlinePage *self = IGI_ONLINE_PAGE (object);

  g_clear_pointer (&self->request.server, g_free);
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_ONLINE_PAGE);
  g_clear_object (&self->online);
  g_clear_object (&self->settings);

  G_OBJECT_CLASS (igi_online_page_parent_class)->dispose (object);
}

static void
igi_online_page_class_init (IgiOnlinePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_online_page_dispose;

  g_type_ensure (IGI_TYPE_MAIN_MENU);
  g_type_ensure (IGI_TYPE_TILE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/online/igi-online-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiOnlinePage, continue_tile);
  gtk_widget_class_bind_template_child (widget_class, IgiOnlinePage, name_row);
  gtk_widget_class_bind_template_child (widget_class, IgiOnlinePage, invite_tile);
  gtk_widget_class_bind_template_child (widget_class, IgiOnlinePage, code_row);
  gtk_widget_class_bind_template_child (widget_class, IgiOnlinePage, problem);
  gtk_widget_class_bind_template_child (widget_class, IgiOnlinePage, progress);
  gtk_widget_class_bind_template_child (widget_class, IgiOnlinePage, route);
  gtk_widget_class_bind_template_callback (widget_class, ask_rules_cb);
  gtk_widget_class_bind_template_callback (widget_class, shown_cb);
  gtk_widget_class_bind_template_callback (widget_class, join_cb);
  gtk_widget_class_bind_template_callback (widget_class, cancel_cb);
  gtk_widget_class_bind_template_callback (widget_class, forget_problem);
}

static void
igi_online_page_init (IgiOnlinePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
