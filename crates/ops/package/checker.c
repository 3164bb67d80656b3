/* The checker. It computes the minimum itself, and speaks the protocol named at the top. */

typedef enum { OPTIMAL, VALID, WRONG, MALFORMED, JURY_FAULT } Verdict;

static char message[200];
static double score;

#define CONCLUDE(verdict, ...) return (snprintf(message, sizeof message, __VA_ARGS__), verdict)

/* Reads one word. Returns 1 for a number, 0 at the end of the file, and -1 for anything else. */
static int read_number(FILE *file, long long *number) {
    char word[20], *end;
    int length;
    if (fscanf(file, " %n", &length) == EOF) return 0;
    if (fscanf(file, "%18s%n", word, &length) != 1) return 0;
    *number = strtoll(word, &end, 10);
    return end - word == length && length < 18 ? 1 : -1;
}

static Verdict judge(FILE *file, const Cells *wrong, int minimum) {
    long long count, x, y;
    Cells presses;
    memset(&presses, 0, sizeof presses);
    score = 0;
    if (!skip_mark(file) || read_number(file, &count) != 1 || count < -1) {
        CONCLUDE(MALFORMED, "expected the number of presses, or -1");
    }
    for (long long press = 1; press <= count; press++) {
        if (read_number(file, &x) != 1 || read_number(file, &y) != 1) {
            CONCLUDE(MALFORMED, "press %lld of %lld is missing or not two numbers", press, count);
        }
        if (!on_board(x, y)) CONCLUDE(MALFORMED, "the cell %lld %lld is off the board", x, y);
        presses.row[y] ^= 1u << (x - 1);
    }
    if (read_number(file, &x) != 0) CONCLUDE(MALFORMED, "more follows than the count says");
    if (count == -1 && minimum >= 0) CONCLUDE(WRONG, "the board has a solution");
    for (int row = 1; count >= 0 && row <= height; row++) {
        unsigned left = left_in_row(wrong, &presses, row);
        if (left) CONCLUDE(WRONG, "the lamp %d %d misses the target", __builtin_ctz(left) + 1, row);
    }
    if (count == minimum) {
        score = 1;
        CONCLUDE(OPTIMAL, "the answer is optimal");
    }
    score = (double)minimum / (double)count;
    CONCLUDE(VALID, "%lld presses; the minimum is %d", count, minimum);
}

static Verdict check(const char *input, const char *jury, FILE *output) {
    Cells wrong, best;
    if (!read_board(fopen(input, "r"), &wrong)) CONCLUDE(JURY_FAULT, "the input is not a board");
    int minimum = solve(&wrong, 1, &best);
    if (judge(fopen(jury, "r"), &wrong, minimum) != OPTIMAL) {
        CONCLUDE(JURY_FAULT, "the jury's answer is not optimal; the minimum is %d", minimum);
    }
    return judge(output, &wrong, minimum);
}

#if defined(KATTIS)

static FILE *feedback(const char *folder, const char *name) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "w");
    if (!file) exit(1);
    return file;
}

/* input jury feedback_dir [scored], with the contestant's output on standard input */
int main(int argc, char **argv) {
    int scored = 0;
    if (argc < 4) return 1;
    for (int i = 4; i < argc; i++) scored |= strcmp(argv[i], "scored") == 0;
    Verdict verdict = check(argv[1], argv[2], stdin);
    fprintf(feedback(argv[3], "judgemessage.txt"), "%s\n", message);
    if (verdict == JURY_FAULT) return 1;
    if (verdict != OPTIMAL && !(verdict == VALID && scored)) return 43;
    if (scored) fprintf(feedback(argv[3], "score.txt"), "%.9f\n", score);
    return 42;
}

#elif defined(TESTLIB)

/* Drops --testset and --group with their values. Returns 0 if what is left is a misuse. */
static int sort_arguments(int *argc, char **argv) {
    int kept = 1;
    for (int i = 1; i < *argc; i++) {
        if (strcmp(argv[i], "--testset") != 0 && strcmp(argv[i], "--group") != 0) {
            argv[kept++] = argv[i];
        } else if (++i == *argc) {
            return 0;
        }
    }
    *argc = kept;
    if (kept == 6) return strcmp(argv[5], "-appes") == 0 || strcmp(argv[5], "-APPES") == 0;
    return kept == 4 || kept == 5;
}

/* input contestant jury [report [-appes]] */
int main(int argc, char **argv) {
    static const int codes[] = {0, 7, 1, 2, 3};
    static const char *leads[] = {"ok", "points", "wrong answer", "wrong output format", "FAIL"};
    static const char *outcomes[] = {"accepted", "points", "wrong-answer", "presentation-error", "fail"};
    char points[20] = "";
    if (!sort_arguments(&argc, argv)) {
        fprintf(stderr, "FAIL expected: input contestant jury [report [-appes]]\n");
        return codes[JURY_FAULT];
    }
    Verdict verdict = check(argv[1], argv[3], fopen(argv[2], "r"));
    if (verdict == VALID && !PARTIAL_SCORES) verdict = WRONG;
    if (verdict == VALID) snprintf(points, sizeof points, "%.9f", score);
    const char *gap = *points ? " " : "";
    fprintf(stderr, "%s %s%s%s\n", leads[verdict], points, gap, message);
    FILE *report = argc > 4 ? fopen(argv[4], "w") : NULL;
    if (argc > 4 && !report) return codes[JURY_FAULT];
    if (report && argc > 5) {
        fprintf(report, "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \"%s\"", outcomes[verdict]);
        if (*points) fprintf(report, " points = \"%s\"", points);
        fprintf(report, ">%s</result>\n", message);
    } else if (report) {
        fprintf(report, "%s%s%s\n", points, gap, message);
    }
    return codes[verdict];
}

#elif defined(CMS)

/* input jury contestant */
int main(int argc, char **argv) {
    Verdict verdict = argc < 4 ? JURY_FAULT : check(argv[1], argv[2], fopen(argv[3], "r"));
    fprintf(stderr, "%s\n", message);
    if (verdict == JURY_FAULT) return 1;
    printf("%.9f\n", verdict == OPTIMAL || PARTIAL_SCORES ? score : 0.0);
    return 0;
}

#endif
