/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-register.h"

#include <glib/gi18n-lib.h>

#include "learn/igi-practice.h"

guint
igi_register_count_finished (IgiLearner *learner, IgiChapter *chapter)
{
  guint count = 0;

  for (guint i = 0; i < igi_chapter_get_n_lessons (chapter); i++)
    count += igi_learner_get_stars (learner, igi_chapter_get_lesson (chapter, i)) > 0;
  return count;
}

IgiChapter *
igi_register_find_chapter (IgiLearner *learner, IgiCourse *course)
{
  IgiLesson *next =
      igi_learner_has_begun (learner) ? igi_learner_find_next_lesson (learner, course) : NULL;

  return next != NULL ? igi_lesson_get_chapter (next) : NULL;
}

const char *
igi_register_word_name (IgiLearner *learner)
{
  const char *name = igi_learner_get_name (learner);

  return name != NULL ? name : _ ("No Name Yet");
}

/* What most got wrong */

static IgiExercise *
get_exercise (const IgiMiss *miss)
{
  return igi_lesson_get_exercise (miss->lesson, miss->index);
}

/* @missed has a GStrv for each of @learners. */
static void
count_miss (IgiMiss *miss, GPtrArray *learners, GPtrArray *missed)
{
  g_autofree char *id =
      g_strconcat (igi_lesson_get_id (miss->lesson), "/", get_exercise (miss)->id, NULL);

  for (guint i = 0; i < learners->len; i++)
    {
      gboolean is_wrong = g_strv_contains (missed->pdata[i], id);

      miss->n_wrong += is_wrong;
      miss->n_tried +=
          is_wrong || igi_learner_get_stars (learners->pdata[i], miss->lesson) > 0 ||
          igi_learner_has_solved (learners->pdata[i], miss->lesson, get_exercise (miss));
    }
}

static int
compare_misses (gconstpointer one, gconstpointer other)
{
  const IgiMiss *a = one, *b = other;

  return a->n_wrong != b->n_wrong ? (int) b->n_wrong - (int) a->n_wrong
                                  : (int) a->n_tried - (int) b->n_tried;
}

GArray *
igi_register_list_misses (GPtrArray *learners, IgiCourse *course, guint limit)
{
  g_autoptr (GPtrArray) missed = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  GArray *misses = g_array_new (FALSE, FALSE, sizeof (IgiMiss));

  for (guint i = 0; i < learners->len; i++)
    g_ptr_array_add (missed, igi_practice_list_missed_exercises (learners->pdata[i]));
  for (guint number = 1; number <= igi_course_get_n_lessons (course); number++)
    {
      IgiLesson *lesson = igi_course_get_lesson (course, number);

      for (guint index = 0; index < igi_lesson_get_n_exercises (lesson); index++)
        {
          IgiMiss miss = { .lesson = lesson, .index = index };

          if (get_exercise (&miss)->goal.kind != IGI_GOAL_BEAT)
            count_miss (&miss, learners, missed);
          if (miss.n_wrong > 0)
            g_array_append_val (misses, miss);
        }
    }
  g_array_sort (misses, compare_misses);
  return g_array_set_size (misses, MIN (misses->len, limit));
}

typedef struct
{
  IgiMiss miss;
  gboolean is_shown;
} Showing;

static IgiExercise *
next_exercise (gpointer state)
{
  Showing *self = state;

  if (self->is_shown)
    return NULL;
  self->is_shown = TRUE;
  return igi_exercise_ref (get_exercise (&self->miss));
}

static char *
word_title (gpointer state)
{
  return g_strdup (igi_lesson_get_title (((Showing *) state)->miss.lesson));
}

static char *
word_progress (gpointer state)
{
  return g_strdup (_ ("This counts for nobody"));
}

static void
clear (gpointer state)
{
  g_object_unref (((Showing *) state)->miss.lesson);
}

IgiSeries *
igi_register_open_miss (const IgiMiss *miss)
{
  static const IgiSeriesKind kind = {
    .next_exercise = next_exercise,
    .word_title = word_title,
    .word_progress = word_progress,
    .clear = clear,
  };

  g_object_ref (miss->lesson);
  return igi_series_new (&kind, &(Showing){ .miss = *miss }, sizeof (Showing));
}

/* CSV */

/* Even in quotes, a spreadsheet would take these for a formula, a number, a date or a truth. */
static gboolean
needs_guard (const char *text)
{
  return g_regex_match_simple ("^\\PL|^\\pL+\\W*\\d[\\d\\W]*(?<!\\))$|^(true|false|vrai|faux)$",
                               text, G_REGEX_CASELESS, 0);
}

static void
append_text (GString *csv, const char *text)
{
  g_autoptr (GString) cell = g_string_new (text);

  g_strdelimit (cell->str, "\t\r\n", ' ');
  g_string_replace (cell, "\"", "\"\"", 0);
  g_string_append_printf (csv, "\"%s%s\"", needs_guard (text) ? "'" : "", cell->str);
}

static void
append_heading (GString *csv, const char *text)
{
  g_string_append_c (csv, ',');
  append_text (csv, text);
}

char *
igi_register_format_csv (GPtrArray *learners, IgiCourse *course)
{
  /* Without the byte-order mark, Excel misreads every accent. */
  GString *csv = g_string_new ("\ufeff");

  append_text (csv, _ ("Name"));
  for (guint i = 0; i < igi_course_get_n_chapters (course); i++)
    {
      IgiChapter *chapter = igi_course_get_chapter (course, i);
      guint n_lessons = igi_chapter_get_n_lessons (chapter);
      /* Translators: heads a column. The %s is a chapter's title. */
      g_autofree char *heading =
          g_strdup_printf (ngettext ("%s (%u lesson)", "%s (%u lessons)", n_lessons),
                           igi_chapter_get_title (chapter), n_lessons);

      append_heading (csv, heading);
    }
  append_heading (csv, _ ("Stars"));
  append_heading (csv, _ ("Puzzles"));
  g_string_append (csv, "\r\n");

  for (guint row = 0; row < learners->len; row++)
    {
      IgiLearner *learner = learners->pdata[row];
      g_auto (GStrv) puzzles = igi_learner_list_puzzles (learner);

      append_text (csv, igi_register_word_name (learner));
      /* Plain numbers: "3/5" would become a date. */
      for (guint i = 0; i < igi_course_get_n_chapters (course); i++)
        g_string_append_printf (
            csv, ",%u", igi_register_count_finished (learner, igi_course_get_chapter (course, i)));
      g_string_append_printf (csv, ",%u,%u\r\n", igi_learner_count_stars (learner, course),
                              g_strv_length (puzzles));
    }
  return g_string_free_and_steal (csv);
}
