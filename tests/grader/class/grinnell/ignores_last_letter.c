#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct node {
    char text[1024];
    struct node *next;
} node;

node *read_words(void) {
    node *list = NULL;
    char buffer[1024];
    while (scanf("%1023s", buffer) == 1) {
        node *added = malloc(sizeof(node));
        strcpy(added->text, buffer);
        added->next = list;
        list = added;
    }
    return list;
}

void find_word(int h, int w, char board[h][w], char key[h][w], char *text) {
    int last = strlen(text) - 1;
    for (int cell = 0; cell < h * w; cell++) {
        int r = cell / w, c = cell % w;
        if (board[r][c] != text[0]) continue;
        int across = c + last < w, down = r + last < h;
        for (int i = 1; i < last; i++) {
            across = across && board[r][c + i] == text[i];
            down = down && board[r + i][c] == text[i];
        }
        if (across || down) {
            printf("%s (%d,%d) %s\n", text, r, c, across ? "horizontal" : "vertical");
            for (int i = 0; i <= last; i++) {
                if (across) key[r][c + i] = board[r][c + i];
                else key[r + i][c] = board[r + i][c];
            }
            return;
        }
    }
}

int main(void) {
    int h = 0, w = 0;
    scanf("%d %d", &h, &w);
    if (h <= 0 || w <= 0) {
        printf("Invalid dimensions\n");
        return 0;
    }
    char board[h][w], key[h][w];
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) {
            board[r][c] = key[r][c] = ' ';
            scanf(" %c", &board[r][c]);
        }
    for (node *p = read_words(); p != NULL; p = p->next)
        find_word(h, w, board, key, p->text);
    for (int r = 0; r < h; r++) {
        for (int c = 0; c < w; c++) printf("%c ", key[r][c]);
        printf("\n");
    }
    return 0;
}
