#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "board.h"

void fail(const char *message) {
    fprintf(stderr, "Error: %s\n", message);
    exit(1);
}

void read_board(Board *b) {
    if (scanf("%d", &b->height) != 1 || getchar() != ' ' || scanf("%d", &b->width) != 1 ||
        getchar() != '\n' || b->height < 1 || b->width < 1)
        fail("the first line must be two positive integers");
    b->letters = calloc(b->height, b->width);
    b->key = calloc(b->height, b->width);
    if (!b->letters || !b->key) fail("out of memory");
    for (long i = 0; i < (long)b->height * b->width; i++) {
        int letter = getchar(), after = getchar();
        if (after == EOF) after = '\n';
        if (!isupper(letter) || after != ((i + 1) % b->width ? ' ' : '\n')) fail("bad board row");
        b->letters[i] = letter;
    }
}

static int claim(Board *b, const char *word, int start, int step) {
    for (int k = 0; word[k]; k++)
        if (b->letters[start + k * step] != word[k]) return 0;
    for (int k = 0; word[k]; k++) b->key[start + k * step] = word[k];
    return 1;
}

void locate(Board *b, const char *word) {
    int n = strlen(word);
    for (int i = 0; i < b->height * b->width; i++) {
        int row = i / b->width, col = i % b->width;
        if (col + n <= b->width && claim(b, word, i, 1))
            printf("%s (%d,%d) horizontal\n", word, row, col);
        else if (row + n <= b->height && claim(b, word, i, b->width))
            printf("%s (%d,%d) vertical\n", word, row, col);
    }
}
