/* SPDX-License-Identifier: GPL-3.0-or-later */

/* GTK 4.8 leaks whenever it asks about text that is selected in another program, from code with no
 * name for leaks.txt to list. When leaks count, the harness preloads this, which sends that
 * question to a selection that nobody owns. The clipboard is left alone. */

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <dlfcn.h>

int
XConvertSelection (Display *display, Atom selection, Atom target, Atom property, Window requestor,
                   Time time)
{
  __typeof__ (XConvertSelection) *convert = dlsym (RTLD_NEXT, "XConvertSelection");

  return convert (display, selection == XA_PRIMARY ? XA_SECONDARY : selection, target, property,
                  requestor, time);
}
