/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The test display has no GPU. GTK picks a renderer once, so each case has its own process. */

#include "app/application.h"

/* Prints the type of a new window's renderer, after the app's start-up or only GTK's. */
static void
print_renderer (gboolean is_in_app)
{
  GtkWidget *window;

  gtk_init ();
  if (is_in_app)
    g_assert_true (g_application_register (G_APPLICATION (sk_application_new ()), NULL, NULL));
  window = gtk_window_new ();
  gtk_widget_realize (window);
  g_print ("%s", G_OBJECT_TYPE_NAME (gtk_native_get_renderer (GTK_NATIVE (window))));
}

static gboolean
uses_cairo (const char *mode, const char *wish)
{
  g_autoptr (GSubprocessLauncher) launcher = g_subprocess_launcher_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_SILENCE);
  g_autoptr (GSubprocess) process = NULL;
  g_autofree char *type = NULL;

  g_subprocess_launcher_unsetenv (launcher, "GSK_RENDERER");
  if (wish != NULL)
    g_subprocess_launcher_setenv (launcher, "GSK_RENDERER", wish, TRUE);
  /* With this, the other tests hide OpenGL. */
  g_subprocess_launcher_unsetenv (launcher, "__EGL_VENDOR_LIBRARY_DIRS");
  g_subprocess_launcher_setenv (launcher, "XDG_DATA_HOME", g_get_user_data_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "XDG_CACHE_HOME", g_get_user_cache_dir (), TRUE);

  process = g_subprocess_launcher_spawn (launcher, NULL, "/proc/self/exe", mode, NULL);
  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, &type, NULL, NULL));
  g_assert_true (g_str_has_suffix (type, "Renderer"));
  return g_str_equal (type, "GskCairoRenderer");
}

static void
test_avoids_software_gl (void)
{
  g_assert_true (uses_cairo ("--app", NULL));
  if (uses_cairo ("--gtk", NULL))
    g_test_skip ("GTK takes cairo here by itself, so that says nothing of our choice");
}

static void
test_user_decides (void)
{
  if (uses_cairo ("--gtk", "gl"))
    g_test_skip ("There is no OpenGL here");
  else
    g_assert_false (uses_cairo ("--app", "gl"));
}

int
main (int argc, char **argv)
{
  if (argc == 2 && (g_str_equal (argv[1], "--app") || g_str_equal (argv[1], "--gtk")))
    {
      print_renderer (g_str_equal (argv[1], "--app"));
      /* Nothing has been freed, least of all by Mesa, so no leak checker should look. */
      _exit (EXIT_SUCCESS);
    }

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/renderer/avoids-software-gl", test_avoids_software_gl);
  g_test_add_func ("/renderer/user-decides", test_user_decides);
  return g_test_run ();
}
