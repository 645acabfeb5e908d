/* requires: linux 6.8 */
/* Queries about mounts and security modules that are newer than Linux 5.15. */
#include "fixtures/basics.h"

enum {
    SYS_statmount = 457,
    SYS_listmount,
    SYS_lsm_get_self_attr,
    SYS_lsm_set_self_attr,
    SYS_lsm_list_modules
};

SCENARIO(mounts)
{
    enum { ALL_MOUNTS = -1, BASIC_FACTS = 2 };
    struct {
        uint32_t size, spare;
        uint64_t mount, wanted;
    } request = {sizeof request, 0, ALL_MOUNTS, 0};
    uint64_t first = 0;
    CHECK("listmount.limited_by_room", sys(listmount, &request, &first, 1, 0));
    CHECK("listmount.request_unmapped", sys(listmount, UNMAPPED, &first, 1, 0));
    CHECK("listmount.unknown_flag", sys(listmount, &request, &first, 1, UNKNOWN_FLAG));
    request.mount = first;
    request.wanted = BASIC_FACTS;
    CHECK("statmount.listed_mount", sys(statmount, &request, scratch, PAGE, 0));
    CHECK("statmount.buffer_unmapped", sys(statmount, &request, UNMAPPED, PAGE, 0));
}

SCENARIO(security_modules)
{
    CHECK("lsm_list_modules.any_flag", sys(lsm_list_modules, scratch, INT(PAGE), 1));
    CHECK("lsm_list_modules.size_unmapped", sys(lsm_list_modules, scratch, UNMAPPED, 0));
    CHECK("lsm_get_self_attr.undefined", sys(lsm_get_self_attr, 0, scratch, INT(PAGE), 0));
    CHECK("lsm_set_self_attr.any_flag", sys(lsm_set_self_attr, 0, scratch, PAGE, 1));
}
