/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a user could press now: the controls and shortcuts of the topmost popover, dialog or page.
 */

#include "igi-monkey.h"

#include <math.h>

#include "ui/board/igi-board-pit.h"
#include "ui/pages/class/igi-games-view.h"

typedef gboolean (*Filter) (GtkWidget *widget);

static gboolean
can_start_hosting (GtkWidget *control)
{
  return gtk_widget_get_ancestor (control, IGI_TYPE_GAMES_VIEW) != NULL ||
         g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (control)), "phones_switch") == 0;
}

static gboolean
is_named (gpointer object, const char *prefix)
{
  return g_str_has_prefix (G_OBJECT_TYPE_NAME (object), prefix);
}

/* It is still mapped, but libadwaita keeps the pointer and the focus off it. */
static gboolean
is_sliding_out (GtkWidget *widget)
{
  GtkWidget *view = gtk_widget_get_parent (widget);

  return ADW_IS_NAVIGATION_PAGE (widget) && ADW_IS_NAVIGATION_VIEW (view) &&
         adw_navigation_view_get_visible_page (ADW_NAVIGATION_VIEW (view)) !=
             ADW_NAVIGATION_PAGE (widget);
}

/* A dialog below @widget is one that is closing. */
static void
collect (GtkWidget *widget, Filter filter, GPtrArray *found)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_get_sensitive (widget) ||
      !gtk_widget_get_can_target (widget) || GTK_IS_WINDOW_CONTROLS (widget) ||
      is_sliding_out (widget))
    return;
  if (filter (widget))
    g_ptr_array_add (found, g_object_ref (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (!ADW_IS_DIALOG (child))
      collect (child, filter, found);
}

static gboolean
is_popover (GtkWidget *widget)
{
  return GTK_IS_POPOVER (widget) && gtk_popover_get_autohide (GTK_POPOVER (widget));
}

static GtkWidget *
get_topmost (IgiMonkey *self)
{
  g_autoptr (GPtrArray) popovers = g_ptr_array_new_with_free_func (g_object_unref);
  GtkWidget *place = igi_monkey_get_place (self);
  GtkWidget *layer = ADW_IS_DIALOG (place) ? place : igi_monkey_get_window (self);

  collect (layer, is_popover, popovers);
  return popovers->len > 0 ? popovers->pdata[popovers->len - 1] : layer;
}

static GPtrArray *
find (IgiMonkey *self, Filter filter)
{
  GPtrArray *found = g_ptr_array_new_with_free_func (g_object_unref);

  collect (get_topmost (self), filter, found);
  return found;
}

static gboolean
is_pit (GtkWidget *widget)
{
  return IGI_IS_BOARD_PIT (widget);
}

static gboolean
is_control (GtkWidget *widget)
{
  /* There is nothing to click before its first frame. */
  if (gtk_widget_get_width (widget) == 0)
    return FALSE;
  if (GTK_IS_LIST_BOX_ROW (widget))
    return gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget));
  return (GTK_IS_BUTTON (widget) && !is_pit (widget)) || GTK_IS_CHECK_BUTTON (widget) ||
         GTK_IS_SWITCH (widget) || GTK_IS_SPIN_BUTTON (widget) || GTK_IS_TEXT (widget) ||
         GTK_IS_TEXT_VIEW (widget) || GTK_IS_RANGE (widget) || GTK_IS_FLOW_BOX_CHILD (widget) ||
         is_named (widget, "GtkModelButton") || is_named (widget, "GtkListItemWidget");
}

static gboolean
is_allowed (IgiMonkey *self, const char *action)
{
  gboolean goes_online =
      g_strcmp0 (action, "window.online") == 0 || g_strcmp0 (action, "study.invite") == 0;

  return g_strcmp0 (action, "window.close") != 0 && g_strcmp0 (action, "app.quit") != 0 &&
         (self->online || !goes_online);
}

const char *
igi_monkey_get_action (GtkWidget *widget)
{
  return GTK_IS_ACTIONABLE (widget) ? gtk_actionable_get_action_name (GTK_ACTIONABLE (widget))
                                    : NULL;
}

/* The same for the rows of one list, and in both languages. */
static char *
name_kind (IgiMonkey *self, GtkWidget *widget)
{
  const char *detail = igi_monkey_get_action (widget);

  if (detail == NULL)
    detail = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));
  return g_strdup_printf ("%s %s %s", G_OBJECT_TYPE_NAME (igi_monkey_get_place (self)),
                          G_OBJECT_TYPE_NAME (widget), detail != NULL ? detail : "-");
}

static guint
count_up (GHashTable *counts, const char *key)
{
  guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, key)) + 1;

  g_hash_table_insert (counts, g_strdup (key), GUINT_TO_POINTER (count));
  return count;
}

/* Favours what has been used least, and lets no long list crowd out the buttons beside it. */
static GtkWidget *
choose_control (IgiMonkey *self, GPtrArray *controls)
{
  g_autoptr (GHashTable) alike = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) kinds = g_ptr_array_new_with_free_func (g_free);
  GtkWidget *chosen = NULL;
  double total = 0;

  for (guint i = 0; i < controls->len; i++)
    {
      g_ptr_array_add (kinds, name_kind (self, controls->pdata[i]));
      count_up (alike, kinds->pdata[i]);
    }
  for (guint i = 0; i < controls->len; i++)
    {
      guint n_uses = GPOINTER_TO_UINT (g_hash_table_lookup (self->uses, kinds->pdata[i]));
      guint n_alike = GPOINTER_TO_UINT (g_hash_table_lookup (alike, kinds->pdata[i]));
      double weight = 1 / sqrt ((1.0 + n_uses) * n_alike);

      if (!is_allowed (self, igi_monkey_get_action (controls->pdata[i])) ||
          (!self->online && can_start_hosting (controls->pdata[i])))
        continue;
      /* Most dialogs lead on only through this button. */
      if (gtk_widget_has_css_class (controls->pdata[i], "suggested-action"))
        weight *= 4;
      total += weight;
      if (g_rand_double (self->rand) * total < weight)
        chosen = controls->pdata[i];
    }
  return chosen;
}

static void
adjust (IgiMonkey *self, GtkAdjustment *adjustment)
{
  gtk_adjustment_set_value (adjustment,
                            g_rand_double_range (self->rand, gtk_adjustment_get_lower (adjustment),
                                                 gtk_adjustment_get_upper (adjustment) + 1));
}

static void
enter_text (IgiMonkey *self, GtkWidget *widget)
{
  g_autofree char *text = igi_monkey_make_text (self);

  gtk_editable_set_text (GTK_EDITABLE (widget), text);
  if (gtk_widget_get_mapped (widget) && igi_monkey_chance (self, 60))
    g_signal_emit_by_name (widget, "activate");
}

static void
write_text (IgiMonkey *self, GtkTextView *view)
{
  g_autofree char *text = igi_monkey_make_text (self);

  gtk_text_buffer_insert_at_cursor (gtk_text_view_get_buffer (view), text, -1);
}

static void
operate (IgiMonkey *self, GtkWidget *widget)
{
  /* Activating a button would click it a quarter of a second later. */
  if (GTK_IS_BUTTON (widget))
    g_signal_emit_by_name (widget, "clicked");
  else if (GTK_IS_TEXT (widget))
    enter_text (self, widget);
  else if (GTK_IS_TEXT_VIEW (widget))
    write_text (self, GTK_TEXT_VIEW (widget));
  else if (GTK_IS_SPIN_BUTTON (widget))
    adjust (self, gtk_spin_button_get_adjustment (GTK_SPIN_BUTTON (widget)));
  else if (GTK_IS_RANGE (widget))
    adjust (self, gtk_range_get_adjustment (GTK_RANGE (widget)));
  else
    gtk_widget_activate (widget);
}

static gboolean
can_press (GtkWidget *widget)
{
  for (GtkWidget *above = widget; above != NULL; above = gtk_widget_get_parent (above))
    if (is_sliding_out (above))
      return FALSE;
  return gtk_widget_get_mapped (widget) && gtk_widget_is_sensitive (widget);
}

void
igi_monkey_use_control (IgiMonkey *self)
{
  g_autoptr (GPtrArray) controls = find (self, is_control);
  GtkWidget *widget = choose_control (self, controls);
  g_autoptr (GPtrArray) ancestors = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *kind = NULL;
  const char *label;

  if (widget == NULL)
    return;
  kind = name_kind (self, widget);
  label = GTK_IS_BUTTON (widget) ? gtk_button_get_label (GTK_BUTTON (widget)) : NULL;
  igi_monkey_log (self, "use %s %s", kind, label != NULL ? label : "");
  count_up (self->uses, kind);

  /* GTK holds them while it delivers an event. */
  for (GtkWidget *above = widget; above != NULL; above = gtk_widget_get_parent (above))
    g_ptr_array_add (ancestors, g_object_ref (above));
  if (gtk_widget_get_focus_on_click (widget))
    gtk_widget_grab_focus (widget);
  if (can_press (widget))
    operate (self, widget);
  if (can_press (widget) && GTK_IS_BUTTON (widget) && igi_monkey_chance (self, 5) &&
      gtk_widget_is_ancestor (widget, get_topmost (self)))
    {
      g_print ("  twice\n");
      operate (self, widget);
    }
}

/* Several, because most pits are not the mover's or have too few seeds. */
void
igi_monkey_press_pits (IgiMonkey *self)
{
  g_autoptr (GPtrArray) pits = find (self, is_pit);

  if (pits->len == 0)
    return;
  igi_monkey_log (self, "press pits");
  for (guint n = 1 + igi_monkey_pick (self, 6); n > 0; n--)
    {
      guint index = igi_monkey_pick (self, pits->len);
      GtkWidget *pit = pits->pdata[index];

      if (!can_press (pit) || get_topmost (self) != igi_monkey_get_window (self))
        return;
      g_print ("  %u\n", index);
      if (igi_monkey_chance (self, 30))
        igi_board_pit_focus_by_key (IGI_BOARD_PIT (pit));
      g_signal_emit_by_name (pit, "clicked");
    }
}

static gboolean
is_own_widget (GtkWidget *widget)
{
  return is_named (widget, "Igi") && !is_pit (widget);
}

/* The callbacks of a window or a dialog open the toolkit's debugging tools. */
static gboolean
is_own_shortcut (IgiMonkey *self, GtkWidget *owner, GtkShortcutAction *action)
{
  if (GTK_IS_NAMED_ACTION (action))
    return is_allowed (self, gtk_named_action_get_action_name (GTK_NAMED_ACTION (action)));
  return GTK_IS_CALLBACK_ACTION (action) && !GTK_IS_WINDOW (owner) && !ADW_IS_DIALOG (owner);
}

static void
add_shortcuts (IgiMonkey *self, GtkWidget *owner, GListModel *controller, GPtrArray *shortcuts)
{
  for (guint i = 0; i < g_list_model_get_n_items (controller); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (controller, i);

      if (is_own_shortcut (self, owner, gtk_shortcut_get_action (shortcut)))
        g_ptr_array_add (shortcuts, g_object_ref (shortcut));
    }
}

void
igi_monkey_use_shortcut (IgiMonkey *self)
{
  g_autoptr (GPtrArray) widgets = find (self, is_own_widget);
  g_autoptr (GPtrArray) shortcuts = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GPtrArray) owners = g_ptr_array_new ();
  g_autofree char *keys = NULL;
  GtkShortcut *shortcut;
  guint index;

  for (guint i = 0; i < widgets->len; i++)
    {
      g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widgets->pdata[i]);

      for (guint j = 0; j < g_list_model_get_n_items (controllers); j++)
        {
          g_autoptr (GObject) controller = g_list_model_get_item (controllers, j);

          if (GTK_IS_SHORTCUT_CONTROLLER (controller))
            add_shortcuts (self, widgets->pdata[i], G_LIST_MODEL (controller), shortcuts);
        }
      while (owners->len < shortcuts->len)
        g_ptr_array_add (owners, widgets->pdata[i]);
    }
  if (shortcuts->len == 0)
    return;

  index = igi_monkey_pick (self, shortcuts->len);
  shortcut = shortcuts->pdata[index];
  keys = gtk_shortcut_trigger_to_string (gtk_shortcut_get_trigger (shortcut));
  igi_monkey_log (self, "key %s in %s", keys, G_OBJECT_TYPE_NAME (owners->pdata[index]));
  gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), GTK_SHORTCUT_ACTION_EXCLUSIVE,
                                owners->pdata[index], gtk_shortcut_get_arguments (shortcut));
}

void
igi_monkey_go_back (IgiMonkey *self)
{
  GtkWidget *topmost = get_topmost (self);

  igi_monkey_log (self, "leave %s", G_OBJECT_TYPE_NAME (topmost));
  if (GTK_IS_POPOVER (topmost))
    gtk_popover_popdown (GTK_POPOVER (topmost));
  else if (ADW_IS_DIALOG (topmost))
    adw_dialog_close (ADW_DIALOG (topmost));
  else
    adw_navigation_view_pop (igi_monkey_get_pages (self));
}
