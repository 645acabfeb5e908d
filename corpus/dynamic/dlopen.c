/* Loading, unloading and replacing a library while the program runs. */
#include "probe.h"

#include <dlfcn.h>

static int version_of(const char *path)
{
    void *library = dlopen(path, RTLD_NOW);
    if (!library)
        return -2;
    int version = ((int (*)(void))dlsym(library, "library_version"))();
    dlclose(library);
    return version;
}

IN_PLACE(symbols)
{
    FACT("noload.before", dlopen("./one.so", RTLD_NOW | RTLD_NOLOAD));
    void *library = dlopen("./one.so", RTLD_LAZY | RTLD_LOCAL);
    FACT("open.twice_is_same", library == dlopen("./one.so", RTLD_LAZY));
    CHECK("constructor.runs", *(int *)dlsym(library, "library_constructions"));
    double (*mix)(int, double, long, float, int, double) = dlsym(library, "library_mix");
    SHOW("lazy_binding", "%g", mix(2, 1.5, 3, 0.25f, -1, 8.125));
    FACT("local.is_visible", dlsym(RTLD_DEFAULT, "library_version"));
    FACT("symbol.missing", dlsym(library, "absent"));
    dlclose(library);
    CHECK("close", dlclose(library));
}

/* The two are likely to be mapped at one address, where code translated earlier must not run. */
IN_PLACE(alternation)
{
    int sequence = 0;
    for (int round = 0; round < 6; round++)
        sequence = sequence * 10 + version_of(round % 2 ? "./two.so" : "./one.so");
    CHECK("alternation", sequence);
}

IN_PLACE(failures)
{
    TEXT("open.missing", dlopen("./absent.so", RTLD_NOW) ? "loaded" : dlerror());
    TEXT("open.text", dlopen("./text.so", RTLD_NOW) ? "loaded" : dlerror());
    TEXT("open.folder", dlopen("./", RTLD_NOW) ? "loaded" : dlerror());
}
