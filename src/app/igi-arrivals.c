/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "app/igi-arrivals.h"

#include "game/igi-name-list.h"

static IgiLearner *
find_named (GPtrArray *choices, const char *name, char *(*fold) (const char *) )
{
  g_autofree char *wanted = fold (name);

  for (guint i = 0; i < choices->len; i++)
    {
      const char *own = igi_learner_get_name (choices->pdata[i]);
      g_autofree char *folded = own != NULL ? fold (own) : NULL;

      if (g_strcmp0 (folded, wanted) == 0)
        return choices->pdata[i];
    }
  return NULL;
}

static IgiLearner *
guess_owner (GPtrArray *choices, const char *name)
{
  IgiLearner *owner = name != NULL ? find_named (choices, name, igi_name_fold) : NULL;

  return owner != NULL || name == NULL ? owner : find_named (choices, name, igi_name_fold_loosely);
}

static void
clear_arrival (gpointer data)
{
  IgiArrival *arrival = data;

  g_object_unref (arrival->carried);
  g_clear_pointer (&arrival->choices, g_ptr_array_unref);
}

GArray *
igi_arrivals_new (IgiLearners *learners, GPtrArray *carried)
{
  g_autoptr (GPtrArray) choices = igi_learners_list (learners);
  GArray *arrivals = g_array_new (FALSE, FALSE, sizeof (IgiArrival));

  g_array_set_clear_func (arrivals, clear_arrival);
  for (guint i = 0; i < carried->len; i++)
    {
      IgiArrival arrival = { .carried = g_object_ref (carried->pdata[i]) };

      arrival.owner = igi_learners_find_same (learners, arrival.carried);
      if (arrival.owner == NULL)
        {
          arrival.choices = g_ptr_array_new_with_free_func (g_object_unref);
          for (guint choice = 0; choice < choices->len; choice++)
            g_ptr_array_add (arrival.choices, g_object_ref (choices->pdata[choice]));
          arrival.owner = guess_owner (choices, igi_learner_get_name (arrival.carried));
          if (arrival.owner == NULL)
            g_ptr_array_add (choices, g_object_ref (arrival.carried));
        }
      g_array_append_val (arrivals, arrival);
    }
  return arrivals;
}

gboolean
igi_arrivals_need_asking (GArray *arrivals)
{
  for (guint i = 0; i < arrivals->len; i++)
    {
      GPtrArray *choices = g_array_index (arrivals, IgiArrival, i).choices;

      if (choices != NULL && choices->len > 0)
        return TRUE;
    }
  return FALSE;
}

void
igi_arrivals_bring_in (GArray *arrivals, IgiLearners *learners)
{
  g_autoptr (GHashTable) owners = g_hash_table_new (NULL, NULL); /* by what was carried */

  for (guint i = 0; i < arrivals->len; i++)
    {
      const IgiArrival *arrival = &g_array_index (arrivals, IgiArrival, i);
      IgiLearner *earlier = g_hash_table_lookup (owners, arrival->owner);

      g_hash_table_insert (owners, arrival->carried,
                           igi_learners_bring_in (learners, arrival->carried,
                                                  earlier != NULL ? earlier : arrival->owner));
    }
}
