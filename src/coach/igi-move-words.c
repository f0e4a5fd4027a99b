/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "config.h"

#include "coach/igi-move-words.h"

#include <glib/gi18n-lib.h>

#include "rules/igi-turn.h"

/* The board's two buttons for each choice: the one that declines it, and the one that takes it. */
static const char *const labels[][2] = {
  [IGI_CHOICE_REVERSE] = { N_ ("Sow On"), N_ ("Reverse") },
  [IGI_CHOICE_PASS] = { N_ ("Eat"), N_ ("Pass") },
  [IGI_CHOICE_CLOCKWISE] = { N_ ("Anticlockwise"), N_ ("Clockwise") },
};

/* A long relay can meet the same choice hundreds of times in a row. */
typedef struct
{
  const char *label;
  int times;
} Press;

static GArray *
list_presses (const IgiPosition *position, const IgiMove *move)
{
  GArray *presses = g_array_new (FALSE, FALSE, sizeof (Press));
  IgiTurn turn = igi_turn_begin (position, move->pit);
  IgiStep step;

  while (igi_turn_follow (&turn, move, &step))
    if (step.kind == IGI_STEP_CHOICE)
      {
        Press press = { labels[step.choice][!turn.offering], 1 };
        Press *last = presses->len > 0 ? &g_array_index (presses, Press, presses->len - 1) : NULL;

        if (last != NULL && last->label == press.label)
          last->times++;
        else
          g_array_append_val (presses, press);
      }
  return presses;
}

static char *
word_presses (const GArray *presses)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < presses->len; i++)
    {
      const Press *press = &g_array_index (presses, Press, i);

      if (i > 0)
        g_string_append (list, ", ");
      if (press->times == 1)
        /* Translators: the label of a button, quoted. */
        g_string_append_printf (list, _ ("“%s”"), _ (press->label));
      else
        /* Translators: a button to press again and again, in a list of buttons. */
        g_string_append_printf (list, ngettext ("“%s” %d time", "“%s” %d times", press->times),
                                _ (press->label), press->times);
    }
  return g_string_free (list, FALSE);
}

const char *
igi_word_choice_button (IgiChoiceKind kind, gboolean departs)
{
  return _ (labels[kind][departs]);
}

char *
igi_word_choices (const IgiPosition *position, const IgiMove *move)
{
  g_autoptr (GArray) presses = list_presses (position, move);
  g_autofree char *list = word_presses (presses);

  if (presses->len == 0)
    return NULL;
  if (presses->len == 1)
    /* Translators: %s is a button, such as “Reverse”. */
    return g_strdup_printf (_ ("When asked, choose %s."), list);

  /* Translators: %s is a list of buttons, such as “Reverse”, “Eat”. */
  return g_strdup_printf (_ ("When asked, choose in this order: %s."), list);
}
