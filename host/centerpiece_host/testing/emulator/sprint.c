/* ARMv6-M's plain instructions, with the cycles that rp2040py gives them. See sprint.py.
 * With CACHED, a read that misses the flash's cache takes its time too. */

#include "core.h"
#include "registers.h"

#define BRANCH_TO_SELF 0xE7FE

/* What changes with every instruction. No pointer to it leaves `sprint`, so it stays in registers. */
typedef struct {
    Core *k;
    u32 *r;
    const uint16_t *next; /* The program counter, in this computer's memory. */
    uintptr_t origin;     /* Where address 0 would be, going by `next`. */
    u32 n, z;             /* N is the top bit of the one, and Z is set if the other is 0. */
    u32 c, v;
    int left; /* Of the budget of cycles. */
} Cpu;

INLINE u32 pc(Cpu *p) { return (uintptr_t)p->next - p->origin; }

/* False, with nothing changed, if there is no code there. So it is at the end of an interrupt. */
INLINE int jump(Cpu *p, u32 to) {
    if (RARELY(!is_readable(p->k, to))) return 0;
    p->next = (const uint16_t *)memory_at(p->k, to & ~1);
    p->origin = (uintptr_t)p->next - (to & ~1);
    return 1;
}

INLINE int load(Cpu *p, u32 at, u32 *to, int size, int is_signed) {
    u32 value = 0;
    if (RARELY(!is_readable(p->k, at))) return read_register(p->k, at, to, size, p->left);
    memcpy(&value, memory_at(p->k, at), size);
    *to = !is_signed ? value : size == 1 ? (u32)(int8_t)value : (u32)(int16_t)value;
    return 2 + cache_wait(p->k, at);
}

INLINE int store(Cpu *p, u32 at, u32 value, int size) {
    Core *k = p->k;
    if (RARELY(!is_writable(k, at))) return write_register(k, at, value, size);
    if (RARELY(at == k->overflow_flag)) k->collecting = 1;
    if (RARELY(at == k->search_start) && k->collecting) return k->collecting = 0, k->collected = k->stirred = 1, NOT_OURS;
    memcpy(k->base[SRAM] + (at - (SRAM << 28)), &value, size);
    return 2;
}

INLINE void note_stack(Cpu *p) {
    if (RARELY(p->r[SP] < p->k->lowest)) p->k->lowest = p->r[SP];
}

INLINE u32 flag(Cpu *p, u32 value) { return p->n = p->z = value; }

INLINE u32 add(Cpu *p, u32 a, u32 b, u32 carry) {
    u64 sum = (u64)a + b + carry;
    p->c = sum >> 32, p->v = (~(a ^ b) & (a ^ (u32)sum)) >> 31;
    return flag(p, sum);
}

INLINE u32 subtract(Cpu *p, u32 a, u32 b) {
    s32 difference;
    p->c = a >= b, p->v = __builtin_sub_overflow((s32)a, (s32)b, &difference);
    return flag(p, difference);
}

INLINE u32 left(Cpu *p, u64 value, u32 by) {
    if (by) value = by > 32 ? 0 : value << by, p->c = value >> 32 & 1;
    return flag(p, value);
}

/* The value comes extended with zeros or with its sign. */
INLINE u32 right(Cpu *p, int64_t value, u32 by) {
    if (by) value >>= (by > 40 ? 40 : by) - 1, p->c = value & 1, value >>= 1;
    return flag(p, value);
}

INLINE int holds(Cpu *p, u32 condition) {
    switch (condition >> 1) {
    case 0: return !p->z;
    case 1: return p->c;
    case 2: return p->n >> 31;
    case 3: return p->v;
    case 4: return p->c && p->z;
    case 5: return p->n >> 31 == p->v;
    default: return p->n >> 31 == p->v && p->z;
    }
}

INLINE void calculate(Cpu *p, u32 which, u32 *d, u32 m) {
    switch (which) {
    case 0: *d = flag(p, *d & m); break;
    case 1: *d = flag(p, *d ^ m); break;
    case 2: *d = left(p, *d, m & 255); break;
    case 3: *d = right(p, *d, m & 255); break;
    case 4: *d = right(p, (s32)*d, m & 255); break;
    case 5: *d = add(p, *d, m, p->c); break;
    case 6: *d = add(p, *d, ~m, p->c); break;
    case 7: *d = flag(p, *d >> (m & 31) | *d << (-m & 31)), p->c = m & 255 ? *d >> 31 : p->c; break;
    case 8: flag(p, *d & m); break;
    case 9: *d = subtract(p, 0, m); break;
    case 10: subtract(p, *d, m); break;
    case 11: add(p, *d, m, 0); break;
    case 12: *d = flag(p, *d | m); break;
    case 13: *d = flag(p, *d * m); break;
    case 14: *d = flag(p, *d & ~m); break;
    default: *d = flag(p, ~m);
    }
}

/* ADD, CMP, MOV, BX and BLX, which reach all sixteen registers. */
INLINE int on_any_register(Cpu *p, u32 kind, u32 op) {
    u32 *r = p->r, d = (op >> 4 & 8) | (op & 7), m = op >> 3 & 15, after = pc(p);
    u32 value = RARELY(m == PC) ? after + 2 : r[m];
    if (kind == 3 || (kind == 2 && d == PC)) {
        if (!jump(p, value)) return NOT_OURS;
        if (kind == 3 && op & 0x80) r[LR] = after | 1;
        return 2;
    }
    if (d == PC) return NOT_OURS;
    if (kind == 1) return subtract(p, r[d], value), 1;
    r[d] = kind ? value : r[d] + value;
    if (RARELY(d == SP)) r[SP] &= ~3, note_stack(p);
    return 1;
}

INLINE int transfer(u32 *r, u32 *memory, u32 list, int loading) {
    int count = 0;
    for (; list; list &= list - 1, count++) {
        if (loading) r[__builtin_ctz(list)] = memory[count];
        else memory[count] = r[__builtin_ctz(list)];
    }
    return count;
}

/* rp2040py counts no cycle for LR. */
INLINE int push(Cpu *p, u32 list, int with_lr) {
    u32 *r = p->r, count = 0;
    if (RARELY(!is_writable(p->k, r[SP] - 4) || !is_writable(p->k, r[SP] - 36))) return NOT_OURS;
    u32 *top = (u32 *)memory_at(p->k, r[SP]);
    if (with_lr) *--top = r[LR];
    for (u32 highest; list; list ^= 1 << highest, count++) *--top = r[highest = 31 - __builtin_clz(list)];
    r[SP] -= 4 * (count + with_lr);
    note_stack(p);
    return 1 + count;
}

INLINE int pop(Cpu *p, u32 list, int with_pc) {
    u32 *r = p->r;
    if (RARELY(!is_writable(p->k, r[SP]))) return NOT_OURS;
    u32 *top = (u32 *)memory_at(p->k, r[SP]), count = transfer(r, top, list, 1);
    if (with_pc && !jump(p, top[count])) return NOT_OURS; /* rp2040py loads the same again. */
    r[SP] += 4 * (count + with_pc);
    return 1 + count + 2 * with_pc;
}

INLINE int miscellany(Cpu *p, u32 kind, u32 op) {
    Core *k = p->k;
    u32 *r = p->r, *d = r + (op & 7), m = r[op >> 3 & 7];
    switch (kind) {
    case 0: return r[SP] += op & 128 ? -4 * (op & 127) : 4 * (op & 127), note_stack(p), 1;
    case 2: return *d = op & 128 ? m & (op & 64 ? 255 : 65535) : op & 64 ? (u32)(int8_t)m : (u32)(int16_t)m, 1;
    case 4: case 5: return push(p, op & 255, kind & 1);
    case 12: case 13: return pop(p, op & 255, kind & 1);
    }
    if (op == 0xB672 || (op == 0xB662 && !k->pending)) return k->masked = op >> 4 & 1, 1;
    if (op >> 6 == 0x2E8) return *d = __builtin_bswap32(m), 1;
    if (op == 0xBF40) return k->event = 1, 1;
    return op == 0xBF00 ? 1 : NOT_OURS;
}

/* BL, the barriers, and the interrupt mask. */
INLINE int wide(Cpu *p, u32 op, u32 more) {
    Core *k = p->k;
    if ((more & 0xD000) == 0xD000) {
        u32 sign = op >> 10 & 1, first = ~(more >> 13 ^ sign) & 1, second = ~(more >> 11 ^ sign) & 1;
        u32 after = pc(p) + 2;
        u32 by = -sign << 24 | first << 23 | second << 22 | (op & 0x3FF) << 12 | (more & 0x7FF) << 1;
        return jump(p, after + by) ? (p->r[LR] = after | 1, 3) : NOT_OURS;
    }
    if (op == 0xF3EF && (more & 0xF0FF) == (0x8000 | PRIMASK)) p->r[more >> 8 & 15] = k->masked;
    else if (op >> 4 == 0xF38 && more == (0x8800 | PRIMASK) && !k->pending) k->masked = p->r[op & 15] & 1;
    else if (op != 0xF3BF) return NOT_OURS;
    return p->next++, 3;
}

/* STM and LDM */
INLINE int several(Cpu *p, u32 base, u32 list, int loading) {
    u32 at = p->r[base];
    if (!(loading ? is_readable(p->k, at) : is_writable(p->k, at))) return NOT_OURS;
    int count = transfer(p->r, (u32 *)memory_at(p->k, at), list, loading), cycles = 1 + count;
    if (!(list >> base & 1)) p->r[base] += 4 * count;
    while (CACHED && count--) cycles += cache_wait(p->k, at + 4 * count);
    return cycles;
}

/* `top` is the instruction's high byte. It is a constant, so only one case is left of each copy. */
INLINE int execute(Cpu *p, u32 top, u32 op) {
    u32 *r = p->r, *d = r + (op & 7), n = r[op >> 3 & 7], five = op >> 6 & 31;
    u32 *high = r + (top & 7), byte = op & 255, m;
    switch (top >> 3) {
    case 0: return *d = left(p, n, five), 1;
    case 1: return *d = right(p, n, five ? five : 32), 1;
    case 2: return *d = right(p, (s32)n, five ? five : 32), 1;
    case 3:
        m = top & 4 ? five & 7 : r[five & 7];
        return *d = top & 2 ? subtract(p, n, m) : add(p, n, m, 0), 1;
    case 4: return *high = flag(p, byte), 1;
    case 5: return subtract(p, *high, byte), 1;
    case 6: return *high = add(p, *high, byte, 0), 1;
    case 7: return *high = subtract(p, *high, byte), 1;
    case 8:
        if (top & 4) return on_any_register(p, top & 3, op);
        return calculate(p, (top & 3) << 2 | (five & 3), d, n), 1;
    case 9: return load(p, ((pc(p) + 2) & ~3) + 4 * byte, high, 4, 0);
    case 10: case 11:
        n += r[five & 7];
        switch (top >> 1 & 7) {
        case 0: return store(p, n, *d, 4);
        case 1: return store(p, n, *d, 2);
        case 2: return store(p, n, *d, 1);
        case 3: return load(p, n, d, 1, 1);
        case 4: return load(p, n, d, 4, 0);
        case 5: return load(p, n, d, 2, 0);
        case 6: return load(p, n, d, 1, 0);
        default: return load(p, n, d, 2, 1);
        }
    case 12: return store(p, n + 4 * five, *d, 4);
    case 13: return load(p, n + 4 * five, d, 4, 0);
    case 14: return store(p, n + five, *d, 1);
    case 15: return load(p, n + five, d, 1, 0);
    case 16: return store(p, n + 2 * five, *d, 2);
    case 17: return load(p, n + 2 * five, d, 2, 0);
    case 18: return store(p, r[SP] + 4 * byte, *high, 4);
    case 19: return load(p, r[SP] + 4 * byte, high, 4, 0);
    case 20: return *high = ((pc(p) + 2) & ~3) + 4 * byte, 1;
    case 21: return *high = r[SP] + 4 * byte, 1;
    case 22: case 23: return miscellany(p, top & 15, op);
    case 24: case 25: return several(p, top & 7, byte, top & 8);
    case 26: case 27:
        if ((top & 15) > 13) return NOT_OURS;
        return holds(p, top & 15) == (int)(top & 1) ? 1 : (p->next += 1 + (int8_t)byte, 2);
    case 28:
        p->next += 1 + ((s32)(op << 21) >> 21);
        return RARELY(op == BRANCH_TO_SELF) && p->left > 2 ? p->left + (p->left & 1) : 2;
    case 30: return wide(p, op, *p->next);
    }
    return NOT_OURS;
}

static void weigh_stack(Core *k) {
    if (!k->in_handler) {
        k->thread_sp = k->r[SP];
        if (k->lowest < k->thread_lowest) k->thread_lowest = k->lowest;
    } else if (k->thread_sp - k->lowest > k->handler_bytes) {
        k->handler_bytes = k->thread_sp - k->lowest;
    }
}

/* Each high byte has its own copy of `execute`, and its own jump to the next. This computer predicts
 * those far better than one shared jump. */
#define SIXTEEN(do, a) do(a##0) do(a##1) do(a##2) do(a##3) do(a##4) do(a##5) do(a##6) do(a##7) \
    do(a##8) do(a##9) do(a##A) do(a##B) do(a##C) do(a##D) do(a##E) do(a##F)
#define EACH_BYTE(do) SIXTEEN(do, 0x0) SIXTEEN(do, 0x1) SIXTEEN(do, 0x2) SIXTEEN(do, 0x3) \
    SIXTEEN(do, 0x4) SIXTEEN(do, 0x5) SIXTEEN(do, 0x6) SIXTEEN(do, 0x7) SIXTEEN(do, 0x8) \
    SIXTEEN(do, 0x9) SIXTEEN(do, 0xA) SIXTEEN(do, 0xB) SIXTEEN(do, 0xC) SIXTEEN(do, 0xD) \
    SIXTEEN(do, 0xE) SIXTEEN(do, 0xF)
#define NEXT() p.left -= cache_wait(k, pc(&p)), op = *p.next++; goto *copies[op >> 8];
#define ADDRESS(top) &&copy_##top,
#define COPY(top) copy_##top: \
    if (RARELY((took = execute(&p, top, op)) == NOT_OURS)) goto stuck; \
    if (RARELY((p.left -= took) <= 0)) goto spent; \
    NEXT()

/* Run for at least `budget` cycles, or until stuck. Returns the cycles run. */
int sprint(Core *k, int budget) {
    static const void *const copies[] = {EACH_BYTE(ADDRESS)};
    Cpu p = {k, k->r, 0, 0, k->n << 31, !k->z, k->c, k->v, budget};
    u32 op;
    int took;
    k->budget = budget, k->lowest = k->r[SP];
    learn_or_forget(k, k->r[PC] == k->stopped_at + 2);
    k->stuck = !jump(&p, k->r[PC]);
    if (k->stuck) return 0;
    NEXT()
    EACH_BYTE(COPY)
stuck:
    k->stuck = 1, p.next--;
spent:
    k->r[PC] = k->stopped_at = pc(&p), k->n = p.n >> 31, k->z = !p.z, k->c = p.c, k->v = p.v;
    weigh_stack(k);
    return budget - p.left;
}
