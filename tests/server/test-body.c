/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-body.h"
#include "server/igi-http-error.h"

#define ALL_FIELDS ((IGI_BODY_ANSWERS << 1) - 1)
#define FULL_BODY                                                                             \
  "{\"name\": \"K\\u00e9za \\ud83c\\udf31\", \"key\": \"k\", \"position\": null, \"ply\": 7," \
  " \"move\": \"c2\", \"agree\": true, \"pit\": \"d2\", \"answers\": [false, true],"          \
  " \"later\": {\"[[[[[[[[[\": [-1.5e3]}}\n"

static void
test_every_field (void)
{
  g_auto (IgiBody) body = { 0 };
  IgiPosition start = igi_position_start (IGI_RULES_STANDARD);

  g_assert_true (igi_body_parse (&body, FULL_BODY, strlen (FULL_BODY), ALL_FIELDS, NULL));
  g_assert_cmpstr (body.name, ==, "Kéza 🌱");
  g_assert_cmpstr (body.key, ==, "k");
  g_assert_true (igi_position_equal (&body.position, &start));
  g_assert_cmpuint (body.ply, ==, 7);
  g_assert_cmpstr (body.move, ==, "c2");
  g_assert_true (body.agree);
  g_assert_cmpstr (body.pit, ==, "d2");
  g_assert_cmpuint (body.answers->len, ==, 2);
  g_assert_true (g_array_index (body.answers, gboolean, 1));
}

static void
assert_refused (const char *text, IgiBodyFields fields, IgiHttpError code)
{
  g_auto (IgiBody) body = { 0 };
  g_autoptr (GError) error = NULL;

  if (igi_body_parse (&body, text, strlen (text), fields, &error))
    g_error ("%s was accepted", text);
  g_assert_error (error, IGI_HTTP_ERROR, (int) code);
}

static void
test_broken_json (void)
{
  static const char *const texts[] = {
    "",
    "{",
    "[]",
    "null",
    "{}{}",
    "{} x",
    "{]",
    "{'a': 1}",
    "{\"a\"}",
    "{\"a\": /* */ 1}",
    "var a = {};",
    "{\"a\": \"\\",
    "{\"a\": \"\xff\"}",
    "{\"a\": \"\n\"}",
    "{\"a\": \"\\u0000\"}",
    "{\"a\": \"\\0\"}",
    "{\"a\": \"\\ud800\"}",
    "{\"a\": \"\\udc00\"}",
    "{\"a\": \"\\u12\"}",
    "{\"a\": [[[[[[[[1]]]]]]]]}",
    "{\"a\": 18446744073709551617}",
  };
  g_auto (IgiBody) body = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    assert_refused (texts[i], 0, IGI_HTTP_ERROR_BAD_REQUEST);
  g_assert_false (igi_body_parse (&body, "{}\0{}", 5, 0, NULL));
}

static void
test_wrong_types (void)
{
  static const char *const plies[] = { "1.5", "\"1\"", "-1",   "4294967296",
                                       "1e3", "true",  "null", "[1]" };

  for (gsize i = 0; i < G_N_ELEMENTS (plies); i++)
    {
      g_autofree char *text = g_strdup_printf ("{\"ply\": %s}", plies[i]);

      assert_refused (text, IGI_BODY_PLY, IGI_HTTP_ERROR_BAD_REQUEST);
    }
  assert_refused ("{}", IGI_BODY_NAME, IGI_HTTP_ERROR_BAD_REQUEST);
  assert_refused ("{\"name\": 5}", IGI_BODY_NAME, IGI_HTTP_ERROR_BAD_REQUEST);
  assert_refused ("{\"key\": {}}", IGI_BODY_KEY, IGI_HTTP_ERROR_BAD_REQUEST);
  assert_refused ("{\"agree\": 1}", IGI_BODY_AGREE, IGI_HTTP_ERROR_BAD_REQUEST);
  assert_refused ("{\"answers\": [null]}", IGI_BODY_ANSWERS, IGI_HTTP_ERROR_BAD_REQUEST);
  assert_refused ("{\"answers\": true}", IGI_BODY_ANSWERS, IGI_HTTP_ERROR_BAD_REQUEST);
}

static void
test_disturbing_names (void)
{
  static const guint characters[] = { '\n', 0x1b, 0x7f, 0x85, 0x2028, 0x202e, 0x2066 };

  for (gsize i = 0; i < G_N_ELEMENTS (characters); i++)
    {
      g_autofree char *text = g_strdup_printf ("{\"name\": \"a\\u%04xb\"}", characters[i]);

      assert_refused (text, IGI_BODY_NAME, IGI_HTTP_ERROR_BAD_NAME);
    }
}

static void
test_mutations (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  const int length = strlen (FULL_BODY);

  for (int i = 0; i < 20000; i++)
    {
      g_autofree char *text = g_memdup2 (FULL_BODY, length);
      g_auto (IgiBody) body = { 0 };
      g_autoptr (GError) error = NULL;

      for (int j = 0; j <= i % 3; j++)
        text[g_rand_int_range (rand, 0, length)] = FULL_BODY[g_rand_int_range (rand, 0, length)];
      if (igi_body_parse (&body, text, length, ALL_FIELDS, &error))
        g_assert_true (g_utf8_validate (body.name, -1, NULL));
      else
        g_assert_true (error->domain == IGI_HTTP_ERROR);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/body/every-field", test_every_field);
  g_test_add_func ("/body/broken-json", test_broken_json);
  g_test_add_func ("/body/wrong-types", test_wrong_types);
  g_test_add_func ("/body/disturbing-names", test_disturbing_names);
  g_test_add_func ("/body/mutations", test_mutations);
  return g_test_run ();
}
