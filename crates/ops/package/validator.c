/* Accepts, with exit 42, exactly the inputs that the statement promises. */
#include <stdio.h>

/* A number of one or two digits without a leading zero, or -1. `after` is the next character. */
static int read_number(int *after) {
    int number = getchar() - '0';
    if (number < 0 || number > 9) return -1;
    *after = getchar();
    if (number > 0 && '0' <= *after && *after <= '9') {
        number = 10 * number + *after - '0';
        *after = getchar();
    }
    return number;
}

int main(void) {
    static char listed[28][28];
    int after = 0, width = read_number(&after);
    if (width < 9 || width > 27 || after != ' ') return 43;
    int height = read_number(&after);
    if (height < 9 || height > 27 || after != '\n') return 43;
    for (;;) {
        int x = read_number(&after);
        if (after == '\n') return (x == 0 || x == 1) && getchar() == EOF ? 42 : 43;
        if (x < 1 || x > width || after != ' ') return 43;
        int y = read_number(&after);
        if (y < 1 || y > height || after != '\n' || listed[x][y]++) return 43;
    }
}
