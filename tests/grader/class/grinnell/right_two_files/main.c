#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include "board.h"

static void print_key(const Board *b) {
    for (int i = 0; i < b->height * b->width; i++)
        printf("%c %s", b->key[i] ? b->key[i] : ' ', (i + 1) % b->width ? "" : "\n");
}

int main(void) {
    Board b;
    read_board(&b);
    int longest = b.height > b.width ? b.height : b.width;
    char word[longest + 2];
    while (fgets(word, longest + 2, stdin)) {
        int n = strspn(word, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
        if (n == 0 || n > longest || (word[n] && word[n] != '\n')) fail("bad word");
        word[n] = '\0';
        locate(&b, word);
    }
    print_key(&b);
    free(b.letters);
    free(b.key);
    return 0;
}
