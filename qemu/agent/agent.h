/* The first process of the reference VM. It carries out the harness's requests and holds no
 * policy: every path, user and limit arrives in a request. The harness's side of the
 * conversation is harness/src/run/vm/protocol.rs. */
#pragma once
#define _GNU_SOURCE

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* The most file content or output that one event carries. */
enum { CHUNK = 64 << 10 };

/* wire.c: a request's fields are taken in order, and last until the next request is received. */
extern int port;
const char *receive(void);
bool request_buffered(void);
uint64_t take_number(void);
char *take_bytes(size_t *size);
char *take_text(void);

void begin_event(const char *name);
void put_number(uint64_t number);
void put_bytes(const void *bytes, size_t size);
void put_text(const char *text);
void end_event(void);
void flush(void);

/* Shows the harness that the kernel still runs. Anything slow calls this often. */
enum { PULSE_MS = 200 };
void pulse(void);
uint64_t now_ms(void);

/* main.c */
bool check(long result, const char *action, const char *subject);
_Noreturn void die(const char *action);
void *resize(void *memory, size_t size);

/* boot.c */
void boot(void);
void attach_disk(void);
void wake(void);

/* files.c */
void make_folder(void);
void make_link(void);
void write_file(void);
void move_file(void);
void set_mode(void);
void empty_folder(void);
bool sweep(const char *path, bool report);

/* views.c */
void mount_at(void);
void open_view(void);
void seal_view(void);
int view_descriptor(uint64_t view);

/* job.c: returns whether the machine is still as good as new. */
bool run_job(void);

/* traces.c */
bool kernel_holds_traces(unsigned user);
