/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-allowance.h"

static IgiOrigin
origin_of (const char *text)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (text);

  return igi_origin_of (address);
}

static void
test_origins (void)
{
  IgiOrigin origin = origin_of ("192.0.2.1");

  g_assert_cmpstr (origin_of ("::ffff:192.0.2.1").text, ==, "192.0.2.1");
  g_assert_cmpstr (origin_of ("2001:db8:1:2:3:4:5:6").text, ==, "2001:db8:1:2::/64");
  igi_origin_read_forwarded (&origin, "192.0.2.7, unknown");
  g_assert_cmpstr (origin.text, ==, "192.0.2.1");
  igi_origin_read_forwarded (&origin, "192.0.2.7, 192.0.2.8");
  g_assert_cmpstr (origin.text, ==, "192.0.2.8");
}

static void
test_guesser_is_slowed (void)
{
  IgiLimits limits = igi_limits_default ();
  g_autoptr (IgiAllowance) misses = igi_allowance_new_for_misses (&limits);
  IgiOrigin guesser = origin_of ("192.0.2.1"), neighbour = origin_of ("192.0.2.2");
  int guesses = 0;

  for (int second = 0; second <= 300; second++)
    {
      for (; igi_allowance_permits (misses, &guesser, second); guesses++)
        igi_allowance_spend (misses, &guesser, NULL, second);
      if (second == 0)
        g_assert_cmpint (guesses, ==, 180);
    }
  g_assert_cmpint (guesses, ==, 360);
  g_assert_true (igi_allowance_permits (misses, &neighbour, 300));
}

static void
test_repeated_code_is_free (void)
{
  IgiLimits limits = { .misses_per_address = 2 };
  g_autoptr (IgiAllowance) misses = igi_allowance_new_for_misses (&limits);
  IgiOrigin origin = origin_of ("192.0.2.1");

  for (int i = 0; i < 10; i++)
    igi_allowance_spend (misses, &origin, &(IgiCode){ "BBBBBB" }, 0);
  g_assert_true (igi_allowance_permits (misses, &origin, 0));
  igi_allowance_spend (misses, &origin, &(IgiCode){ "CCCCCC" }, 0);
  g_assert_false (igi_allowance_permits (misses, &origin, 0));
}

/* Each of 40 children starts a game every minute, and mistypes four codes every five. */
static void
test_class_for_an_hour (void)
{
  IgiLimits limits = igi_limits_default ();
  g_autoptr (IgiAllowance) misses = igi_allowance_new_for_misses (&limits);
  g_autoptr (IgiAllowance) games = igi_allowance_new_for_games (&limits);
  IgiOrigin school = origin_of ("192.0.2.1");

  for (int minute = 0; minute <= 60; minute++)
    for (int child = 0; child < 40; child++)
      {
        igi_allowance_spend (games, &school, NULL, minute * 60);
        for (int i = 0; i < 4 && minute % 5 == 0; i++)
          igi_allowance_spend (misses, &school, NULL, minute * 60);
        g_assert_true (igi_allowance_permits (games, &school, minute * 60));
        g_assert_true (igi_allowance_permits (misses, &school, minute * 60));
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/allowance/origins", test_origins);
  g_test_add_func ("/allowance/guesser-is-slowed", test_guesser_is_slowed);
  g_test_add_func ("/allowance/repeated-code-is-free", test_repeated_code_is_free);
  g_test_add_func ("/allowance/class-for-an-hour", test_class_for_an_hour);
  return g_test_run ();
}
