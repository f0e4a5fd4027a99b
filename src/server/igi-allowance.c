/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "server/igi-allowance.h"

enum
{
  REMEMBERED_CODES = 48,
  MAX_ORIGINS = 50000,
};

typedef struct
{
  IgiOrigin origin;
  double whole_at; /* when nothing is owed any more */
  IgiCode codes[REMEMBERED_CODES];
  guint n_codes;
  GList link;
} Account;

struct _IgiAllowance
{
  const char *what;
  int size;
  double cost; /* the seconds in which one use is regained */
  GHashTable *accounts;
  GQueue by_last_use;
};

static IgiAllowance *
allowance_new (const char *what, int size, double period)
{
  IgiAllowance *self = g_new0 (IgiAllowance, 1);

  self->what = what;
  self->size = size;
  self->cost = period / size;
  self->accounts = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_free);
  return self;
}

IgiAllowance *
igi_allowance_new_for_games (const IgiLimits *limits)
{
  return allowance_new ("new games", limits->games_per_address, 60 * 60);
}

IgiAllowance *
igi_allowance_new_for_misses (const IgiLimits *limits)
{
  return allowance_new ("wrong codes", limits->misses_per_address, 5 * 60);
}

void
igi_allowance_free (IgiAllowance *self)
{
  g_hash_table_unref (self->accounts);
  g_free (self);
}

gboolean
igi_allowance_permits (IgiAllowance *self, const IgiOrigin *origin, double now)
{
  Account *account = g_hash_table_lookup (self->accounts, origin->text);

  /* The half keeps rounding from deciding. */
  return account == NULL || (account->whole_at - now) / self->cost < self->size - 0.5;
}

static void
close_old_accounts (IgiAllowance *self, double now)
{
  Account *oldest;

  while ((oldest = g_queue_peek_head (&self->by_last_use)) != NULL &&
         (oldest->whole_at < now || self->by_last_use.length >= MAX_ORIGINS))
    {
      g_queue_unlink (&self->by_last_use, &oldest->link);
      g_hash_table_remove (self->accounts, oldest->origin.text);
    }
}

static Account *
open_account (IgiAllowance *self, const IgiOrigin *origin)
{
  Account *account = g_hash_table_lookup (self->accounts, origin->text);

  if (account != NULL)
    g_queue_unlink (&self->by_last_use, &account->link);
  else
    {
      account = g_new0 (Account, 1);
      account->origin = *origin;
      account->link.data = account;
      g_hash_table_insert (self->accounts, account->origin.text, account);
    }
  g_queue_push_tail_link (&self->by_last_use, &account->link);
  return account;
}

static gboolean
remember_if_new (Account *account, const IgiCode *code)
{
  for (int i = 0; i < REMEMBERED_CODES; i++)
    if (g_str_equal (account->codes[i].text, code->text))
      return FALSE;
  account->codes[account->n_codes++ % REMEMBERED_CODES] = *code;
  return TRUE;
}

void
igi_allowance_spend (IgiAllowance *self, const IgiOrigin *origin, const IgiCode *code, double now)
{
  Account *account;

  close_old_accounts (self, now);
  account = open_account (self, origin);
  if (code != NULL && !remember_if_new (account, code))
    return;

  account->whole_at = MAX (account->whole_at, now) + self->cost;
  if (!igi_allowance_permits (self, origin, now))
    g_message ("%s has reached its limit of %s", origin->text, self->what);
}
