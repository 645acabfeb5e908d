/* Names are bytes: those that differ only in case or Unicode form are different files. */
#include "fixtures/basics.h"

static bool is_listed(const char *name)
{
    DIR *folder = opendir(".");
    bool found = false;
    for (struct dirent *entry; (entry = readdir(folder));)
        found |= !strcmp(entry->d_name, name);
    closedir(folder);
    return found;
}

SCENARIO(look_alikes)
{
    static const struct {
        const char *name, *one, *other;
    } pairs[] = {
        {"ascii_case", "Makefile", "makefile"},
        {"latin_case", "\u00c4rger", "\u00e4rger"},
        {"sharp_s", "stra\u00dfe", "strasse"},
        {"final_sigma", "\u03bf\u03c2", "\u03bf\u03c3"},
        {"composed_accent", "caf\u00e9", "cafe\u0301"},
        {"composed_hangul", "\ud55c", "\u1112\u1161\u11ab"},
        {"mark_order", "q\u0307\u0323", "q\u0323\u0307"},
        {"kelvin_sign", "\u212a", "K"},
        {"joiner", "a\u200db", "ab"},
        {"trailing_dot", "name", "name."},
    };
    FOR_EACH(pair, pairs) {
        make_file(pair->one, "one", 0644);
        TEXT(format("openat.%s_not_found", pair->name), contents(pair->other));
        CHECK(format("unlinkat.%s_not_found", pair->name), unlink(pair->other));
        CHECK(format("mkdirat.%s_beside", pair->name), mkdir(pair->other, 0700));
        FACT(format("getdents64.%s_both_listed", pair->name),
             is_listed(pair->one) && is_listed(pair->other));
        rmdir(pair->other);
        FACT(format("renameat.%s_changes_name", pair->name),
             !rename(pair->one, pair->other) && is_listed(pair->other) && !exists(pair->one));
    }
}

SCENARIO(unusual_bytes)
{
    static const char *const names[][2] = {
        {"invalid_utf8", "\xff\xfe"},
        {"overlong_utf8", "\xc0\xaf"},
        {"surrogate", "\xed\xa0\x80"},
        {"emoji", "\U0001f980"},
        {"control", "a\n\t\x01"},
        {"space", " "},
        {"colon", "a:b"},
        {"backslash", "a\\b"},
        {"percent", "%41"},
        {"three_dots", "..."},
        {"dot_underscore", "._a"},
    };
    FOR_EACH(name, names)
        FACT(format("getdents64.name_%s", (*name)[0]),
             !mknod((*name)[1], 0600, 0) && is_listed((*name)[1]));
    char wide[NAME_MAX + 4] = "";
    while (strlen(wide) < NAME_MAX)
        strcat(wide, "\u20ac");
    CHECK("mknodat.name_255_bytes_of_utf8", mknod(wide, 0600, 0));
    CHECK("mknodat.name_limit_counts_bytes", mknod(strcat(wide, "\u20ac"), 0600, 0));
    must(mkdir("Cafe\u0301", 0700));
    must(symlink("Cafe\u0301", "link"));
    TEXT("readlinkat.keeps_form", link_target("link"));
    must(chdir("link"));
    TEXT("getcwd.keeps_form", strrchr(getcwd(scratch, PATH_MAX), '/'));
}
