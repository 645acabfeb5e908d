/* Scheduling policies, priorities and processor affinity. */
#include "fixtures/tasks.h"

/* The kernel's struct sched_attr, in its first version. */
struct attributes {
    uint32_t size, policy;
    uint64_t flags;
    int32_t niceness;
    uint32_t priority;
    uint64_t runtime, deadline, period;
};
#define ATTRIBUTES(...) (&(struct attributes){__VA_ARGS__})

SCENARIO(policies)
{
    static const struct named policies[] = {
        {"other", SCHED_OTHER}, {"fifo", SCHED_FIFO}, {"round_robin", SCHED_RR},
        {"batch", SCHED_BATCH}, {"idle", SCHED_IDLE}, {"deadline", SCHED_DEADLINE},
        {"unknown", 99},
    };
    FOR_EACH(policy, policies) {
        CHECK(format("sched_get_priority_min.%s", policy->name),
              sys(sched_get_priority_min, policy->value));
        CHECK(format("sched_get_priority_max.%s", policy->name),
              sys(sched_get_priority_max, policy->value));
        pid_t child = idle_child();
        CHECK(format("sched_setscheduler.%s_priority_1", policy->name),
              sys(sched_setscheduler, child, policy->value, INT(1)));
        CHECK(format("sched_setscheduler.%s_priority_0", policy->name),
              sys(sched_setscheduler, child, policy->value, INT(0))
                  ?: sys(sched_getscheduler, child));
    }
    CHECK("sched_setscheduler.null", sys(sched_setscheduler, 0, SCHED_OTHER, NULL));
    CHECK("sched_setscheduler.unmapped", sys(sched_setscheduler, 0, SCHED_OTHER, UNMAPPED));
    CHECK("sched_setscheduler.absent", sys(sched_setscheduler, ABSENT_PID, SCHED_OTHER, INT(0)));
    HEX("sched_getscheduler.reset_on_fork",
        sys(sched_setscheduler, 0, SCHED_BATCH | SCHED_RESET_ON_FORK, INT(0))
            ?: sys(sched_getscheduler, 0));
    CHECK("sched_getscheduler.negative", sys(sched_getscheduler, -1));
    CHECK("sched_getscheduler.absent", sys(sched_getscheduler, ABSENT_PID));
    CHECK("sched_setparam.priority_0", sys(sched_setparam, 0, INT(0)));
    CHECK("sched_setparam.priority_1", sys(sched_setparam, 0, INT(1)));
    CHECK("sched_setparam.null", sys(sched_setparam, 0, NULL));
    CHECK("sched_getparam.writes_one_int", sys(sched_getparam, 0, cut_short(sizeof(int))));
    CHECK("sched_getparam.null", sys(sched_getparam, 0, NULL));
    CHECK("sched_getparam.unmapped", sys(sched_getparam, 0, UNMAPPED));
    CHECK("sched_rr_get_interval.own", sys(sched_rr_get_interval, 0, scratch));
    CHECK("sched_rr_get_interval.unmapped", sys(sched_rr_get_interval, 0, UNMAPPED));
    CHECK("sched_rr_get_interval.negative", sys(sched_rr_get_interval, -1, scratch));
    CHECK("sched_yield.returns", sys(sched_yield));
}

SCENARIO(attributes)
{
    struct attributes current, oversized = {.size = 2 * PAGE};
    pid_t child = idle_child();
    CHECK("sched_setattr.batch",
          sys(sched_setattr, child, ATTRIBUTES(sizeof current, SCHED_BATCH, 0, 19, 0, 0, 0, 0), 0));
    CHECK("sched_getattr.child", sys(sched_getattr, child, &current, sizeof current, 0));
    SHOW("sched_getattr.fields", "size %u, policy %u, nice %d", current.size, current.policy,
         current.niceness);
    CHECK("sched_setattr.size_0_means_first",
          sys(sched_setattr, child, ATTRIBUTES(.niceness = 19), 0));
    CHECK("sched_setattr.size_short", sys(sched_setattr, child, ATTRIBUTES(.size = 8), 0));
    CHECK("sched_setattr.size_over_page", sys(sched_setattr, child, &oversized, 0));
    CHECK("sched_setattr.less_nice", sys(sched_setattr, child, ATTRIBUTES(.niceness = -1), 0));
    CHECK("sched_setattr.any_flag", sys(sched_setattr, child, &current, 1));
    CHECK("sched_setattr.unmapped", sys(sched_setattr, child, UNMAPPED, 0));
    CHECK("sched_getattr.size_short", sys(sched_getattr, 0, &current, sizeof current - 1, 0));
    CHECK("sched_getattr.unmapped", sys(sched_getattr, 0, UNMAPPED, sizeof current, 0));
}

SCENARIO(priorities)
{
    enum { OF_PROCESS = 1, REAL_TIME = 1 << 13, BEST_EFFORT = 2 << 13, IDLE = 3 << 13 };
    pid_t child = idle_child();
    CHECK("setpriority.is_clamped", sys(setpriority, PRIO_PROCESS, child, 100));
    CHECK("getpriority.is_20_minus_nice", sys(getpriority, PRIO_PROCESS, child));
    CHECK("setpriority.less_nice", sys(setpriority, PRIO_PROCESS, child, 18));
    CHECK("setpriority.unknown_kind", sys(setpriority, 3, 0, 19));
    CHECK("setpriority.absent", sys(setpriority, PRIO_PROCESS, ABSENT_PID, 19));
    FACT("getpriority.group_is_highest",
         sys(getpriority, PRIO_PGRP, 0) == sys(getpriority, PRIO_PROCESS, 0));
    CHECK("getpriority.unknown_kind", sys(getpriority, 3, 0));
    CHECK("getpriority.absent_group", sys(getpriority, PRIO_PGRP, ABSENT_PID));
    HEX("ioprio_set.best_effort",
        sys(ioprio_set, OF_PROCESS, child, BEST_EFFORT | 7) ?: sys(ioprio_get, OF_PROCESS, child));
    HEX("ioprio_set.idle",
        sys(ioprio_set, OF_PROCESS, child, IDLE) ?: sys(ioprio_get, OF_PROCESS, child));
    CHECK("ioprio_set.real_time", sys(ioprio_set, OF_PROCESS, child, REAL_TIME));
    CHECK("ioprio_get.unknown_kind", sys(ioprio_get, 9, 0));
    CHECK("ioprio_get.absent", sys(ioprio_get, OF_PROCESS, ABSENT_PID));
}

SCENARIO(affinity)
{
    static cpu_set_t allowed, single;
    unsigned cpu = -1, later = -1;
    long size = sys(sched_getaffinity, 0, sizeof allowed, &allowed);
    FACT("sched_getaffinity.returns_size", size > 0 && size % 8 == 0);
    CHECK("sched_getaffinity.size_0", sys(sched_getaffinity, 0, 0, scratch));
    CHECK("sched_getaffinity.size_odd", sys(sched_getaffinity, 0, sizeof allowed + 1, scratch));
    CHECK("sched_getaffinity.unmapped", sys(sched_getaffinity, 0, sizeof allowed, UNMAPPED));
    CHECK("sched_getaffinity.absent", sys(sched_getaffinity, ABSENT_PID, sizeof allowed, scratch));
    FACT("getcpu.is_allowed", !sys(getcpu, &cpu, NULL) && CPU_ISSET(cpu, &allowed));
    CHECK("getcpu.both_null", sys(getcpu, NULL, NULL));
    CHECK("getcpu.node_unmapped", sys(getcpu, &later, UNMAPPED));
    CHECK("sched_setaffinity.empty", sys(sched_setaffinity, 0, sizeof single, &single));
    CHECK("sched_setaffinity.unmapped", sys(sched_setaffinity, 0, sizeof single, UNMAPPED));
    CPU_SET(cpu, &single);
    CHECK("sched_setaffinity.size_odd", sys(sched_setaffinity, 0, cpu / 8 + 1, &single));
    FACT("sched_setaffinity.pins", !sys(getcpu, &later, NULL) && later == cpu);
    ENDING("sched_setaffinity.inherited", sched_getaffinity(0, sizeof allowed, &allowed),
           _exit(CPU_COUNT(&allowed)));
}
