/* sync waits for every disk of the machine, so it is given no deadline but the test's own. */
#include "probe.h"

IN_PLACE(flushing) { CHECK("sync.returns", sys(sync)); }
