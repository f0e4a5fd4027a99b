/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/board/igi-seating.h"

#define GAP 6
#define SEAT_WIDTH 200
/* The height that a lying board can use, as a share of its width. */
#define BOARD_ASPECT 0.57
/* Keeps a phone's board upright when a bar takes some of its height. */
#define UPRIGHT_BIAS 0.85

struct _IgiSeating
{
  GtkWidget parent_instance;

  GtkWidget *board;
  GtkWidget *seats[2];
};

G_DEFINE_FINAL_TYPE (IgiSeating, igi_seating, GTK_TYPE_WIDGET)

IgiBoard *
igi_seating_get_board (IgiSeating *self)
{
  g_return_val_if_fail (IGI_IS_SEATING (self), NULL);

  return IGI_BOARD (self->board);
}

IgiSeat *
igi_seating_get_seat (IgiSeating *self, IgiSide side)
{
  g_return_val_if_fail (IGI_IS_SEATING (self), NULL);

  return IGI_SEAT (self->seats[side]);
}

void
igi_seating_set_near_side (IgiSeating *self, IgiSide side)
{
  g_return_if_fail (IGI_IS_SEATING (self));

  igi_board_set_near_side (IGI_BOARD (self->board), side);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static GtkRequestedSize
measure (GtkWidget *widget, GtkOrientation orientation)
{
  GtkRequestedSize size = { 0 };

  gtk_widget_measure (widget, orientation, -1, &size.minimum_size, &size.natural_size, NULL, NULL);
  return size;
}

/* Both seats get the size of the larger. */
static GtkRequestedSize
measure_seats (IgiSeating *self, GtkOrientation orientation)
{
  GtkRequestedSize south = measure (self->seats[IGI_SOUTH], orientation);
  GtkRequestedSize north = measure (self->seats[IGI_NORTH], orientation);

  return (GtkRequestedSize){
    .minimum_size = MAX (south.minimum_size, north.minimum_size),
    .natural_size = MAX (south.natural_size, north.natural_size),
  };
}

static void
igi_seating_measure (GtkWidget *widget,
                     GtkOrientation orientation,
                     int for_size,
                     int *minimum,
                     int *natural,
                     int *minimum_baseline,
                     int *natural_baseline)
{
  IgiSeating *self = IGI_SEATING (widget);
  GtkRequestedSize board = measure (self->board, orientation);
  int seat = measure_seats (self, orientation).minimum_size;

  *minimum = orientation == GTK_ORIENTATION_VERTICAL ? board.minimum_size + 2 * (seat + GAP)
                                                     : MAX (board.minimum_size, seat);
  *natural = MAX (*minimum, board.natural_size);
}

static void
place (GtkWidget *widget, int x, int y, int width, int height)
{
  gtk_widget_size_allocate (widget, &(GtkAllocation){ x, y, width, height }, -1);
}

static void
igi_seating_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  IgiSeating *self = IGI_SEATING (widget);
  IgiSide near_side = igi_board_get_near_side (IGI_BOARD (self->board));
  GtkWidget *near = self->seats[near_side];
  GtkWidget *far = self->seats[igi_side_other (near_side)];
  int seat_width = MAX (SEAT_WIDTH, measure_seats (self, GTK_ORIENTATION_HORIZONTAL).natural_size);
  int seat_height = measure_seats (self, GTK_ORIENTATION_VERTICAL).minimum_size;
  int least_pair = 2 * measure_seats (self, GTK_ORIENTATION_HORIZONTAL).minimum_size + GAP;
  int band = seat_height + GAP;
  int between_seats = width - 2 * (seat_width + GAP);

  if (height - band > width * UPRIGHT_BIAS && width >= least_pair)
    {
      /* The board stands upright, with the near side on the left. */
      int least = measure (self->board, GTK_ORIENTATION_HORIZONTAL).minimum_size;
      int board_width = CLAMP (height - band - 1, least, width);

      seat_width = MIN (seat_width, (width - GAP) / 2);
      place (near, (width - GAP) / 2 - seat_width, 0, seat_width, seat_height);
      place (far, (width + GAP) / 2, 0, seat_width, seat_height);
      place (self->board, (width - board_width) / 2, band, board_width, height - band);
    }
  else if (between_seats * BOARD_ASPECT > height - band)
    {
      /* A wide screen has room beside the board, which can then take the whole height. */
      int board_width = MIN (between_seats, (int) (height / BOARD_ASPECT));
      int left = (width - board_width) / 2;

      place (far, left - GAP - seat_width, height * 3 / 10 - seat_height / 2, seat_width,
             seat_height);
      place (near, left - GAP - seat_width, height * 7 / 10 - seat_height / 2, seat_width,
             seat_height);
      place (self->board, left, 0, board_width, height);
    }
  else
    {
      int least = measure (self->board, GTK_ORIENTATION_VERTICAL).minimum_size;
      int board_height = MAX (least, MIN (height - 2 * band, (int) (width * BOARD_ASPECT)));
      int top = (height - board_height) / 2;

      seat_width = MIN (seat_width, width);
      place (far, (width - seat_width) / 2, top - band, seat_width, seat_height);
      place (self->board, 0, top, width, board_height);
      place (near, (width - seat_width) / 2, top + board_height + GAP, seat_width, seat_height);
    }
}

static void
igi_seating_dispose (GObject *object)
{
  IgiSeating *self = IGI_SEATING (object);

  g_clear_pointer (&self->board, gtk_widget_unparent);
  g_clear_pointer (&self->seats[IGI_SOUTH], gtk_widget_unparent);
  g_clear_pointer (&self->seats[IGI_NORTH], gtk_widget_unparent);

  G_OBJECT_CLASS (igi_seating_parent_class)->dispose (object);
}

static void
igi_seating_class_init (IgiSeatingClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = igi_seating_dispose;
  GTK_WIDGET_CLASS (klass)->measure = igi_seating_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = igi_seating_size_allocate;
}

static void
igi_seating_init (IgiSeating *self)
{
  for (int side = IGI_SOUTH; side <= IGI_NORTH; side++)
    {
      self->seats[side] = g_object_new (IGI_TYPE_SEAT, NULL);
      gtk_widget_set_parent (self->seats[side], GTK_WIDGET (self));
    }
  self->board = igi_board_new ();
  gtk_widget_set_parent (self->board, GTK_WIDGET (self));
}
