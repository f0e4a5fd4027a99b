/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The client against version 1.0's igisoro-server, which tests/compatibility provides. */

#include "igi-test-net.h"

static const struct
{
  IgiRules rules;
  IgiTerms terms;
} new_kinds[] = {
  { IGI_RULES_STANDARD, { .kuvuna = TRUE } },
  { IGI_RULES_STANDARD, { .arranges = TRUE } },
  { IGI_RULES_STANDARD, { .wins = 3 } },
  { IGI_RULES_STANDARD, { .time = { 300, 5 } } },
  { IGI_RULES_FUVA, { 0 } },
};

static void
assert_too_old (const char *server, gboolean pairing)
{
  for (gsize i = 0; i < G_N_ELEMENTS (new_kinds); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (
          igi_test_ask_seat (server, pairing, new_kinds[i].rules, &new_kinds[i].terms, &error));
      g_assert_error (error, IGI_NET_ERROR, IGI_NET_ERROR_OLD_SERVER);
    }
}

/* The server has room for one game, so none of the refused ones can have been left on it. */
static void
test_new_kinds_harm_nobody (void)
{
  guint16 port = 0;
  GSubprocess *process = igi_test_start_server (&port, "--games", "1", NULL);
  g_autofree char *server = g_strdup_printf ("http://127.0.0.1:%u", port);
  g_autoptr (IgiOnlineMatch) waiting = NULL;
  g_autoptr (IgiTicket) partner = NULL;

  assert_too_old (server, FALSE);
  waiting = igi_test_connect (igi_test_find_player (server, FALSE));
  assert_too_old (server, TRUE);

  partner = igi_test_find_player (server, FALSE);
  g_assert_cmpstr (partner->code.text, ==, igi_online_match_get_ticket (waiting)->code.text);
  igi_test_kill (&process);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/old-server/new-kinds-harm-nobody", test_new_kinds_harm_nobody);
  return g_test_run ();
}
