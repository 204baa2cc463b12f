/* We may not call strstr(row, word), so startsHere compares the letters itself. */
#include <ctype.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct cell { char letter; bool used; };

void quit(char *why) {
    fprintf(stderr, "wordsearch, written without strstr(): %s\n", why);
    exit(2);
}

bool startsHere(struct cell *p, int room, int stride, char *word) {
    int len = strlen(word);
    if (len > room) return false;
    for (int i = 0; i < len; i++)
        if (p[i * stride].letter != word[i]) return false;
    for (int i = 0; i < len; i++) p[i * stride].used = true;
    return true;
}

int nextLine(char *line, int size) {
    if (fgets(line, size, stdin) == NULL) return -1;
    line[strcspn(line, "\n")] = '\0';
    return strlen(line);
}

int main(void) {
    char first[64], extra;
    int h, w, len;
    if (nextLine(first, 64) < 0 || sscanf(first, "%d %d %c", &h, &w, &extra) != 2 || h < 1 || w < 1)
        quit("bad dimensions");
    int size = 2 * (h + w) + 4;
    char *line = malloc(size);
    struct cell *cells = calloc((size_t)h * w, sizeof(struct cell));
    if (line == NULL || cells == NULL) quit("no memory");

    for (int r = 0; r < h; r++) {
        if (nextLine(line, size) != 2 * w - 1) quit("a row has the wrong length");
        for (int c = 0; c < w; c++) {
            if (!isupper((unsigned char)line[2 * c]) || (c > 0 && line[2 * c - 1] != ' '))
                quit("rows must be capital letters with spaces between");
            cells[r * w + c].letter = line[2 * c];
        }
    }

    printf("Words found:\n");
    while ((len = nextLine(line, size)) >= 0) {
        if (len == 0 || (len > h && len > w)) quit("a word has a bad length");
        for (int i = 0; i < len; i++)
            if (!isupper((unsigned char)line[i])) quit("words must be in capitals");
        for (int i = 0; i < h * w; i++) {
            if (startsHere(cells + i, w - i % w, 1, line))
                printf("%s (%d, %d) horizontal\n", line, i / w, i % w);
            else if (startsHere(cells + i, h - i / w, w, line))
                printf("%s (%d, %d) vertical\n", line, i / w, i % w);
        }
    }

    printf("\nSolution:\n");
    for (int i = 0; i < h * w; i++)
        printf("%c%c", cells[i].used ? cells[i].letter : ' ', i % w == w - 1 ? '\n' : ' ');
    free(line);
    free(cells);
    return 0;
}
