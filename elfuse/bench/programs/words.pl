# Regular expressions, hashes and sorting.
my (%pairs, $previous);
while (<>) {
    for my $word (/\b([a-z]{2,})\b/g) {
        $pairs{ substr($previous, -2) . ucfirst reverse $word }++;
        $previous = $word;
    }
}
my @common = sort { $pairs{$b} <=> $pairs{$a} or $a cmp $b } keys %pairs;
print "$_ $pairs{$_}\n" for @common[0 .. 19];
