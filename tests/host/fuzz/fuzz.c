/* SPDX-License-Identifier: GPL-3.0-or-later */

/* libFuzzer's way in. The variable SKIRMISH_FUZZ names the target. */

#include "host/fuzz/targets.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static const SkFuzzTarget *
choose_target (void)
{
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  for (const SkFuzzTarget *target = sk_fuzz_targets; target->name != NULL; target++)
    if (g_strcmp0 (target->name, g_getenv ("SKIRMISH_FUZZ")) == 0)
      return target;
  g_error ("SKIRMISH_FUZZ names no target");
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  static const SkFuzzTarget *target;

  if (target == NULL)
    target = choose_target ();
  target->run (data, size);
  return 0;
}
