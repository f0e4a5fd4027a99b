/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-schedule.h"

#define ITEMS "Items"
#define DAY "Day"

enum
{
  FIELD_STEP,
  FIELD_SEEN,
  FIELD_NAME,
  FIELD_DETAIL,
  N_FIELDS,
};

/* The days that an item waits at each step. */
static const int waits[] = { 0, 1, 3, 7, 14 };

enum
{
  LAST_STEP = G_N_ELEMENTS (waits) - 1,
  SECONDS_IN_A_DAY = 24 * 60 * 60,
};

/* Invalid if @text is no date. */
static GDate
parse_date (const char *text)
{
  g_auto (GStrv) parts = g_strsplit (text, "-", -1);
  guint64 year, month, day;
  GDate date = { 0 };

  if (g_strv_length (parts) == 3 &&
      g_ascii_string_to_unsigned (parts[0], 10, 1, G_MAXUINT16, &year, NULL) &&
      g_ascii_string_to_unsigned (parts[1], 10, 1, 12, &month, NULL) &&
      g_ascii_string_to_unsigned (parts[2], 10, 1, 31, &day, NULL) &&
      g_date_valid_dmy (day, month, year))
    g_date_set_dmy (&date, day, month, year);
  return date;
}

static IgiScheduleItem *
new_item (const char *name, const char *detail)
{
  IgiScheduleItem *item = g_new0 (IgiScheduleItem, 1);

  item->name = g_strdup (name);
  item->detail = g_strdup (detail);
  return item;
}

static void
free_item (gpointer data)
{
  IgiScheduleItem *item = data;

  g_free (item->name);
  g_free (item->detail);
  g_free (item);
}

static gboolean
has_name (gconstpointer item, gconstpointer name)
{
  return g_str_equal (((const IgiScheduleItem *) item)->name, name);
}

GPtrArray *
igi_schedule_list (IgiLearner *learner)
{
  g_auto (GStrv) entries = igi_learner_get_strings (learner, IGI_PRACTICE_GROUP, ITEMS);
  GPtrArray *items = g_ptr_array_new_with_free_func (free_item);

  for (char **entry = entries; *entry != NULL && items->len < IGI_SCHEDULE_MAX_ITEMS; entry++)
    {
      g_auto (GStrv) fields = g_strsplit (*entry, "|", -1);
      IgiScheduleItem *item;
      guint64 step;

      if (g_strv_length (fields) != N_FIELDS ||
          !g_ascii_string_to_unsigned (fields[FIELD_STEP], 10, 0, LAST_STEP, &step, NULL) ||
          g_ptr_array_find_with_equal_func (items, fields[FIELD_NAME], has_name, NULL))
        continue;
      item = new_item (fields[FIELD_NAME], fields[FIELD_DETAIL]);
      item->step = step;
      item->seen = parse_date (fields[FIELD_SEEN]);
      g_ptr_array_add (items, item);
    }
  return items;
}

static void
save (IgiLearner *learner, GPtrArray *items)
{
  g_auto (GStrv) entries = g_new0 (char *, items->len + 1);

  for (guint i = 0; i < items->len; i++)
    {
      const IgiScheduleItem *item = items->pdata[i];
      g_autofree char *seen = igi_learner_format_date (&item->seen);

      entries[i] = g_strdup_printf ("%u|%s|%s|%s", item->step, seen, item->name, item->detail);
    }
  igi_learner_set_strings (learner, IGI_PRACTICE_GROUP, ITEMS, (const char *const *) entries);
}

gboolean
igi_schedule_item_is_due (const IgiScheduleItem *item, const GDate *today)
{
  int days;

  if (!g_date_valid (&item->seen))
    return TRUE;

  /* A day in the future came from a wrong clock, and must not put the item off for years. */
  days = g_date_days_between (&item->seen, today);
  return days < 0 || days >= waits[item->step];
}

void
igi_schedule_add (IgiLearner *learner, const char *name, const char *detail)
{
  g_autoptr (GPtrArray) items = igi_schedule_list (learner);
  guint index = 0;

  if (g_ptr_array_find_with_equal_func (items, name, has_name, &index) ||
      items->len == IGI_SCHEDULE_MAX_ITEMS)
    g_ptr_array_remove_index (items, index);
  g_ptr_array_add (items, new_item (name, detail));
  save (learner, items);
}

void
igi_schedule_record (IgiLearner *learner, const char *name, IgiRecall recall, const GDate *today)
{
  g_autoptr (GPtrArray) items = igi_schedule_list (learner);
  IgiScheduleItem *item;
  guint index;

  if (!g_ptr_array_find_with_equal_func (items, name, has_name, &index))
    return;

  item = g_ptr_array_steal_index (items, index);
  /* To be right before the wait is over says nothing about remembering that long. */
  if (recall == IGI_RECALL_MISSED || igi_schedule_item_is_due (item, today))
    {
      item->step = recall == IGI_RECALL_MISSED  ? 1
                   : recall == IGI_RECALL_RIGHT ? item->step + 1
                                                : MAX (item->step, 1);
      item->seen = *today;
    }
  if (item->step > LAST_STEP)
    free_item (item);
  else
    g_ptr_array_add (items, item);
  save (learner, items);
}

guint
igi_schedule_get_spent (IgiLearner *learner, const GDate *today)
{
  g_auto (GStrv) day = igi_learner_get_strings (learner, IGI_PRACTICE_GROUP, DAY);
  g_autofree char *date = igi_learner_format_date (today);
  guint64 seconds = 0;

  if (g_strv_length (day) == 2 && g_str_equal (day[0], date))
    g_ascii_string_to_unsigned (day[1], 10, 0, SECONDS_IN_A_DAY, &seconds, NULL);
  return seconds;
}

void
igi_schedule_spend (IgiLearner *learner, const GDate *today, guint seconds)
{
  guint spent = igi_schedule_get_spent (learner, today) + seconds;
  g_autofree char *total = g_strdup_printf ("%u", MIN (spent, SECONDS_IN_A_DAY));
  g_autofree char *date = igi_learner_format_date (today);

  igi_learner_set_strings (learner, IGI_PRACTICE_GROUP, DAY, (const char *[]){ date, total, NULL });
}
