/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/class/igi-phones-page.h"

#include <glib/gi18n.h>

#include "club/igi-tournament-words.h"
#include "game/igi-string.h"
#include "ui/print/igi-printing.h"
#include "ui/widgets/igi-alert.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-qr-code.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiPhonesPage
{
  AdwNavigationPage parent_instance;

  GtkWidget *no_network;
  GtkWidget *task;
  IgiQrCode *qr_code;
  GtkLabel *link;
  GtkLabel *count;
  GtkListBox *seats;

  IgiPhones *phones;
  GtkWidget *rows[IGI_TOURNAMENT_MAX_PLAYERS]; /* of those who have a phone */
  guint64 players_to_free;
};

G_DEFINE_FINAL_TYPE (IgiPhonesPage, igi_phones_page, ADW_TYPE_NAVIGATION_PAGE)

static GtkWidget *
make_row (guint player)
{
  GtkWidget *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "focusable", FALSE, NULL);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Free Seat"), "valign", GTK_ALIGN_CENTER, NULL);

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", player);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "phones.free");
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), button);
  g_object_set_data (G_OBJECT (row), "button", button);
  return row;
}

/* A newcomer goes last, so that no button moves under the pointer. */
static void
show_seat (IgiPhonesPage *self, IgiTournament *tournament, guint player)
{
  const char *name = igi_tournament_get_name (tournament, player);
  g_autofree char *label = g_strdup_printf (_ ("Free the seat of %s"), name);
  GtkWidget **row = &self->rows[player];

  if ((igi_phones_get_claimed (self->phones) & igi_bit (player)) == 0)
    {
      if (*row != NULL)
        gtk_list_box_remove (self->seats, g_steal_pointer (row));
      return;
    }
  if (*row == NULL)
    {
      *row = make_row (player);
      gtk_list_box_append (self->seats, *row);
    }
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (*row), name);
  igi_widget_set_accessible_name (g_object_get_data (G_OBJECT (*row), "button"), label);
}

static void
refresh (IgiPhonesPage *self)
{
  IgiTournament *tournament = igi_phones_get_tournament (self->phones);
  g_autofree char *link = igi_phones_dup_link (self->phones);
  g_autofree char *count = igi_tournament_describe_phones (igi_phones_get_claimed (self->phones));

  if (tournament == NULL)
    {
      if (gtk_widget_get_mapped (GTK_WIDGET (self)) && gtk_widget_get_sensitive (GTK_WIDGET (self)))
        gtk_widget_activate_action (GTK_WIDGET (self), "navigation.pop", NULL);
      gtk_widget_set_sensitive (GTK_WIDGET (self), FALSE);
      return;
    }

  adw_navigation_page_set_title (ADW_NAVIGATION_PAGE (self),
                                 igi_tournament_get_heading (tournament));
  gtk_widget_set_visible (self->no_network, link == NULL);
  gtk_widget_set_visible (self->task, link != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "phones.print", link != NULL);
  gtk_label_set_text (self->link, link != NULL ? link : "");
  igi_qr_code_set_text (self->qr_code, link != NULL ? link : "");

  if (!g_str_equal (count, gtk_label_get_text (self->count)))
    igi_announce (GTK_WIDGET (self), count);
  gtk_label_set_text (self->count, count);
  gtk_widget_set_visible (GTK_WIDGET (self->seats), igi_phones_get_claimed (self->phones) != 0);
  for (guint player = 0; player < igi_tournament_get_n_players (tournament); player++)
    show_seat (self, tournament, player);
}

static void
free_seats (IgiPhonesPage *self)
{
  IGI_FOR_EACH_BIT (player, self->players_to_free)
    igi_phones_free_seat (self->phones, player);
}

static void
ask_to_free (IgiPhonesPage *self, guint64 players, const char *heading, const char *body)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkRoot *window = gtk_widget_get_root (widget);

  if (adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != NULL)
    return;
  self->players_to_free = players;
  igi_repeat_guard_arm (widget);
  igi_alert_ask (widget, &(IgiQuestion){ heading, body, _ ("_Cancel"), _ ("_Free"), TRUE },
                 G_CALLBACK (free_seats), self);
}

static void
free_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  IgiPhonesPage *self = IGI_PHONES_PAGE (widget);
  guint player = g_variant_get_uint32 (parameter);
  g_autofree char *name =
      igi_string_embed (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self->rows[player])));
  g_autofree char *body = g_strdup_printf (
      _ ("The phone that has the name %s will lose it. Another phone can then choose it, and go on with its game."),
      name);

  ask_to_free (self, igi_bit (player), _ ("Free This Seat?"), body);
}

static void
free_all_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  IgiPhonesPage *self = IGI_PHONES_PAGE (widget);

  ask_to_free (self, igi_phones_get_claimed (self->phones), _ ("Free All Seats?"),
               _ ("Everyone must choose their name again. No game is lost."));
}

static void
print_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  IgiPhonesPage *self = IGI_PHONES_PAGE (widget);

  igi_print_poster (widget, adw_navigation_page_get_title (ADW_NAVIGATION_PAGE (self)),
                    gtk_label_get_text (self->link));
}

AdwNavigationPage *
igi_phones_page_new (IgiPhones *phones)
{
  IgiPhonesPage *self = g_object_new (IGI_TYPE_PHONES_PAGE, NULL);

  self->phones = g_object_ref (phones);
  igi_listen (self, phones, "changed", G_CALLBACK (refresh));
  refresh (self);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_phones_page_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_PHONES_PAGE);
  g_clear_object (&IGI_PHONES_PAGE (object)->phones);

  G_OBJECT_CLASS (igi_phones_page_parent_class)->dispose (object);
}

static void
igi_phones_page_class_init (IgiPhonesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_phones_page_dispose;

  g_type_ensure (IGI_TYPE_MAIN_MENU);
  g_type_ensure (IGI_TYPE_QR_CODE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/class/igi-phones-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiPhonesPage, no_network);
  gtk_widget_class_bind_template_child (widget_class, IgiPhonesPage, task);
  gtk_widget_class_bind_template_child (widget_class, IgiPhonesPage, qr_code);
  gtk_widget_class_bind_template_child (widget_class, IgiPhonesPage, link);
  gtk_widget_class_bind_template_child (widget_class, IgiPhonesPage, count);
  gtk_widget_class_bind_template_child (widget_class, IgiPhonesPage, seats);
  gtk_widget_class_install_action (widget_class, "phones.free", "u", free_cb);
  gtk_widget_class_install_action (widget_class, "phones.free-all", NULL, free_all_cb);
  gtk_widget_class_install_action (widget_class, "phones.print", NULL, print_cb);
}

static void
igi_phones_page_init (IgiPhonesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
