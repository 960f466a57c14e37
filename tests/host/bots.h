/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>
#include <gnutls/gnutls.h>

/* Thousands of clients on one thread, for the benchmarks. They pick fields out of a line without
 * parsing it, so as to leave the processor to the server. */

typedef struct SkBot SkBot;

/* Takes a line, without its line break. Pings have been answered already. */
typedef void (*SkBotFunc) (SkBot *bot, const char *line);

/* The first member of a benchmark's own struct. */
struct SkBot
{
  SkBotFunc take;
  /* NULL while it is not connected. */
  GSocket *socket;
  gnutls_session_t session;
  GString *input;
  gsize n_bytes_read;
};

/* A server in a process of its own. */
typedef struct
{
  GSubprocess *process;
  char *directory;
  char *log_path;
  guint16 port;
  gboolean keeps_journal;
} SkServerProcess;

/* Connects @self to @port of loopback, and waits until that is done. */
void sk_bot_connect (SkBot *self, guint16 port, gboolean uses_tls, SkBotFunc take);

/* Connects, sends the first half of a TLS handshake, and reads nothing. */
void sk_bot_stall (SkBot *self, guint16 port);

/* Sends one line, unless @self is not connected. Single quotes become double ones. */
void sk_bot_send (SkBot *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Sends a legal fleet for Battleship. */
void sk_bot_place_fleet (SkBot *self);

/* The first cell that the Battleship @view has not shot at. */
int sk_bot_choose_target (const char *view);

/* Hangs up, if it is connected. */
void sk_bot_close (SkBot *self);

/* Whether the member @name of @line is the string @value. */
gboolean sk_line_has (const char *line, const char *name, const char *value);

/* The member @name of @line if it is a number, else -1. */
int sk_line_get_number (const char *line, const char *name);

/* Lets every bot take what has arrived, after waiting up to @milliseconds for anything to. */
void sk_bots_pump (int milliseconds);

/* Pumps until *@count has reached @goal, and fails after two minutes. */
void sk_bots_await (const int *count, int goal);

/* Pumps for @milliseconds. */
void sk_bots_pass_time (int milliseconds);

/* Starts this build's skirmish-server on loopback, without its rate limit. */
SkServerProcess sk_server_process_start_skirmish (void);

/* The same with a journal. */
SkServerProcess sk_server_process_start_with_journal (void);

/* Sends it SIGKILL, and waits until it is gone; and starts it again as it was. */
void sk_server_process_kill (SkServerProcess *self);
void sk_server_process_restart (SkServerProcess *self);

/* Starts the IRC server @program on loopback, without its penalties. */
SkServerProcess sk_server_process_start_ngircd (const char *program);

/* A number from the process's status in /proc, such as "VmHWM" in kB, or "Threads". */
gint64 sk_server_process_get_status (const SkServerProcess *self, const char *name);

/* How many descriptors it has open. */
int sk_server_process_count_descriptors (const SkServerProcess *self);

/* The processor time it has used, in microseconds. */
gint64 sk_server_process_get_processor_time (const SkServerProcess *self);

/* How often @text is in what it has printed. */
int sk_server_process_count_in_log (const SkServerProcess *self, const char *text);

/* Stops it, removes its files, and says whether it ended well. */
gboolean sk_server_process_stop (SkServerProcess *self);

/* The value that @share of the gint64 @samples are below. Sorts them. */
gint64 sk_samples_get_quantile (GArray *samples, double share);
