// SPDX-License-Identifier: GPL-3.0-or-later
// rw.js is made from po/rw.po by build-aux/make-guest-catalogue.py.
declare const catalogue: Record<string, string[] | undefined>;
export default catalogue;
