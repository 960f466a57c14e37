/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "playfield/playfield.h"

/* What some buttons do in a real-time game, for the start page and the help. */
typedef struct
{
  SkButtons buttons;
  const char *title;
} SkControl;

/* All that the window needs to show a game. Texts are marked with N_(). */
typedef struct
{
  const SkGame *game;
  /* The game's subclass of SkPlayfield. */
  GType (*get_playfield_type) (void);
  /* Paints the game's picture, without lettering, over all of an area of any shape. It is the
   * lobby's card (about 300 by 170) and the start page's backdrop (the whole window, with a panel
   * over the lower middle). The same size gives the same picture. */
  void (*draw_cover) (cairo_t *cr, double width, double height);
  /* Paints the picture by which @mode is chosen, in the same way. If NULL, that is the cover. */
  void (*draw_mode) (cairo_t *cr, const SkMode *mode, double width, double height);
  /* How to play: plain text, with an empty line between paragraphs. */
  const char *help;
  const SkControl *controls;
  int n_controls;
  /* For a game that keeps scores: what stands beside one in the list, such as "24 bullets". */
  char *(*describe_score) (int tiebreak, int seconds);
  /* The game's subclass of SkStartForm, if it has its own start page for playing the computer. In
   * a local match from there, the playfield shows the result itself and never emits "finished". It
   * activates "match.restart" to play again, and "match.set-up" to go back to the form. */
  GType (*get_start_form_type) (void);
  /* For rules that are saved: how far @save has come, for the start page. */
  char *(*describe_save) (const char *save);
  /* For a mode with the option "mission": paints the one at @index as draw_cover() does, and gives
   * its idea in a translated sentence. */
  void (*draw_mission) (cairo_t *cr, int index, double width, double height);
  const char *(*describe_mission) (int index);
} SkGameUi;
