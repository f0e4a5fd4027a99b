/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/igi-navigator.h"

#include "app/igi-coach.h"
#include "app/igi-new-game.h"
#include "game/igi-game-syntax.h"
#include "game/igi-setup.h"
#include "learn/igi-challenge.h"
#include "ui/igi-online-navigator.h"
#include "ui/pages/class/igi-class-page.h"
#include "ui/pages/class/igi-phones-page.h"
#include "ui/pages/class/igi-scoreboard-page.h"
#include "ui/pages/course/igi-course-page.h"
#include "ui/pages/home/igi-home-page.h"
#include "ui/pages/lesson/igi-lesson-page.h"
#include "ui/pages/library/igi-library-page.h"
#include "ui/pages/new-game/igi-new-game-dialog.h"
#include "ui/pages/online/igi-share-page.h"
#include "ui/pages/play/igi-game-page.h"
#include "ui/pages/play/igi-watch-page.h"
#include "ui/pages/puzzles/igi-puzzles-page.h"
#include "ui/pages/review/igi-moments-page.h"
#include "ui/pages/setup/igi-setup-page.h"
#include "ui/pages/study/igi-editor-page.h"
#include "ui/pages/study/igi-study-page.h"
#include "ui/widgets/igi-repeat-guard.h"
#include "ui/widgets/igi-widget-utils.h"

struct _IgiNavigator
{
  GObject parent_instance;

  IgiPageStack *pages;
  IgiSounds *sounds;
  IgiCoach *coach;
  IgiOnlineNavigator *online;
  IgiSession *session;
  GSettings *settings; /* these two are the session's */
  IgiLearners *learners;

  IgiSpectator *spectator;  /* until the host has given it its game */
  guint wanted_lesson;      /* asked for before the learners had loaded */
  gboolean turns_next_game; /* the board was turned before the set-up */
};

G_DEFINE_FINAL_TYPE (IgiNavigator, igi_navigator, G_TYPE_OBJECT)

static void push_series (IgiNavigator *self, IgiSeries *series);
static void push_review (IgiNavigator *self, IgiGame *game);
static void push_study (IgiNavigator *self, IgiGame *game, guint ply, AdwNavigationPage *from);

/* Returns @page. A page that has made a model asks for its page by one of these signals. */
static AdwNavigationPage *
follow (IgiNavigator *self, AdwNavigationPage *page)
{
  const struct
  {
    const char *signal;
    GCallback callback;
  } requests[] = {
    { "review-wanted", G_CALLBACK (push_review) },
    { "series-wanted", G_CALLBACK (push_series) },
    { "study-wanted", G_CALLBACK (push_study) },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (requests); i++)
    if (g_signal_lookup (requests[i].signal, G_OBJECT_TYPE (page)) != 0)
      igi_listen (self, page, requests[i].signal, requests[i].callback);
  return page;
}

static AdwNavigationPage *
make_home_page (gpointer owner, gpointer session)
{
  return igi_home_page_new (session);
}

/* Learning */

static AdwNavigationPage *
make_course_page (gpointer owner, gpointer unused)
{
  return follow (owner, igi_course_page_new (IGI_NAVIGATOR (owner)->learners));
}

static AdwNavigationPage *
make_puzzles_page (gpointer owner, gpointer unused)
{
  return follow (owner, igi_puzzles_page_new (IGI_NAVIGATOR (owner)->learners));
}

static AdwNavigationPage *
make_lesson_page (gpointer owner, gpointer series)
{
  IgiNavigator *self = owner;

  igi_coach_follow_series (self->coach, series);
  return follow (self, igi_lesson_page_new (series, igi_learners_get_course (self->learners),
                                            self->settings, self->sounds));
}

static void
push_series (IgiNavigator *self, IgiSeries *series)
{
  if (!igi_page_stack_is_on_top (self->pages, make_lesson_page))
    igi_page_stack_push (self->pages, make_lesson_page, series);
}

/* NULL until the learners have loaded. */
static IgiLearner *
get_learner (IgiNavigator *self)
{
  return igi_learners_get_learner (self->learners);
}

static void
show_course (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  IgiNavigator *self = user_data;

  if (get_learner (self) != NULL)
    igi_page_stack_show (self->pages, NULL, make_course_page, NULL);
}

static void
open_wanted_lesson (IgiNavigator *self)
{
  g_autoptr (IgiSeries) series = NULL;

  if (self->wanted_lesson == 0 || get_learner (self) == NULL)
    return;
  series = igi_lesson_series_new (
      igi_course_get_lesson (igi_learners_get_course (self->learners), self->wanted_lesson),
      get_learner (self));
  self->wanted_lesson = 0;
  igi_page_stack_show (self->pages, make_course_page, make_lesson_page, series);
}

static void
start_lesson (GSimpleAction *action, GVariant *number, gpointer user_data)
{
  IGI_NAVIGATOR (user_data)->wanted_lesson = g_variant_get_uint32 (number);
  open_wanted_lesson (user_data);
}

static void
start_drill (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  IgiNavigator *self = user_data;
  g_autoptr (IgiSeries) series = igi_drill_new (get_learner (self), g_random_int ());

  igi_page_stack_show (self->pages, make_course_page, make_lesson_page, series);
}

static void
start_challenge (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  IgiNavigator *self = user_data;
  g_autoptr (IgiSeries) series = igi_challenge_new ();

  igi_page_stack_show (self->pages, make_course_page, make_lesson_page, series);
}

static void
show_puzzles (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  IgiNavigator *self = user_data;

  if (get_learner (self) != NULL && !igi_page_stack_is_on_top (self->pages, make_puzzles_page))
    igi_page_stack_push (self->pages, make_puzzles_page, NULL);
}

/* Review */

static AdwNavigationPage *
make_moments_page (gpointer owner, gpointer cursor)
{
  IgiNavigator *self = owner;

  return follow (self, igi_moments_page_new (cursor, self->settings, self->sounds));
}

static void
push_review (IgiNavigator *self, IgiGame *game)
{
  g_autoptr (IgiReview) review = NULL;
  g_autoptr (IgiReviewCursor) cursor = NULL;

  if (igi_page_stack_is_on_top (self->pages, make_moments_page))
    return;

  review = igi_coach_review (self->coach, game);
  cursor = igi_review_cursor_new (review, game);
  igi_page_stack_push (self->pages, make_moments_page, cursor);
}

/* Playing */

static AdwNavigationPage *
make_game_page (gpointer owner, gpointer cursor)
{
  IgiNavigator *self = owner;

  return follow (self, igi_game_page_new (cursor, self->session, self->coach, self->sounds));
}

static AdwNavigationPage *make_class_page (gpointer owner, gpointer view);

static GSimpleAction *
make_choice (const char *name, const char *state)
{
  return g_simple_action_new_stateful (name, G_VARIANT_TYPE_STRING, g_variant_new_string (state));
}

/* A tournament's game leads back to the tournament. */
static void
show_game (IgiNavigator *self, IgiPageFunc parent, IgiGame *game, IgiPageFunc make, gpointer model)
{
  g_autoptr (GSimpleAction) view = make_choice ("view", "tournament");

  if (parent == NULL && igi_game_get_tag (game, IGI_TAG_PAIR) != NULL && get_learner (self) != NULL)
    igi_page_stack_show_above (self->pages, make_class_page, view, make, model);
  else
    igi_page_stack_show (self->pages, parent, make, model);
}

static void
show_match (IgiNavigator *self, IgiPageFunc parent, IgiMatch *match)
{
  g_autoptr (IgiMatchCursor) cursor = igi_match_cursor_new (match);

  show_game (self, parent, igi_match_get_game (match), make_game_page, cursor);
}

void
igi_navigator_play (IgiNavigator *self, IgiGame *game)
{
  show_match (self, NULL, igi_session_play (self->session, game));
}

static void
continue_game (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  IgiNavigator *self = user_data;

  if (igi_session_get_game (self->session) != NULL)
    show_match (self, NULL, igi_session_continue (self->session));
}

static void
setup_done_cb (IgiNavigator *self, IgiGame *game)
{
  igi_navigator_play (self, game);
  g_object_set (igi_page_stack_find_model (self->pages, make_game_page), "turned",
                self->turns_next_game, NULL);
}

static AdwNavigationPage *
make_setup_page (gpointer owner, gpointer setup)
{
  IgiNavigator *self = owner;

  return igi_listen (self, igi_setup_page_new (setup, self->settings, self->sounds), "game-chosen",
                     G_CALLBACK (setup_done_cb));
}

static void
next_setup_wanted_cb (IgiNavigator *self, IgiSetup *setup)
{
  IgiMatchCursor *cursor = igi_page_stack_find_model (self->pages, make_game_page);

  /* The second of a doubled press finds the game's page gone. */
  if (cursor == NULL)
    return;
  g_object_get (cursor, "turned", &self->turns_next_game, NULL);
  igi_repeat_guard_arm (GTK_WIDGET (self->pages));
  show_game (self, NULL, igi_setup_get_game (setup), make_setup_page, setup);
}

static void
new_game_chosen_cb (IgiNavigator *self, IgiGame *game)
{
  g_autoptr (IgiSetup) setup = igi_session_set_up (self->session, game);

  self->turns_next_game = FALSE;
  if (setup != NULL)
    show_game (self, NULL, igi_setup_get_game (setup), make_setup_page, setup);
  else
    igi_navigator_play (self, game);
}

static void
present_new_game (IgiNavigator *self, gboolean against_computer, const IgiPosition *from)
{
  AdwDialog *dialog =
      igi_new_game_dialog_new (self->settings, against_computer, get_learner (self), from);

  igi_listen (self, dialog, "game-chosen", G_CALLBACK (new_game_chosen_cb));
  adw_dialog_present (dialog, GTK_WIDGET (self->pages));
}

static void
ask_new_game (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  IgiNavigator *self = user_data;
  const char *name = g_action_get_name (G_ACTION (action));
  IgiGame *last = igi_session_get_game (self->session);
  gboolean against_computer = g_str_equal (name, "new-game")
                                  ? last == NULL || igi_game_get_computer_level (last) > 0
                                  : g_str_equal (name, "play-computer");

  present_new_game (self, against_computer, NULL);
}

/* Studying */

static AdwNavigationPage *
make_study_page (gpointer owner, gpointer cursor)
{
  IgiNavigator *self = owner;

  return igi_study_page_new (cursor, self->settings, self->sounds);
}

/* NULL unless its page is in view. */
static IgiStudyCursor *
get_study (IgiNavigator *self)
{
  return igi_page_stack_is_on_top (self->pages, make_study_page)
             ? igi_page_stack_find_model (self->pages, make_study_page)
             : NULL;
}

static void
push_study (IgiNavigator *self, IgiGame *game, guint ply, AdwNavigationPage *from)
{
  g_autoptr (IgiStudyCursor) cursor = NULL;

  if (get_study (self) != NULL)
    return;
  cursor = igi_session_study (self->session, game);
  igi_study_cursor_go_to_ply (cursor, ply);
  if (IGI_IS_MOMENTS_PAGE (from))
    g_object_set (igi_study_cursor_get_engine (cursor), "on", TRUE, NULL);
  if (IGI_IS_GAME_PAGE (from))
    {
      gboolean turned;

      g_object_get (igi_page_stack_find_model (self->pages, make_game_page), "turned", &turned,
                    NULL);
      g_object_set (cursor, "turned", turned, NULL);
    }
  igi_page_stack_push (self->pages, make_study_page, cursor);
}

void
igi_navigator_study (IgiNavigator *self, IgiGame *game)
{
  g_autoptr (IgiStudyCursor) cursor = igi_session_study (self->session, game);

  igi_page_stack_show (self->pages, NULL, make_study_page, cursor);
}

static void
start_study (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  IgiPosition start =
      igi_position_start (igi_new_game_get_rules (IGI_NAVIGATOR (user_data)->settings));
  g_autoptr (IgiGame) game = igi_game_new (&start);

  igi_navigator_study (user_data, game);
}

static void
walk_proof (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  IgiNavigator *self = user_data;
  g_autoptr (IgiStudyCursor) walk =
      get_study (self) != NULL ? igi_study_cursor_new_walk (get_study (self)) : NULL;

  if (walk == NULL)
    return;
  igi_repeat_guard_arm (GTK_WIDGET (self->pages));
  igi_page_stack_push (self->pages, make_study_page, walk);
}

static void
resume (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  IgiNavigator *self = user_data;

  if (get_study (self) == NULL || !igi_study_cursor_can_resume (get_study (self)))
    return;
  igi_repeat_guard_arm (GTK_WIDGET (self->pages));
  show_match (self, NULL, igi_session_resume (self->session, get_study (self)));
}

static void
play_from (GSimpleAction *action, GVariant *against_computer, gpointer user_data)
{
  IgiStudyCursor *cursor = get_study (user_data);

  if (cursor != NULL)
    present_new_game (user_data, g_variant_get_boolean (against_computer),
                      &igi_study_cursor_peek (cursor)->position);
}

static AdwNavigationPage *make_editor_page (gpointer owner, gpointer editor);

static void
edited_cb (IgiNavigator *self)
{
  IgiEditor *editor = igi_page_stack_find_model (self->pages, make_editor_page);
  g_autoptr (IgiStudyCursor) cursor = NULL;
  g_autoptr (IgiGame) game = NULL;
  IgiPosition position;

  /* The second of a doubled press finds the page gone. */
  if (editor == NULL)
    return;
  position = igi_editor_get_position (editor);
  game = igi_game_new (&position);
  cursor = igi_session_study (self->session, game);
  if (igi_editor_is_modified (editor))
    igi_study_cursor_save (cursor);
  igi_page_stack_replace (self->pages, make_study_page, cursor);
}

static AdwNavigationPage *
make_editor_page (gpointer owner, gpointer editor)
{
  return igi_listen (owner, igi_editor_page_new (editor), "edited", G_CALLBACK (edited_cb));
}

static void
edit_position (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  IgiNavigator *self = user_data;
  g_autoptr (IgiEditor) editor = NULL;

  if (get_study (self) == NULL)
    return;
  editor = igi_editor_new (&igi_study_cursor_peek (get_study (self))->position);
  igi_editor_start_from (editor, IGI_EDITOR_START_GAME);
  igi_page_stack_push (self->pages, make_editor_page, editor);
}

/* Saved games */

static AdwNavigationPage *make_library_page (gpointer owner, gpointer filter);

static void
saved_game_chosen_cb (IgiNavigator *self, IgiGame *game)
{
  if (!igi_page_stack_is_on_top (self->pages, make_library_page))
    return;
  if (!igi_game_is_undecided (game))
    push_study (self, game, 0, NULL);
  else if (game == igi_session_get_game (self->session))
    show_match (self, make_library_page, igi_session_continue (self->session));
  else
    push_study (self, game, G_MAXUINT, NULL);
}

static AdwNavigationPage *
make_library_page (gpointer owner, gpointer filter)
{
  IgiNavigator *self = owner;

  return igi_listen (self, igi_library_page_new (filter, self->session), "game-chosen",
                     G_CALLBACK (saved_game_chosen_cb));
}

static void
show_library (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  IgiNavigator *self = user_data;
  g_autoptr (IgiLibraryFilter) filter =
      igi_library_filter_new (igi_session_get_library (self->session));

  igi_page_stack_show (self->pages, NULL, make_library_page, filter);
}

/* Class and Club */

static AdwNavigationPage *
make_class_page (gpointer owner, gpointer view)
{
  return follow (owner, igi_class_page_new (IGI_NAVIGATOR (owner)->session, view));
}

static void
show_class (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  IgiNavigator *self = user_data;
  g_autoptr (GSimpleAction) view = make_choice (
      "view",
      g_str_equal (g_action_get_name (G_ACTION (action)), "class") ? "register" : "tournament");

  if (igi_page_stack_find (self->pages, make_class_page) != NULL)
    igi_page_stack_pop_to (self->pages, make_class_page);
  else if (get_learner (self) != NULL)
    igi_page_stack_show (self->pages, NULL, make_class_page, view);
}

static AdwNavigationPage *
make_scoreboard_page (gpointer owner, gpointer part)
{
  return igi_scoreboard_page_new (igi_session_get_club (IGI_NAVIGATOR (owner)->session), part);
}

static void
show_scoreboard (GSimpleAction *action, GVariant *name, gpointer user_data)
{
  IgiNavigator *self = user_data;
  g_autoptr (GSimpleAction) part = make_choice ("part", g_variant_get_string (name, NULL));

  if (igi_club_get_tournament (igi_session_get_club (self->session)) == NULL ||
      !igi_page_stack_is_on_top (self->pages, make_class_page))
    return;
  igi_repeat_guard_arm (GTK_WIDGET (self->pages));
  igi_page_stack_push (self->pages, make_scoreboard_page, part);
}

static AdwNavigationPage *
make_phones_page (gpointer owner, gpointer phones)
{
  return igi_phones_page_new (phones);
}

static void
show_phones (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  IgiNavigator *self = user_data;
  IgiPhones *phones = igi_session_get_phones (self->session);

  if (!igi_phones_are_on (phones) || !igi_page_stack_is_on_top (self->pages, make_class_page))
    return;
  igi_repeat_guard_arm (GTK_WIDGET (self->pages));
  igi_page_stack_push (self->pages, make_phones_page, phones);
}

static void
pair_game_opened_cb (GObject *club, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (IgiNavigator) self = user_data;
  g_autoptr (IgiGame) game = igi_club_open_game_finish (IGI_CLUB (club), result);

  if (self->pages == NULL || !igi_page_stack_is_on_top (self->pages, make_class_page))
    return;
  if (game == igi_session_get_game (self->session))
    show_match (self, NULL, igi_session_continue (self->session));
  else if (igi_store_get_game_name (game) != NULL)
    igi_navigator_play (self, game);
  else
    new_game_chosen_cb (self, game);
}

static void
play_pair (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  IgiNavigator *self = user_data;
  IgiClub *club = igi_session_get_club (self->session);
  IgiTournament *tournament = igi_club_get_tournament (club);
  const IgiPair *pair = tournament != NULL
                            ? igi_tournament_find_pair (tournament, g_variant_get_uint32 (id), NULL)
                            : NULL;

  if (pair != NULL && pair->result == IGI_PAIR_OPEN)
    igi_club_open_game_async (club, pair, igi_session_get_game (self->session), pair_game_opened_cb,
                              g_object_ref (self));
}

/* Watching */

static AdwNavigationPage *
make_address_page (gpointer owner, gpointer unused)
{
  return igi_share_page_new_address (igi_session_get_online (IGI_NAVIGATOR (owner)->session));
}

static void
show_address (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  IgiNavigator *self = user_data;

  if (!igi_page_stack_is_on_top (self->pages, make_address_page))
    igi_page_stack_push (self->pages, make_address_page, NULL);
}

/* @texts are a code, and its server unless that is the app's host. */
static AdwNavigationPage *
make_link_page (gpointer owner, gpointer texts)
{
  IgiCode code;

  igi_code_parse (gtk_string_list_get_string (texts, 0), &code);
  return igi_share_page_new_watching (igi_session_get_online (IGI_NAVIGATOR (owner)->session),
                                      gtk_string_list_get_string (texts, 1), &code);
}

/* The parameter is the code of the user's own game, or of one on the app's host. */
static void
share_watching (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  IgiNavigator *self = user_data;
  const char *code = g_variant_get_string (parameter, NULL);
  const IgiTicket *ticket = igi_online_get_ticket (igi_session_get_online (self->session));
  gboolean is_elsewhere =
      ticket != NULL && !ticket->hosted && g_str_equal (ticket->code.text, code);
  g_autoptr (GtkStringList) texts =
      gtk_string_list_new ((const char *[]){ code, is_elsewhere ? ticket->server : NULL, NULL });

  if (igi_code_parse (code, &(IgiCode){ 0 }) &&
      !igi_page_stack_is_on_top (self->pages, make_link_page))
    igi_page_stack_push (self->pages, make_link_page, texts);
}

static AdwNavigationPage *
make_watch_page (gpointer owner, gpointer spectator)
{
  IgiNavigator *self = owner;

  return follow (self, igi_watch_page_new (spectator, self->settings, self->sounds));
}

static void
spectator_ready_cb (IgiNavigator *self)
{
  g_autoptr (IgiSpectator) spectator = g_steal_pointer (&self->spectator);

  g_signal_handlers_disconnect_by_data (spectator, self);
  if (!igi_page_stack_is_on_top (self->pages, make_class_page))
    return;
  igi_repeat_guard_arm (GTK_WIDGET (self->pages));
  igi_page_stack_push (self->pages, make_watch_page, spectator);
}

/* For the Class and Club page. The parameter is the code of a game on the app's host. */
static void
watch (GSimpleAction *action, GVariant *parameter, gpointer user_data)
{
  IgiNavigator *self = user_data;
  IgiCode code;

  if (!igi_code_parse (g_variant_get_string (parameter, NULL), &code))
    return;
  g_clear_object (&self->spectator);
  self->spectator = igi_listen (self, igi_spectator_new (self->session, &code), "changed",
                                G_CALLBACK (spectator_ready_cb));
}

IgiNavigator *
igi_navigator_new (IgiSession *session, IgiSounds *sounds, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { .name = "learn", .activate = show_course },
    { .name = "lesson", .activate = start_lesson, .parameter_type = "u" },
    { .name = "drill", .activate = start_drill },
    { .name = "challenge", .activate = start_challenge },
    { .name = "puzzles", .activate = show_puzzles },
    { .name = "continue", .activate = continue_game },
    { .name = "new-game", .activate = ask_new_game },
    { .name = "play-computer", .activate = ask_new_game },
    { .name = "play-friend", .activate = ask_new_game },
    { .name = "study", .activate = start_study },
    { .name = "walk-proof", .activate = walk_proof },
    { .name = "resume", .activate = resume },
    { .name = "play-from", .activate = play_from, .parameter_type = "b" },
    { .name = "edit-position", .activate = edit_position },
    { .name = "library", .activate = show_library },
    { .name = "class", .activate = show_class },
    { .name = "tournament", .activate = show_class },
    { .name = "phones", .activate = show_phones },
    { .name = "scoreboard", .activate = show_scoreboard, .parameter_type = "s" },
    { .name = "play-pair", .activate = play_pair, .parameter_type = "u" },
    { .name = "host-address", .activate = show_address },
    { .name = "watch", .activate = watch, .parameter_type = "s" },
    { .name = "share-watching", .activate = share_watching, .parameter_type = "s" },
  };
  IgiNavigator *self = g_object_new (IGI_TYPE_NAVIGATOR, NULL);

  self->session = g_object_ref (session);
  self->sounds = g_object_ref (sounds);
  self->coach = igi_coach_new (session);
  self->settings = igi_session_get_settings (session);
  self->learners = igi_session_get_learners (session);
  self->online = igi_online_navigator_new (session, sounds, self->pages, make_game_page, actions);
  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
  igi_page_stack_push (self->pages, make_home_page, session);

  igi_listen (self, session, "setup-wanted", G_CALLBACK (next_setup_wanted_cb));
  igi_listen (self, self->learners, "notify::current", G_CALLBACK (open_wanted_lesson));
  return self;
}

IgiPageStack *
igi_navigator_get_pages (IgiNavigator *self)
{
  return self->pages;
}

static void
igi_navigator_dispose (GObject *object)
{
  IgiNavigator *self = IGI_NAVIGATOR (object);

  if (self->online != NULL)
    g_object_run_dispose (G_OBJECT (self->online));
  g_clear_object (&self->online);
  g_clear_object (&self->spectator);
  g_clear_object (&self->pages);
  g_clear_object (&self->sounds);
  g_clear_object (&self->coach);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (igi_navigator_parent_class)->dispose (object);
}

static void
igi_navigator_class_init (IgiNavigatorClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = igi_navigator_dispose;
}

static void
igi_navigator_init (IgiNavigator *self)
{
  self->pages = g_object_ref_sink (igi_page_stack_new (self));
}
