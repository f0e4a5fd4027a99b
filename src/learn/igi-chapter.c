/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-chapter.h"

#include "game/igi-error.h"

enum
{
  MIN_POINTS = 2,
  MAX_POINTS = 4,
};

struct _IgiChapter
{
  GObject parent_instance;

  char *id;
  char *title; /* untranslated */
  gboolean is_part_one;
  GPtrArray *lessons;
  GArray *points;
};

G_DEFINE_FINAL_TYPE (IgiChapter, igi_chapter, G_TYPE_OBJECT)

static void
igi_chapter_finalize (GObject *object)
{
  IgiChapter *self = IGI_CHAPTER (object);

  g_free (self->id);
  g_free (self->title);
  g_ptr_array_unref (self->lessons);
  g_array_unref (self->points);

  G_OBJECT_CLASS (igi_chapter_parent_class)->finalize (object);
}

static void
igi_chapter_class_init (IgiChapterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_chapter_finalize;
}

static void
clear_point (gpointer point)
{
  g_free (((IgiRecapPoint *) point)->text);
}

static void
igi_chapter_init (IgiChapter *self)
{
  self->lessons = g_ptr_array_new_with_free_func (g_object_unref);
  self->points = g_array_new (FALSE, TRUE, sizeof (IgiRecapPoint));
  g_array_set_clear_func (self->points, clear_point);
}

const char *
igi_chapter_get_id (IgiChapter *self)
{
  g_return_val_if_fail (IGI_IS_CHAPTER (self), NULL);

  return self->id;
}

const char *
igi_chapter_get_title (IgiChapter *self)
{
  g_return_val_if_fail (IGI_IS_CHAPTER (self), NULL);

  return g_dgettext (IGI_LESSONS_DOMAIN, self->title);
}

gboolean
igi_chapter_is_part_one (IgiChapter *self)
{
  g_return_val_if_fail (IGI_IS_CHAPTER (self), FALSE);

  return self->is_part_one;
}

guint
igi_chapter_get_n_lessons (IgiChapter *self)
{
  g_return_val_if_fail (IGI_IS_CHAPTER (self), 0);

  return self->lessons->len;
}

IgiLesson *
igi_chapter_get_lesson (IgiChapter *self, guint index)
{
  g_return_val_if_fail (IGI_IS_CHAPTER (self) && index < self->lessons->len, NULL);

  return self->lessons->pdata[index];
}

guint
igi_chapter_get_n_points (IgiChapter *self)
{
  g_return_val_if_fail (IGI_IS_CHAPTER (self), 0);

  return self->points->len;
}

const IgiRecapPoint *
igi_chapter_get_point (IgiChapter *self, guint index)
{
  g_return_val_if_fail (IGI_IS_CHAPTER (self) && index < self->points->len, NULL);

  return &g_array_index (self->points, IgiRecapPoint, index);
}

const char *
igi_recap_point_get_text (const IgiRecapPoint *point)
{
  g_return_val_if_fail (point != NULL, NULL);

  return g_dgettext (IGI_LESSONS_DOMAIN, point->text);
}

const char *
igi_lesson_get_chapter_title (IgiLesson *lesson)
{
  return igi_chapter_get_title (igi_lesson_get_chapter (lesson));
}

/* Reading a chapter. Whatever docs/lessons.md does not describe is refused. */

#define REQUIRED G_MARKUP_COLLECT_STRING
#define OPTIONAL (G_MARKUP_COLLECT_STRING | G_MARKUP_COLLECT_OPTIONAL)

typedef struct
{
  const char *file;
  int line;
  GPtrArray *earlier;
  GPtrArray *lessons; /* of the whole course so far; borrowed */
  IgiChapter *chapter;

  /* The open lesson. */
  char *lesson_id;
  char *lesson_title;
  GStrv replaced;
  GPtrArray *exercises;
  int lesson_line;

  IgiExercise *exercise;
  char **text_slot; /* where the open element's text belongs, if it may have any */
  GString *text;
} ChapterReader;

typedef struct
{
  const char *name;
  const char **attributes;
  const char **values;
} XmlElement;

static const char *const input_names[] = { "watch", "sow", "pit", "pits", "number", "move", NULL };
static const char *const text_names[] = { "intro", "task", "hint", "praise", NULL };

G_GNUC_PRINTF (2, 3)
static gboolean
refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT,
                                                format, arguments));
  va_end (arguments);
  return FALSE;
}

static int
find_name (const char *const *names, const char *name)
{
  for (int i = 0; names[i] != NULL; i++)
    if (g_str_equal (names[i], name))
      return i;
  return -1;
}

/* Ids become groups and list items in a learner's file. */
static gboolean
check_id (const char *id, GError **error)
{
  return g_regex_match_simple ("\\A[a-z0-9-]+\\z", id, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT) ||
         refuse (error, "The id “%s” is not made of a-z, 0-9 and “-”", id);
}

static gboolean
start_chapter (ChapterReader *reader, const XmlElement *element, GError **error)
{
  const char *id;

  if (!g_markup_collect_attributes (element->name, element->attributes, element->values, error,
                                    REQUIRED, "id", &id, G_MARKUP_COLLECT_INVALID) ||
      !check_id (id, error))
    return FALSE;
  if (reader->chapter->id != NULL)
    return refuse (error, "A file holds one chapter");
  for (guint i = 0; i < reader->earlier->len; i++)
    if (g_str_equal (igi_chapter_get_id (reader->earlier->pdata[i]), id))
      return refuse (error, "There is already a chapter “%s”", id);

  reader->chapter->id = g_strdup (id);
  return TRUE;
}

/* An id that two lessons claimed would have its stars counted twice. */
static gboolean
check_lesson_id (ChapterReader *reader, const char *id, GError **error)
{
  for (guint i = 0; i < reader->lessons->len; i++)
    if (g_str_equal (igi_lesson_get_id (reader->lessons->pdata[i]), id) ||
        g_strv_contains (igi_lesson_get_replaced (reader->lessons->pdata[i]), id))
      return refuse (error, "There is already a lesson “%s”", id);
  return check_id (id, error);
}

static void
clear_lesson (ChapterReader *reader)
{
  g_clear_pointer (&reader->lesson_id, g_free);
  g_clear_pointer (&reader->lesson_title, g_free);
  g_clear_pointer (&reader->replaced, g_strfreev);
  g_clear_pointer (&reader->exercises, g_ptr_array_unref);
}

static gboolean
start_lesson (ChapterReader *reader, const XmlElement *element, GError **error)
{
  const char *id, *replaces;

  if (!g_markup_collect_attributes (element->name, element->attributes, element->values, error,
                                    REQUIRED, "id", &id, OPTIONAL, "replaces", &replaces,
                                    G_MARKUP_COLLECT_INVALID) ||
      !check_lesson_id (reader, id, error))
    return FALSE;
  if (reader->chapter->title == NULL)
    return refuse (error, "The chapter needs a <title> before its lessons");

  reader->lesson_line = reader->line;
  reader->lesson_id = g_strdup (id);
  reader->replaced = g_strsplit (replaces != NULL ? replaces : "", " ", -1);
  reader->exercises = g_ptr_array_new_with_free_func ((GDestroyNotify) igi_exercise_unref);
  for (char **former = reader->replaced; *former != NULL; former++)
    if (!check_lesson_id (reader, *former, error))
      return FALSE;
  return TRUE;
}

static gboolean
end_lesson (ChapterReader *reader, GError **error)
{
  IgiLesson *lesson;

  if (reader->lesson_title == NULL || reader->exercises->len == 0)
    {
      reader->line = reader->lesson_line;
      return refuse (error, "A lesson needs a <title> and an <exercise>");
    }

  lesson = igi_lesson_new (reader->chapter, reader->lessons->len + 1, reader->lesson_id,
                           reader->lesson_title, (const char *const *) reader->replaced,
                           reader->exercises);
  g_ptr_array_add (reader->chapter->lessons, lesson);
  g_ptr_array_add (reader->lessons, lesson);
  clear_lesson (reader);
  return TRUE;
}

static gboolean
read_goal (IgiExercise *exercise, const char *text, GError **error)
{
  const char *input = input_names[exercise->input];
  const IgiMove *move = igi_exercise_get_move (exercise);
  IgiGoalFamily family = IGI_FAMILY_SET;

  if (exercise->input == IGI_INPUT_WATCH || exercise->input == IGI_INPUT_SOW)
    return (text == NULL && move != NULL) ||
           refuse (error, "The input “%s” takes a move and no goal", input);
  if (text == NULL)
    return refuse (error, "The input “%s” needs a goal", input);

  if (exercise->input == IGI_INPUT_NUMBER)
    family = IGI_FAMILY_QUANTITY;
  else if (exercise->input == IGI_INPUT_MOVE)
    family = IGI_FAMILY_AIM;
  if (!igi_goal_parse (text, family, exercise->position.rules, &exercise->goal, error))
    return FALSE;

  if (igi_goal_needs_move (&exercise->goal) && move == NULL)
    return refuse (error, "The goal “%s” needs a move", text);
  if (family == IGI_FAMILY_AIM && igi_position_result (&exercise->position) != IGI_RESULT_NONE)
    return refuse (error, "The game is already over");
  if (family == IGI_FAMILY_SET && igi_exercise_find_pits (exercise) == 0)
    return refuse (error, "No pit meets the goal “%s”", text);
  return TRUE;
}

static gboolean
start_exercise (ChapterReader *reader, const XmlElement *element, GError **error)
{
  const char *id, *input_name, *position_text, *goal, *move, *show;
  IgiExercise *exercise;
  IgiPosition position;
  gboolean previews, nameless, counts;
  int input;

  if (!g_markup_collect_attributes (
          element->name, element->attributes, element->values, error, REQUIRED, "id", &id, REQUIRED,
          "input", &input_name, REQUIRED, "position", &position_text, OPTIONAL, "goal", &goal,
          OPTIONAL, "move", &move, OPTIONAL, "show", &show,
          G_MARKUP_COLLECT_BOOLEAN | G_MARKUP_COLLECT_OPTIONAL, "previews", &previews,
          G_MARKUP_COLLECT_BOOLEAN | G_MARKUP_COLLECT_OPTIONAL, "nameless", &nameless,
          G_MARKUP_COLLECT_TRISTATE, "counts", &counts, G_MARKUP_COLLECT_INVALID) ||
      !check_id (id, error) || !igi_read_position (position_text, &position, error))
    return FALSE;

  input = find_name (input_names, input_name);
  if (input < 0)
    return refuse (error, "“%s” is not an input", input_name);
  if (position.side != IGI_SOUTH && input != IGI_INPUT_WATCH)
    return refuse (error, "South must have the move, unless it is watched");
  for (guint i = 0; i < reader->exercises->len; i++)
    if (g_str_equal (((IgiExercise *) reader->exercises->pdata[i])->id, id))
      return refuse (error, "This lesson already has an exercise “%s”", id);

  exercise = reader->exercise = igi_exercise_new (id, &position, input);
  g_ptr_array_add (reader->exercises, exercise);
  exercise->file = g_strdup (reader->file);
  exercise->line = reader->line;
  exercise->previews = previews;
  exercise->nameless = nameless;
  exercise->hides_counts = counts == FALSE;
  return (move == NULL || igi_read_move (move, &position, &exercise->move, error)) &&
         (show == NULL || igi_parse_pits (show, position.rules, &exercise->shown, error)) &&
         read_goal (exercise, goal, error);
}

static gboolean
open_text (ChapterReader *reader, const XmlElement *element, char **slot, GError **error)
{
  if (*slot != NULL)
    return refuse (error, "There is already a <%s>", element->name);
  reader->text_slot = slot;
  g_string_truncate (reader->text, 0);
  return TRUE;
}

static gboolean
start_title (ChapterReader *reader, const XmlElement *element, char **slot, GError **error)
{
  if (element->attributes[0] != NULL)
    return refuse (error, "<title> has no attribute “%s”", element->attributes[0]);
  return open_text (reader, element, slot, error);
}

static gboolean
start_text (ChapterReader *reader, const XmlElement *element, IgiText *text, GError **error)
{
  text->line = reader->line;
  return open_text (reader, element, &text->text, error) &&
         g_markup_collect_attributes (element->name, element->attributes, element->values, error,
                                      G_MARKUP_COLLECT_STRDUP | G_MARKUP_COLLECT_OPTIONAL, "facts",
                                      &text->facts, G_MARKUP_COLLECT_INVALID);
}

static gboolean
start_recap (ChapterReader *reader, const XmlElement *element, GError **error)
{
  if (element->attributes[0] != NULL)
    return refuse (error, "<recap> has no attribute “%s”", element->attributes[0]);
  return reader->chapter->points->len == 0 || refuse (error, "There is already a <recap>");
}

static gboolean
start_point (ChapterReader *reader, const XmlElement *element, GError **error)
{
  GArray *points = reader->chapter->points;
  IgiRecapPoint point = { .move.pit = IGI_NO_PIT };
  const char *position, *move, *show;

  if (!g_markup_collect_attributes (element->name, element->attributes, element->values, error,
                                    OPTIONAL, "position", &position, OPTIONAL, "move", &move,
                                    OPTIONAL, "show", &show, G_MARKUP_COLLECT_INVALID))
    return FALSE;
  if (position == NULL && (move != NULL || show != NULL))
    return refuse (error, "This <point> needs a position");
  if ((position != NULL && !igi_read_position (position, &point.position, error)) ||
      (move != NULL && !igi_read_move (move, &point.position, &point.move, error)) ||
      (show != NULL && !igi_parse_pits (show, point.position.rules, &point.shown, error)))
    return FALSE;

  point.has_position = position != NULL;
  g_array_append_val (points, point);
  return open_text (reader, element, &g_array_index (points, IgiRecapPoint, points->len - 1).text,
                    error);
}

static void
on_start (GMarkupParseContext *context,
          const char *name,
          const char **attributes,
          const char **values,
          gpointer data,
          GError **error)
{
  const GSList *parents = g_markup_parse_context_get_element_stack (context)->next;
  const char *parent = parents != NULL ? parents->data : "";
  const XmlElement element = { name, attributes, values };
  int role = find_name (text_names, name);
  ChapterReader *reader = data;

  if (parents == NULL && g_str_equal (name, "chapter"))
    start_chapter (reader, &element, error);
  else if (g_str_equal (parent, "chapter") && g_str_equal (name, "title"))
    start_title (reader, &element, &reader->chapter->title, error);
  else if (g_str_equal (parent, "chapter") && g_str_equal (name, "lesson"))
    start_lesson (reader, &element, error);
  else if (g_str_equal (parent, "chapter") && g_str_equal (name, "recap"))
    start_recap (reader, &element, error);
  else if (g_str_equal (parent, "recap") && g_str_equal (name, "point"))
    start_point (reader, &element, error);
  else if (g_str_equal (parent, "lesson") && g_str_equal (name, "title"))
    start_title (reader, &element, &reader->lesson_title, error);
  else if (g_str_equal (parent, "lesson") && g_str_equal (name, "exercise"))
    start_exercise (reader, &element, error);
  else if (g_str_equal (parent, "exercise") && role >= 0)
    start_text (reader, &element, &reader->exercise->texts[role], error);
  else
    refuse (error, "<%s> does not belong here", name);
}

static void
on_end (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  ChapterReader *reader = data;
  char **slot = g_steal_pointer (&reader->text_slot);

  if (slot != NULL)
    {
      *slot = igi_normalize_space (reader->text->str);
      if (**slot == '\0')
        refuse (error, "<%s> is empty", name);
    }
  else if (g_str_equal (name, "exercise") && reader->exercise->texts[IGI_TEXT_TASK].text == NULL)
    {
      reader->line = reader->exercise->line;
      refuse (error, "An exercise needs a <task>");
    }
  else if (g_str_equal (name, "lesson"))
    end_lesson (reader, error);
  else if (g_str_equal (name, "recap") &&
           (reader->chapter->points->len < MIN_POINTS || reader->chapter->points->len > MAX_POINTS))
    refuse (error, "A recap needs %d to %d <point>s", MIN_POINTS, MAX_POINTS);
}

static void
on_text (
    GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  g_autofree char *copy = g_strndup (text, length);
  ChapterReader *reader = data;

  if (reader->text_slot != NULL)
    g_string_append (reader->text, copy);
  else if (*g_strstrip (copy) != '\0')
    refuse (error, "The text “%s” does not belong here", copy);
}

/* Feeds one tag at a time, to know where each starts: GMarkup knows only the line on which a tag
 * ends. */
static gboolean
feed (ChapterReader *reader, GMarkupParseContext *context, const char *xml, GError **error)
{
  while (*xml != '\0')
    {
      gsize length = 1 + strcspn (xml + 1, "<");

      /* After bad bytes in CDATA, GMarkup sets its error and still reads on. */
      if (!g_utf8_validate_len (xml, length, NULL))
        return refuse (error, "This is not UTF-8 text");
      if (!g_markup_parse_context_parse (context, xml, (gssize) length, error))
        return FALSE;
      for (; length > 0; length--)
        reader->line += *xml++ == '\n';
    }
  return g_markup_parse_context_end_parse (context, error) &&
         (reader->chapter->lessons->len > 0 || refuse (error, "A chapter needs a <lesson>"));
}

IgiChapter *
igi_chapter_read (const char *file, const char *xml, GPtrArray *earlier, GError **error)
{
  static const GMarkupParser parser = { on_start, on_end, on_text, NULL, NULL };
  g_autoptr (IgiChapter) self = g_object_new (IGI_TYPE_CHAPTER, NULL);
  g_autoptr (GPtrArray) lessons = g_ptr_array_new ();
  g_autoptr (GString) text = g_string_new (NULL);
  ChapterReader reader = {
    .file = file, .line = 1, .earlier = earlier, .lessons = lessons, .chapter = self, .text = text
  };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &reader, NULL);
  g_autoptr (GError) cause = NULL;

  self->is_part_one = earlier->len == 0;
  for (guint i = 0; i < earlier->len; i++)
    g_ptr_array_extend (lessons, IGI_CHAPTER (earlier->pdata[i])->lessons, NULL, NULL);

  if (!feed (&reader, context, xml, &cause))
    {
      /* GMarkup's messages can quote half a character. */
      g_autofree char *message = g_utf8_make_valid (cause->message, -1);

      g_set_error (error, cause->domain, cause->code, "%s:%d: %s", file, reader.line, message);
      clear_lesson (&reader);
      return NULL;
    }
  return g_steal_pointer (&self);
}
