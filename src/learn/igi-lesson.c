/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-lesson.h"

#include "game/igi-error.h"

/* Titles are untranslated, with white space normalised. */
struct _IgiLesson
{
  GObject parent_instance;

  char *id;
  char *title;
  char *chapter_id;
  char *chapter_title;
  guint number;
  GPtrArray *exercises;
};

G_DEFINE_FINAL_TYPE (IgiLesson, igi_lesson, G_TYPE_OBJECT)

static void
igi_lesson_finalize (GObject *object)
{
  IgiLesson *self = IGI_LESSON (object);

  g_free (self->id);
  g_free (self->title);
  g_free (self->chapter_id);
  g_free (self->chapter_title);
  g_ptr_array_unref (self->exercises);

  G_OBJECT_CLASS (igi_lesson_parent_class)->finalize (object);
}

static void
igi_lesson_class_init (IgiLessonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = igi_lesson_finalize;
}

static void
igi_lesson_init (IgiLesson *self)
{
  self->exercises = g_ptr_array_new_with_free_func ((GDestroyNotify) igi_exercise_unref);
}

const char *
igi_lesson_get_id (IgiLesson *self)
{
  g_return_val_if_fail (IGI_IS_LESSON (self), NULL);

  return self->id;
}

const char *
igi_lesson_get_title (IgiLesson *self)
{
  g_return_val_if_fail (IGI_IS_LESSON (self), NULL);

  return g_dgettext (IGI_LESSONS_DOMAIN, self->title);
}

const char *
igi_lesson_get_chapter_id (IgiLesson *self)
{
  g_return_val_if_fail (IGI_IS_LESSON (self), NULL);

  return self->chapter_id;
}

const char *
igi_lesson_get_chapter_title (IgiLesson *self)
{
  g_return_val_if_fail (IGI_IS_LESSON (self), NULL);

  return g_dgettext (IGI_LESSONS_DOMAIN, self->chapter_title);
}

guint
igi_lesson_get_number (IgiLesson *self)
{
  g_return_val_if_fail (IGI_IS_LESSON (self), 0);

  return self->number;
}

guint
igi_lesson_get_n_exercises (IgiLesson *self)
{
  g_return_val_if_fail (IGI_IS_LESSON (self), 0);

  return self->exercises->len;
}

IgiExercise *
igi_lesson_get_exercise (IgiLesson *self, guint index)
{
  g_return_val_if_fail (IGI_IS_LESSON (self) && index < self->exercises->len, NULL);

  return self->exercises->pdata[index];
}

/* Reading a chapter. Whatever docs/lessons.md does not describe is refused. */

#define REQUIRED G_MARKUP_COLLECT_STRING
#define OPTIONAL (G_MARKUP_COLLECT_STRING | G_MARKUP_COLLECT_OPTIONAL)

typedef struct
{
  const char *file;
  int line;
  GPtrArray *lessons;
  guint n_earlier_lessons;

  char *chapter_id;
  char *chapter_title;
  IgiLesson *lesson;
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
read_id (const XmlElement *element, const char **id, GError **error)
{
  return g_markup_collect_attributes (element->name, element->attributes, element->values, error,
                                      REQUIRED, "id", id, G_MARKUP_COLLECT_INVALID) &&
         check_id (*id, error);
}

static gboolean
start_chapter (ChapterReader *reader, const XmlElement *element, GError **error)
{
  const char *id;

  if (!read_id (element, &id, error))
    return FALSE;
  if (reader->chapter_id != NULL)
    return refuse (error, "A file holds one chapter");
  for (guint i = 0; i < reader->lessons->len; i++)
    if (g_str_equal (IGI_LESSON (reader->lessons->pdata[i])->chapter_id, id))
      return refuse (error, "There is already a chapter “%s”", id);

  reader->chapter_id = g_strdup (id);
  return TRUE;
}

static gboolean
start_lesson (ChapterReader *reader, const XmlElement *element, GError **error)
{
  const char *id;

  if (!read_id (element, &id, error))
    return FALSE;
  if (reader->chapter_title == NULL)
    return refuse (error, "The chapter needs a <title> before its lessons");
  for (guint i = 0; i < reader->lessons->len; i++)
    if (g_str_equal (igi_lesson_get_id (reader->lessons->pdata[i]), id))
      return refuse (error, "There is already a lesson “%s”", id);

  reader->lesson = g_object_new (IGI_TYPE_LESSON, NULL);
  reader->lesson_line = reader->line;
  g_ptr_array_add (reader->lessons, reader->lesson);
  reader->lesson->id = g_strdup (id);
  reader->lesson->chapter_id = g_strdup (reader->chapter_id);
  reader->lesson->chapter_title = g_strdup (reader->chapter_title);
  reader->lesson->number = reader->lessons->len;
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
  gboolean previews, nameless;
  int input;

  if (!g_markup_collect_attributes (
          element->name, element->attributes, element->values, error, REQUIRED, "id", &id, REQUIRED,
          "input", &input_name, REQUIRED, "position", &position_text, OPTIONAL, "goal", &goal,
          OPTIONAL, "move", &move, OPTIONAL, "show", &show,
          G_MARKUP_COLLECT_BOOLEAN | G_MARKUP_COLLECT_OPTIONAL, "previews", &previews,
          G_MARKUP_COLLECT_BOOLEAN | G_MARKUP_COLLECT_OPTIONAL, "nameless", &nameless,
          G_MARKUP_COLLECT_INVALID) ||
      !check_id (id, error) || !igi_read_position (position_text, &position, error))
    return FALSE;

  input = find_name (input_names, input_name);
  if (input < 0)
    return refuse (error, "“%s” is not an input", input_name);
  if (position.side != IGI_SOUTH)
    return refuse (error, "South must have the move");
  for (guint i = 0; i < reader->lesson->exercises->len; i++)
    if (g_str_equal (igi_lesson_get_exercise (reader->lesson, i)->id, id))
      return refuse (error, "This lesson already has an exercise “%s”", id);

  exercise = reader->exercise = igi_exercise_new (id, &position, input);
  g_ptr_array_add (reader->lesson->exercises, exercise);
  exercise->file = g_strdup (reader->file);
  exercise->line = reader->line;
  exercise->previews = previews;
  exercise->nameless = nameless;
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
    start_title (reader, &element, &reader->chapter_title, error);
  else if (g_str_equal (parent, "chapter") && g_str_equal (name, "lesson"))
    start_lesson (reader, &element, error);
  else if (g_str_equal (parent, "lesson") && g_str_equal (name, "title"))
    start_title (reader, &element, &reader->lesson->title, error);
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
  else if (g_str_equal (name, "lesson") &&
           (reader->lesson->title == NULL || reader->lesson->exercises->len == 0))
    {
      reader->line = reader->lesson_line;
      refuse (error, "A lesson needs a <title> and an <exercise>");
    }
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
         (reader->lessons->len > reader->n_earlier_lessons ||
          refuse (error, "A chapter needs a <lesson>"));
}

gboolean
igi_read_chapter (const char *file, const char *xml, GPtrArray *lessons, GError **error)
{
  static const GMarkupParser parser = { on_start, on_end, on_text, NULL, NULL };
  g_autoptr (GString) text = g_string_new (NULL);
  ChapterReader reader = {
    .file = file, .line = 1, .lessons = lessons, .n_earlier_lessons = lessons->len, .text = text
  };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &reader, NULL);
  g_autoptr (GError) cause = NULL;
  gboolean read = feed (&reader, context, xml, &cause);

  if (!read)
    {
      /* GMarkup's messages can quote half a character. */
      g_autofree char *message = g_utf8_make_valid (cause->message, -1);

      g_set_error (error, cause->domain, cause->code, "%s:%d: %s", file, reader.line, message);
      g_ptr_array_set_size (lessons, (int) reader.n_earlier_lessons);
    }
  g_free (reader.chapter_id);
  g_free (reader.chapter_title);
  return read;
}
