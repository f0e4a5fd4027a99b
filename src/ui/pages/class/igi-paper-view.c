/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/class/igi-paper-view.h"

#include <glib/gi18n.h>

#include "club/igi-tournament-words.h"
#include "ui/igi-language.h"
#include "ui/print/igi-printing.h"
#include "ui/widgets/igi-alert.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiPaperView
{
  AdwBin parent_instance;

  IgiSession *session;
  gboolean awaits_host; /* for the poster */
};

G_DEFINE_FINAL_TYPE (IgiPaperView, igi_paper_view, ADW_TYPE_BIN)

static IgiHosting *
get_hosting (IgiPaperView *self)
{
  return igi_online_get_hosting (igi_session_get_online (self->session));
}

static void
print_rules (IgiPaperView *self)
{
  igi_print_rules (GTK_WIDGET (self));
}

static void
print_chapter (IgiPaperView *self)
{
  igi_print_chapter (GTK_WIDGET (self),
                     igi_learners_get_course (igi_session_get_learners (self->session)));
}

static void
print_puzzles (IgiPaperView *self)
{
  igi_print_puzzles (GTK_WIDGET (self));
}

static void
show_saved_games (IgiPaperView *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "window.library", NULL);
}

static void
print_tournament (IgiPaperView *self)
{
  IgiTournament *tournament = igi_club_get_tournament (igi_session_get_club (self->session));

  if (tournament != NULL)
    igi_print_tournament (GTK_WIDGET (self), tournament);
  else
    igi_alert_show (GTK_WIDGET (self), _ ("No Tournament Yet"),
                    _ ("Start a tournament first. Then you can print its pairings and standings."));
}

static void
host_changed_cb (IgiPaperView *self)
{
  const char *address = igi_hosting_get_address (get_hosting (self));

  if (!self->awaits_host || !igi_hosting_is_on (get_hosting (self)))
    return;

  self->awaits_host = FALSE;
  if (address != NULL)
    igi_print_poster (GTK_WIDGET (self), NULL, address);
  else
    igi_alert_show (GTK_WIDGET (self), _ ("Could Not Print"),
                    _ ("This computer is on no network. Connect it to Wi-Fi, a phone’s hotspot or "
                       "a cable."));
}

static void
sharing_failed_cb (IgiPaperView *self, const GError *error)
{
  if (self->awaits_host)
    igi_alert_show (GTK_WIDGET (self), _ ("Could Not Print"), error->message);
  self->awaits_host = FALSE;
}

static void
host_for_poster (IgiPaperView *self)
{
  self->awaits_host = TRUE;
  igi_hosting_set_sharing (get_hosting (self), TRUE);
  host_changed_cb (self);
}

/* During a tournament on phones, the bare address would not lead its players to it. */
static void
print_poster (IgiPaperView *self)
{
  IgiPhones *phones = igi_session_get_phones (self->session);
  g_autofree char *link = igi_phones_dup_link (phones);
  IgiQuestion question = {
    .heading = _ ("Host for This Network?"),
    .body = _ ("The poster shows this computer’s address. It works while this computer hosts, on "
               "the same network."),
    .no = _ ("_Cancel"),
    .yes = _ ("_Start Hosting"),
  };

  if (link != NULL)
    igi_print_poster (GTK_WIDGET (self),
                      igi_tournament_get_heading (igi_phones_get_tournament (phones)), link);
  else if (igi_hosting_is_sharing (get_hosting (self)))
    host_for_poster (self);
  else
    igi_alert_ask (GTK_WIDGET (self), &question, G_CALLBACK (host_for_poster), self);
}

static const struct
{
  const char *title;
  const char *subtitle;
  void (*activate) (IgiPaperView *self);
} documents[] = {
  { N_ ("The Rules on One Sheet"), N_ ("Igisoro, Tsoro or Fuva"), print_rules },
  { N_ ("Worksheet from a Chapter"), N_ ("With its answers on a sheet of their own"),
    print_chapter },
  { N_ ("Worksheet of Puzzles"), N_ ("Six puzzles of one theme, and others each time"),
    print_puzzles },
  { N_ ("A Game, or a Worksheet from a Study"), N_ ("Open it, then print it from its menu"),
    show_saved_games },
  { N_ ("Pairings and Standings"), N_ ("With room to write the results"), print_tournament },
  { N_ ("Poster for Phones"), N_ ("The QR code and the address of this computer"), print_poster },
};

static AdwPreferencesGroup *
make_documents (IgiPaperView *self)
{
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("What to Print"), NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (documents); i++)
    {
      AdwActionRow *row =
          g_object_new (ADW_TYPE_ACTION_ROW, "activatable", TRUE, "title", _ (documents[i].title),
                        "subtitle", _ (documents[i].subtitle), NULL);

      adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                    "accessible-role",
                                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
      g_signal_connect_swapped (row, "activated", G_CALLBACK (documents[i].activate), self);
      adw_preferences_group_add (group, GTK_WIDGET (row));
    }
  return group;
}

/* gettext has one language for the whole process, so the paper's is the app's. */
static AdwPreferencesGroup *
make_languages (void)
{
  AdwPreferencesGroup *group =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ ("Language"), "description",
                    _ ("Paper is printed in the language of the app."), NULL);
  GtkWidget *buttons = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  gtk_widget_add_css_class (buttons, "choices");
  for (const char *const *code = igi_language_list (); *code != NULL; code++)
    gtk_box_append (GTK_BOX (buttons),
                    g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", igi_language_get_name (*code),
                                  "hexpand", TRUE, "action-target", g_variant_new_string (*code),
                                  "action-name", "app.language", NULL));
  adw_preferences_group_add (group, buttons);
  return group;
}

GtkWidget *
igi_paper_view_new (IgiSession *session)
{
  GtkWidget *page = adw_preferences_page_new ();
  IgiPaperView *self = g_object_new (IGI_TYPE_PAPER_VIEW, "child", page, NULL);

  self->session = g_object_ref (session);
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), make_languages ());
  adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), make_documents (self));
  igi_listen (self, get_hosting (self), "notify::on", G_CALLBACK (host_changed_cb));
  igi_listen (self, get_hosting (self), "sharing-failed", G_CALLBACK (sharing_failed_cb));
  return GTK_WIDGET (self);
}

static void
igi_paper_view_finalize (GObject *object)
{
  g_clear_object (&IGI_PAPER_VIEW (object)->session);

  G_OBJECT_CLASS (igi_paper_view_parent_class)->finalize (object);
}

static void
igi_paper_view_class_init (IgiPaperViewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_paper_view_finalize;
}

static void
igi_paper_view_init (IgiPaperView *self)
{
}
