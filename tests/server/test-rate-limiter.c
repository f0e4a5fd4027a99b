/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-rate-limiter.h"

static IgiClientAddress
client_of (const char *text)
{
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string (text, 0);

  return igi_client_address_from_peer (address);
}

static void
test_client_addresses (void)
{
  IgiClientAddress client = client_of ("192.0.2.1");

  g_assert_cmpstr (client_of ("::ffff:192.0.2.1").text, ==, "192.0.2.1");
  g_assert_cmpstr (client_of ("2001:db8:1:2:3:4:5:6").text, ==, "2001:db8:1:2::/64");
  igi_client_address_read_forwarded (&client, "192.0.2.7, unknown");
  g_assert_cmpstr (client.text, ==, "192.0.2.1");
  igi_client_address_read_forwarded (&client, "192.0.2.7, 192.0.2.8");
  g_assert_cmpstr (client.text, ==, "192.0.2.8");
}

static void
test_guesser_is_slowed (void)
{
  IgiServerLimits limits = igi_server_limits_default ();
  g_autoptr (IgiRateLimiter) misses = igi_rate_limiter_new_for_misses (&limits);
  IgiClientAddress guesser = client_of ("192.0.2.1"), neighbour = client_of ("192.0.2.2");
  int guesses = 0;

  for (int second = 0; second <= 300; second++)
    {
      for (; igi_rate_limiter_permits (misses, &guesser, second); guesses++)
        igi_rate_limiter_count (misses, &guesser, NULL, second);
      if (second == 0)
        g_assert_cmpint (guesses, ==, 180);
    }
  g_assert_cmpint (guesses, ==, 360);
  g_assert_true (igi_rate_limiter_permits (misses, &neighbour, 300));
}

static void
test_repeated_code_is_free (void)
{
  IgiServerLimits limits = { .misses_per_address = 2 };
  g_autoptr (IgiRateLimiter) misses = igi_rate_limiter_new_for_misses (&limits);
  IgiClientAddress client = client_of ("192.0.2.1");

  for (int i = 0; i < 10; i++)
    igi_rate_limiter_count (misses, &client, &(IgiCode){ "BBBBBB" }, 0);
  g_assert_true (igi_rate_limiter_permits (misses, &client, 0));
  igi_rate_limiter_count (misses, &client, &(IgiCode){ "CCCCCC" }, 0);
  g_assert_false (igi_rate_limiter_permits (misses, &client, 0));
}

/* Each of 40 children starts a game every minute, and mistypes four codes every five. */
static void
test_class_for_an_hour (void)
{
  IgiServerLimits limits = igi_server_limits_default ();
  g_autoptr (IgiRateLimiter) misses = igi_rate_limiter_new_for_misses (&limits);
  g_autoptr (IgiRateLimiter) games = igi_rate_limiter_new_for_games (&limits);
  IgiClientAddress school = client_of ("192.0.2.1");

  for (int minute = 0; minute <= 60; minute++)
    for (int child = 0; child < 40; child++)
      {
        igi_rate_limiter_count (games, &school, NULL, minute * 60);
        for (int i = 0; i < 4 && minute % 5 == 0; i++)
          igi_rate_limiter_count (misses, &school, NULL, minute * 60);
        g_assert_true (igi_rate_limiter_permits (games, &school, minute * 60));
        g_assert_true (igi_rate_limiter_permits (misses, &school, minute * 60));
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rate-limiter/client-addresses", test_client_addresses);
  g_test_add_func ("/rate-limiter/guesser-is-slowed", test_guesser_is_slowed);
  g_test_add_func ("/rate-limiter/repeated-code-is-free", test_repeated_code_is_free);
  g_test_add_func ("/rate-limiter/class-for-an-hour", test_class_for_an_hour);
  return g_test_run ();
}
