/* The way into the puzzles, and how many the present learner has solved. */

#pragma once

#include <adwaita.h>

#include "ui/igi-classroom.h"

G_BEGIN_DECLS

#define IGI_TYPE_PUZZLES_PAGE (igi_puzzles_page_get_type ())
G_DECLARE_FINAL_TYPE (IgiPuzzlesPage, igi_puzzles_page, IGI, PUZZLES_PAGE, AdwNavigationPage)

AdwNavigationPage *igi_puzzles_page_new (IgiClassroom *classroom);

G_END_DECLS
