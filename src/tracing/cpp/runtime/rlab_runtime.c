// Linked into a probed program, to write its trace. It records the first thread of the first process.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include "rlab_probe.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// The runtime's variables lie right after the program's. This gap keeps an overrun of a global array off them.
__asm__(".bss\n.skip 65536\n.data\n.skip 4096\n.text");

static int depth;
static int steps;
/// The RlabFunctionFlag bits of the innermost call. Nothing is known of the code outside all calls.
static int functionFlags = RlabWritesUnseen;

// The parts are one file to the compiler, so that all their names can be static and clash with none of the
// program's. Each uses only those above it, apart from a few functions that it declares. The first
// and the last are in the folder of the operating system.
// clang-format off
#include "rlab_system.c"
#include "rlab_support.c"
#include "rlab_records.c"
#include "rlab_output.c"
#include "rlab_stack.c"
#include "rlab_ranges.c"
#include "rlab_layout.c"
#include "rlab_blocks.c"
#include "rlab_heap.c"
#include "rlab_pointers.c"
#include "rlab_values.c"
#include "rlab_compare.c"
#include "rlab_containers.c"
#include "rlab_access.c"
#include "rlab_variables.c"
#include "rlab_calls.c"
#include "rlab_begin.c"
#include "rlab_start.c"
// clang-format on
