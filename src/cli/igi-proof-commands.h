/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The engine's `prove`, `proof` and `verify`. Each returns the program's exit status. */

#pragma once

#include "search/igi-prover.h"

/* Flushes standard output. Says why, and fails, if any of it could not be written. */
int igi_command_flush (void);

/* @seconds is of the wall clock, and may be INFINITY. */
int igi_command_prove (const IgiPosition *position, IgiProverRequest request, double seconds);

int igi_command_proof (const IgiPosition *position);

/* A @path of "-" is standard input. */
int igi_command_verify (const char *path, const IgiPosition *position);
