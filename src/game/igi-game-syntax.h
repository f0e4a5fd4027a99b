/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The words of a saved game, shared by its reader and its writer. */

#pragma once

#include "game/igi-game.h"

/* The newest that is read. A game is written in the oldest format that can hold it. */
#define IGI_FORMAT_VERSION 2

#define IGI_TAG_COACH "Coach"
#define IGI_TAG_COUNTED "Counted"
#define IGI_TAG_DATE "Date"
#define IGI_TAG_HOSTED "HostedAs"
#define IGI_TAG_PAIR "TournamentPair"
#define IGI_TAG_SCORE "MatchScore"
#define IGI_TAG_SKILL "Skill"
#define IGI_TAG_STUDY "Study"
#define IGI_TAG_TERMINATION "Termination"
#define IGI_TAG_TITLE "Title"

/* The tags that stand for a game's own data. Add an IgiSide to a South field for that side's. */
typedef enum
{
  IGI_FIELD_FORMAT,
  IGI_FIELD_SOUTH,
  IGI_FIELD_NORTH,
  IGI_FIELD_SOUTH_LEVEL,
  IGI_FIELD_NORTH_LEVEL,
  IGI_FIELD_POSITION,
  IGI_FIELD_RESULT,
  IGI_FIELD_TERMINATION, /* stays a plain tag when its value is none of ours */
  IGI_N_FIELDS,
} IgiField;

const char *igi_syntax_field_name (IgiField field);

/* IGI_N_FIELDS for any other tag. */
IgiField igi_syntax_find_field (const char *name);

/* Whether a tag that is no field gives the first position of a game without a Position tag. */
gboolean igi_syntax_tag_holds_position (const char *name, const char *value);

const char *igi_syntax_skip_tag_name (const char *text);

const char *igi_syntax_result_text (IgiResult result);
gboolean igi_syntax_parse_result (const char *text, IgiResult *result);

/* The value of Termination, or NULL for an ending that has none. */
const char *igi_syntax_ending_text (IgiEnding ending);

/* The same on the wire, where the endings that the moves show have names too. */
const char *igi_syntax_ending_name (IgiEnding ending);

/* IGI_ENDING_NONE for any other name, or NULL. */
IgiEnding igi_syntax_find_ending (const char *name);

/* Whether a game can be given this outcome where its moves leave it unfinished. */
gboolean igi_syntax_is_conclusion (IgiOutcome outcome);

/* The name under which a level is saved, in every language. */
char *igi_syntax_computer_name (int level);

/* The level that @name spells, or 0. */
int igi_syntax_computer_level (const char *name);
