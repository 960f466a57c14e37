/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "app/application.h"
#include "core/language.h"

int
main (int argc, char **argv)
{
  g_autoptr (SkApplication) application = NULL;

  sk_language_set_up ();
  application = sk_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
