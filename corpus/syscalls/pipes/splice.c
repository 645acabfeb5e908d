/* Copying inside the kernel: splice, tee, vmsplice, sendfile and copy_file_range. */
#include "fixtures/signals.h"

#include <sys/socket.h>

SCENARIO(splicing)
{
    int file = file_with("file", "0123456789");
    struct channel one = pipe_with("", 0), two = pipe_with("", 0);
    off_t offset = 6;
    CHECK("splice.empty_nonblocking",
          sys(splice, one.reader, NULL, two.writer, NULL, 9, SPLICE_F_NONBLOCK));
    CHECK("splice.file_to_pipe", sys(splice, file, NULL, one.writer, NULL, 3, 0));
    CHECK("splice.from_offset", sys(splice, file, &offset, one.writer, NULL, 99, 0));
    SHOW("splice.offset_and_position", "%ld %ld", offset, position(file));
    CHECK("splice.at_end_of_file", sys(splice, file, &offset, one.writer, NULL, 99, 0));
    CHECK("splice.pipe_to_pipe", sys(splice, one.reader, NULL, two.writer, NULL, 5, 0));
    TEXT("splice.moved", read_text(two.reader));
    CHECK("splice.pipe_to_file", sys(splice, one.reader, NULL, file, &offset, 99, 0));
    TEXT("splice.file_contents", contents("file"));
    put(one.writer, "more");
    CHECK("splice.length_0_checks_nothing", sys(splice, CLOSED_FD, NULL, CLOSED_FD, NULL, 0, 0));
    CHECK("splice.no_pipe", sys(splice, file, NULL, file_with("other", ""), NULL, 1, 0));
    CHECK("splice.same_pipe", sys(splice, one.reader, NULL, one.writer, NULL, 1, 0));
    CHECK("splice.offset_on_source_pipe", sys(splice, one.reader, &offset, file, NULL, 1, 0));
    CHECK("splice.offset_on_target_pipe", sys(splice, file, NULL, two.writer, &offset, 1, 0));
    CHECK("splice.offset_unmapped", sys(splice, file, UNMAPPED, two.writer, NULL, 1, 0));
    CHECK("splice.offset_negative", sys(splice, file, OFFSET(-1), two.writer, NULL, 1, 0));
    CHECK("splice.from_writer", sys(splice, one.writer, NULL, file, NULL, 1, 0));
    CHECK("splice.to_reader", sys(splice, file, NULL, one.reader, NULL, 1, 0));
    CHECK("splice.to_append_only",
          sys(splice, one.reader, NULL, opened("file", O_WRONLY | O_APPEND), NULL, 1, 0));
    CHECK("splice.unknown_flag", sys(splice, one.reader, NULL, two.writer, NULL, 1, 0x100));
    CHECK("splice.interrupted",
          INTERRUPTED(0, sys(splice, two.reader, NULL, one.writer, NULL, 1, 0)));
    int sockets[2];
    must(socketpair(AF_UNIX, SOCK_STREAM, 0, sockets));
    CHECK("splice.pipe_to_socket", sys(splice, one.reader, NULL, sockets[0], NULL, 99, 0));
    CHECK("splice.socket_to_pipe", sys(splice, sockets[1], NULL, two.writer, NULL, 99, 0));
    close(one.writer);
    CHECK("splice.writer_gone", sys(splice, one.reader, NULL, two.writer, NULL, 1, 0));
}

SCENARIO(duplicating)
{
    struct channel from = pipe_with("", O_NONBLOCK), to = pipe_with("", O_NONBLOCK);
    CHECK("tee.empty", sys(tee, from.reader, to.writer, 9, SPLICE_F_NONBLOCK));
    put(from.writer, "hello");
    CHECK("tee.part", sys(tee, from.reader, to.writer, 2, 0));
    CHECK("tee.all", sys(tee, from.reader, to.writer, 99, 0));
    TEXT("tee.copy", read_text(to.reader));
    CHECK("tee.length_0", sys(tee, from.reader, to.writer, 0, 0));
    CHECK("tee.same_pipe", sys(tee, from.reader, from.writer, 1, 0));
    CHECK("tee.to_file", sys(tee, from.reader, file_with("file", "x"), 1, 0));
    CHECK("tee.from_file", sys(tee, opened("file", O_RDONLY), to.writer, 1, 0));
    CHECK("tee.to_reader", sys(tee, from.reader, to.reader, 1, 0));
    CHECK("tee.closed", sys(tee, CLOSED_FD, to.writer, 1, 0));
    CHECK("tee.unknown_flag", sys(tee, from.reader, to.writer, 1, 0x100));
    fill(to.writer);
    CHECK("tee.target_full", sys(tee, from.reader, to.writer, 1, SPLICE_F_NONBLOCK));
    close(to.reader);
    block(BIT(SIGPIPE));
    CHECK("tee.reader_gone", sys(tee, from.reader, to.writer, 1, 0));
    TEXT("tee.reader_gone_signal", pending());
    TEXT("tee.source_untouched", read_text(from.reader));
    close(from.writer);
    CHECK("tee.writer_gone", sys(tee, from.reader, pipe_with("", 0).writer, 1, 0));
}

SCENARIO(from_memory)
{
    struct channel pipe = pipe_with("", 0);
    char *page = strcpy(pages(1), "abc");
    CHECK("vmsplice.gathers", sys(vmsplice, pipe.writer, VECTOR({page, 3}, {"de", 2}), 2, 0));
    page[0] = 'X';
    TEXT("vmsplice.lends_the_page",
         received(sys(vmsplice, pipe.reader, VECTOR({scratch, 99}), 1, 0)));
    CHECK("vmsplice.empty_nonblocking",
          sys(vmsplice, pipe.reader, VECTOR({scratch, 9}), 1, SPLICE_F_NONBLOCK));
    CHECK("vmsplice.no_vectors", sys(vmsplice, pipe.writer, NULL, 0, 0));
    CHECK("vmsplice.too_many_vectors", sys(vmsplice, pipe.writer, scratch, IOV_MAX + 1, 0));
    CHECK("vmsplice.array_unmapped", sys(vmsplice, pipe.writer, UNMAPPED, 1, 0));
    CHECK("vmsplice.buffer_unmapped", sys(vmsplice, pipe.writer, VECTOR({UNMAPPED, 1}), 1, 0));
    CHECK("vmsplice.to_file", sys(vmsplice, file_with("file", ""), VECTOR({page, 1}), 1, 0));
    CHECK("vmsplice.unknown_flag", sys(vmsplice, pipe.writer, VECTOR({page, 1}), 1, 0x100));
}

SCENARIO(sending)
{
    int from = file_with("from", "0123456789"), to = file_with("to", "");
    struct channel pipe = pipe_with("", 0);
    off_t offset = 7;
    CHECK("sendfile.from_position", sys(sendfile, to, from, NULL, 4));
    CHECK("sendfile.from_offset", sys(sendfile, to, from, &offset, 99));
    SHOW("sendfile.offset_and_positions", "%ld %ld %ld", offset, position(from), position(to));
    TEXT("sendfile.contents", contents("to"));
    CHECK("sendfile.at_end", sys(sendfile, to, from, &offset, 99));
    CHECK("sendfile.to_pipe", sys(sendfile, pipe.writer, from, NULL, 2));
    CHECK("sendfile.from_pipe", sys(sendfile, to, pipe.reader, NULL, 2));
    CHECK("sendfile.from_pipe_with_offset", sys(sendfile, to, pipe.reader, &offset, 2));
    CHECK("sendfile.from_folder", sys(sendfile, to, opened(".", O_RDONLY), NULL, 2));
    CHECK("sendfile.from_write_only", sys(sendfile, to, opened("from", O_WRONLY), NULL, 2));
    CHECK("sendfile.to_read_only", sys(sendfile, opened("to", O_RDONLY), from, NULL, 2));
    CHECK("sendfile.to_append_only",
          sys(sendfile, opened("to", O_WRONLY | O_APPEND), from, NULL, 2));
    CHECK("sendfile.offset_negative", sys(sendfile, to, from, OFFSET(-1), 2));
    CHECK("sendfile.offset_unmapped", sys(sendfile, to, from, UNMAPPED, 2));
    CHECK("sendfile.offset_read_only", sys(sendfile, to, from, read_only_page(), 2));
    CHECK("sendfile.count_negative", sys(sendfile, to, from, NULL, -1L));
}

SCENARIO(copying)
{
    int from = file_with("from", "0123456789"), to = file_with("to", "");
    off_t source = 6, target = 5;
    CHECK("copy_file_range.positions", sys(copy_file_range, from, NULL, to, NULL, 3, 0));
    CHECK("copy_file_range.offsets", sys(copy_file_range, from, &source, to, &target, 99, 0));
    SHOW("copy_file_range.advances", "%ld %ld %ld %ld", source, target, position(from),
         position(to));
    TEXT("copy_file_range.contents", contents("to"));
    CHECK("copy_file_range.at_end", sys(copy_file_range, from, &source, to, NULL, 9, 0));
    CHECK("copy_file_range.length_0", sys(copy_file_range, from, NULL, to, NULL, 0, 0));
    CHECK("copy_file_range.overlapping",
          sys(copy_file_range, from, OFFSET(0), from, OFFSET(2), 4, 0));
    CHECK("copy_file_range.within_file",
          sys(copy_file_range, from, OFFSET(0), from, OFFSET(4), 4, 0));
    CHECK("copy_file_range.any_flag", sys(copy_file_range, from, NULL, to, NULL, 1, 1));
    CHECK("copy_file_range.offset_unmapped", sys(copy_file_range, from, UNMAPPED, to, NULL, 1, 0));
    CHECK("copy_file_range.descriptor_before_fault",
          sys(copy_file_range, CLOSED_FD, UNMAPPED, to, NULL, 1, 0));
    CHECK("copy_file_range.to_append_only",
          sys(copy_file_range, from, NULL, opened("to", O_WRONLY | O_APPEND), NULL, 1, 0));
    CHECK("copy_file_range.from_folder",
          sys(copy_file_range, opened(".", O_RDONLY), NULL, to, NULL, 1, 0));
    CHECK("copy_file_range.to_pipe",
          sys(copy_file_range, from, NULL, pipe_with("", 0).writer, NULL, 1, 0));
}
