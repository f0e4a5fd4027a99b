/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Odd things to type and to paste. */

#include "igi-monkey.h"

#include "game/igi-game-text.h"
#include "support/igi-test-positions.h"

static const char *const texts[] = {
  "",
  " ",
  "Keza",
  "Computer 3",
  "<b>Mugisha & co</b",
  "%s%n%999999d",
  "_Under_score",
  "\"]\\{}[",
  "two\nlines\tand a tab",
  "مرحبا \xe2\x80\xae\xe2\x80\x8b\xe2\x80\xac",
  "👩🏾‍🌾 e\xcc\x81\xcc\x81\xcc\x81",
  "../../name",
  "-1",
  "99999999999999999999",
  "ABC234",
  "123 456",
  "d2 e3 c2",
  "[Format \"3\"] d2",
  IGI_TEST_ENDLESS_RELAY,
};

char *
igi_monkey_make_text (IgiMonkey *self)
{
  guint index = igi_monkey_pick (self, G_N_ELEMENTS (texts) + 1);

  g_print ("  text %u\n", index);
  return index < G_N_ELEMENTS (texts) ? g_strdup (texts[index]) : g_strnfill (2000, 'W');
}

static char *
make_game (IgiMonkey *self)
{
  IgiPosition position = igi_test_random_start (self->rand);
  g_autoptr (IgiGame) game = igi_game_new (&position);
  g_autofree char *name = igi_monkey_make_text (self);

  igi_game_set_name (game, IGI_SOUTH, name);
  igi_game_set_level (game, IGI_NORTH, (int) igi_monkey_pick (self, 6));
  for (guint n = igi_monkey_pick (self, 80);
       n > 0 && igi_position_result (&position) == IGI_RESULT_NONE; n--)
    {
      IgiMove move = igi_test_random_move (self->rand, &position);

      g_assert_true (igi_game_play (game, &move, NULL));
      position = igi_game_get_position (game);
    }
  return igi_game_text_format (game);
}

void
igi_monkey_fill_clipboard (IgiMonkey *self)
{
  IgiPosition position = igi_test_random_position (self->rand);
  g_autofree char *text = NULL;

  igi_monkey_log (self, "fill the clipboard");
  if (igi_monkey_chance (self, 50))
    text = make_game (self);
  else if (igi_monkey_chance (self, 60))
    text = g_strdup (igi_position_format (&position).text);
  else
    text = igi_monkey_make_text (self);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (igi_monkey_get_window (self)), text);
}
