/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finding hosts between two network namespaces, "here" and "there", joined by a veth pair. No
 * packet can reach a real network. With --wait, this program is the app there. */

#define _GNU_SOURCE
#include <sched.h>
#include <stdio.h>

#include "igi-test-net.h"

typedef struct
{
  GSubprocess *process;
  char *address; /* as its own namespace reaches it */
  guint16 port;
} Host;

typedef struct
{
  GSubprocess *there; /* holds the namespace */
  const char *pid;
  Host near, far;
} Fixture;

static gboolean
run (const char *command)
{
  int status;

  return g_spawn_command_line_sync (command, NULL, NULL, &status, NULL) && status == 0;
}

static void
run_at (const char *pid, const char *command)
{
  g_autofree char *whole = g_strdup_printf ("nsenter -t %s -n %s", pid, command);

  g_assert_true (run (whole));
}

static void
start_host (Host *host, const char *pid, const char *name)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), name, NULL);
  const char *argv[] = {
    "nsenter",   "-t",     pid,    "-n", g_getenv ("IGISORO_SERVER"), "--discoverable", "--listen",
    "0.0.0.0:0", "--data", folder, NULL
  };

  host->process = igi_test_spawn (pid != NULL ? argv : argv + 4);
  host->port = igi_test_read_port (host->process);
  g_free (host->address);
  host->address = g_strdup_printf ("http://127.0.0.1:%u", host->port);
}

static void
set_up (Fixture *f, gconstpointer unused)
{
  g_autofree char *link = NULL;

  f->there =
      igi_test_spawn ((const char *[]){ "unshare", "-n", "sh", "-c", "echo; exec cat", NULL });
  g_free (igi_test_read_line (f->there));
  f->pid = g_subprocess_get_identifier (f->there);
  link = g_strdup_printf ("ip link add here up type veth peer name there netns %s", f->pid);
  g_assert_true (run (link) && run ("ip address add 10.86.42.1/24 dev here"));
  run_at (f->pid, "ip address add 10.86.42.2/24 dev there");
  run_at (f->pid, "ip link set there up");
  run_at (f->pid, "ip link set lo up");
  start_host (&f->near, NULL, "near");
  start_host (&f->far, f->pid, "far");
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  igi_test_kill (&f->near.process);
  igi_test_kill (&f->far.process);
  g_assert_true (run ("ip link delete here"));
  igi_test_kill (&f->there);
  g_free (f->near.address);
  g_free (f->far.address);
}

static const IgiTicket *
await_partner (IgiOnlineMatch *match)
{
  IGI_TEST_WAIT (!igi_online_match_get_ticket (match)->waiting);
  return igi_online_match_get_ticket (match);
}

/* Like a player whose first look around found nobody. */
static IgiOnlineMatch *
wait_at_home (const char *address)
{
  IgiTicket *ticket = igi_test_find_player (address, FALSE);

  ticket->hosted = TRUE;
  return igi_test_connect (ticket);
}

static void
test_code_finds_its_host (Fixture *f, gconstpointer unused)
{
  g_autofree char *far = g_strdup_printf ("http://10.86.42.2:%u", f->far.port);
  g_autoptr (IgiTicket) invited = igi_test_invite (far);
  g_autoptr (IgiTicket) local = igi_test_invite (f->near.address);
  g_autoptr (IgiTicket) second_window = igi_test_join (NULL, &local->code, NULL);
  g_autoptr (IgiOnlineMatch) guest = igi_test_connect (igi_test_join (NULL, &invited->code, NULL));
  g_autoptr (GError) error = NULL;

  g_assert_cmpstr (igi_online_match_get_ticket (guest)->server, ==, far);
  g_assert_true (second_window->nearby);
  g_assert_null (igi_test_join (NULL, &(IgiCode){ "ZZZZZZ" }, &error));
  g_assert_error (error, IGI_NET_ERROR, IGI_NET_ERROR_NO_HOST);

  igi_test_kill (&f->far.process);
  run_at (f->pid, "ip address flush dev there");
  run_at (f->pid, "ip address add 10.86.42.3/24 dev there");
  igi_match_perform (IGI_MATCH (guest), IGI_MATCH_RESIGN);
  start_host (&f->far, f->pid, "far");
  IGI_TEST_WAIT (igi_match_allows (IGI_MATCH (guest), IGI_MATCH_COACH));
  g_assert_true (
      g_str_has_prefix (igi_online_match_get_ticket (guest)->server, "http://10.86.42.3:"));
}

static void
test_two_who_start_together_meet (Fixture *f, gconstpointer unused)
{
  g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);
  GSubprocess *other = igi_test_spawn (
      (const char *[]){ "nsenter", "-t", f->pid, "-n", self, "--wait", f->far.address, NULL });
  g_autoptr (IgiOnlineMatch) match = wait_at_home (f->near.address);
  const IgiTicket *ticket = await_partner (match);
  g_autofree char *expected = g_strdup_printf ("%s %d", ticket->code.text, !ticket->hosted);
  g_autofree char *theirs = igi_test_read_line (other);

  g_assert_cmpstr (theirs, ==, expected);
  g_assert_cmpint (ticket->nearby, !=, ticket->hosted);
  igi_test_kill (&other);
}

static void
test_player_who_cannot_move (Fixture *f, gconstpointer unused)
{
  g_autofree char *far = g_strdup_printf ("http://10.86.42.2:%u", f->far.port);
  g_autoptr (IgiOnlineMatch) browser = igi_test_connect (igi_test_find_player (far, FALSE));
  g_autoptr (IgiOnlineMatch) match = wait_at_home (f->near.address);

  g_assert_cmpstr (await_partner (match)->server, ==, far);
  await_partner (browser);
  igi_test_submit (browser, match);
  igi_test_await_moves (browser, match, 1);
}

static void
test_first_waits_at_home (Fixture *f, gconstpointer unused)
{
  g_autoptr (IgiTicket) ticket = igi_test_find_player (f->near.address, TRUE);

  g_assert_true (ticket->hosted && ticket->pairing && ticket->waiting && !ticket->nearby);
}

static void
be_the_other_app (const char *address)
{
  IgiOnlineMatch *match = wait_at_home (address);
  const IgiTicket *ticket = await_partner (match);

  printf ("%s %d\n", ticket->code.text, ticket->hosted);
  fflush (stdout);
  g_main_loop_run (g_main_loop_new (NULL, FALSE));
}

static gboolean
write_map (const char *path, const char *text)
{
  FILE *file = fopen (path, "w");

  if (file == NULL)
    return FALSE;
  fputs (text, file);
  return fclose (file) == 0;
}

static gboolean
enter_namespace (void)
{
  g_autofree char *user = g_strdup_printf ("0 %u 1", getuid ());
  g_autofree char *group = g_strdup_printf ("0 %u 1", getgid ());

  return unshare (CLONE_NEWUSER | CLONE_NEWNET) == 0 && write_map ("/proc/self/uid_map", user) &&
         write_map ("/proc/self/setgroups", "deny") && write_map ("/proc/self/gid_map", group) &&
         run ("ip link set lo up") && run ("unshare -n ip link add type veth");
}

static void
test_skipped (void)
{
  g_test_skip ("Network namespaces with a veth pair cannot be made here");
}

int
main (int argc, char **argv)
{
  gboolean is_apart;

  if (argc == 3 && g_str_equal (argv[1], "--wait"))
    be_the_other_app (argv[2]);

  is_apart = enter_namespace ();
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  if (!is_apart)
    {
      g_test_add_func ("/client/nearby", test_skipped);
      return g_test_run ();
    }

#define ADD(name, func) g_test_add ("/client/nearby/" name, Fixture, NULL, set_up, func, tear_down)
  ADD ("code-finds-its-host", test_code_finds_its_host);
  ADD ("two-who-start-together-meet", test_two_who_start_together_meet);
  ADD ("player-who-cannot-move", test_player_who_cannot_move);
  ADD ("first-waits-at-home", test_first_waits_at_home);
  return g_test_run ();
}
