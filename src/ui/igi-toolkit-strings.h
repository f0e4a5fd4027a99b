/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What GTK and libadwaita say in this app, for translation; nothing includes this file.
 * igi_language_cover_toolkit() makes them find our catalogue. */

N_ ("Back");
N_ ("Close");
N_ ("Minimize");
N_ ("Maximize");
N_ ("Restore");
N_ ("Close the window");
N_ ("Minimize the window");
N_ ("Maximize the window");
N_ ("About");
N_ ("Details");
N_ ("_Details");
N_ ("Legal");
N_ ("_Legal");
N_ ("Apply");
N_ ("Search");
N_ ("Dismiss");
N_ ("Cu_t");
N_ ("_Copy");
N_ ("_Paste");
N_ ("_Delete");
N_ ("Select _All");
N_ ("Insert _Emoji");
N_ ("Change Di_rection");
N_ ("Copied to clipboard");
N_ ("GNU General Public License, version 3 or later");
N_ ("This application comes with absolutely no warranty. See the <a href=\"%s\">%s</a> for details.");
N_ ("General");
N_ ("Page Setup");
N_ ("Range");
N_ ("_All Pages");
N_ ("Pag_es:");
N_ ("Copies");
N_ ("Copie_s:");
N_ ("_Paper size:");
N_ ("Print to File");
N_ ("Pre_view");
N_ ("_Print");
N_ ("Print");
