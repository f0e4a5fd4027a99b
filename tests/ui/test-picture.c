/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <adwaita.h>

#include "support/igi-test-positions.h"
#include "ui/board/igi-picture.h"

#define MIDDLE_GAME "igisoro 1,0,2,0,3,0,1,0/0,2,5,1,4,1,0,7/2,1,4,0,2,3,0,13/6,0,1,2,1,0,0,2 s 0"

static GBytes *
export_scene (const IgiScene *scene, IgiPictureOptions options)
{
  g_autoptr (GskRenderNode) picture = igi_picture_draw (scene, &options);

  return igi_picture_encode (picture, options.format);
}

static GBytes *
export_game (IgiPictureOptions options)
{
  return export_scene (&(IgiScene){ .position = igi_test_position (MIDDLE_GAME) }, options);
}

static void
test_png (void)
{
  g_autoptr (GBytes) plain = export_game ((IgiPictureOptions){ 0 });
  g_autoptr (GdkTexture) lying = gdk_texture_new_from_bytes (plain, NULL);
  const IgiPictureOptions others[] = {
    { .near_side = IGI_NORTH }, { .upright = true }, { .is_over = true }, { .names = { "Keza" } }
  };

  g_assert_cmpint (gdk_texture_get_width (lying), >, 1400);
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    {
      g_autoptr (GBytes) other = export_game (others[i]);
      g_autoptr (GdkTexture) texture = gdk_texture_new_from_bytes (other, NULL);

      g_assert_false (g_bytes_equal (plain, other));
      g_assert_cmpint (gdk_texture_get_height (texture) > gdk_texture_get_width (texture), ==,
                       others[i].upright);
    }
}

static void
test_play_is_left_out (void)
{
  IgiScene busy = {
    .position = igi_test_position (MIDDLE_GAME),
    .marks[IGI_MARK_PLAYABLE] = igi_pit_bit (0),
    .tags.pits = igi_pit_bit (0),
    .hides_counts = true,
  };
  g_autoptr (GBytes) plain = export_game ((IgiPictureOptions){ 0 });
  g_autoptr (GBytes) other = export_scene (&busy, (IgiPictureOptions){ 0 });

  g_assert_true (g_bytes_equal (plain, other));
}

static void
check_element (GMarkupParseContext *context,
               const char *name,
               const char **attributes,
               const char **values,
               gpointer n_paths,
               GError **error)
{
  g_assert_cmpstr (name, !=, "image");
  g_assert_cmpstr (name, !=, "text");
  *(guint *) n_paths += g_str_equal (name, "path");
}

static void
test_svg_is_shapes (void)
{
  for (const IgiVariant *variant = igi_variants; variant < igi_variants + IGI_N_VARIANTS; variant++)
    {
      g_autoptr (GBytes) svg = export_scene (
          &(IgiScene){ .position = igi_position_start (variant->rules) },
          (IgiPictureOptions){ .format = IGI_PICTURE_SVG, .names = { "<b>&", "سلمى 🙂" } });
      guint n_paths = 0;
      g_autoptr (GMarkupParseContext) xml = g_markup_parse_context_new (
          &(GMarkupParser){ .start_element = check_element }, 0, &n_paths, NULL);

      g_assert_true (g_markup_parse_context_parse (xml, g_bytes_get_data (svg, NULL),
                                                   (gssize) g_bytes_get_size (svg), NULL));
      g_assert_true (g_markup_parse_context_end_parse (xml, NULL));
      g_assert_cmpuint (n_paths, >, IGI_N_PITS);
      g_assert_cmpuint (g_bytes_get_size (svg), <, 1000000);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add_func ("/picture/png", test_png);
  g_test_add_func ("/picture/play-is-left-out", test_play_is_left_out);
  g_test_add_func ("/picture/svg-is-shapes", test_svg_is_shapes);
  return g_test_run ();
}
