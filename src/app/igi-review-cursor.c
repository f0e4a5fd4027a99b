/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-review-cursor.h"

struct _IgiReviewCursor
{
  GObject parent_instance;

  IgiReview *review;
  IgiGame *game;
  guint moment;
};

G_DEFINE_FINAL_TYPE (IgiReviewCursor, igi_review_cursor, G_TYPE_OBJECT)

IgiReviewCursor *
igi_review_cursor_new (IgiReview *review, IgiGame *game)
{
  IgiReviewCursor *self = g_object_new (IGI_TYPE_REVIEW_CURSOR, NULL);

  self->review = g_object_ref (review);
  self->game = g_object_ref (game);
  return self;
}

IgiReview *
igi_review_cursor_get_review (IgiReviewCursor *self)
{
  return self->review;
}

guint
igi_review_cursor_get_moment (IgiReviewCursor *self)
{
  return self->moment;
}

void
igi_review_cursor_set_moment (IgiReviewCursor *self, guint moment)
{
  g_return_if_fail (moment < IGI_MAX_MOMENTS);

  self->moment = moment;
}

IgiGame *
igi_review_cursor_get_game (IgiReviewCursor *self)
{
  return self->game;
}

static void
igi_review_cursor_finalize (GObject *object)
{
  g_object_unref (IGI_REVIEW_CURSOR (object)->review);
  g_object_unref (IGI_REVIEW_CURSOR (object)->game);

  G_OBJECT_CLASS (igi_review_cursor_parent_class)->finalize (object);
}

static void
igi_review_cursor_class_init (IgiReviewCursorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_review_cursor_finalize;
}

static void
igi_review_cursor_init (IgiReviewCursor *self)
{
}
