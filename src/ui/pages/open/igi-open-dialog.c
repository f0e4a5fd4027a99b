/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/open/igi-open-dialog.h"

#include <glib/gi18n.h>

#include "game/igi-game-syntax.h"
#include "game/igi-string.h"
#include "ui/widgets/igi-alert.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-widget-utils.h"

#define CHOICE_KEY "igi-choice"

/* Kept by the list, and by the question about one game. */
typedef struct
{
  GtkWidget *parent;
  GArray *readings;
  IgiOpenFunc open;
  guint index;
} OpenChoice;

static void
free_choice (gpointer data)
{
  OpenChoice *choice = data;

  g_array_unref (choice->readings);
  g_free (choice);
}

static OpenChoice *
attach_choice (gpointer dialog, const OpenChoice *choice)
{
  OpenChoice *copy = g_memdup2 (choice, sizeof *choice);

  g_array_ref (copy->readings);
  g_object_set_data_full (dialog, CHOICE_KEY, copy, free_choice);
  return copy;
}

static const IgiReading *
get_reading (const OpenChoice *choice, guint index)
{
  return &g_array_index (choice->readings, IgiReading, index);
}

static void
open_chosen (const OpenChoice *choice)
{
  choice->open (choice->parent, get_reading (choice, choice->index)->game);
}

static void
open_or_ask (const OpenChoice *choice)
{
  const IgiReading *reading = get_reading (choice, choice->index);
  AdwAlertDialog *alert;

  if (reading->error == NULL)
    {
      open_chosen (choice);
      return;
    }
  if (reading->game == NULL)
    {
      igi_alert_show (choice->parent, _ ("Could Not Open the Game"), reading->error->message);
      return;
    }

  alert = ADW_ALERT_DIALOG (
      adw_alert_dialog_new (_ ("The Game Has a Mistake"), reading->error->message));
  adw_alert_dialog_add_responses (alert, "close", _ ("_Cancel"), "open",
                                  _ ("_Open the Part Before It"), NULL);
  adw_alert_dialog_set_default_response (alert, "open");
  g_signal_connect_swapped (alert, "response::open", G_CALLBACK (open_chosen),
                            attach_choice (alert, choice));
  adw_dialog_present (ADW_DIALOG (alert), choice->parent);
}

/* The game's title, else its players, else the words above its moves. */
static char *
name_game (IgiGame *game, guint number)
{
  const char *title = game != NULL ? igi_game_get_tag (game, IGI_TAG_TITLE) : NULL;
  guint n_comments = 0;
  const IgiComment *comments = game != NULL ? igi_game_get_comments (game, &n_comments) : NULL;

  if (title == NULL && game != NULL &&
      (igi_game_get_name (game, IGI_SOUTH) != NULL || igi_game_get_name (game, IGI_NORTH) != NULL))
    return igi_players_describe (game);
  if (title == NULL && n_comments > 0 && comments[0].ply == 0)
    title = comments[0].text;
  return title != NULL && *title != '\0' ? igi_string_shorten (title)
                                         : g_strdup_printf (_ ("Game %u"), number);
}

static char *
describe_reading (const IgiReading *reading)
{
  guint n_pairs;
  g_autofree char *length = NULL;
  g_autofree char *result = NULL;

  if (reading->error != NULL)
    return g_strdup (reading->error->message);
  n_pairs = (igi_game_get_n_moves (reading->game) + 1) / 2;
  /* Translators: a game in a file. The second number is a line of that file. */
  length = g_strdup_printf (ngettext ("%u move, from line %u", "%u moves, from line %u", n_pairs),
                            n_pairs, reading->line);
  if (igi_game_is_over (reading->game))
    result = igi_players_word_result (reading->game);
  return g_strjoin (" · ", length, result, NULL);
}

static void
bind_row_cb (const OpenChoice *choice, GtkListItem *item)
{
  guint index = gtk_list_item_get_position (item);
  const IgiReading *reading = get_reading (choice, index);
  g_autofree char *name = name_game (reading->game, index + 1);
  g_autofree char *details = describe_reading (reading);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                 "margin-top", 6, "margin-bottom", 6, NULL);
  GtkWidget *subtitle = g_object_new (GTK_TYPE_LABEL, "label", details, "xalign", 0.0, "wrap", TRUE,
                                      "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_widget_add_css_class (subtitle, reading->error != NULL ? "error" : "dim-label");
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0,
                                               "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (GTK_BOX (box), subtitle);
  gtk_list_item_set_child (item, box);
  gtk_list_item_set_accessible_label (item, name);
  gtk_list_item_set_accessible_description (item, details);
}

static void
row_activated_cb (AdwDialog *dialog, guint index)
{
  g_autoptr (GObject) kept = g_object_ref (G_OBJECT (dialog));
  OpenChoice *choice = g_object_get_data (kept, CHOICE_KEY);

  /* The second press of a double click finds the dialog closing. */
  if (choice->index != G_MAXUINT)
    return;
  choice->index = index;
  adw_dialog_close (dialog);
  open_or_ask (choice);
}

static void
show_list (const OpenChoice *choice)
{
  AdwDialog *dialog = g_object_new (ADW_TYPE_DIALOG, "title", _ ("Choose a Game"), "content-width",
                                    420, "content-height", 420, NULL);
  GtkWidget *bars = adw_toolbar_view_new ();
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkStringList *rows = gtk_string_list_new (NULL);
  GtkWidget *list;

  for (guint i = 0; i < choice->readings->len; i++)
    gtk_string_list_append (rows, "");
  g_signal_connect_swapped (factory, "bind", G_CALLBACK (bind_row_cb),
                            attach_choice (factory, choice));
  attach_choice (dialog, choice)->index = G_MAXUINT;

  list =
      gtk_list_view_new (GTK_SELECTION_MODEL (gtk_no_selection_new (G_LIST_MODEL (rows))), factory);
  gtk_list_view_set_single_click_activate (GTK_LIST_VIEW (list), TRUE);
  gtk_list_view_set_tab_behavior (GTK_LIST_VIEW (list), GTK_LIST_TAB_ITEM);
  gtk_widget_add_css_class (list, "navigation-sidebar");
  igi_widget_set_accessible_name (list, adw_dialog_get_title (dialog));
  g_signal_connect_swapped (list, "activate", G_CALLBACK (row_activated_cb), dialog);

  adw_toolbar_view_add_top_bar (ADW_TOOLBAR_VIEW (bars), adw_header_bar_new ());
  adw_toolbar_view_set_content (ADW_TOOLBAR_VIEW (bars),
                                g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", list,
                                              "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
  adw_dialog_set_child (dialog, bars);
  adw_dialog_present (dialog, choice->parent);
}

void
igi_open_dialog_choose (GtkWidget *parent, GArray *readings, IgiOpenFunc open)
{
  OpenChoice choice = { parent, readings, open, 0 };

  if (readings->len == 1)
    open_or_ask (&choice);
  else
    show_list (&choice);
}
