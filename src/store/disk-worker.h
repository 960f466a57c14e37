/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

/* The one thread that reads and writes scores, replays and saved games. It does one task at a time,
 * in the order asked, so a read sees every write that came before it. */

/* As g_task_run_in_thread(), but on that thread. @func is called even if @task is cancelled. */
void sk_disk_worker_run (GTask *task, GTaskThreadFunc func);

/* The same after the retry time, for a write that has failed. If @task has been cancelled by then,
 * it returns that error and @func is not called. */
void sk_disk_worker_run_later (GTask *task, GTaskThreadFunc func);

/* Runs @func after all that has been asked for, and waits for it. For the end of the program. */
void sk_disk_worker_run_and_wait (GTaskThreadFunc func, gpointer task_data);

/* Changes the retry time, which is ten seconds. For tests. */
void sk_disk_worker_set_retry_time (guint milliseconds);
