/* What the quick processor shares with sprint.py, whose `_Core` has the same fields in order. */

#include <stdint.h>
#include <string.h>

typedef uint32_t u32;
typedef int32_t s32;
typedef uint64_t u64;

enum { CACHE_SETS = 1024, MOST_KNOWN = 8 };

typedef struct {
    u32 *r;
    uint8_t *usb_ram;
    uint8_t *base[16]; /* The memory in each sixteenth of the address space, */
    u32 size[16];      /* and how much there is. */
    u64 nanos;         /* The clock, as the run begins. */
    u32 cycle_ps, budget;
    u32 n, z, c, v, masked, event;
    u32 pending; /* An interrupt is waiting to be unmasked. */
    u32 stuck;   /* The next instruction is rp2040py's to run. */
    u32 dividend, divisor, quotient, remainder, divider_status, locks;

    u32 in_handler;
    u32 lowest;    /* The stack pointer's least value in this run. */
    u32 thread_sp; /* Its value when thread code last ran. */
    u32 thread_lowest, handler_bytes;

    u32 table, table_bytes, search_start, overflow_flag; /* See heap.py. */
    u32 collecting, collected;                           /* A collection has begun; has just ended. */

    u32 stirred;    /* A peripheral has been written to since the time was last read. */
    u32 polling;    /* 1 while the touch panel is asked, and 2 from then until the time is read. */
    u32 table_hash; /* At the last lap. */
    u32 loop_sp, highest_sp, highest_reads;
    u32 still_laps, watching, idle;
    u64 still_since;

    u32 *read_into; /* Where rp2040py is putting the value of `known_at[known]`, if it is. */
    u64 known_until;
    u32 stopped_at, known, known_at[MOST_KNOWN], known_value[MOST_KNOWN];

    u32 miss_cycles;
    u32 cache[CACHE_SETS][2]; /* The flash's lines, with the one used last first. */
} Core;

enum { SP = 13, LR, PC, PRIMASK = 16 };
enum { FLASH = 1, SRAM = 2 }; /* Sixteenths. */
#define NOT_OURS (-1)         /* In place of a count of cycles. Nothing has been changed. */
#define INLINE static inline __attribute__((always_inline))
#define RARELY(condition) __builtin_expect(!!(condition), 0)

INLINE uint8_t *memory_at(Core *k, u32 at) { return k->base[at >> 28] + (at & 0x0FFFFFFF); }
INLINE int is_readable(Core *k, u32 at) { return (at & 0x0FFFFFFF) < k->size[at >> 28]; }
INLINE int is_writable(Core *k, u32 at) { return at - (SRAM << 28) < k->size[SRAM]; }

/* The cycles lost in reading an address. The flash's cache has 16 kB, in two ways of 8-byte lines. */
INLINE int cache_wait(Core *k, u32 at) {
    u32 line = at >> 3, *ways = k->cache[line % CACHE_SETS];
    if (!CACHED || at >> 28 != FLASH || ways[0] == line) return 0;
    int is_hit = ways[1] == line;
    ways[1] = ways[0], ways[0] = line;
    return is_hit ? 0 : k->miss_cycles;
}
