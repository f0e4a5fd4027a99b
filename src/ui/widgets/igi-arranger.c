/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/widgets/igi-arranger.h"

#include <glib/gi18n.h>

#include "rules/igi-notation.h"
#include "ui/board/igi-board.h"
#include "ui/widgets/igi-announce.h"
#include "ui/widgets/igi-menu.h"
#include "ui/widgets/igi-widget-utils.h"

enum
{
  HANDFUL = 4,
};

enum
{
  PROP_STARTS = 1,
  PROP_BUTTONS,
};

struct _IgiArranger
{
  AdwBin parent_instance;

  IgiBoard *board;
  GtkLabel *hint;
  GtkLabel *hand;
  GtkToggleButton *put_one;
  GtkToggleButton *put_handful;
  GtkToggleButton *take_one;
  GtkBox *bar;
  GtkMenuButton *starts_button;

  IgiArrangement *arrangement;
};

G_DEFINE_FINAL_TYPE (IgiArranger, igi_arranger, ADW_TYPE_BIN)

static gboolean
is_open (IgiArranger *self, IgiPit pit)
{
  return (igi_arrangement_get_pits (self->arrangement) & igi_pit_bit (pit)) != 0;
}

static int
count_seeds (IgiArranger *self, IgiPit pit)
{
  return igi_arrangement_get_position (self->arrangement).seeds[pit];
}

/* What a tap adds to a pit, where 0 lifts all its seeds. An empty hand lifts, as at a real board.
 */
static int
get_step (IgiArranger *self)
{
  if (gtk_toggle_button_get_active (self->take_one))
    return -1;
  if (igi_arrangement_get_hand (self->arrangement) == 0)
    return 0;
  if (gtk_toggle_button_get_active (self->put_one))
    return 1;
  return gtk_toggle_button_get_active (self->put_handful) ? HANDFUL : 0;
}

static void
show_hint (IgiArranger *self)
{
  int step = get_step (self);

  gtk_label_set_text (self->hint, step < 0    ? _ ("Choose a pit to take one seed from it.")
                                  : step == 0 ? _ ("Choose a pit to lift its seeds.")
                                  : step == 1 ? _ ("Choose a pit to put one seed in it.")
                                              : _ ("Choose a pit to put four seeds in it."));
}

static void
refresh (IgiArranger *self)
{
  IgiPosition position = igi_arrangement_get_position (self->arrangement);
  /* Translators: the seeds that are not yet on the board. Keep it very short. */
  g_autofree char *hand =
      g_strdup_printf (_ ("In hand: %d"), igi_arrangement_get_hand (self->arrangement));

  /* The arrows of sowing are drawn for the side to move. */
  if (igi_board_get_hidden_pits (self->board) != 0)
    position.side = igi_board_get_near_side (self->board);
  igi_board_set_position (self->board, &position);
  gtk_label_set_text (self->hand, hand);
  show_hint (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "arranger.undo",
                                 igi_arrangement_can_undo (self->arrangement));
}

static void
announce_seeds (IgiArranger *self, IgiPit pit, int wanted)
{
  int seeds = count_seeds (self, pit);
  IgiRules rules = igi_arrangement_get_position (self->arrangement).rules;
  /* Translators: a pit, its seeds, and the seeds that are not yet on the board. */
  g_autofree char *news = g_strdup_printf (
      ngettext ("%s, %d seed. In hand: %d.", "%s, %d seeds. In hand: %d.", seeds),
      igi_pit_name (rules, pit).text, seeds, igi_arrangement_get_hand (self->arrangement));

  igi_announce (GTK_WIDGET (self), news);
  if (seeds < wanted)
    {
      gtk_label_set_text (self->hint, _ ("Your hand is empty. Lift some seeds first."));
      igi_announce (GTK_WIDGET (self), gtk_label_get_text (self->hint));
    }
}

static gboolean
check_open (IgiArranger *self, IgiPit pit)
{
  if (is_open (self, pit))
    return TRUE;
  gtk_label_set_text (self->hint, _ ("That pit belongs to the other player."));
  igi_announce (GTK_WIDGET (self), gtk_label_get_text (self->hint));
  return FALSE;
}

static void
apply_step (IgiArranger *self, IgiPit pit, int step)
{
  int wanted = step == 0 ? 0 : count_seeds (self, pit) + step;

  if (!check_open (self, pit))
    return;
  igi_arrangement_set_seeds (self->arrangement, pit, wanted);
  announce_seeds (self, pit, wanted);
}

static void
pit_activated_cb (IgiArranger *self, guint pit)
{
  apply_step (self, pit, get_step (self));
}

/* The board takes a double click for one move, but here every tap is a seed. */
static void
pressed_cb (IgiArranger *self, int n_press, double x, double y, GtkGestureSingle *click)
{
  IgiPit pit = igi_board_find_pit (self->board, x, y);
  gboolean takes = gtk_gesture_single_get_current_button (click) == GDK_BUTTON_SECONDARY;

  /* The mouse's other buttons lead back and forward. */
  if (!takes && gtk_gesture_single_get_current_button (click) != GDK_BUTTON_PRIMARY)
    return;
  if (pit == IGI_NO_PIT)
    return;
  gtk_gesture_set_state (GTK_GESTURE (click), GTK_EVENT_SEQUENCE_CLAIMED);
  igi_board_focus_pit (self->board, pit);
  apply_step (self, pit, takes ? -1 : get_step (self));
}

static void
type_digit (IgiArranger *self, IgiPit pit, int digit, guint32 time)
{
  if (check_open (self, pit))
    announce_seeds (self, pit, igi_arrangement_type_digit (self->arrangement, pit, digit, time));
}

static gboolean
key_pressed_cb (
    IgiArranger *self, guint keyval, guint keycode, GdkModifierType state, GtkEventController *keys)
{
  IgiPit pit = igi_board_get_focused_pit (self->board);
  gunichar typed = gdk_keyval_to_unicode (keyval);

  /* Shift is allowed: French keyboards need it for digits. */
  if (pit == IGI_NO_PIT || (state & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return FALSE;

  if (g_unichar_isdigit (typed))
    type_digit (self, pit, g_unichar_digit_value (typed),
                gtk_event_controller_get_current_event_time (keys));
  else if (typed == '+' || typed == '=')
    apply_step (self, pit, 1);
  else if (typed == '-')
    apply_step (self, pit, -1);
  else if (keyval == GDK_KEY_Delete || keyval == GDK_KEY_KP_Delete || keyval == GDK_KEY_BackSpace)
    apply_step (self, pit, 0);
  else
    return FALSE;
  return TRUE;
}

static void
undo (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  IgiArranger *self = IGI_ARRANGER (widget);

  igi_arrangement_undo (self->arrangement);
  igi_announce (widget, gtk_label_get_text (self->hand));

  /* The undo button is now insensitive, and cannot keep the focus. */
  if (!igi_arrangement_can_undo (self->arrangement))
    gtk_widget_grab_focus (widget);
}

static const char *
describe_pit (IgiArranger *self, IgiPit pit)
{
  if (is_open (self, pit))
    return _ ("Type the number of seeds, or press plus, minus or Delete.");
  return _ ("The other player’s seeds are hidden until you are both ready.");
}

void
igi_arranger_set_arrangement (IgiArranger *self, IgiArrangement *arrangement, IgiSide near)
{
  g_return_if_fail (IGI_IS_ARRANGER (self) && IGI_IS_ARRANGEMENT (arrangement));

  if (self->arrangement == arrangement)
    return;
  if (self->arrangement != NULL)
    g_signal_handlers_disconnect_by_data (self->arrangement, self);
  g_set_object (&self->arrangement, arrangement);
  igi_listen (self, arrangement, "changed", G_CALLBACK (refresh));

  igi_board_hide_pits (self->board, is_open (self, igi_pit_in_ring (igi_side_other (near), 0))
                                        ? 0
                                        : ~igi_arrangement_get_pits (arrangement));
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    igi_board_describe_pit (self->board, pit, describe_pit (self, pit));

  /* The last player's tool and focus are reset, since they hint at a secret arrangement. */
  gtk_toggle_button_set_active (self->put_one, TRUE);
  igi_board_set_near_side (self->board, near);
  refresh (self);
  igi_board_focus_pit (self->board,
                       igi_pit_advance (igi_arrangement_get_position (arrangement).rules,
                                        igi_pit_in_ring (near, 0), -1));
}

static void
igi_arranger_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  IgiArranger *self = IGI_ARRANGER (object);

  if (id == PROP_BUTTONS)
    {
      gtk_box_append (self->bar, g_value_get_object (value));
      return;
    }
  igi_menu_offer (self->starts_button, g_value_get_object (value));
  gtk_widget_set_visible (GTK_WIDGET (self->starts_button), TRUE);
}

static gboolean
igi_arranger_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (IGI_ARRANGER (widget)->board));
}

static void
igi_arranger_dispose (GObject *object)
{
  gtk_widget_dispose_template (GTK_WIDGET (object), IGI_TYPE_ARRANGER);
  g_clear_object (&IGI_ARRANGER (object)->arrangement);

  G_OBJECT_CLASS (igi_arranger_parent_class)->dispose (object);
}

static void
igi_arranger_class_init (IgiArrangerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = igi_arranger_set_property;
  object_class->dispose = igi_arranger_dispose;
  widget_class->grab_focus = igi_arranger_grab_focus;

  g_object_class_install_property (object_class, PROP_STARTS,
                                   g_param_spec_object ("starts", NULL, NULL, G_TYPE_MENU_MODEL,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_NAME));
  g_object_class_install_property (object_class, PROP_BUTTONS,
                                   g_param_spec_object ("buttons", NULL, NULL, GTK_TYPE_WIDGET,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_NAME));

  g_type_ensure (IGI_TYPE_BOARD);
  gtk_widget_class_set_css_name (widget_class, "arranger");
  gtk_widget_class_set_template_from_resource (widget_class, "/igisoro/widgets/igi-arranger.ui");
  gtk_widget_class_bind_template_child (widget_class, IgiArranger, board);
  gtk_widget_class_bind_template_child (widget_class, IgiArranger, hint);
  gtk_widget_class_bind_template_child (widget_class, IgiArranger, hand);
  gtk_widget_class_bind_template_child (widget_class, IgiArranger, put_one);
  gtk_widget_class_bind_template_child (widget_class, IgiArranger, put_handful);
  gtk_widget_class_bind_template_child (widget_class, IgiArranger, take_one);
  gtk_widget_class_bind_template_child (widget_class, IgiArranger, bar);
  gtk_widget_class_bind_template_child (widget_class, IgiArranger, starts_button);
  gtk_widget_class_bind_template_callback (widget_class, show_hint);
  gtk_widget_class_bind_template_callback (widget_class, pit_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, pressed_cb);
  gtk_widget_class_bind_template_callback (widget_class, key_pressed_cb);

  gtk_widget_class_install_action (widget_class, "arranger.undo", NULL, undo);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "arranger.undo",
                                       NULL);
}

static void
igi_arranger_init (IgiArranger *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
