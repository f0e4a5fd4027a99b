/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "learn/igi-learner.h"

#include <glib/gi18n-lib.h>

#include "game/igi-error.h"
#include "game/igi-string.h"
#include "learn/igi-merge.h"

#define BYTE_ORDER_MARK "\ufeff"

#define LEARNER "Learner"
#define FORMAT "Format"
#define NAME "Name"
#define CREATED "Created"
#define IDS "Ids"
#define BEST_STREAK "BestStreak"

#define LESSON_PREFIX "Lesson "
#define STARS "Stars"
#define SOLVED "Solved"
#define SLIPS "Slips"
#define RECENCY "Recency"

#define PUZZLES "Puzzles"
#define DAILY "Daily"
#define STANDARD_RATING "StandardRating"
#define TRADITIONAL_RATING "TraditionalRating"

enum
{
  CURRENT_FORMAT = 1,
  MAX_COUNT = 1000000000,
};

/* The key file is the only state, so what this version does not know is written back as it came. */
struct _IgiLearner
{
  GObject parent_instance;

  char *id;
  GKeyFile *keys;
  char *name; /* a copy to lend */
};

G_DEFINE_FINAL_TYPE (IgiLearner, igi_learner, G_TYPE_OBJECT)

static void
igi_learner_finalize (GObject *object)
{
  IgiLearner *self = IGI_LEARNER (object);

  g_free (self->id);
  g_free (self->name);
  g_key_file_unref (self->keys);

  G_OBJECT_CLASS (igi_learner_parent_class)->finalize (object);
}

static void
igi_learner_class_init (IgiLearnerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_learner_finalize;

  g_signal_new ("changed", IGI_TYPE_LEARNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                0);
}

static void
igi_learner_init (IgiLearner *self)
{
  self->keys = g_key_file_new ();
}

IgiLearner *
igi_learner_new (void)
{
  IgiLearner *self = g_object_new (IGI_TYPE_LEARNER, NULL);
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *created = g_date_time_format (now, "%FT%T.%fZ");

  self->id = g_uuid_string_random ();
  g_key_file_set_integer (self->keys, LEARNER, FORMAT, CURRENT_FORMAT);
  g_key_file_set_string (self->keys, LEARNER, CREATED, created);
  return self;
}

static guint
get_count (IgiLearner *self, const char *group, const char *key)
{
  return g_key_file_get_integer (self->keys, group, key, NULL);
}

static void
set_count (IgiLearner *self, const char *group, const char *key, guint count)
{
  g_key_file_set_integer (self->keys, group, key, (int) MIN (count, MAX_COUNT));
}

static gboolean
refuse_key (const char *group, const char *key, GError **error)
{
  /* Translators: both are names in a file, such as “Stars” and “Lesson one-lap”. */
  g_set_error (error, IGI_ERROR, IGI_ERROR_SYNTAX, _ ("“%s” in “%s” cannot be read."), key, group);
  return FALSE;
}

static gboolean
check_count (IgiLearner *self, const char *group, const char *key, guint max, GError **error)
{
  g_autofree char *value = g_key_file_get_value (self->keys, group, key, NULL);

  return value == NULL || g_ascii_string_to_unsigned (g_strstrip (value), 10, 0, max, NULL, NULL) ||
         refuse_key (group, key, error);
}

static gboolean
check_format (IgiLearner *self, GError **error)
{
  int format = g_key_file_get_integer (self->keys, LEARNER, FORMAT, NULL);

  if (format <= CURRENT_FORMAT)
    return format > 0 || refuse_key (LEARNER, FORMAT, error);
  g_set_error_literal (error, IGI_ERROR, IGI_ERROR_NEWER_FORMAT,
                       _ ("It was saved by a newer version of Igisoro."));
  return FALSE;
}

static gboolean
check_counts (IgiLearner *self, GError **error)
{
  g_auto (GStrv) groups = g_key_file_get_groups (self->keys, NULL);

  for (char **group = groups; *group != NULL; group++)
    if (g_str_has_prefix (*group, LESSON_PREFIX) &&
        !(check_count (self, *group, STARS, IGI_MAX_STARS, error) &&
          check_count (self, *group, SLIPS, MAX_COUNT, error) &&
          check_count (self, *group, RECENCY, MAX_COUNT, error)))
      return FALSE;
  return check_count (self, LEARNER, BEST_STREAK, MAX_COUNT, error) &&
         check_count (self, PUZZLES, STANDARD_RATING, MAX_COUNT, error) &&
         check_count (self, PUZZLES, TRADITIONAL_RATING, MAX_COUNT, error);
}

static gboolean
read_name (IgiLearner *self, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (!g_key_file_has_key (self->keys, LEARNER, NAME, NULL))
    return TRUE;
  self->name = g_key_file_get_string (self->keys, LEARNER, NAME, &cause);
  if (cause != NULL)
    return refuse_key (LEARNER, NAME, error);
  if (*self->name == '\0')
    g_clear_pointer (&self->name, g_free);
  return TRUE;
}

/* GKeyFile refuses a byte-order mark, and keeps trailing spaces or a stray CR in a value. */
static gboolean
load_keys (IgiLearner *self, const char *text, gsize length)
{
  g_autofree char *unified = igi_string_unify_newlines (text, length);
  gsize start = g_str_has_prefix (unified, BYTE_ORDER_MARK) ? strlen (BYTE_ORDER_MARK) : 0;
  g_auto (GStrv) lines = g_strsplit (unified + start, "\n", -1);
  g_autofree char *clean = NULL;

  for (char **line = lines; *line != NULL; line++)
    g_strchomp (*line);
  clean = g_strjoinv ("\n", lines);
  return g_key_file_load_from_data (self->keys, clean, strlen (clean),
                                    G_KEY_FILE_KEEP_COMMENTS | G_KEY_FILE_KEEP_TRANSLATIONS, NULL);
}

IgiLearner *
igi_learner_parse (const char *id, const char *text, gsize length, GError **error)
{
  g_autoptr (IgiLearner) self = NULL;

  g_return_val_if_fail (id != NULL && text != NULL, NULL);

  self = g_object_new (IGI_TYPE_LEARNER, NULL);
  self->id = g_strdup (id);
  if (!g_utf8_validate_len (text, length, NULL) || !load_keys (self, text, length))
    {
      g_set_error_literal (error, IGI_ERROR, IGI_ERROR_SYNTAX,
                           _ ("It is not a list of keys and values."));
      return NULL;
    }
  if (!check_format (self, error) || !check_counts (self, error) || !read_name (self, error))
    return NULL;
  return g_steal_pointer (&self);
}

char *
igi_learner_format (IgiLearner *self)
{
  g_return_val_if_fail (IGI_IS_LEARNER (self), NULL);

  return g_key_file_to_data (self->keys, NULL, NULL);
}

/* Their own id, and those that they have on other computers. */
static GStrv
list_ids (IgiLearner *self)
{
  g_auto (GStrv) others = igi_learner_get_strings (self, LEARNER, IDS);
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  g_strv_builder_addv (ids, (const char **) others);
  if (!g_strv_contains ((const char *const *) others, self->id))
    g_strv_builder_add (ids, self->id);
  return g_strv_builder_end (ids);
}

char *
igi_learner_format_to_carry (IgiLearner *self)
{
  g_autofree char *text = igi_learner_format (self);
  g_autoptr (GKeyFile) copy = g_key_file_new ();
  g_auto (GStrv) ids = list_ids (self);

  g_key_file_load_from_data (copy, text, strlen (text), G_KEY_FILE_KEEP_TRANSLATIONS, NULL);
  g_key_file_set_string_list (copy, LEARNER, IDS, (const char *const *) ids, g_strv_length (ids));
  return g_key_file_to_data (copy, NULL, NULL);
}

gboolean
igi_learner_is_same (IgiLearner *self, IgiLearner *other)
{
  g_auto (GStrv) own = list_ids (self);
  g_auto (GStrv) others = list_ids (other);

  for (char **id = own; *id != NULL; id++)
    if (g_strv_contains ((const char *const *) others, *id))
      return TRUE;
  return FALSE;
}

void
igi_learner_merge (IgiLearner *self, IgiLearner *other)
{
  g_return_if_fail (IGI_IS_LEARNER (self) && IGI_IS_LEARNER (other) && self != other);

  igi_merge_progress (self->keys, other->keys);
  g_signal_emit_by_name (self, "changed");
}

int
igi_learner_compare (IgiLearner *self, IgiLearner *other)
{
  g_autofree char *created = g_key_file_get_value (self->keys, LEARNER, CREATED, NULL);
  g_autofree char *others = g_key_file_get_value (other->keys, LEARNER, CREATED, NULL);
  int order = g_strcmp0 (created, others);

  return order != 0 ? order : strcmp (self->id, other->id);
}

/* Goes by the keys, so that progress which only a later version understands counts too. */
gboolean
igi_learner_is_blank (IgiLearner *self)
{
  g_auto (GStrv) groups = NULL;
  g_auto (GStrv) keys = NULL;

  g_return_val_if_fail (IGI_IS_LEARNER (self), FALSE);

  groups = g_key_file_get_groups (self->keys, NULL);
  keys = g_key_file_get_keys (self->keys, LEARNER, NULL, NULL);
  for (char **key = keys; *key != NULL; key++)
    if (!g_strv_contains ((const char *[]){ FORMAT, CREATED, NAME, NULL }, *key))
      return FALSE;
  return self->name == NULL && g_strv_length (groups) == 1;
}

const char *
igi_learner_get_id (IgiLearner *self)
{
  g_return_val_if_fail (IGI_IS_LEARNER (self), NULL);

  return self->id;
}

const char *
igi_learner_get_name (IgiLearner *self)
{
  g_return_val_if_fail (IGI_IS_LEARNER (self), NULL);

  return self->name;
}

void
igi_learner_set_name (IgiLearner *self, const char *name)
{
  g_autofree char *valid = NULL;

  g_return_if_fail (IGI_IS_LEARNER (self));

  valid = g_strstrip (g_utf8_make_valid (name != NULL ? name : "", -1));
  if (!g_set_str (&self->name, *valid != '\0' ? valid : NULL))
    return;
  g_key_file_set_string (self->keys, LEARNER, NAME, valid);
  g_signal_emit_by_name (self, "changed");
}

static char *
name_group (IgiLesson *lesson)
{
  return g_strconcat (LESSON_PREFIX, igi_lesson_get_id (lesson), NULL);
}

static guint
get_lesson_count (IgiLearner *self, IgiLesson *lesson, const char *key)
{
  g_autofree char *group = name_group (lesson);

  return get_count (self, group, key);
}

/* Puts the exercise last in the group's list. */
static void
add_solved (IgiLearner *self, const char *group, IgiExercise *exercise)
{
  g_autoptr (GPtrArray) solved = g_ptr_array_new ();
  g_auto (GStrv) before = igi_learner_get_strings (self, group, SOLVED);

  for (char **id = before; *id != NULL; id++)
    if (!g_str_equal (*id, exercise->id))
      g_ptr_array_add (solved, *id);
  g_ptr_array_add (solved, (char *) exercise->id);
  g_key_file_set_string_list (self->keys, group, SOLVED, (const char *const *) solved->pdata,
                              solved->len);
}

static GStrv
get_solved (IgiLearner *self, IgiLesson *lesson)
{
  g_autofree char *group = name_group (lesson);

  return igi_learner_get_strings (self, group, SOLVED);
}

/* 0 until an exercise has been solved. */
static guint
find_latest_recency (IgiLearner *self)
{
  g_auto (GStrv) groups = g_key_file_get_groups (self->keys, NULL);
  guint latest = 0;

  for (char **group = groups; *group != NULL; group++)
    if (g_str_has_prefix (*group, LESSON_PREFIX))
      latest = MAX (latest, get_count (self, *group, RECENCY));
  return latest;
}

/* What was earned in the lessons that one of today's replaces. */
typedef struct
{
  guint sum;
  guint best;
  guint last;
} FormerStars;

static FormerStars
find_former_stars (IgiLearner *self, IgiLesson *lesson)
{
  FormerStars former = { 0 };

  for (const char *const *id = igi_lesson_get_replaced (lesson); *id != NULL; id++)
    {
      g_autofree char *group = g_strconcat (LESSON_PREFIX, *id, NULL);

      former.last = get_count (self, group, STARS);
      former.best = MAX (former.best, former.last);
      former.sum += former.last;
    }
  return former;
}

guint
igi_learner_get_stars (IgiLearner *self, IgiLesson *lesson)
{
  FormerStars former;

  g_return_val_if_fail (IGI_IS_LEARNER (self) && IGI_IS_LESSON (lesson), 0);

  former = find_former_stars (self, lesson);
  return MAX (get_lesson_count (self, lesson, STARS), former.last > 0 ? former.best : 0);
}

guint
igi_learner_count_stars (IgiLearner *self, IgiCourse *course)
{
  guint total = 0;

  for (guint number = 1; number <= igi_course_get_n_lessons (course); number++)
    {
      IgiLesson *lesson = igi_course_get_lesson (course, number);
      guint own = get_lesson_count (self, lesson, STARS);
      guint former = find_former_stars (self, lesson).sum;

      total += MAX (own, former);
    }
  return total;
}

guint
igi_learner_get_slips (IgiLearner *self, IgiLesson *lesson)
{
  g_return_val_if_fail (IGI_IS_LEARNER (self) && IGI_IS_LESSON (lesson), 0);

  return get_lesson_count (self, lesson, SLIPS);
}

guint
igi_learner_get_best_streak (IgiLearner *self)
{
  g_return_val_if_fail (IGI_IS_LEARNER (self), 0);

  return get_count (self, LEARNER, BEST_STREAK);
}

gboolean
igi_learner_has_begun (IgiLearner *self)
{
  g_return_val_if_fail (IGI_IS_LEARNER (self), FALSE);

  return find_latest_recency (self) > 0 || igi_learner_get_best_streak (self) > 0;
}

gboolean
igi_learner_has_solved (IgiLearner *self, IgiLesson *lesson, IgiExercise *exercise)
{
  g_auto (GStrv) solved = NULL;

  g_return_val_if_fail (IGI_IS_LEARNER (self) && IGI_IS_LESSON (lesson), FALSE);

  solved = get_solved (self, lesson);
  return g_strv_contains ((const char *const *) solved, exercise->id);
}

static IgiLesson *
find_most_recent (IgiLearner *self, IgiCourse *course, gboolean half_done_only)
{
  IgiLesson *found = NULL;
  guint latest = 0;

  for (guint number = 1; number <= igi_course_get_n_lessons (course); number++)
    {
      IgiLesson *lesson = igi_course_get_lesson (course, number);
      g_auto (GStrv) solved = get_solved (self, lesson);
      guint recency = get_lesson_count (self, lesson, RECENCY);

      if (recency > latest && (!half_done_only || solved[0] != NULL))
        {
          found = lesson;
          latest = recency;
        }
    }
  return found;
}

/* The former lessons came in another order, so someone who stopped among them may be in a later
 * chapter without knowing all of part one. */
static IgiLesson *
find_gap_in_part_one (IgiLearner *self, IgiCourse *course)
{
  gboolean has_former = FALSE;
  IgiLesson *gap = NULL;

  for (guint number = 1; number <= igi_course_get_n_lessons (course); number++)
    {
      IgiLesson *lesson = igi_course_get_lesson (course, number);

      has_former |= find_former_stars (self, lesson).sum > 0;
      if (gap == NULL && igi_chapter_is_part_one (igi_lesson_get_chapter (lesson)) &&
          igi_learner_get_stars (self, lesson) == 0)
        gap = lesson;
    }
  return has_former ? gap : NULL;
}

IgiLesson *
igi_learner_find_next_lesson (IgiLearner *self, IgiCourse *course)
{
  IgiLesson *lesson;
  guint n_lessons, last;

  g_return_val_if_fail (IGI_IS_LEARNER (self) && IGI_IS_COURSE (course), NULL);

  lesson = find_most_recent (self, course, TRUE);
  if (lesson == NULL)
    lesson = find_gap_in_part_one (self, course);
  if (lesson != NULL)
    return lesson;

  lesson = find_most_recent (self, course, FALSE);
  last = lesson != NULL ? igi_lesson_get_number (lesson) : 0;
  n_lessons = igi_course_get_n_lessons (course);
  for (guint i = 0; i < n_lessons; i++)
    {
      lesson = igi_course_get_lesson (course, (last + i) % n_lessons + 1);
      if (igi_learner_get_stars (self, lesson) == 0)
        return lesson;
    }
  return NULL;
}

static void
touch_lesson (IgiLearner *self, const char *group)
{
  set_count (self, group, RECENCY, find_latest_recency (self) + 1);
  g_signal_emit_by_name (self, "changed");
}

void
igi_learner_record_exercise (IgiLearner *self,
                             IgiLesson *lesson,
                             IgiExercise *exercise,
                             guint slips_so_far)
{
  g_autofree char *group = NULL;

  g_return_if_fail (IGI_IS_LEARNER (self) && IGI_IS_LESSON (lesson) && exercise != NULL);

  group = name_group (lesson);
  add_solved (self, group, exercise);
  set_count (self, group, SLIPS, slips_so_far);
  touch_lesson (self, group);
}

/* Of a key that a file repeats, GKeyFile removes only the last, and writes the others back. */
static void
forget_key (IgiLearner *self, const char *group, const char *key, const char *blank)
{
  g_auto (GStrv) left = NULL;

  g_key_file_remove_key (self->keys, group, key, NULL);
  left = g_key_file_get_keys (self->keys, group, NULL, NULL);
  if (g_strv_contains ((const char *const *) left, key))
    g_key_file_set_value (self->keys, group, key, blank);
}

void
igi_learner_record_lesson (IgiLearner *self, IgiLesson *lesson, guint stars)
{
  g_autofree char *group = NULL;

  g_return_if_fail (IGI_IS_LEARNER (self) && IGI_IS_LESSON (lesson));
  g_return_if_fail (stars >= 1 && stars <= IGI_MAX_STARS);

  group = name_group (lesson);
  set_count (self, group, STARS, MAX (stars, get_count (self, group, STARS)));
  forget_key (self, group, SOLVED, "");
  forget_key (self, group, SLIPS, "0");
  touch_lesson (self, group);
}

void
igi_learner_record_streak (IgiLearner *self, guint streak)
{
  g_return_if_fail (IGI_IS_LEARNER (self));

  if (streak <= igi_learner_get_best_streak (self))
    return;
  set_count (self, LEARNER, BEST_STREAK, streak);
  g_signal_emit_by_name (self, "changed");
}

GStrv
igi_learner_list_puzzles (IgiLearner *self)
{
  g_return_val_if_fail (IGI_IS_LEARNER (self), NULL);

  return igi_learner_get_strings (self, PUZZLES, SOLVED);
}

guint
igi_learner_count_puzzles (IgiLearner *self, GPtrArray *puzzles)
{
  g_auto (GStrv) solved = NULL;
  guint count = 0;

  g_return_val_if_fail (IGI_IS_LEARNER (self) && puzzles != NULL, 0);

  solved = igi_learner_list_puzzles (self);
  for (guint i = 0; i < puzzles->len; i++)
    count +=
        g_strv_contains ((const char *const *) solved, ((IgiExercise *) puzzles->pdata[i])->id);
  return count;
}

char *
igi_learner_format_date (const GDate *date)
{
  if (!g_date_valid (date))
    return g_strdup ("");
  return g_strdup_printf ("%04d-%02d-%02d", g_date_get_year (date), g_date_get_month (date),
                          g_date_get_day (date));
}

gboolean
igi_learner_has_solved_daily (IgiLearner *self, const GDate *date)
{
  g_autofree char *last = NULL;
  g_autofree char *asked = NULL;

  g_return_val_if_fail (IGI_IS_LEARNER (self) && g_date_valid (date), FALSE);

  last = g_key_file_get_value (self->keys, PUZZLES, DAILY, NULL);
  asked = igi_learner_format_date (date);
  return g_strcmp0 (last, asked) == 0;
}

void
igi_learner_record_puzzle (IgiLearner *self, IgiExercise *puzzle, const GDate *day)
{
  g_autofree char *date = day != NULL ? igi_learner_format_date (day) : NULL;

  g_return_if_fail (IGI_IS_LEARNER (self) && puzzle != NULL);

  add_solved (self, PUZZLES, puzzle);
  if (date != NULL)
    g_key_file_set_value (self->keys, PUZZLES, DAILY, date);
  g_signal_emit_by_name (self, "changed");
}

static const char *
name_rating (IgiRules rules)
{
  return rules == IGI_RULES_STANDARD ? STANDARD_RATING : TRADITIONAL_RATING;
}

guint
igi_learner_get_rating (IgiLearner *self, IgiRules rules)
{
  g_return_val_if_fail (IGI_IS_LEARNER (self), 0);

  return get_count (self, PUZZLES, name_rating (rules));
}

void
igi_learner_record_rating (IgiLearner *self, IgiRules rules, guint rating)
{
  g_return_if_fail (IGI_IS_LEARNER (self));

  set_count (self, PUZZLES, name_rating (rules), rating);
  g_signal_emit_by_name (self, "changed");
}

int
igi_learner_get_int (IgiLearner *self, const char *group, const char *key)
{
  g_return_val_if_fail (IGI_IS_LEARNER (self), 0);

  return g_key_file_get_integer (self->keys, group, key, NULL);
}

void
igi_learner_set_int (IgiLearner *self, const char *group, const char *key, int value)
{
  g_return_if_fail (IGI_IS_LEARNER (self));

  g_key_file_set_integer (self->keys, group, key, value);
  g_signal_emit_by_name (self, "changed");
}

GStrv
igi_learner_get_strings (IgiLearner *self, const char *group, const char *key)
{
  GStrv strings;

  g_return_val_if_fail (IGI_IS_LEARNER (self), NULL);

  strings = g_key_file_get_string_list (self->keys, group, key, NULL, NULL);
  return strings != NULL ? strings : g_new0 (char *, 1);
}

void
igi_learner_set_strings (IgiLearner *self,
                         const char *group,
                         const char *key,
                         const char *const *strings)
{
  g_return_if_fail (IGI_IS_LEARNER (self) && strings != NULL);

  g_key_file_set_string_list (self->keys, group, key, strings, g_strv_length ((GStrv) strings));
  g_signal_emit_by_name (self, "changed");
}
