/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which pit is pressed, pointed at or focused. */

#include "ui/board/igi-board-pit.h"
#include "ui/board/igi-board-private.h"

static IgiPit
pit_of_widget (IgiBoard *self, GtkWidget *widget)
{
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (self->pits[pit] == widget)
      return pit;
  return IGI_NO_PIT;
}

static void
on_pit_clicked (IgiBoard *self, GtkWidget *widget)
{
  g_signal_emit_by_name (self, "pit-activated", (guint) pit_of_widget (self, widget));
}

static IgiPit
find_pointed_pit (IgiBoard *self)
{
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (igi_board_pit_is_pointed_at (IGI_BOARD_PIT (self->pits[pit])))
      return pit;
  return IGI_NO_PIT;
}

/* Mouse and keyboard may point at two pits: the later one wins for as long as it lasts. */
static void
on_pointing_changed (IgiBoard *self, gboolean began, GtkWidget *widget)
{
  IgiPit pointed = self->pointed;

  if (began)
    pointed = pit_of_widget (self, widget);
  else if (pointed == IGI_NO_PIT ||
           !igi_board_pit_is_pointed_at (IGI_BOARD_PIT (self->pits[pointed])))
    pointed = find_pointed_pit (self);

  if (pointed == self->pointed)
    return;
  self->pointed = pointed;
  g_signal_emit_by_name (self, "pit-pointed", (guint) pointed);
}

/* Goes up to @steps pits in one direction on screen. */
static gboolean
move_focus (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  IgiBoard *self = IGI_BOARD (widget);
  IgiGeometry geometry = igi_board_get_geometry (self);
  IgiPit pit = igi_board_get_focused_pit (self);
  int dx;
  int dy;
  int steps;

  if (pit == IGI_NO_PIT)
    return FALSE;

  g_variant_get (arguments, "(iii)", &dx, &dy, &steps);
  for (; steps > 0 && igi_geometry_neighbour (&geometry, pit, dx, dy) != IGI_NO_PIT; steps--)
    pit = igi_geometry_neighbour (&geometry, pit, dx, dy);
  igi_board_pit_focus_by_key (IGI_BOARD_PIT (self->pits[pit]));
  return TRUE;
}

/* The ends of a row of the game, which runs down the screen when the board is upright. */
static gboolean
move_focus_to_end (GtkWidget *widget, GVariant *arguments, gpointer unused)
{
  int way = g_variant_get_int32 (arguments);
  gboolean upright = IGI_BOARD (widget)->upright;
  g_autoptr (GVariant) move = g_variant_ref_sink (
      g_variant_new ("(iii)", upright ? 0 : way, upright ? way : 0, IGI_MAX_COLUMNS));

  return move_focus (widget, move, NULL);
}

static gboolean
igi_board_grab_focus (GtkWidget *widget)
{
  IgiBoard *self = IGI_BOARD (widget);
  IgiPit pit = self->tab_stop;

  if (!igi_board_has_pit (self, pit))
    pit = igi_pit_advance (self->scene.position.rules, igi_pit_in_ring (self->near_side, 0), -1);
  return gtk_widget_grab_focus (self->pits[pit]);
}

static gboolean
igi_board_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && igi_board_grab_focus (widget);
}

static void
igi_board_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  GtkWidgetClass *parent_class = g_type_class_peek (GTK_TYPE_WIDGET);

  if (child != NULL)
    IGI_BOARD (widget)->tab_stop = pit_of_widget (IGI_BOARD (widget), child);
  parent_class->set_focus_child (widget, child);
}

void
igi_board_class_init_input (GtkWidgetClass *widget_class)
{
  static const struct
  {
    guint keys[2];
    int dx;
    int dy;
  } arrows[] = {
    { { GDK_KEY_Left, GDK_KEY_KP_Left }, -1, 0 },
    { { GDK_KEY_Right, GDK_KEY_KP_Right }, 1, 0 },
    { { GDK_KEY_Up, GDK_KEY_KP_Up }, 0, -1 },
    { { GDK_KEY_Down, GDK_KEY_KP_Down }, 0, 1 },
  };

  widget_class->focus = igi_board_focus;
  widget_class->grab_focus = igi_board_grab_focus;
  widget_class->set_focus_child = igi_board_set_focus_child;

  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    for (guint key = 0; key < G_N_ELEMENTS (arrows[i].keys); key++)
      gtk_widget_class_add_binding (widget_class, arrows[i].keys[key], 0, move_focus, "(iii)",
                                    arrows[i].dx, arrows[i].dy, 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, move_focus_to_end, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Home, 0, move_focus_to_end, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_End, 0, move_focus_to_end, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_End, 0, move_focus_to_end, "i", 1);
}

void
igi_board_init_input (IgiBoard *self)
{
  self->tab_stop = IGI_NO_PIT;
  self->pointed = IGI_NO_PIT;
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    {
      g_signal_connect_swapped (self->pits[pit], "clicked", G_CALLBACK (on_pit_clicked), self);
      g_signal_connect_swapped (self->pits[pit], "pointing-changed",
                                G_CALLBACK (on_pointing_changed), self);
    }
}

void
igi_board_focus_pit (IgiBoard *self, IgiPit pit)
{
  g_return_if_fail (IGI_IS_BOARD (self));
  g_return_if_fail (igi_board_has_pit (self, pit));

  self->tab_stop = pit;
  gtk_widget_grab_focus (self->pits[pit]);
}

IgiPit
igi_board_get_focused_pit (IgiBoard *self)
{
  g_return_val_if_fail (IGI_IS_BOARD (self), IGI_NO_PIT);

  return pit_of_widget (self, gtk_widget_get_focus_child (GTK_WIDGET (self)));
}
