// SPDX-License-Identifier: GPL-3.0-or-later
// languages.js is made from the catalogues by build-aux/make-languages.py.

export interface Language {
  /** As in po/LINGUAS. */
  code: string;
  /** As a browser writes it. */
  tag: string;
  name: string;
  regions: string[];
  /** Which form a count takes. */
  plural: (n: number) => number | boolean;
}

/** In the order in which they are offered, with English last. */
export const languages: Language[];
