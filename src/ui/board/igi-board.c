/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "ui/board/igi-board.h"

#include <adwaita.h>
#include <glib/gi18n.h>
#include <math.h>

#include "coach/igi-captures.h"
#include "ui/board/igi-board-painter.h"
#include "ui/board/igi-board-pit.h"
#include "ui/board/igi-words.h"
#include "ui/widgets/igi-widget-utils.h"

enum
{
  MINIMUM_WIDTH = 280,
  MINIMUM_HEIGHT = 120,
  NATURAL_WIDTH = 720,
  NATURAL_HEIGHT = 420,
};

struct _IgiBoard
{
  GtkWidget parent_instance;

  GtkWidget *pits[IGI_N_PITS];
  GtkWidget *cover; /* NULL while no pit is hidden */
  IgiPainter *painter;
  IgiScene scene;
  IgiPosition named; /* what the pits' accessible names describe */
  IgiPitSet hidden;
  bool hides_coordinates;
  IgiSide near_side;
  IgiPit tab_stop; /* IGI_NO_PIT until a pit has had the focus */
  IgiPit pointed;
};

G_DEFINE_FINAL_TYPE (IgiBoard, igi_board, GTK_TYPE_WIDGET)

static gboolean
has_pit (IgiBoard *self, IgiPit pit)
{
  return igi_pit_exists (self->scene.position.rules, pit);
}

static IgiGeometry
get_geometry (IgiBoard *self)
{
  return igi_look_for_widget (GTK_WIDGET (self), self->scene.position.rules, self->near_side)
      .geometry;
}

static void
write_names (IgiBoard *self)
{
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (has_pit (self, pit))
      {
        g_autofree char *name = igi_words_pit (&self->scene.position, pit, self->hidden);

        igi_widget_set_accessible_name (self->pits[pit], name);
      }
  self->named = self->scene.position;
}

static void
name_pits (IgiBoard *self)
{
  gboolean moving = self->scene.has_gesture && self->scene.gesture.progress > 0;

  if (!moving && !igi_position_equal (&self->named, &self->scene.position))
    write_names (self);
}

static void
igi_board_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? MINIMUM_WIDTH : MINIMUM_HEIGHT;
  *natural = orientation == GTK_ORIENTATION_HORIZONTAL ? NATURAL_WIDTH : NATURAL_HEIGHT;
}

static void
allocate_cover (IgiBoard *self, const IgiGeometry *geometry)
{
  graphene_rect_t area = igi_geometry_cell (geometry, igi_first_pit (self->hidden));
  int width;
  int height;

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (self->hidden & igi_pit_bit (pit))
      {
        graphene_rect_t cell = igi_geometry_cell (geometry, pit);

        graphene_rect_union (&area, &cell, &area);
      }
  gtk_widget_measure (self->cover, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  width = MAX (width, (int) area.size.width);
  gtk_widget_measure (self->cover, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  gtk_widget_allocate (self->cover, width, MAX (height, (int) area.size.height), -1,
                       gsk_transform_translate (NULL, &area.origin));
}

static void
igi_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  IgiBoard *self = IGI_BOARD (widget);
  IgiGeometry geometry = get_geometry (self);

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (has_pit (self, pit))
      {
        graphene_rect_t cell = igi_geometry_cell (&geometry, pit);

        gtk_widget_allocate (self->pits[pit], (int) cell.size.width, (int) cell.size.height, -1,
                             gsk_transform_translate (NULL, &cell.origin));
      }
  if (self->cover != NULL)
    allocate_cover (self, &geometry);
}

/* Under a fractional scale a widget's corner falls between device pixels, which would blur the
 * textures. */
static void
align_to_device_pixels (GtkWidget *widget, IgiGeometry *geometry)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_point_t corner;
  IgiPoint margin;

  if (!gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &corner))
    return;

  gtk_native_get_surface_transform (native, &margin.x, &margin.y);
  geometry->middle.x -= remainder ((corner.x + margin.x) * geometry->scale, 1);
  geometry->middle.y -= remainder ((corner.y + margin.y) * geometry->scale, 1);
}

static void
igi_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  IgiBoard *self = IGI_BOARD (widget);
  IgiLook look = igi_look_for_widget (widget, self->scene.position.rules, self->near_side);

  look.hides_coordinates = self->hides_coordinates;
  align_to_device_pixels (widget, &look.geometry);
  igi_painter_set_look (self->painter, &look);
  igi_painter_snapshot_wood (self->painter, snapshot);
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    gtk_widget_snapshot_child (widget, self->pits[pit], snapshot);
  igi_painter_snapshot_scene (self->painter, snapshot, &self->scene);
  if (self->cover != NULL)
    gtk_widget_snapshot_child (widget, self->cover, snapshot);
}

static void
lay_out_again (GtkWidget *widget)
{
  gtk_widget_queue_allocate (widget);
  gtk_widget_queue_draw (widget);
}

static void
igi_board_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (igi_board_parent_class)->realize (widget);
  g_signal_connect_swapped (gtk_native_get_surface (gtk_widget_get_native (widget)),
                            "notify::scale", G_CALLBACK (lay_out_again), widget);
}

static void
igi_board_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_native_get_surface (gtk_widget_get_native (widget)),
                                        lay_out_again, widget);
  GTK_WIDGET_CLASS (igi_board_parent_class)->unrealize (widget);
}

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
  IgiGeometry geometry = get_geometry (self);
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
  gboolean upright = get_geometry (IGI_BOARD (widget)).upright;
  g_autoptr (GVariant) move = g_variant_ref_sink (
      g_variant_new ("(iii)", upright ? 0 : way, upright ? way : 0, IGI_MAX_COLUMNS));

  return move_focus (widget, move, NULL);
}

static gboolean
igi_board_grab_focus (GtkWidget *widget)
{
  IgiBoard *self = IGI_BOARD (widget);
  IgiPit pit = self->tab_stop;

  if (!has_pit (self, pit))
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
  if (child != NULL)
    IGI_BOARD (widget)->tab_stop = pit_of_widget (IGI_BOARD (widget), child);
  GTK_WIDGET_CLASS (igi_board_parent_class)->set_focus_child (widget, child);
}

static void
add_key_bindings (GtkWidgetClass *widget_class)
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

  for (guint i = 0; i < G_N_ELEMENTS (arrows); i++)
    for (guint key = 0; key < G_N_ELEMENTS (arrows[i].keys); key++)
      gtk_widget_class_add_binding (widget_class, arrows[i].keys[key], 0, move_focus, "(iii)",
                                    arrows[i].dx, arrows[i].dy, 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Home, 0, move_focus_to_end, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Home, 0, move_focus_to_end, "i", -1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_End, 0, move_focus_to_end, "i", 1);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_End, 0, move_focus_to_end, "i", 1);
}

static void
igi_board_dispose (GObject *object)
{
  IgiBoard *self = IGI_BOARD (object);

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (self->pits[pit] != NULL)
      g_signal_handlers_disconnect_by_data (self->pits[pit], self);
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    g_clear_pointer (&self->pits[pit], gtk_widget_unparent);
  g_clear_pointer (&self->cover, gtk_widget_unparent);
  g_clear_pointer (&self->painter, igi_painter_free);
  g_clear_pointer (&self->scene.paths[0], g_free);
  g_clear_pointer (&self->scene.paths[1], g_free);

  G_OBJECT_CLASS (igi_board_parent_class)->dispose (object);
}

static void
igi_board_class_init (IgiBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = igi_board_dispose;
  widget_class->measure = igi_board_measure;
  widget_class->size_allocate = igi_board_size_allocate;
  widget_class->snapshot = igi_board_snapshot;
  widget_class->realize = igi_board_realize;
  widget_class->unrealize = igi_board_unrealize;
  widget_class->focus = igi_board_focus;
  widget_class->grab_focus = igi_board_grab_focus;
  widget_class->set_focus_child = igi_board_set_focus_child;

  g_signal_new ("pit-activated", IGI_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);
  g_signal_new ("pit-pointed", IGI_TYPE_BOARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_UINT);

  add_key_bindings (widget_class);
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
igi_board_init (IgiBoard *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  self->painter = igi_painter_new ();
  self->tab_stop = IGI_NO_PIT;
  self->pointed = IGI_NO_PIT;
  self->scene.position = igi_position_start_igisoro (IGI_RULES_STANDARD);

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    {
      self->pits[pit] = g_object_new (IGI_TYPE_BOARD_PIT, NULL);
      gtk_widget_set_parent (self->pits[pit], GTK_WIDGET (self));
      g_signal_connect_swapped (self->pits[pit], "clicked", G_CALLBACK (on_pit_clicked), self);
      g_signal_connect_swapped (self->pits[pit], "pointing-changed",
                                G_CALLBACK (on_pointing_changed), self);
    }
  name_pits (self);

  igi_listen (self, style, "notify::dark", G_CALLBACK (gtk_widget_queue_draw));
  igi_listen (self, style, "notify::high-contrast", G_CALLBACK (gtk_widget_queue_draw));
}

GtkWidget *
igi_board_new (void)
{
  return g_object_new (IGI_TYPE_BOARD, NULL);
}

/* A path or a gesture from the other board could name pits that this one lacks. */
static void
change_variant (IgiBoard *self)
{
  IgiPit focused = igi_board_get_focused_pit (self);

  self->scene.has_gesture = false;
  igi_board_take_paths (self, NULL, NULL);
  if (focused != IGI_NO_PIT && !has_pit (self, focused))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    gtk_widget_set_visible (self->pits[pit], has_pit (self, pit));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
igi_board_set_position (IgiBoard *self, const IgiPosition *position)
{
  const IgiVariant *variant;

  g_return_if_fail (IGI_IS_BOARD (self));
  g_return_if_fail (position != NULL);

  if (igi_position_equal (&self->scene.position, position))
    return;

  variant = igi_rules_get_variant (self->scene.position.rules);
  self->scene.position = *position;
  if (variant != igi_rules_get_variant (position->rules))
    change_variant (self);
  name_pits (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
igi_board_set_store (IgiBoard *self, IgiSide side, int seeds)
{
  g_return_if_fail (IGI_IS_BOARD (self));

  if (self->scene.stores[side] == seeds)
    return;
  self->scene.stores[side] = seeds;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

const IgiScene *
igi_board_get_scene (IgiBoard *self)
{
  g_return_val_if_fail (IGI_IS_BOARD (self), NULL);

  return &self->scene;
}

void
igi_board_set_near_side (IgiBoard *self, IgiSide side)
{
  g_return_if_fail (IGI_IS_BOARD (self));

  if (self->near_side == side)
    return;
  self->near_side = side;
  lay_out_again (GTK_WIDGET (self));
}

IgiSide
igi_board_get_near_side (IgiBoard *self)
{
  g_return_val_if_fail (IGI_IS_BOARD (self), IGI_SOUTH);

  return self->near_side;
}

void
igi_board_set_marks (IgiBoard *self, IgiMark mark, IgiPitSet pits)
{
  g_return_if_fail (IGI_IS_BOARD (self));
  g_return_if_fail (mark < IGI_N_MARKS);

  if (self->scene.marks[mark] == pits)
    return;
  self->scene.marks[mark] = pits;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

IgiPitSet
igi_board_get_marks (IgiBoard *self, IgiMark mark)
{
  g_return_val_if_fail (IGI_IS_BOARD (self), 0);
  g_return_val_if_fail (mark < IGI_N_MARKS, 0);

  return self->scene.marks[mark];
}

void
igi_board_hide_counts (IgiBoard *self, gboolean hide)
{
  g_return_if_fail (IGI_IS_BOARD (self));

  self->scene.hides_counts = hide;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
igi_board_hide_coordinates (IgiBoard *self, gboolean hide)
{
  g_return_if_fail (IGI_IS_BOARD (self));

  self->hides_coordinates = hide;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
igi_board_mark_move (IgiBoard *self, const IgiPosition *before, const IgiMove *move)
{
  IgiMoveReport report = { .last_pit = IGI_NO_PIT };
  IgiPitSet captured = 0;

  if (move != NULL)
    igi_move_report (move, before, &report);
  for (int i = 0; i < report.n_captures; i++)
    captured |= igi_facing_pits (report.after.rules, report.captures[i].landing);

  igi_board_set_marks (self, IGI_MARK_MOVE_START, move != NULL ? igi_pit_bit (move->pit) : 0);
  igi_board_set_marks (self, IGI_MARK_MOVE_END, igi_pit_bit (report.last_pit));
  igi_board_set_marks (self, IGI_MARK_CAPTURED, captured);
}

IgiPitSet
igi_board_mark_loser (IgiBoard *self, const IgiPosition *position)
{
  IgiPitSet pits = 0;

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (igi_position_result (position) == igi_result_win_for (igi_side_other (igi_pit_side (pit))))
      pits |= igi_pit_bit (pit);
  igi_board_set_marks (self, IGI_MARK_LOST, pits);
  return pits;
}

void
igi_board_set_tags (IgiBoard *self, const IgiPitTags *tags)
{
  g_return_if_fail (IGI_IS_BOARD (self));

  self->scene.tags = *tags;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
igi_board_set_drawing (IgiBoard *self, const IgiDrawing *drawing)
{
  g_return_val_if_fail (IGI_IS_BOARD (self), FALSE);

  if (memcmp (&self->scene.drawing, drawing, sizeof *drawing) == 0)
    return FALSE;
  self->scene.drawing = *drawing;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return TRUE;
}

void
igi_board_take_paths (IgiBoard *self, IgiPath *first, IgiPath *second)
{
  g_return_if_fail (IGI_IS_BOARD (self));
  g_return_if_fail (first != NULL || second == NULL);

  if (first == NULL && self->scene.paths[0] == NULL)
    return;

  g_free (self->scene.paths[0]);
  g_free (self->scene.paths[1]);
  self->scene.paths[0] = first;
  self->scene.paths[1] = second;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
igi_board_set_gesture (IgiBoard *self, const IgiGesture *gesture)
{
  g_return_if_fail (IGI_IS_BOARD (self));
  g_return_if_fail (gesture == NULL ||
                    (has_pit (self, gesture->from) && has_pit (self, gesture->to)));

  if (gesture == NULL && !self->scene.has_gesture)
    return;

  self->scene.has_gesture = gesture != NULL;
  if (gesture != NULL)
    self->scene.gesture = *gesture;
  name_pits (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
igi_board_hide_pits (IgiBoard *self, IgiPitSet pits)
{
  g_return_if_fail (IGI_IS_BOARD (self));

  self->hidden = pits;
  write_names (self);
  g_clear_pointer (&self->cover, gtk_widget_unparent);
  if (pits == 0)
    return;

  /* Translators: covers the other player’s seeds. Keep it very short. */
  self->cover =
      g_object_new (GTK_TYPE_LABEL, "label", _ ("Hidden"), "can-target", FALSE, "justify",
                    GTK_JUSTIFY_CENTER, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  gtk_widget_add_css_class (self->cover, "cover");
  gtk_widget_set_parent (self->cover, GTK_WIDGET (self));
}

IgiPitSet
igi_board_get_hidden_pits (IgiBoard *self)
{
  g_return_val_if_fail (IGI_IS_BOARD (self), 0);

  return self->hidden;
}

/* Only the mark that matters most is told. */
static const char *
describe_marks (IgiBoard *self, IgiPit pit)
{
  static const struct
  {
    IgiMark mark;
    const char *words;
  } meanings[] = {
    { IGI_MARK_WRONG, N_ ("This pit is wrong.") },
    { IGI_MARK_RIGHT, N_ ("This pit is right.") },
    { IGI_MARK_CHOSEN, N_ ("You have marked this pit.") },
    { IGI_MARK_ANSWER, N_ ("This is the pit to choose.") },
    { IGI_MARK_HIGHLIGHT, N_ ("This pit is highlighted.") },
    { IGI_MARK_DANGER, N_ ("These seeds can be eaten.") },
    { IGI_MARK_CAPTURER, N_ ("The last seed fell here and ate the facing pits.") },
    { IGI_MARK_REVERSE, N_ ("A lap from this pit may reverse.") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (meanings); i++)
    if (self->scene.marks[meanings[i].mark] & igi_pit_bit (pit))
      return _ (meanings[i].words);
  return NULL;
}

void
igi_board_describe_pit (IgiBoard *self, IgiPit pit, const char *description)
{
  const char *marks;
  g_autofree char *drawn = NULL;
  g_autofree char *rest = NULL;
  g_autofree char *text = NULL;

  g_return_if_fail (IGI_IS_BOARD (self));
  g_return_if_fail (pit < IGI_N_PITS);

  marks = describe_marks (self, pit);
  drawn = igi_words_drawing (self->scene.position.rules, &self->scene.drawing, igi_pit_bit (pit));
  rest = drawn != NULL ? g_strjoin (" ", drawn, description, NULL) : g_strdup (description);
  text = marks != NULL ? g_strjoin (" ", marks, rest, NULL) : g_strdup (rest);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->pits[pit]),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text != NULL ? text : "",
                                  -1);
}

GtkWidget *
igi_board_get_pit_widget (IgiBoard *self, IgiPit pit)
{
  g_return_val_if_fail (IGI_IS_BOARD (self), NULL);
  g_return_val_if_fail (has_pit (self, pit), NULL);

  return self->pits[pit];
}

IgiPit
igi_board_find_pit (IgiBoard *self, double x, double y)
{
  g_return_val_if_fail (IGI_IS_BOARD (self), IGI_NO_PIT);

  return pit_of_widget (self, gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT));
}

void
igi_board_focus_pit (IgiBoard *self, IgiPit pit)
{
  g_return_if_fail (IGI_IS_BOARD (self));
  g_return_if_fail (has_pit (self, pit));

  self->tab_stop = pit;
  gtk_widget_grab_focus (self->pits[pit]);
}

IgiPit
igi_board_get_focused_pit (IgiBoard *self)
{
  g_return_val_if_fail (IGI_IS_BOARD (self), IGI_NO_PIT);

  return pit_of_widget (self, gtk_widget_get_focus_child (GTK_WIDGET (self)));
}
