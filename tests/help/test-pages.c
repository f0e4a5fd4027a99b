/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pages of every language use only what the app shows, lead somewhere, and tell the truth. */

#include "coach/igi-laps.h"
#include "rules/igi-notation.h"
#include "support/igi-test-positions.h"
#include "ui/igi-language.h"
#include "ui/pages/help/igi-help-node.h"

#define PAGE(body) "<page id='a'><info><desc>D</desc></info><title>T</title>" body "</page>"

typedef struct
{
  const char *language;
  GKeyFile *figures;
  GHashTable *unlisted; /* the pages that the index has not named yet */
  GHashTable *unused;   /* the figures that no page has shown yet */
} Check;

/* The numbers and the names of pits in a text, in order, each followed by a space. */
static char *
find_claims (const IgiHelpNode *node)
{
  g_autofree char *text = igi_help_node_to_text (node);
  g_autoptr (GRegex) regex = g_regex_new ("\\b[a-h]?[0-9]+\\b", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GString *claims = g_string_new (NULL);

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *claim = g_match_info_fetch (match, 0);

      g_string_append_printf (claims, "%s ", claim);
    }
  return g_string_free (claims, FALSE);
}

static void
add_pit_facts (GHashTable *facts, const char *when, const IgiPosition *position)
{
  for (int pit = 0; pit < IGI_N_PITS; pit++)
    if (igi_pit_exists (position->rules, pit))
      {
        IgiPitName name = igi_pit_name (position->rules, pit);

        g_hash_table_insert (facts, g_strdup_printf ("%s %s", when, name.text),
                             g_strdup_printf ("%s %d", name.text, position->seeds[pit]));
      }
}

static const char *
name_ending (const IgiLap *lap, gboolean last)
{
  if (last && lap->landing == IGI_LANDING_CAPTURE)
    return "eat";
  if (last)
    return "stop";
  if (lap->landing == IGI_LANDING_PASSED)
    return "pass;";
  return lap->landing == IGI_LANDING_CAPTURE ? "eat;" : "relay;";
}

/* Returns how the laps end, in the form of the key "laps". */
static char *
add_move_facts (GHashTable *facts, const IgiPosition *position, const char *text)
{
  GString *course = g_string_new (NULL);
  g_autoptr (GArray) laps = NULL;
  IgiMoveReport report;
  IgiMove move;

  g_assert_cmpint (igi_move_parse (position->rules, text, &move), ==, IGI_FAULT_NONE);
  g_assert_cmpint (igi_move_report (&move, position, &report), ==, IGI_FAULT_NONE);
  g_hash_table_insert (facts, g_strdup ("from"),
                       g_strdup (igi_pit_name (position->rules, move.pit).text));
  g_hash_table_insert (facts, g_strdup ("laps"), g_strdup_printf ("%d", report.laps));
  g_hash_table_insert (facts, g_strdup ("eaten"), g_strdup_printf ("%d", report.captured));
  add_pit_facts (facts, "after", &report.after);

  laps = igi_list_laps (position, &move);
  for (guint i = 0; i < laps->len; i++)
    {
      IgiLap lap = g_array_index (laps, IgiLap, i);

      g_hash_table_insert (facts, g_strdup_printf ("seeds %u", i + 1),
                           g_strdup_printf ("%d", lap.seeds));
      g_hash_table_insert (facts, g_strdup_printf ("landing %u", i + 1),
                           g_strdup (igi_pit_name (position->rules, lap.last_pit).text));
      g_string_append (course, name_ending (&lap, i + 1 == laps->len));
    }
  if (igi_position_result (&report.after) == igi_result_win_for (position->side))
    g_string_append (course, ";win");
  return g_string_free (course, FALSE);
}

static void
check_figure (Check *check, const IgiHelpNode *figure)
{
  const char *src = igi_help_node_get_attribute (igi_help_node_get_child (figure, "media"), "src");
  g_auto (GStrv) parts = g_strsplit_set (src, "/.", -1);
  const char *name = parts[1];
  g_autofree char *text = g_key_file_get_string (check->figures, name, "position", NULL);
  g_autofree char *move = g_key_file_get_string (check->figures, name, "move", NULL);
  g_auto (GStrv) says = g_key_file_get_string_list (check->figures, name, "says", NULL, NULL);
  g_autoptr (GHashTable) facts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GString) truth = g_string_new (NULL);
  g_autofree char *claims = find_claims (figure);
  IgiPosition position;

  g_test_message ("Figure %s", name);
  g_assert_nonnull (text);
  g_assert_nonnull (says);
  g_hash_table_remove (check->unused, name);

  position = igi_test_position (text);
  add_pit_facts (facts, "before", &position);
  g_hash_table_insert (facts, g_strdup ("all"),
                       g_strdup_printf ("%d", igi_position_count_seeds (&position, IGI_SOUTH) +
                                                  igi_position_count_seeds (&position, IGI_NORTH)));
  if (move != NULL)
    {
      g_autofree char *course = add_move_facts (facts, &position, move);
      g_autofree char *stated = g_key_file_get_string (check->figures, name, "laps", NULL);

      g_assert_cmpstr (stated, ==, course);
    }

  for (char **fact = says; *fact != NULL; fact++)
    {
      g_assert_true (g_hash_table_contains (facts, *fact));
      g_string_append_printf (truth, "%s ", (char *) g_hash_table_lookup (facts, *fact));
    }
  g_assert_cmpstr (claims, ==, truth->str);
}

/* Yelp lists the pages that point at a section, and the app those that the section names. */
static void
check_listing (Check *check, const IgiHelpNode *links)
{
  g_auto (GStrv) ids = g_strsplit (igi_help_node_get_attribute (links, "groups"), " ", -1);
  g_autofree char *section =
      g_strconcat ("index#", igi_help_node_get_attribute (links->parent, "id"), NULL);

  for (char **id = ids; *id != NULL; id++)
    {
      g_autoptr (IgiHelpNode) page = igi_help_node_load (check->language, *id);
      const IgiHelpNode *link =
          igi_help_node_get_child (igi_help_node_get_child (page, "info"), "link");

      g_assert_cmpstr (igi_help_node_get_attribute (link, "xref"), ==, section);
      g_assert_cmpstr (igi_help_node_get_attribute (link, "group"), ==, *id);
      g_assert_true (g_hash_table_remove (check->unlisted, *id));
    }
}

static void
check_node (Check *check, const IgiHelpNode *node)
{
  if (igi_help_node_is (node, "figure"))
    check_figure (check, node);
  else if (igi_help_node_is (node, "links"))
    check_listing (check, node);
  else if (igi_help_node_is (node, "link") &&
           g_strcmp0 (igi_help_node_get_attribute (node, "type"), "guide") != 0)
    igi_help_node_free (
        igi_help_node_load (check->language, igi_help_node_get_attribute (node, "xref")));

  for (const IgiHelpNode *child = node->first_child; child != NULL; child = child->next)
    check_node (check, child);
}

static GHashTable *
make_set (char **words)
{
  GHashTable *set = g_hash_table_new (g_str_hash, g_str_equal);

  for (; *words != NULL; words++)
    g_hash_table_add (set, *words);
  return set;
}

static void
test_pages (gconstpointer language)
{
  g_autofree char *folder = g_strconcat (IGI_HELP_RESOURCES, language, NULL);
  g_auto (GStrv) ids = g_resources_enumerate_children (folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GKeyFile) figures = g_key_file_new ();
  g_auto (GStrv) names = NULL;
  Check check = { .language = language, .figures = figures };

  g_assert_true (g_key_file_load_from_file (figures, g_getenv ("IGI_HELP_FIGURES"), 0, NULL));
  names = g_key_file_get_groups (figures, NULL);
  for (char **id = ids; *id != NULL; id++)
    g_strdelimit (*id, ".", '\0');
  check.unlisted = make_set (ids);
  check.unused = make_set (names);

  for (char **id = ids; *id != NULL; id++)
    {
      g_autoptr (IgiHelpNode) page = igi_help_node_load (language, *id);

      g_assert_cmpstr (igi_help_node_get_attribute (page, "id"), ==, *id);
      check_node (&check, page);
    }

  g_assert_true (g_hash_table_remove (check.unlisted, "index"));
  g_assert_cmpuint (g_hash_table_size (check.unlisted), ==, 0);
  g_assert_cmpuint (g_hash_table_size (check.unused), ==, 0);
  g_hash_table_unref (check.unlisted);
  g_hash_table_unref (check.unused);
}

static void
test_rulings (gconstpointer language)
{
  g_autoptr (IgiHelpNode) page = igi_help_node_load (language, "rulings");
  g_autofree char *claims = find_claims (page);
  g_autofree char *truth =
      g_strdup_printf ("%d %d %d ", IGI_MAX_LAPS, igi_rules_draw_clock (IGI_RULES_STANDARD),
                       igi_rules_draw_clock (IGI_RULES_TSORO));

  g_assert_cmpstr (claims, ==, truth);
}

static void
test_refusals (void)
{
  static const char *const cases[][2] = {
    { PAGE ("<code>x</code>"), "*<page> cannot hold code" },
    { PAGE ("<p><p>x</p></p>"), "*<p> cannot hold p" },
    { PAGE ("<list>x</list>"), "*<list> cannot hold text" },
    { PAGE ("<p><link href='x'>x</link></p>"), "*<link> cannot have href" },
    { PAGE ("<p><link>x</link></p>"), "*<link> needs xref" },
    { PAGE ("<figure><media type='image' src='x'/></figure>"), "*<media> needs p" },
    { "<!-- nothing -->", "*needs page" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (igi_help_node_parse (cases[i][0], &error));
      g_assert_true (g_pattern_match_simple (cases[i][1], error->message));
    }
}

static void
test_text (void)
{
  g_autoptr (IgiHelpNode) page =
      igi_help_node_parse (PAGE ("<p> A &lt;\n  <link xref='b'>B</link> <gui>C</gui></p>"), NULL);
  g_autofree char *text = igi_help_node_to_text (igi_help_node_get_child (page, "p"));
  g_autofree char *markup = igi_help_node_to_markup (igi_help_node_get_child (page, "p"));

  g_assert_cmpstr (text, ==, "A < B C");
  g_assert_cmpstr (markup, ==, "A &lt; <a href='b'>B</a> <b>C</b>");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const char *const *code = igi_language_list (); *code != NULL; code++)
    {
      g_autofree char *pages = g_strconcat ("/help/pages/", *code, NULL);
      g_autofree char *rulings = g_strconcat ("/help/rulings/", *code, NULL);

      g_test_add_data_func (pages, *code, test_pages);
      g_test_add_data_func (rulings, *code, test_rulings);
    }
  g_test_add_func ("/help/refusals", test_refusals);
  g_test_add_func ("/help/text", test_text);
  return g_test_run ();
}
