/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "learn/igi-merge.h"

typedef enum
{
  RULE_GREATER,
  RULE_OWN,
  RULE_UNION,
  RULE_SCHEDULE,
  RULE_LATER_DAY,
} Rule;

/* Every other key, one of a later version too, keeps the greater value. */
static const struct
{
  const char *group; /* how its name starts */
  const char *key;
  Rule rule;
} rules[] = {
  { "Learner", "Name", RULE_OWN },       { "Learner", "Created", RULE_OWN },
  { "Learner", "Ids", RULE_UNION },      { "Lesson ", "Solved", RULE_UNION },
  { "Puzzles", "Solved", RULE_UNION },   { "Demonstrations", "Seen", RULE_UNION },
  { "Practice", "Missed", RULE_UNION },  { "Practice", "Items", RULE_SCHEDULE },
  { "Practice", "Day", RULE_LATER_DAY },
};

static Rule
find_rule (const char *group, const char *key)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rules); i++)
    if (g_str_has_prefix (group, rules[i].group) && g_str_equal (key, rules[i].key))
      return rules[i].rule;
  return RULE_GREATER;
}

/* Numbers compare by their size, and are greater than any other text. */
static int
compare_values (const char *one, const char *other)
{
  gint64 a = G_MININT64, b = G_MININT64;

  g_ascii_string_to_signed (one, 10, G_MININT, G_MAXINT, &a, NULL);
  g_ascii_string_to_signed (other, 10, G_MININT, G_MAXINT, &b, NULL);
  return a != b ? (a > b) - (a < b) : strcmp (one, other);
}

/* Each is "DATE;SECONDS;". */
static int
compare_days (const char *one, const char *other)
{
  g_auto (GStrv) a = g_strsplit (one, ";", 3);
  g_auto (GStrv) b = g_strsplit (other, ";", 3);

  for (guint i = 0; a[i] != NULL && b[i] != NULL; i++)
    if (!g_str_equal (a[i], b[i]))
      return compare_values (a[i], b[i]);
  return strcmp (one, other);
}

/* An item is "STEP|SEEN|NAME|DETAIL". The one practised last is kept. */
static gboolean
is_later_item (const char *one, const char *other)
{
  g_auto (GStrv) a = g_strsplit (one, "|", 3);
  g_auto (GStrv) b = g_strsplit (other, "|", 3);
  int order = g_strv_length (a) > 1 && g_strv_length (b) > 1 ? strcmp (a[1], b[1]) : 0;

  return order != 0 ? order > 0 : strcmp (one, other) > 0;
}

static char *
name_entry (const char *entry, Rule rule)
{
  g_auto (GStrv) fields = g_strsplit (entry, "|", -1);

  return g_strdup (rule == RULE_SCHEDULE && g_strv_length (fields) > 2 ? fields[2] : entry);
}

/* The names of a list's entries, once each. @entries keeps the entry for each name. */
static GPtrArray *
read_list (GKeyFile *keys, const char *group, const char *key, Rule rule, GHashTable *entries)
{
  g_auto (GStrv) list = g_key_file_get_string_list (keys, group, key, NULL, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (char **entry = list; entry != NULL && *entry != NULL; entry++)
    {
      g_autofree char *name = name_entry (*entry, rule);
      const char *kept = g_hash_table_lookup (entries, name);

      if (kept == NULL || is_later_item (*entry, kept))
        g_hash_table_insert (entries, g_strdup (name), g_strdup (*entry));
      if (g_hash_table_contains (seen, name))
        continue;
      g_hash_table_add (seen, name);
      g_ptr_array_add (names, g_steal_pointer (&name));
    }
  return names;
}

/* The longer list keeps its order, whichever computer it is on. */
static gboolean
leads (GPtrArray *one, GPtrArray *other)
{
  for (guint i = 0; one->len == other->len && i < one->len; i++)
    if (!g_str_equal (one->pdata[i], other->pdata[i]))
      return strcmp (one->pdata[i], other->pdata[i]) < 0;
  return one->len > other->len;
}

static void
merge_lists (GKeyFile *keys, GKeyFile *other, const char *group, const char *key, Rule rule)
{
  g_autoptr (GHashTable) entries = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GHashTable) placed = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) own = read_list (keys, group, key, rule, entries);
  g_autoptr (GPtrArray) theirs = read_list (other, group, key, rule, entries);
  g_autoptr (GPtrArray) merged = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  gboolean own_leads = leads (own, theirs);
  GPtrArray *lists[] = { own_leads ? own : theirs, own_leads ? theirs : own };

  for (gsize list = 0; list < G_N_ELEMENTS (lists); list++)
    for (guint i = 0; i < lists[list]->len; i++)
      if (g_hash_table_add (placed, lists[list]->pdata[i]))
        g_ptr_array_add (merged, g_hash_table_lookup (entries, lists[list]->pdata[i]));
  g_key_file_set_string_list (keys, group, key, (const char *const *) merged->pdata, merged->len);
}

static void
merge_key (GKeyFile *keys, GKeyFile *other, const char *group, const char *key)
{
  g_autofree char *own = g_key_file_get_value (keys, group, key, NULL);
  g_autofree char *theirs = g_key_file_get_value (other, group, key, NULL);
  Rule rule = find_rule (group, key);

  if (rule == RULE_UNION || rule == RULE_SCHEDULE)
    merge_lists (keys, other, group, key, rule);
  else if (rule != RULE_OWN && theirs != NULL &&
           (own == NULL ||
            (rule == RULE_LATER_DAY ? compare_days : compare_values) (theirs, own) > 0))
    g_key_file_set_value (keys, group, key, theirs);
}

/* A half-done run of a lesson is over once the other copy has finished it with more stars. */
static void
merge_group (GKeyFile *keys, GKeyFile *other, const char *group)
{
  static const char *const run_keys[] = { "Solved", "Slips", NULL };
  g_auto (GStrv) names = g_key_file_get_keys (other, group, NULL, NULL);
  int lead = 0;

  if (g_str_has_prefix (group, "Lesson "))
    lead = g_key_file_get_integer (keys, group, "Stars", NULL) -
           g_key_file_get_integer (other, group, "Stars", NULL);
  for (const char *const *key = run_keys; lead < 0 && *key != NULL; key++)
    g_key_file_remove_key (keys, group, *key, NULL);
  for (char **key = names; key != NULL && *key != NULL; key++)
    if (lead <= 0 || !g_strv_contains (run_keys, *key))
      merge_key (keys, other, group, *key);
}

void
igi_merge_progress (GKeyFile *keys, GKeyFile *other)
{
  g_auto (GStrv) groups = g_key_file_get_groups (other, NULL);

  for (char **group = groups; *group != NULL; group++)
    merge_group (keys, other, *group);
}
