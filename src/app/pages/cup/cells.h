/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "app/pages/cup/boards.h"

/* What the cup's boards are built of. */

/* A grid of equal columns. */
GtkWidget *sk_cup_grid_new (void);

/* A column that begins with @title, unless that is NULL, and then @content. */
GtkWidget *sk_cup_section_new (const char *title, GtkWidget *content);

/* A card for lines, and a new line at its end. */
GtkWidget *sk_cup_table_new (void);
GtkWidget *sk_cup_add_line (GtkWidget *table);

/* Add a label of one line to @row, and return it. With @n_digits it is that wide and centred;
 * with 0 it is as wide as its text, or less. @style may be NULL. */
GtkWidget *sk_cup_add_cell (GtkWidget *row, const char *text, const char *style, int n_digits);
GtkWidget *sk_cup_add_number (GtkWidget *row, int number, const char *style, int n_digits);

/* Adds a @place, which for the first three is a medal if it @is_earned. */
void sk_cup_add_place (GtkWidget *row, int place, gboolean is_earned);

/* Adds the picture of @entrant, @size pixels wide. */
void sk_cup_add_avatar (GtkWidget *row, const SkEntrant *entrant, int size);

/* Adds the name of the entrant at @index to @row, which takes up the spare room and marks the
 * player's own. */
void sk_cup_add_name (GtkWidget *row, const SkCupLook *look, int index);

/* Adds a button that watches @match, called @name. */
void sk_cup_add_watch_button (GtkWidget *row, const SkCupLook *look, const char *name, int match);

/* Adds how the entrant at @index of a waiting fixture stands: that they are ready, or else the
 * organiser's button to do without them. */
void sk_cup_add_readiness (GtkWidget *row, const SkCupLook *look, int index);
