# Processes, signals, sockets, locks and threads, with modules that are loaded on demand.
use strict;
use warnings;
use threads;
use Digest::SHA qw(sha256_hex);
use Fcntl qw(:flock);
use POSIX qw(strftime _exit);
use Socket;

$| = 1;
print sha256_hex(join ',', map { $_**2 } 1 .. 5000), "\n";
print strftime('%F %T', gmtime 1e9), "\n";
printf "%.15g %s\n", atan2(1, 1) * 4, unpack('H*', pack('d>', 0.1));

socketpair(my $near, my $far, AF_UNIX, SOCK_STREAM, 0) or die $!;
open(my $held, '>', 'lock') or die $!;
flock($held, LOCK_EX) or die $!;
my $child = fork // die $!;
if ($child == 0) {
    open(my $other, '<', 'lock') or die $!;
    syswrite $far, flock($other, LOCK_EX | LOCK_NB) ? "locked twice\n" : "lock: $!\n";
    _exit(3);
}
print scalar <$near>;
waitpid $child, 0;
print 'child: ', $? >> 8, "\n";

eval {
    local $SIG{ALRM} = sub { die "interrupted\n" };
    alarm 1;
    sysread $near, my $byte, 1;
};
print $@;

my @workers = map { threads->create(sub { $_[0] * 11 }, $_) } 1 .. 3;
print join(' ', map { $_->join } @workers), "\n";
print 'machine: ', `uname -m`;
