// Keeps every row and every column as a string.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char **new_strings(int count, int length) {
    char **strings = malloc(count * sizeof *strings);
    for (int i = 0; i < count; i++) strings[i] = calloc(length + 1, 1);
    return strings;
}

static int find(char **lines, int count, const char *word, int *offset) {
    for (int i = 0; i < count; i++) {
        char *hit = strstr(lines[i], word);
        if (hit != NULL) {
            *offset = hit - lines[i];
            return i;
        }
    }
    return -1;
}

int main(void) {
    int height, width;
    if (scanf("%d%d", &height, &width) != 2 || height <= 0 || width <= 0) {
        fprintf(stderr, "could not read the dimensions\n");
        return 1;
    }
    char **rows = new_strings(height, width);
    char **cols = new_strings(width, height);
    char **key = new_strings(height, width);
    for (int r = 0; r < height; r++) {
        for (int c = 0; c < width; c++) {
            if (scanf(" %c", &rows[r][c]) != 1) {
                fprintf(stderr, "the board ended early\n");
                return 1;
            }
            cols[c][r] = rows[r][c];
        }
    }

    char word[1024];
    while (scanf("%1023s", word) == 1) {
        int r, c;
        if ((r = find(rows, height, word, &c)) >= 0) {
            printf("%s (%d,%d) horizontal\n", word, r, c);
            memcpy(key[r] + c, word, strlen(word));
        } else if ((c = find(cols, width, word, &r)) >= 0) {
            printf("%s (%d,%d) vertical\n", word, r, c);
            for (int i = 0; word[i]; i++) key[r + i][c] = word[i];
        }
    }

    for (int r = 0; r < height; r++) {
        for (int c = 0; c < width; c++) printf("%c ", key[r][c] ? key[r][c] : ' ');
        puts("");
    }
    return 0;
}
