/* SPDX-License-Identifier: GPL-3.0-or-later */
/* For check-nginx: play-over-tls SERVER CERTIFICATE GAMES. The certificate is refused until it is
 * trusted; then the games go on at once, and a move reaches the opponent by the event stream alone.
 */

#include "igi-test-net.h"

enum
{
  N_MOVES = 4,
};

int
main (int argc, char **argv)
{
  g_autoptr (GTlsDatabase) trusted = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree IgiOnlineMatch **south = NULL;
  g_autofree IgiOnlineMatch **north = NULL;
  guint64 n_games;

  g_assert_cmpint (argc, ==, 4);
  g_assert_true (g_ascii_string_to_unsigned (argv[3], 10, 1, 1000, &n_games, NULL));
  south = g_new (IgiOnlineMatch *, n_games);
  north = g_new (IgiOnlineMatch *, n_games);

  g_assert_null (igi_test_join (argv[1], &(IgiCode){ "ZZZZZZ" }, &error));
  g_assert_error (error, IGI_NET_ERROR, IGI_NET_ERROR_CERTIFICATE);

  trusted = g_tls_file_database_new (argv[2], NULL);
  g_tls_backend_set_default_database (g_tls_backend_get_default (), trusted);
  for (guint i = 0; i < n_games; i++)
    {
      south[i] = igi_test_connect (igi_test_invite (argv[1]));
      north[i] = igi_test_connect (
          igi_test_join (argv[1], &igi_online_match_get_ticket (south[i])->code, NULL));
    }
  for (guint ply = 0; ply < N_MOVES; ply++)
    {
      for (guint i = 0; i < n_games; i++)
        igi_test_submit (south[i], north[i]);
      for (guint i = 0; i < n_games; i++)
        igi_test_await_moves (south[i], north[i], ply + 1);
    }
  for (guint i = 0; i < n_games; i++)
    {
      g_object_unref (south[i]);
      g_object_unref (north[i]);
    }
  return EXIT_SUCCESS;
}
