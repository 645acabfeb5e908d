/* Reading, writing and seeking in a regular file. */
#include "fixtures/basics.h"

SCENARIO(reading)
{
    int fd = file_with("file", "0123456789");
    TEXT("read.part", received(sys(read, fd, scratch, 4)));
    CHECK("read.advances", position(fd));
    CHECK("read.nothing_into_unmapped", sys(read, fd, UNMAPPED, 0));
    CHECK("read.unmapped", sys(read, fd, UNMAPPED, 1));
    CHECK("read.into_read_only", sys(read, fd, read_only_page(), 1));
    CHECK("read.kernel_address", sys(read, fd, -PAGE, 1));
    CHECK("read.negative_count", sys(read, fd, scratch, -1L));
    CHECK("read.fault_keeps_position", position(fd));
    TEXT("read.rest", read_text(fd));
    CHECK("read.at_end", sys(read, fd, scratch, 1));
    CHECK("read.at_end_into_unmapped", sys(read, fd, UNMAPPED, 1));
    CHECK("read.descriptor_before_fault", sys(read, CLOSED_FD, UNMAPPED, 1));
    CHECK("read.access_before_fault", sys(read, opened("file", O_WRONLY), UNMAPPED, 1));
    CHECK("read.nothing_from_closed", sys(read, CLOSED_FD, scratch, 0));
    CHECK("read.buffer_longer_than_mapping",
          sys(read, opened("file", O_RDONLY), cut_short(16), 100));
    CHECK("read.descriptor_high_bits", sys(read, 1L << 32 | opened("file", O_RDONLY), scratch, 3));
    must(ftruncate(fd, 3 * PAGE));
    must(lseek(fd, 0, SEEK_SET));
    CHECK("read.stops_at_fault", sys(read, fd, pages(1), 3 * PAGE));
    CHECK("read.position_after_partial", position(fd));
}

SCENARIO(writing)
{
    int fd = file_with("file", "0123456789");
    CHECK("write.overwrite", sys(write, fd, "ab", 2));
    TEXT("write.overwrite_contents", contents("file"));
    CHECK("write.nothing_from_unmapped", sys(write, fd, UNMAPPED, 0));
    CHECK("write.unmapped", sys(write, fd, UNMAPPED, 1));
    CHECK("write.negative_count", sys(write, fd, scratch, -1L));
    CHECK("write.descriptor_before_fault", sys(write, CLOSED_FD, UNMAPPED, 1));
    CHECK("write.access_before_fault", sys(write, opened("file", O_RDONLY), UNMAPPED, 1));
    CHECK("write.nothing_to_read_only", sys(write, opened("file", O_RDONLY), "", 0));
    must(lseek(fd, 13, SEEK_SET));
    must(sys(write, fd, "", 0));
    CHECK("write.nothing_past_end", fd_status(fd).st_size);
    put(fd, "z");
    TEXT("write.past_end_leaves_zeros", contents("file"));
    int appender = opened("file", O_WRONLY | O_APPEND);
    CHECK("write.append_starts_at_0", position(appender));
    put(appender, "!");
    CHECK("write.append_moves_to_end", position(appender));
    must(pwrite(appender, "?", 1, 0));
    TEXT("pwrite64.append_ignores_offset", contents("file"));
    CHECK("write.stops_at_fault", sys(write, file_with("other", ""), pages(1), 2 * PAGE));
    must(unlink("file"));
    CHECK("write.unlinked", sys(write, fd, "x", 1));
}

SCENARIO(at_an_offset)
{
    int fd = file_with("file", "0123456789");
    TEXT("pread64.middle", received(sys(pread64, fd, scratch, 3, 4)));
    TEXT("pread64.across_end", received(sys(pread64, fd, scratch, 30, 8)));
    CHECK("pread64.past_end", sys(pread64, fd, scratch, 1, 1L << 32));
    CHECK("pread64.negative_offset", sys(pread64, fd, scratch, 1, -1L));
    CHECK("pread64.offset_before_descriptor", sys(pread64, CLOSED_FD, scratch, 1, -1L));
    CHECK("pread64.offset_overflows", sys(pread64, fd, scratch, 2, INT64_MAX));
    CHECK("pread64.unmapped", sys(pread64, fd, UNMAPPED, 1, 0));
    CHECK("pread64.null_and_empty", sys(pread64, fd, NULL, 0, 0));
    CHECK("pwrite64.middle", sys(pwrite64, fd, "ab", 2, 4));
    TEXT("pwrite64.contents", contents("file"));
    CHECK("pwrite64.keeps_position", position(fd));
    CHECK("pwrite64.negative_offset", sys(pwrite64, fd, "x", 1, -1L));
    CHECK("pwrite64.offset_overflows", sys(pwrite64, fd, "xy", 2, INT64_MAX));
    CHECK("pwrite64.unmapped", sys(pwrite64, fd, UNMAPPED, 1, 0));
    CHECK("pwrite64.null_and_empty", sys(pwrite64, fd, NULL, 0, 0));
    must(sys(pwrite64, fd, "far", 3, 1L << 32));
    CHECK("pwrite64.beyond_4_gib", fd_status(fd).st_size);
    TEXT("pread64.beyond_4_gib", received(sys(pread64, fd, scratch, 9, (1L << 32) - 2)));
}

SCENARIO(vectors)
{
    int fd = file_with("file", "");
    struct iovec *empties = (void *)pages(5);
    CHECK("writev.gathers", sys(writev, fd, VECTOR({"abc", 3}, {NULL, 0}, {"defgh", 5}), 3));
    CHECK("writev.no_vectors", sys(writev, fd, UNMAPPED, 0));
    CHECK("writev.negative_count", sys(writev, fd, empties, -1));
    CHECK("writev.1024_vectors", sys(writev, fd, empties, IOV_MAX));
    CHECK("writev.1025_vectors", sys(writev, fd, empties, IOV_MAX + 1));
    CHECK("writev.array_unmapped", sys(writev, fd, UNMAPPED, 1));
    CHECK("writev.first_unmapped", sys(writev, fd, VECTOR({UNMAPPED, 1}, {"x", 1}), 2));
    CHECK("writev.negative_length", sys(writev, fd, VECTOR({"x", 1}, {"x", -1}), 2));
    CHECK("writev.kernel_address_second", sys(writev, fd, VECTOR({"x", 1}, {(void *)-PAGE, 1}), 2));
    CHECK("writev.descriptor_before_array", sys(writev, CLOSED_FD, UNMAPPED, 1));
    CHECK("writev.descriptor_before_count", sys(writev, CLOSED_FD, empties, -1));
    must(lseek(fd, 0, SEEK_SET));
    memset(scratch, '-', 8);
    CHECK("readv.scatters", sys(readv, fd, VECTOR({scratch + 4, 2}, {scratch, 3}), 2));
    TEXT("readv.contents", received(8));
    CHECK("readv.second_unmapped", sys(readv, fd, VECTOR({scratch, 1}, {UNMAPPED, 1}), 2));
    CHECK("readv.first_unmapped", sys(readv, fd, VECTOR({UNMAPPED, 1}, {scratch, 1}), 2));
    CHECK("readv.empty_unmapped", sys(readv, fd, VECTOR({UNMAPPED, 0}, {scratch, 1}), 2));
    CHECK("readv.array_cut_short", sys(readv, fd, cut_short(sizeof(struct iovec)), 2));
    CHECK("readv.negative_length", sys(readv, fd, VECTOR({scratch, -1}), 1));
    CHECK("readv.1025_vectors", sys(readv, fd, empties, IOV_MAX + 1));
    CHECK("readv.descriptor_before_array", sys(readv, CLOSED_FD, UNMAPPED, 1));
    TEXT("preadv.middle", received(sys(preadv, fd, VECTOR({scratch, 1}, {scratch + 1, 2}), 2, 3)));
    TEXT("preadv.high_word_ignored", received(sys(preadv, fd, VECTOR({scratch, 2}), 1, 3, 1)));
    CHECK("preadv.negative_offset", sys(preadv, fd, VECTOR({scratch, 1}), 1, -1L));
    CHECK("preadv.array_unmapped", sys(preadv, fd, UNMAPPED, 1, 0));
    CHECK("pwritev.middle", sys(pwritev, fd, VECTOR({"1", 1}, {"23", 2}), 2, 1));
    TEXT("pwritev.contents", contents("file"));
    CHECK("pwritev.negative_offset", sys(pwritev, fd, VECTOR({"x", 1}), 1, -1L));
    CHECK("pwritev.array_unmapped", sys(pwritev, fd, UNMAPPED, 1, 0));
}

SCENARIO(vectors_with_flags)
{
    int fd = file_with("file", "0123456789");
    TEXT("preadv2.at_offset", received(sys(preadv2, fd, VECTOR({scratch, 2}), 1, 5)));
    TEXT("preadv2.at_position", received(sys(preadv2, fd, VECTOR({scratch, 2}), 1, -1L)));
    CHECK("preadv2.advances", position(fd));
    CHECK("preadv2.offset_minus_2", sys(preadv2, fd, VECTOR({scratch, 2}), 1, -2L));
    CHECK("preadv2.unknown_flag", sys(preadv2, fd, VECTOR({scratch, 2}), 1, 0, 0, UNKNOWN_FLAG));
    TEXT("preadv2.pipe",
         received(sys(preadv2, pipe_with("ab", 0).reader, VECTOR({scratch, 9}), 1, -1L)));
    CHECK("pwritev2.at_position", sys(pwritev2, fd, VECTOR({"ab", 2}), 1, -1L));
    CHECK("pwritev2.append", sys(pwritev2, fd, VECTOR({"end", 3}), 1, 0, 0, RWF_APPEND));
    CHECK("pwritev2.append_keeps_position", position(fd));
    CHECK("pwritev2.dsync", sys(pwritev2, fd, VECTOR({"D", 1}), 1, 0, 0, RWF_DSYNC));
    CHECK("pwritev2.unknown_flag", sys(pwritev2, fd, VECTOR({"x", 1}), 1, 0, 0, UNKNOWN_FLAG));
    TEXT("pwritev2.contents", contents("file"));
}

SCENARIO(seeking)
{
    int fd = file_with("file", "0123456789");
    CHECK("lseek.set", sys(lseek, fd, 4, SEEK_SET));
    CHECK("lseek.current", sys(lseek, fd, -1L, SEEK_CUR));
    CHECK("lseek.end", sys(lseek, fd, -2L, SEEK_END));
    CHECK("lseek.set_negative", sys(lseek, fd, -1L, SEEK_SET));
    CHECK("lseek.current_before_start", sys(lseek, fd, -9L, SEEK_CUR));
    CHECK("lseek.end_before_start", sys(lseek, fd, -11L, SEEK_END));
    CHECK("lseek.overflow", sys(lseek, fd, INT64_MAX, SEEK_CUR));
    CHECK("lseek.failure_keeps_position", position(fd));
    CHECK("lseek.unknown_whence", sys(lseek, fd, 0, 5));
    CHECK("lseek.descriptor_before_whence", sys(lseek, CLOSED_FD, 0, 5));
    CHECK("lseek.beyond_4_gib", sys(lseek, fd, 5L << 30, SEEK_SET));
    CHECK("lseek.looks_like_32_bit_error", sys(lseek, fd, 0xffffffffL, SEEK_SET));
    CHECK("lseek.does_not_extend", fd_status(fd).st_size);
    CHECK("lseek.data", sys(lseek, fd, 3, SEEK_DATA));
    CHECK("lseek.hole_is_end", sys(lseek, fd, 3, SEEK_HOLE));
    CHECK("lseek.data_at_end", sys(lseek, fd, 10, SEEK_DATA));
    CHECK("lseek.hole_at_end", sys(lseek, fd, 10, SEEK_HOLE));
}
