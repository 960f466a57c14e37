/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Every input that is kept for a fuzz target, as a test. */

#include "host/fuzz/targets.h"
#include "host/party.h"

static void
test_inputs (gconstpointer data)
{
  const SkFuzzTarget *target = data;
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "host/fuzz/inputs", target->name, NULL);
  g_autoptr (GDir) directory = g_dir_open (path, 0, NULL);
  int n_inputs = 0;

  g_assert_nonnull (directory);
  for (const char *name; (name = g_dir_read_name (directory)) != NULL; n_inputs++)
    {
      g_autofree char *file = g_build_filename (path, name, NULL);
      g_autofree char *input = NULL;
      gsize size;

      g_test_message ("%s", file);
      g_assert_true (g_file_get_contents (file, &input, &size, NULL));
      target->run ((const guint8 *) input, size);
    }
  g_assert_cmpint (n_inputs, >, 0);
}

void
sk_add_fuzz_tests (void)
{
  for (const SkFuzzTarget *target = sk_fuzz_targets; target->name != NULL; target++)
    {
      g_autofree char *path = g_strconcat ("/fuzz/", target->name, NULL);

      g_test_add_data_func (path, target, test_inputs);
    }
}
