/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/pages/library/igi-library-page.h"

#include <glib/gi18n.h>

#include "game/igi-game-text.h"
#include "search/igi-level.h"
#include "ui/pages/library/igi-library-row.h"
#include "ui/pages/library/igi-library-search.h"
#include "ui/widgets/igi-alert.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-main-menu.h"
#include "ui/widgets/igi-players.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-title-dialog.h"
#include "ui/widgets/igi-widget-utils.h"

#define DELETED_KEY "igi-deleted-games"

struct _IgiLibraryPage
{
  AdwNavigationPage parent_instance;

  GtkWidget *search_button;
  GtkSearchBar *search_bar;
  GtkEditable *entry;
  GtkStack *stack;
  GtkWidget *reading;
  GtkWidget *empty;
  GtkWidget *no_match;
  GtkWidget *games;
  GtkListView *list;
  GtkScrolledWindow *record;

  IgiSession *session;
  IgiLibraryFilter *filter;
  IgiLibrary *library; /* the filter's */
  gboolean has_record;
  AdwToast *deletion_toast;
};

G_DEFINE_FINAL_TYPE (IgiLibraryPage, igi_library_page, ADW_TYPE_NAVIGATION_PAGE)

/* NULL if it cannot be read, or if the user has gone on to something else. */
static IgiGame *
finish_loading (IgiLibraryPage *self, GObject *session, GAsyncResult *result)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IgiGame) game = igi_session_load_finish (IGI_SESSION (session), result, &error);
  gpointer window = gtk_widget_get_root (GTK_WIDGET (self));

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      adw_application_window_get_visible_dialog (window) != NULL)
    return NULL;
  if (game == NULL)
    igi_alert_show (GTK_WIDGET (self), _ ("Could Not Open the Game"), error->message);
  return g_steal_pointer (&game);
}

static void
open_loaded_cb (GObject *session, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiLibraryPage) self = user_data;
  g_autoptr (IgiGame) game = finish_loading (self, session, result);

  if (game != NULL)
    g_signal_emit_by_name (self, "game-chosen", game);
}

static void
title_chosen_cb (IgiLibraryPage *self, IgiGame *game, const char *title)
{
  g_autoptr (GError) error = NULL;

  if (igi_game_text_set_title (game, title, &error))
    igi_store_update_game (igi_session_get_store (self->session), game);
  else
    igi_alert_show (GTK_WIDGET (self), _ ("Could Not Save"), error->message);
}

/* The game is loaded before the question, so that nothing can come between the answer and the
 * saving. */
static void
rename_loaded_cb (GObject *session, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiLibraryPage) self = user_data;
  g_autoptr (IgiGame) game = finish_loading (self, session, result);
  AdwDialog *dialog;

  if (game == NULL)
    return;
  dialog = igi_title_dialog_new (game);
  igi_listen (self, dialog, "title-chosen", G_CALLBACK (title_chosen_cb));
  adw_dialog_present (dialog, GTK_WIDGET (self));
}

static void
load (IgiLibraryPage *self, guint position, GAsyncReadyCallback callback)
{
  g_autoptr (IgiSavedGame) saved = g_list_model_get_item (G_LIST_MODEL (self->filter), position);

  if (saved != NULL)
    igi_session_load_async (self->session, saved, NULL, callback, g_object_ref (self));
}

static void
activate_cb (IgiLibraryPage *self, guint position)
{
  load (self, position, open_loaded_cb);
}

static void
rename_game (GtkWidget *widget, const char *action_name, GVariant *position)
{
  igi_repeat_guard_arm (widget);
  load (IGI_LIBRARY_PAGE (widget), g_variant_get_uint32 (position), rename_loaded_cb);
}

/* The toast can outlast the page, and its button can be pressed again while it slides away. */
static void
restore_cb (GObject *toast, IgiSession *session)
{
  g_autoptr (GPtrArray) deleted = g_object_steal_data (toast, DELETED_KEY);

  for (guint i = 0; deleted != NULL && i < deleted->len; i++)
    igi_session_restore (session, deleted->pdata[i]);
}

static void
forget_toast (IgiLibraryPage *self, AdwToast *toast)
{
  if (toast == self->deletion_toast)
    g_clear_object (&self->deletion_toast);
}

/* Games that are deleted one after another share a toast. A toast of high priority for each would
 * push the last one back, and libadwaita 1.9 can crash when several of those come back. */
static void
offer_restoring (IgiLibraryPage *self, IgiSavedGame *saved)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_TOAST_OVERLAY);
  g_autofree char *title = NULL;
  GPtrArray *deleted;

  if (self->deletion_toast == NULL)
    {
      /* Translators: brings back the games that were deleted. */
      self->deletion_toast =
          g_object_new (ADW_TYPE_TOAST, "button-label", _ ("_Restore"), "timeout", 10, NULL);
      g_object_set_data_full (G_OBJECT (self->deletion_toast), DELETED_KEY,
                              g_ptr_array_new_with_free_func (g_object_unref),
                              (GDestroyNotify) g_ptr_array_unref);
      g_signal_connect_object (self->deletion_toast, "button-clicked", G_CALLBACK (restore_cb),
                               self->session, G_CONNECT_DEFAULT);
      igi_listen (self, self->deletion_toast, "button-clicked", G_CALLBACK (forget_toast));
      igi_listen (self, self->deletion_toast, "dismissed", G_CALLBACK (forget_toast));
    }
  deleted = g_object_get_data (G_OBJECT (self->deletion_toast), DELETED_KEY);
  g_ptr_array_add (deleted, g_object_ref (saved));

  title = g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", deleted->len),
                           deleted->len);
  adw_toast_set_title (self->deletion_toast, title);
  adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (overlay), g_object_ref (self->deletion_toast));
  if (deleted->len > 1)
    igi_announce (overlay, title);
}

static void
delete_game (GtkWidget *widget, const char *action_name, GVariant *position)
{
  IgiLibraryPage *self = IGI_LIBRARY_PAGE (widget);
  g_autoptr (IgiSavedGame) saved =
      g_list_model_get_item (G_LIST_MODEL (self->filter), g_variant_get_uint32 (position));

  if (saved == NULL)
    return;
  igi_repeat_guard_arm (widget);
  igi_session_delete (self->session, saved);
  offer_restoring (self, saved);
}

/* The focus is on the list's own widget around a row, so the row does not see the key. */
static gboolean
act_on_focused_row (GtkWidget *widget, GVariant *action, gpointer unused)
{
  GtkWidget *item = gtk_widget_get_focus_child (GTK_WIDGET (IGI_LIBRARY_PAGE (widget)->list));

  if (item != NULL)
    igi_library_row_activate (IGI_LIBRARY_ROW (gtk_widget_get_first_child (item)),
                              g_variant_get_string (action, NULL));
  return item != NULL;
}

static void
setup_row_cb (GtkListItemFactory *factory, GtkListItem *item, IgiLibrary *library)
{
  gtk_list_item_set_child (item, igi_library_row_new (library));
}

static void
bind_row_cb (GtkListItemFactory *factory, GtkListItem *item)
{
  igi_library_row_bind (IGI_LIBRARY_ROW (gtk_list_item_get_child (item)), item);
}

static GtkWidget *
add_cell (GtkGrid *grid, int column, int row, const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "hexpand", TRUE, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, row == 0 ? "caption-heading" : "numeric");
  gtk_grid_attach (grid, label, column, row, 1, 1);
  return label;
}

static void
add_level (GtkGrid *grid, int row, const IgiVariant *variant, int level, IgiResultCounts record)
{
  const guint counts[] = { record.won, record.drawn, record.lost };
  g_autofree char *description = igi_players_describe_level (level);
  g_autofree char *name = g_strjoin (" · ", variant->name, description, NULL);
  /* Translators: for a screen reader. %s is a game and a level, and the numbers count games. */
  g_autofree char *spoken = g_strdup_printf (_ ("%s. Won: %u. Drawn: %u. Lost: %u."), name,
                                             record.won, record.drawn, record.lost);
  g_autofree char *number = g_strdup_printf ("%d", level);
  GtkWidget *heading = add_cell (grid, 1, row, number);

  add_cell (grid, 0, row, variant->name);
  gtk_widget_add_css_class (heading, "heading");
  igi_widget_set_accessible_name (heading, spoken);
  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    {
      g_autofree char *count = g_strdup_printf ("%u", counts[i]);

      add_cell (grid, 2 + (int) i, row, count);
    }
}

/* Games won, drawn and lost against each level that has been played, for each variant. */
static void
show_record (IgiLibraryPage *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 4, NULL);
  int row = 0;

  add_cell (grid, 0, 0, _ ("Game"));
  add_cell (grid, 1, 0, _ ("Level"));
  /* Translators: "Won", "Drawn" and "Lost" head narrow columns that count the user's games. */
  add_cell (grid, 2, 0, _ ("Won"));
  add_cell (grid, 3, 0, _ ("Drawn"));
  add_cell (grid, 4, 0, _ ("Lost"));
  for (const IgiVariant *variant = igi_variants; variant < igi_variants + IGI_N_VARIANTS; variant++)
    for (int level = 1; level <= IGI_LEVEL_STRONGEST; level++)
      {
        IgiResultCounts record = igi_library_get_record (self->library, variant, level);

        if (record.won + record.drawn + record.lost > 0)
          add_level (grid, ++row, variant, level, record);
      }
  gtk_scrolled_window_set_child (self->record, GTK_WIDGET (grid));
  self->has_record = row > 0;
}

static GtkWidget *
choose_view (IgiLibraryPage *self, gboolean has_games)
{
  if (g_list_model_get_n_items (G_LIST_MODEL (self->filter)) > 0)
    return self->games;
  if (igi_library_is_reading (self->library))
    return self->reading;
  return has_games ? self->no_match : self->empty;
}

static void
refresh (IgiLibraryPage *self)
{
  gboolean has_games = g_list_model_get_n_items (igi_library_get_games (self->library)) > 0;
  gboolean is_searching = gtk_search_bar_get_search_mode (self->search_bar);
  GtkWidget *view = choose_view (self, has_games);

  gtk_widget_set_visible (self->search_button, has_games || is_searching);
  gtk_widget_set_visible (GTK_WIDGET (self->record), self->has_record && !is_searching);
  if (gtk_stack_get_visible_child (self->stack) == view)
    return;

  gtk_stack_set_visible_child (self->stack, view);
  /* The page was shown before its games were read. */
  if (view == self->games && !is_searching && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

static void
library_changed_cb (IgiLibraryPage *self)
{
  show_record (self);
  refresh (self);
}

static void
announce_count (IgiLibraryPage *self)
{
  guint count = g_list_model_get_n_items (G_LIST_MODEL (self->filter));
  g_autofree char *text =
      g_strdup_printf (ngettext ("%u game found", "%u games found", count), count);

  if (igi_library_filter_is_set (self->filter))
    igi_announce (GTK_WIDGET (self), text);
}

static void
filter_changed_cb (IgiLibraryPage *self, GParamSpec *pspec)
{
  refresh (self);
  if (g_list_model_get_n_items (G_LIST_MODEL (self->filter)) > 0)
    gtk_list_view_scroll_to (self->list, 0, GTK_LIST_SCROLL_NONE, NULL);
  /* Typing is announced once it pauses. */
  if (!g_str_equal (pspec->name, "text"))
    announce_count (self);
}

/* No game stays hidden once the search has closed. */
static void
search_mode_cb (IgiLibraryPage *self)
{
  if (!gtk_search_bar_get_search_mode (self->search_bar))
    {
      igi_library_filter_clear (self->filter);
      gtk_widget_grab_focus (GTK_WIDGET (self->list));
    }
  refresh (self);
}

static void
set_searching (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiLibraryPage *self = IGI_LIBRARY_PAGE (widget);
  gboolean is_wanted = g_str_equal (action_name, "library.search");

  if (!is_wanted)
    igi_repeat_guard_arm (widget);
  gtk_search_bar_set_search_mode (self->search_bar, is_wanted);
  if (is_wanted)
    gtk_widget_grab_focus (GTK_WIDGET (self->entry));
}

/* Escape closes the search before it closes the page. */
static gboolean
escape_cb (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  return gtk_search_bar_get_search_mode (IGI_LIBRARY_PAGE (widget)->search_bar) &&
         gtk_widget_activate_action (widget, "library.show-all", NULL);
}

static void
add_search (IgiLibraryPage *self)
{
  IgiLibrarySearch *search = igi_library_search_new (self->filter);

  self->entry = igi_library_search_get_entry (search);
  adw_clamp_set_child (ADW_CLAMP (gtk_search_bar_get_child (self->search_bar)),
                       GTK_WIDGET (search));
  gtk_search_bar_connect_entry (self->search_bar, self->entry);
  gtk_search_bar_set_key_capture_widget (self->search_bar, GTK_WIDGET (self));
  gtk_search_bar_set_search_mode (self->search_bar, igi_library_filter_is_set (self->filter));
  igi_listen (self, self->search_bar, "notify::search-mode-enabled", G_CALLBACK (search_mode_cb));
  igi_listen (self, self->entry, "search-changed", G_CALLBACK (announce_count));
}

AdwNavigationPage *
igi_library_page_new (IgiLibraryFilter *filter, IgiSession *session)
{
  IgiLibraryPage *self = g_object_new (IGI_TYPE_LIBRARY_PAGE, NULL);
  g_autoptr (GtkListItemFactory) rows = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) games = gtk_no_selection_new (g_object_ref (G_LIST_MODEL (filter)));

  self->session = g_object_ref (session);
  self->filter = g_object_ref (filter);
  self->library = igi_library_filter_get_library (filter);
  g_signal_connect (rows, "setup", G_CALLBACK (setup_row_cb), self->library);
  g_signal_connect (rows, "bind", G_CALLBACK (bind_row_cb), NULL);
  gtk_list_view_set_factory (self->list, rows);
  gtk_list_view_set_model (self->list, GTK_SELECTION_MODEL (games));
  add_search (self);

  igi_listen (self, self->library, "notify::reading", G_CALLBACK (refresh));
  igi_listen (self, igi_library_get_games (self->library), "items-changed",
              G_CALLBACK (library_changed_cb));
  igi_listen (self, filter, "notify", G_CALLBACK (filter_changed_cb));
  library_changed_cb (self);
  return ADW_NAVIGATION_PAGE (self);
}

static void
igi_library_page_dispose (GObject *object)
{
  IgiLibraryPage *self = IGI_LIBRARY_PAGE (object);

  if (self->filter != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->filter, self);
      g_signal_handlers_disconnect_by_data (self->library, self);
      g_signal_handlers_disconnect_by_data (igi_library_get_games (self->library), self);
      gtk_search_bar_set_key_capture_widget (self->search_bar, NULL);
    }
  gtk_widget_dispose_template (GTK_WIDGET (self), IGI_TYPE_LIBRARY_PAGE);
  g_clear_object (&self->deletion_toast);
  g_clear_object (&self->filter);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (igi_library_page_parent_class)->dispose (object);
}

static void
igi_library_page_class_init (IgiLibraryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_library_page_dispose;

  g_signal_new ("game-chosen", IGI_TYPE_LIBRARY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, IGI_TYPE_GAME);

  g_type_ensure (IGI_TYPE_MAIN_MENU);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/igisoro/pages/library/igi-library-page.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryPage, stack);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryPage, empty);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryPage, games);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryPage, list);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryPage, record);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryPage, reading);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryPage, no_match);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryPage, search_button);
  gtk_widget_class_bind_template_child (widget_class, IgiLibraryPage, search_bar);
  gtk_widget_class_bind_template_callback (widget_class, activate_cb);
  gtk_widget_class_install_action (widget_class, "library.delete", "u", delete_game);
  gtk_widget_class_install_action (widget_class, "library.rename", "u", rename_game);
  gtk_widget_class_install_action (widget_class, "library.search", NULL, set_searching);
  gtk_widget_class_install_action (widget_class, "library.show-all", NULL, set_searching);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "library.search",
                                       NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape_cb, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_F2, 0, act_on_focused_row, "s",
                                "library.rename");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Delete, 0, act_on_focused_row, "s",
                                "library.delete");
}

static void
igi_library_page_init (IgiLibraryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
