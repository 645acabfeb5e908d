/* Frames on the serial port: a 32-bit size, then fields, of which the first is a name. A field is
 * a 64-bit number, or a number of bytes followed by the bytes and a NUL. All is little-endian. */
#include "agent.h"

#include <errno.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

struct buffer {
    char *bytes;
    size_t used, capacity;
};

int port;
static struct buffer incoming, outgoing;
static size_t cursor, request_end, event_start;
static uint64_t last_flush_ms;

static void reserve(struct buffer *buffer, size_t capacity)
{
    if (capacity <= buffer->capacity)
        return;
    buffer->capacity = capacity + CHUNK;
    buffer->bytes = resize(buffer->bytes, buffer->capacity);
}

/* Reads until `size` bytes lie beyond the cursor. */
static void await(size_t size)
{
    if (incoming.used - cursor >= size)
        return;
    reserve(&incoming, size);
    memmove(incoming.bytes, incoming.bytes + cursor, incoming.used - cursor);
    incoming.used -= cursor;
    cursor = 0;
    while (incoming.used < size) {
        ssize_t got = read(port, incoming.bytes + incoming.used, incoming.capacity - incoming.used);
        if (got > 0)
            incoming.used += got;
        else if (got == 0) /* The host's end is not connected yet. */
            usleep(1000);
        else if (errno != EINTR)
            die("read a request");
    }
}

static char *take(size_t size)
{
    errno = EPROTO;
    if (size > request_end - cursor)
        die("read past the end of a request");
    cursor += size;
    return incoming.bytes + cursor - size;
}

const char *receive(void)
{
    uint32_t size;
    cursor = request_end;
    await(sizeof size);
    memcpy(&size, incoming.bytes + cursor, sizeof size);
    cursor += sizeof size;
    await(size);
    request_end = cursor + size;
    return take_text();
}

bool request_buffered(void)
{
    return incoming.used > request_end;
}

uint64_t take_number(void)
{
    uint64_t number;
    memcpy(&number, take(sizeof number), sizeof number);
    return number;
}

char *take_bytes(size_t *size)
{
    *size = take_number();
    return take(*size + 1);
}

char *take_text(void)
{
    size_t size;
    return take_bytes(&size);
}

static void put(const void *bytes, size_t size)
{
    reserve(&outgoing, outgoing.used + size);
    memcpy(outgoing.bytes + outgoing.used, bytes, size);
    outgoing.used += size;
}

void begin_event(const char *name)
{
    event_start = outgoing.used;
    put(&(uint32_t){0}, sizeof(uint32_t));
    put_text(name);
}

void put_number(uint64_t number)
{
    put(&number, sizeof number);
}

void put_bytes(const void *bytes, size_t size)
{
    put_number(size);
    put(bytes, size);
    put("", 1);
}

void put_text(const char *text)
{
    put_bytes(text, strlen(text));
}

void end_event(void)
{
    uint32_t size = outgoing.used - event_start - sizeof size;
    memcpy(outgoing.bytes + event_start, &size, sizeof size);
    if (outgoing.used >= CHUNK)
        flush();
}

void flush(void)
{
    for (size_t sent = 0; sent < outgoing.used;) {
        ssize_t wrote = write(port, outgoing.bytes + sent, outgoing.used - sent);
        if (wrote >= 0)
            sent += wrote;
        else if (errno != EINTR && errno != ENOMEM) /* A job may be exhausting memory. */
            die("send an event");
    }
    outgoing.used = 0;
    last_flush_ms = now_ms();
}

uint64_t now_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

void pulse(void)
{
    if (now_ms() - last_flush_ms < PULSE_MS)
        return;
    begin_event("pulse");
    end_event();
    flush();
}
