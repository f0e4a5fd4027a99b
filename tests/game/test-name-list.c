/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "game/igi-error.h"
#include "game/igi-name-list.h"

#define TWO "Uwase Keza|Mugisha Ganza"

static void
assert_read (const char *text, IgiNameLayout layout, const char *expected)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) names = igi_name_list_read (text, layout, &error);
  g_autofree char *joined = NULL;

  g_assert_no_error (error);
  joined = g_strjoinv ("|", names);
  if (!g_str_equal (joined, expected))
    g_test_fail_printf ("“%s” gave “%s”, not “%s”", text, joined, expected);
}

static void
assert_names (const char *text, const char *expected)
{
  assert_read (text, igi_name_list_guess_layout (text), expected);
}

static void
test_lines (void)
{
  assert_names ("", "");
  assert_names (" \n\t\n12\n---\n", "");
  assert_names ("Keza", "Keza");
  assert_names ("\ufeffUwase\u00a0 Keza \r\n\r\n\u200eMugisha Ganza\r", TWO);
  assert_names ("Uwase Keza\u2028Mugisha Ganza", TWO);
  assert_names ("Ke\u0301za", "Kéza");
  assert_names ("N'Uwase\nJean-Paul\nJeanne d’Arc\nKeza M.\nJ. Bosco\nKeza 2\n李\nNa Young",
                "N'Uwase|Jean-Paul|Jeanne d’Arc|Keza M.|J. Bosco|Keza 2|李|Na Young");
  assert_names ("<b>Keza</b>\n=SUM(A1)\n\"Kiki\" Keza\n\"Ganza",
                "<b>Keza</b>|=SUM(A1)|\"Kiki\" Keza|\"Ganza");
  assert_names ("Keza\nGabo", "Keza|Gabo");
  assert_names ("Keza\nKeza", "Keza|Keza");
}

static void
test_joiners (void)
{
  assert_names ("علی\u200cرضا\nශ්\u200dරී", "علی\u200cرضا|ශ්\u200dරී");
  assert_names ("\u200dKe\u200cza\u200d", "Keza");
  assert_names ("👩\u200d🏫 Keza\nGanza 👨\u200d🎓", "Keza|Ganza");
}

static void
test_messages (void)
{
  assert_names ("1. Uwase Keza\n2) Mugisha Ganza", TWO);
  assert_names ("1.Uwase Keza,\n02 - Mugisha Ganza.", TWO);
  assert_names ("1 Uwase Keza;\n(2) Mugisha Ganza;", TWO);
  assert_names ("a) Uwase Keza\nb) Mugisha Ganza", TWO);
  assert_names ("Here is P5:\n- Uwase Keza\n• *Mugisha Ganza* ✅", TWO);
  assert_names ("•\tUwase Keza\n•\tMugisha Ganza", TWO);
  assert_names ("Uwase Keza, Mugisha Ganza", TWO);
  assert_names ("Amazina:\nUwase Keza; Mugisha Ganza\n", TWO);
  assert_names ("P5: Keza, Ganza and Mutoni.", "Keza|Ganza|Mutoni");
  assert_names ("Keza, Ganza, Eric,\nAline na Mutoni", "Keza|Ganza|Eric|Aline|Mutoni");
  assert_names ("Uwase Keza, Mugisha Ganza,\nEric Manzi", TWO "|Eric Manzi");
  assert_names ("1. Keza, 2. Ganza", "Keza|Ganza");
}

static void
test_spreadsheets (void)
{
  assert_names ("Uwase\tKeza", "Uwase Keza");
  assert_names ("Keza\tGanza\tMutoni", "Keza|Ganza|Mutoni");
  assert_names ("Uwase\tKeza\nMugisha\tGanza\nEric\t\n", TWO "|Eric");
  assert_names ("1\tUwase\tKeza\tF\t12/03/2014\t17,5\n2\tMugisha\tGanza\tM\t1/1/14\t9", TWO);
  assert_names ("Uwase Keza\tFemale\nMugisha Ganza\tMale", TWO);
  assert_names ("P5A\tUwase Keza\t12 January 2014\nP5B\tMugisha Ganza\t3-Feb-14", TWO);
  assert_names ("Uwase Keza\tHuye\nMugisha Ganza\tKigali\nEric Manzi\tRubavu", TWO "|Eric Manzi");
  assert_names ("Aa\tHuye\nBb\tHuye\nCc\tHuye\nDd\tHuye\nEe\tNyanza\nFf\tHuye",
                "Aa|Bb|Cc|Dd|Ee|Ff");
  assert_names ("Class P5\n1\tUwase Keza\n2\tMugisha Ganza", TWO);
  assert_names ("No,Name\n1,Uwase\tKeza\n2,Mugisha Ganza\n", TWO);
  assert_names ("1\tUwase Keza\nMugisha Ganza", TWO);
}

static void
test_headings (void)
{
  assert_names ("Name\nUwase Keza\nMugisha Ganza", TWO);
  assert_names ("GS Huye\t\t\nP5\t\t\n\t\t\nNo\tFather's name\tPupil’s Names\n1\tEric\tUwase Keza\n"
                "2\tJean\tMugisha Ganza\n\t\tTotal",
                TWO);
  assert_names ("N°;Nom;Prénom;Note\n1;Uwase;Keza;12,5\n2;Mugisha;Ganza;9,5", TWO);
  assert_names ("Nimero\tAmazina y'umunyeshuri\tUmudugudu\n1\tUwase Keza\tHuye", "Uwase Keza");
  assert_names ("last_name,first_name,village\nUwase,Keza,Huye\nMugisha,Ganza,Huye", TWO);
  assert_names ("List of Students\n1\tUwase Keza\n2\tMugisha Ganza", TWO);
  assert_names ("Name,Village\nUwase Keza,Huye", "Uwase Keza");
  assert_names ("Name\nUwase Keza\nName\nMugisha Ganza", TWO);
  assert_names ("| No | Name |\n|---|---|\n| 1 | Uwase Keza |\n| 2 | Mugisha Ganza |", TWO);
}

static void
test_quotes (void)
{
  assert_names ("\"Uwase, Keza\",12\n\"Ganza \"\"Gigi\"\"\",9", "Uwase, Keza|Ganza \"Gigi\"");
  assert_names ("sep=;\n\"Uwase\";\"Keza\"\n\"Mugisha\" ; \"Ganza\"", TWO);
  assert_names ("\"Uwase\r\nKeza\"\t1\r\nMugisha Ganza\t2", TWO);
}

static void
test_either_layout (void)
{
  const char *text = "Uwase, Keza\nMugisha, Ganza";

  assert_names (text, TWO);
  assert_read (text, IGI_NAME_LAYOUT_CELLS, "Uwase|Keza|Mugisha|Ganza");
  assert_read ("Uwase, Keza", IGI_NAME_LAYOUT_ROWS, "Uwase Keza");
}

static void
assert_limit (const char *piece, guint most, const char *cause)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < most; i++)
    g_string_append (text, piece);
  g_strfreev (igi_name_list_read (text->str, IGI_NAME_LAYOUT_ROWS, &error));
  g_assert_no_error (error);
  g_string_append (text, piece);
  g_assert_null (igi_name_list_read (text->str, IGI_NAME_LAYOUT_ROWS, &error));
  g_assert_error (error, IGI_ERROR, IGI_ERROR_TOO_LARGE);
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_limits (void)
{
  assert_limit ("é", IGI_NAME_MAX_LENGTH, "40 letters");
  assert_limit ("Keza\n", IGI_NAME_LIST_MAX_NAMES, "200");
  assert_limit ("\n", IGI_NAME_LIST_MAX_BYTES, "64 KiB");
}

/* Each name is followed by "+" if it is new, "*" if repeated and "=" if known. */
static void
assert_compared (const char *pasted, const char *present, const char *expected)
{
  g_auto (GStrv) names = g_strsplit (pasted, "|", -1);
  g_auto (GStrv) known = g_strsplit (present, "|", -1);
  g_autoptr (GArray) list =
      igi_name_list_compare ((const char *const *) names, (const char *const *) known);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < list->len; i++)
    g_string_append_printf (text, "%s%c", g_array_index (list, IgiListedName, i).unique,
                            "+*="[g_array_index (list, IgiListedName, i).kind]);
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_namesakes (void)
{
  assert_compared ("Keza|Ganza|KEZA", "", "Keza+Ganza+KEZA (2)*");
  assert_compared ("Keza|Keza", "Keza|Keza (2)", "Keza (3)=Keza (4)=");
  assert_compared ("Keza|Keza", "keza", "Keza (3)=Keza (2)*");
  assert_compared ("N'Uwase Kéza", "N’UWASE  Ke\u0301za", "N'Uwase Kéza (2)=");
  assert_compared ("Aaaaaaaaa Bbbbbbbbb Ccccccccc Dddddddddd",
                   "Aaaaaaaaa Bbbbbbbbb Ccccccccc Dddddddddd",
                   "Aaaaaaaaa Bbbbbbbbb Ccccccccc Dddddd (2)=");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/name-list/lines", test_lines);
  g_test_add_func ("/name-list/joiners", test_joiners);
  g_test_add_func ("/name-list/messages", test_messages);
  g_test_add_func ("/name-list/spreadsheets", test_spreadsheets);
  g_test_add_func ("/name-list/headings", test_headings);
  g_test_add_func ("/name-list/quotes", test_quotes);
  g_test_add_func ("/name-list/either-layout", test_either_layout);
  g_test_add_func ("/name-list/limits", test_limits);
  g_test_add_func ("/name-list/namesakes", test_namesakes);
  return g_test_run ();
}
