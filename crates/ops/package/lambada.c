#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST = 27 };

/* Bit x - 1 of row[y] is the cell x y. Rows 0 and height + 1 are margins. */
typedef struct {
    unsigned row[MOST + 2];
} Cells;

static int width, height;

static int on_board(long long x, long long y) {
    return 1 <= x && x <= width && 1 <= y && y <= height;
}

static int count_cells(const Cells *cells) {
    int count = 0;
    for (int y = 1; y <= height; y++) count += __builtin_popcount(cells->row[y]);
    return count;
}

/* Goes past a byte-order mark. Returns 0 if there is no file, or only part of a mark. */
static int skip_mark(FILE *file) {
    if (!file) return 0;
    int first = getc(file);
    if (first == 0xef) return getc(file) == 0xbb && getc(file) == 0xbf;
    ungetc(first, file);
    return 1;
}

/* Reads a board as the lamps that must flip. Returns 0 if it is not one. */
static int read_board(FILE *file, Cells *wrong) {
    int x = -1, y, numbers;
    memset(wrong, 0, sizeof *wrong);
    if (!skip_mark(file) || fscanf(file, "%9d %9d", &width, &height) != 2) return 0;
    if (width < 1 || width > MOST || height < 1 || height > MOST) return 0;
    while ((numbers = fscanf(file, "%9d %9d", &x, &y)) == 2) {
        if (!on_board(x, y)) return 0;
        wrong->row[y] |= 1u << (x - 1);
    }
    if (numbers != 1 || (x != 0 && x != 1)) return 0;
    for (y = 1; x == 1 && y <= height; y++) wrong->row[y] ^= (1u << width) - 1;
    return 1;
}

/* The lamps of row y that these presses leave wrong. */
static unsigned left_in_row(const Cells *wrong, const Cells *presses, int y) {
    unsigned own = presses->row[y];
    unsigned flipped = presses->row[y - 1] ^ own ^ own << 1 ^ own >> 1 ^ presses->row[y + 1];
    return (wrong->row[y] ^ flipped) & ((1u << width) - 1);
}

/* Every row's presses follow from the first row's. Returns what stays wrong in the last row. */
static unsigned chase(const Cells *wrong, unsigned first_row, Cells *presses) {
    memset(presses, 0, sizeof *presses);
    presses->row[1] = first_row;
    for (int y = 1; y < height; y++) presses->row[y + 1] = left_in_row(wrong, presses, y);
    return left_in_row(wrong, presses, height);
}

/* Returns the number of presses, or -1. Without `minimise` it stops at the first solution. */
static int solve(const Cells *wrong, int minimise, Cells *best) {
    /* Elimination over the first row: effect[i] is what pressing cause[i] does to the last row.
       First rows with no effect start quiet patterns, by which all solutions differ. */
    unsigned effect[MOST + 1], cause[MOST + 1];
    Cells none, quiet[MOST + 1], presses;
    int rank = 0, nullity = 0;
    memset(&none, 0, sizeof none);
    for (int x = 0; x <= width; x++) {
        unsigned first_row = x < width ? 1u << x : 0;
        const Cells *start = x < width ? &none : wrong;
        unsigned left = chase(start, first_row, &presses);
        for (int i = 0; i < rank; i++) {
            if ((left ^ effect[i]) < left) {
                left ^= effect[i];
                first_row ^= cause[i];
            }
        }
        if (left == 0) {
            chase(start, first_row, x < width ? &quiet[nullity++] : best);
        } else if (x == width) {
            return -1;
        } else {
            effect[rank] = left;
            cause[rank++] = first_row;
        }
    }

    /* Visit every solution in Gray-code order. */
    int fewest = count_cells(best);
    presses = *best;
    for (unsigned step = 1; minimise && step < 1u << nullity; step++) {
        for (int y = 1; y <= height; y++) presses.row[y] ^= quiet[__builtin_ctz(step)].row[y];
        int count = count_cells(&presses);
        if (count < fewest) {
            fewest = count;
            *best = presses;
        }
    }
    return fewest;
}
