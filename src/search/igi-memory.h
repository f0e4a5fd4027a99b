/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Small allocations, for a library that has no GLib. */

#pragma once

#include <stdio.h>
#include <stdlib.h>

/* Like g_realloc_n(), ends the program if there is no memory. @count must not be 0. */
static inline void *
igi_resize_array (void *array, size_t count, size_t item_size)
{
  void *resized = reallocarray (array, count, item_size);

  if (resized == NULL)
    {
      perror ("igisoro");
      abort ();
    }
  return resized;
}
