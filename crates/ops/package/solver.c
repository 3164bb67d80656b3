int main(void) {
    Cells wrong, presses;
    if (!read_board(stdin, &wrong)) return 1;
    int count = solve(&wrong, MINIMISE, &presses);
    printf("%d\n", count);
    for (int y = 1; count > 0 && y <= height; y++) {
        for (int x = 1; x <= width; x++) {
            if (presses.row[y] >> (x - 1) & 1) printf("%d %d\n", x, y);
        }
    }
    return 0;
}
