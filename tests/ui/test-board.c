/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <adwaita.h>
#include <math.h>

#include "rules/igi-turn.h"
#include "support/igi-test-positions.h"
#include "ui/board/igi-board-painter.h"
#include "ui/board/igi-board.h"
#include "ui/board/igi-preview.h"
#include "ui/board/igi-sounds.h"
#include "ui/board/igi-words.h"

#define MIDDLE_GAME "igisoro 1,0,2,0,3,0,1,0/0,2,5,1,4,1,0,7/2,1,4,0,2,3,0,13/6,0,1,2,1,0,0,2 s 0"

typedef struct
{
  GtkWidget *window;
  IgiBoard *board;
  IgiPosition position;
  GString *signals;
} Fixture;

static IgiPit
pit_named (Fixture *f, const char *name)
{
  return igi_pit_parse (f->position.rules, name);
}

static void
record (Fixture *f, const char *signal, guint pit)
{
  g_string_append_printf (f->signals, "%s %s;", signal,
                          pit == IGI_NO_PIT ? "none" : igi_pit_name (f->position.rules, pit).text);
}

static void
on_activated (Fixture *f, guint pit)
{
  record (f, "play", pit);
}

static void
on_pointed (Fixture *f, guint pit)
{
  record (f, "point", pit);
}

static void
assert_signals (Fixture *f, const char *expected)
{
  g_assert_cmpstr (f->signals->str, ==, expected);
  g_string_truncate (f->signals, 0);
}

static void
resize (Fixture *f, int width, int height)
{
  gtk_widget_measure (GTK_WIDGET (f->board), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                      NULL);
  gtk_widget_allocate (GTK_WIDGET (f->board), width, height, -1, NULL);
}

static void
show (Fixture *f, IgiPosition position)
{
  f->position = position;
  igi_board_set_position (f->board, &position);
}

static void
set_up (Fixture *f, gconstpointer unused)
{
  f->window = gtk_window_new ();
  f->board = IGI_BOARD (igi_board_new ());
  f->signals = g_string_new (NULL);
  show (f, igi_test_position (MIDDLE_GAME));
  gtk_window_set_child (GTK_WINDOW (f->window), GTK_WIDGET (f->board));
  gtk_window_present (GTK_WINDOW (f->window));
  gtk_window_set_focus_visible (GTK_WINDOW (f->window), FALSE);
  gtk_window_set_focus (GTK_WINDOW (f->window), NULL);
  resize (f, 720, 420);
  g_signal_connect_swapped (f->board, "pit-activated", G_CALLBACK (on_activated), f);
  g_signal_connect_swapped (f->board, "pit-pointed", G_CALLBACK (on_pointed), f);
}

static void
tear_down (Fixture *f, gconstpointer unused)
{
  g_object_ref (f->board);
  gtk_window_destroy (GTK_WINDOW (f->window));
  g_assert_finalize_object (f->board);
  g_string_free (f->signals, TRUE);
}

static GtkWidget *
pit_widget (Fixture *f, const char *name)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (f->board));

  for (int i = 0; i < pit_named (f, name); i++)
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static graphene_rect_t
pit_bounds (Fixture *f, const char *name)
{
  graphene_rect_t bounds;

  g_assert_true (gtk_widget_compute_bounds (pit_widget (f, name), GTK_WIDGET (f->board), &bounds));
  return bounds;
}

/* GTK cannot make events, so the tests speak for the controllers. */
static gpointer
controller (GtkWidget *widget, const char *name)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) item = g_list_model_get_item (controllers, i);

      if (g_strcmp0 (gtk_event_controller_get_name (item), name) == 0)
        return item;
    }
  g_assert_not_reached ();
}

/* Every gesture that would get a real click gets this one, GtkButton's own included. */
static void
click (Fixture *f, const char *pit, const char *signal, int n_press)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (pit_widget (f, pit));

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) item = g_list_model_get_item (controllers, i);

      if (GTK_IS_GESTURE_CLICK (item) &&
          gtk_event_controller_get_propagation_phase (item) != GTK_PHASE_NONE)
        g_signal_emit_by_name (item, signal, n_press, 9.0, 9.0);
    }
}

static void
press_key (Fixture *f, guint key, const char *expected_pit)
{
  GListModel *shortcuts = controller (GTK_WIDGET (f->board), "gtk-widget-class-shortcuts");

  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);
      GtkShortcutTrigger *trigger = gtk_shortcut_get_trigger (shortcut);

      if (gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) == key)
        gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut), 0, GTK_WIDGET (f->board),
                                      gtk_shortcut_get_arguments (shortcut));
    }
  g_assert_cmpint (igi_board_get_focused_pit (f->board), ==, pit_named (f, expected_pit));
}

/* A checksum of the pixels in @area. */
static char *
picture (Fixture *f, graphene_rect_t area)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, area.size.width, area.size.height);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (GskRenderNode) node = NULL;
  char *checksum;

  GTK_WIDGET_GET_CLASS (f->board)->snapshot (GTK_WIDGET (f->board), snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  cairo_translate (cr, -area.origin.x, -area.origin.y);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  checksum = g_compute_checksum_for_data (G_CHECKSUM_SHA1, cairo_image_surface_get_data (surface),
                                          (gsize) cairo_image_surface_get_stride (surface) *
                                              cairo_image_surface_get_height (surface));
  cairo_surface_destroy (surface);
  return checksum;
}

static void
assert_new_picture (Fixture *f, GHashTable *seen)
{
  g_assert_true (g_hash_table_add (seen, picture (f, GRAPHENE_RECT_INIT (0, 0, 720, 420))));
}

static void
test_layout (Fixture *f, gconstpointer unused)
{
  gtk_widget_set_direction (GTK_WIDGET (f->board), GTK_TEXT_DIR_RTL);
  resize (f, 720, 420);
  g_assert_cmpfloat (pit_bounds (f, "a1").origin.x, <, pit_bounds (f, "h1").origin.x);
  g_assert_cmpfloat (pit_bounds (f, "a1").origin.y, >, pit_bounds (f, "a4").origin.y);

  resize (f, 360, 440);
  g_assert_cmpfloat (pit_bounds (f, "a1").size.width, >=, 48);
  g_assert_cmpfloat (pit_bounds (f, "a1").origin.x, <, pit_bounds (f, "a4").origin.x);
  g_assert_cmpfloat (pit_bounds (f, "a1").origin.y, <, pit_bounds (f, "h1").origin.y);

  igi_board_set_near_side (f->board, IGI_NORTH);
  resize (f, 360, 440);
  g_assert_cmpfloat (pit_bounds (f, "a4").origin.x, <, pit_bounds (f, "a1").origin.x);
}

static void
test_clicks (Fixture *f, gconstpointer unused)
{
  click (f, "b4", "pressed", 1);
  click (f, "b4", "released", 1);
  assert_signals (f, "play b4;");
  g_assert_cmpint (igi_board_get_focused_pit (f->board), ==, pit_named (f, "b4"));

  click (f, "b4", "pressed", 2);
  click (f, "b4", "released", 2);
  assert_signals (f, "");

  gtk_widget_activate (pit_widget (f, "b4"));
  assert_signals (f, "play b4;");
}

static void
test_hold (Fixture *f, gconstpointer unused)
{
  gpointer hold = controller (pit_widget (f, "c2"), "pit-hold");

  click (f, "c2", "pressed", 1);
  g_signal_emit_by_name (hold, "pressed", 9.0, 9.0);
  click (f, "c2", "released", 1);
  g_signal_emit_by_name (hold, "end", NULL);
  assert_signals (f, "point c2;point none;");
}

static void
test_later_pointing_wins (Fixture *f, gconstpointer unused)
{
  gpointer hover = controller (pit_widget (f, "h1"), "pit-hover");

  igi_board_focus_pit (f->board, pit_named (f, "a2"));
  press_key (f, GDK_KEY_Right, "b2");
  g_signal_emit_by_name (hover, "enter", 9.0, 9.0);
  g_signal_emit_by_name (hover, "leave");
  gtk_window_set_focus (GTK_WINDOW (f->window), NULL);
  assert_signals (f, "point b2;point h1;point b2;point none;");
}

static void
test_keys_follow_the_screen (Fixture *f, gconstpointer unused)
{
  igi_board_focus_pit (f->board, pit_named (f, "c1"));
  press_key (f, GDK_KEY_Down, "c1");
  press_key (f, GDK_KEY_Up, "c2");
  press_key (f, GDK_KEY_Up, "c3");
  press_key (f, GDK_KEY_Up, "c4");
  press_key (f, GDK_KEY_End, "h4");
  press_key (f, GDK_KEY_Left, "g4");

  igi_board_set_near_side (f->board, IGI_NORTH);
  press_key (f, GDK_KEY_Up, "g3");
  press_key (f, GDK_KEY_Home, "h3");

  resize (f, 360, 440);
  press_key (f, GDK_KEY_Right, "h2");
  press_key (f, GDK_KEY_Down, "g2");
  press_key (f, GDK_KEY_End, "a2");
}

static void
test_first_focus_does_not_point (Fixture *f, gconstpointer unused)
{
  gtk_widget_set_visible (f->window, FALSE);
  gtk_window_set_focus_visible (GTK_WINDOW (f->window), TRUE);
  igi_board_focus_pit (f->board, pit_named (f, "e2"));
  assert_signals (f, "");
}

static void
test_one_tab_stop (Fixture *f, gconstpointer unused)
{
  igi_board_focus_pit (f->board, pit_named (f, "e3"));
  g_assert_false (gtk_widget_child_focus (GTK_WIDGET (f->board), GTK_DIR_TAB_FORWARD));

  gtk_window_set_focus (GTK_WINDOW (f->window), NULL);
  g_assert_cmpint (igi_board_get_focused_pit (f->board), ==, IGI_NO_PIT);
  g_assert_true (gtk_widget_child_focus (GTK_WIDGET (f->board), GTK_DIR_TAB_BACKWARD));
  g_assert_cmpint (igi_board_get_focused_pit (f->board), ==, pit_named (f, "e3"));
}

static void
test_tsoro_keeps_the_focus (Fixture *f, gconstpointer unused)
{
  GtkWidget *spare = pit_widget (f, "a2");

  igi_board_focus_pit (f->board, pit_named (f, "a2"));
  show (f, igi_position_start_tsoro (3));
  g_assert_false (gtk_widget_get_visible (spare));
  press_key (f, GDK_KEY_End, "g2");
}

static void
test_names_wait_for_the_gesture (Fixture *f, gconstpointer unused)
{
  IgiPit pit = pit_named (f, "c2");
  GtkWidget *widget = pit_widget (f, "c2");
  g_autofree char *before = igi_words_pit (&f->position, pit, 0);
  g_autofree char *after = NULL;

  gtk_test_accessible_assert_role (widget, GTK_ACCESSIBLE_ROLE_BUTTON);
  igi_board_set_gesture (f->board, &(IgiGesture){ IGI_STEP_LIFT, pit, pit, 0, 0.5 });
  f->position.seeds[pit] = 0;
  show (f, f->position);
  gtk_test_accessible_assert_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, before);

  /* A hand at rest, as in a pause or at a choice. */
  igi_board_set_gesture (f->board, &(IgiGesture){ IGI_STEP_DROP, pit, pit, 4, 0 });
  after = igi_words_pit (&f->position, pit, 0);
  g_assert_cmpstr (before, !=, after);
  gtk_test_accessible_assert_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, after);
}

static void
show_lap (Fixture *f, IgiLanding landing, bool goes_on)
{
  IgiPath *path = g_malloc (sizeof (IgiPath) + sizeof (IgiLap));

  *path = (IgiPath){ .goes_on = goes_on, .n_laps = 1 };
  path->laps[0] = (IgiLap){
    .origin = pit_named (f, "c2"),
    .seeds = 1,
    .direction = 1,
    .last_pit = pit_named (f, "b2"),
    .landing = landing,
  };
  igi_board_take_paths (f->board, path, NULL);
}

static void
test_every_sign_looks_different (Fixture *f, gconstpointer unused)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  IgiPit pit = pit_named (f, "c2");
  IgiPosition endless = igi_test_position (IGI_TEST_ENDLESS_RELAY);
  IgiMove move = igi_test_move (&endless, "f1");

  assert_new_picture (f, seen);
  for (IgiMark mark = 0; mark < IGI_N_MARKS; mark++)
    {
      igi_board_set_marks (f->board, mark, igi_pit_bit (pit));
      assert_new_picture (f, seen);
      igi_board_set_marks (f->board, mark, 0);
    }
  for (IgiStepKind kind = 0; kind <= IGI_STEP_RETREAT; kind++)
    {
      igi_board_set_gesture (f->board, &(IgiGesture){ kind, pit, pit, 3, 0.5 });
      assert_new_picture (f, seen);
    }
  igi_board_set_gesture (f->board, NULL);
  show_lap (f, IGI_LANDING_FACING_GAP, false);
  assert_new_picture (f, seen);
  show_lap (f, IGI_LANDING_FACING_GAP, true);
  assert_new_picture (f, seen);
  show_lap (f, IGI_LANDING_CAPTURE, true);
  assert_new_picture (f, seen);
  igi_board_take_paths (f->board, igi_preview_trace (&endless, &move, IGI_PREVIEW_WHOLE_PATH),
                        NULL);
  assert_new_picture (f, seen);
}

static void
test_seed_falls_to_its_place (Fixture *f, gconstpointer unused)
{
  IgiPit pit = pit_named (f, "d1");
  graphene_rect_t heap = pit_bounds (f, "d1");
  IgiGesture drop = { IGI_STEP_DROP, pit_named (f, "c1"), pit, 1, 1 - 1e-9 };
  g_autofree char *before = NULL;
  g_autofree char *landing = NULL;
  g_autofree char *after = NULL;

  /* The middle of the pit, clear of the count and of the hand's shadow. */
  graphene_rect_inset (&heap, roundf (heap.size.width * 0.39F), roundf (heap.size.height * 0.39F));
  before = picture (f, heap);
  igi_board_set_gesture (f->board, &drop);
  landing = picture (f, heap);

  igi_board_set_gesture (f->board, NULL);
  f->position.seeds[pit]++;
  show (f, f->position);
  after = picture (f, heap);
  g_assert_cmpstr (before, !=, after);
  g_assert_cmpstr (landing, ==, after);
}

static void
assert_gesture_shows (const IgiPosition *start, const IgiGesture *gesture, const IgiPosition *shown)
{
  IgiPitContents contents = igi_gesture_get_pit_contents (start, gesture);

  for (int pit = 0; pit < IGI_N_PITS; pit++)
    {
      g_assert_cmpint (contents.heaps[pit], ==, shown->seeds[pit]);
      g_assert_cmpint (contents.counts[pit], ==, shown->seeds[pit]);
    }
}

static void
test_gestures_join_positions (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int i = 0; i < 300; i++)
    {
      IgiPosition position = igi_test_random_position (rand);
      IgiMove move = igi_test_random_move (rand, &position);
      IgiTurn turn = igi_turn_begin (&position, move.pit);
      IgiStep step;

      for (IgiTurn before = turn; igi_turn_follow (&turn, &move, &step); before = turn)
        if (step.kind != IGI_STEP_CHOICE && step.kind != IGI_STEP_END)
          {
            IgiGesture gesture = { step.kind, before.at, turn.at, before.hand, 0 };

            assert_gesture_shows (&before.position, &gesture, &before.position);
            gesture.progress = 1;
            assert_gesture_shows (&before.position, &gesture, &turn.position);
          }
    }
}

static void
test_heaps (void)
{
  const int countable = 12;

  for (int heap = 0; heap < IGI_N_PITS; heap++)
    for (int i = 0; i < igi_rules_max_seeds (IGI_RULES_TSORO); i++)
      {
        IgiPoint place = igi_seed_in_heap (heap, i).place;

        g_assert_cmpfloat (hypot (place.x, place.y), <, IGI_HOLLOW_RADIUS);
        for (int earlier = 0; i < countable && earlier < i; earlier++)
          {
            IgiPoint other = igi_seed_in_heap (heap, earlier).place;

            g_assert_cmpfloat (hypot (place.x - other.x, place.y - other.y), >,
                               1.3 * IGI_SEED_RADIUS);
          }
      }
}

static void
test_sounds (void)
{
  IgiSounds *sounds = igi_sounds_new ();
  g_auto (GStrv) files = g_resources_enumerate_children ("/igisoro/sounds", 0, NULL);
  gboolean enabled;

  g_assert_nonnull (files);
  g_assert_cmpuint (g_strv_length (files), ==, IGI_N_SOUNDS);
  g_object_get (sounds, "enabled", &enabled, NULL);
  g_assert_true (enabled);

  /* Warnings are fatal, with a media back end or without. */
  igi_sounds_prepare (sounds);
  for (IgiSound sound = 0; sound < IGI_N_SOUNDS; sound++)
    igi_sounds_play (sounds, sound);
  g_object_set (sounds, "enabled", FALSE, NULL);
  g_assert_finalize_object (sounds);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();

  add ("/board/layout", test_layout);
  add ("/board/clicks", test_clicks);
  add ("/board/hold", test_hold);
  add ("/board/later-pointing-wins", test_later_pointing_wins);
  add ("/board/keys-follow-the-screen", test_keys_follow_the_screen);
  add ("/board/first-focus-does-not-point", test_first_focus_does_not_point);
  add ("/board/one-tab-stop", test_one_tab_stop);
  add ("/board/tsoro-keeps-the-focus", test_tsoro_keeps_the_focus);
  add ("/board/names-wait-for-the-gesture", test_names_wait_for_the_gesture);
  add ("/board/every-sign-looks-different", test_every_sign_looks_different);
  add ("/board/seed-falls-to-its-place", test_seed_falls_to_its_place);
  g_test_add_func ("/board/gestures-join-positions", test_gestures_join_positions);
  g_test_add_func ("/board/heaps", test_heaps);
  g_test_add_func ("/board/sounds", test_sounds);
  return g_test_run ();
}
