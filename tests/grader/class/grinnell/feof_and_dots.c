#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define AT(array, r, c) array[(r) * numCols + (c)]

int numRows, numCols;
char *grid, *result;

/* counts how many letters of the word match from (r, c) on */
int countMatches(char *word, int r, int c, char dir) {
    int count = 0;
    while (r < numRows && c < numCols && word[count] && AT(grid, r, c) == word[count]) {
        count++;
        if (dir == 'h') c++;
        else r++;
    }
    return count;
}

void lookFor(char *word) {
    int len = strlen(word);
    for (int r = 0; r < numRows; r++) {
        for (int c = 0; c < numCols; c++) {
            if (AT(grid, r, c) != word[0]) continue;
            if (countMatches(word, r, c, 'h') == len) {
                printf("%s (%d,%d) horizontal\n", word, r, c);
                for (int k = 0; k < len; k++) AT(result, r, c + k) = word[k];
            } else if (countMatches(word, r, c, 'v') == len) {
                printf("%s (%d,%d) vertical\n", word, r, c);
                for (int k = 0; k < len; k++) AT(result, r + k, c) = word[k];
            }
        }
    }
}

int main() {
    char word[1024] = "";
    scanf("%d", &numRows);
    scanf("%d", &numCols);
    grid = malloc(abs(numRows * numCols));
    result = malloc(abs(numRows * numCols));
    for (int r = 0; r < numRows; r++) {
        for (int c = 0; c < numCols; c++) {
            char letter = '?';
            scanf(" %c", &letter);
            AT(grid, r, c) = letter;
            AT(result, r, c) = '.';
        }
    }

    while (!feof(stdin)) {
        scanf("%1023s", word);
        lookFor(word);
    }

    for (int r = 0; r < numRows; r++) {
        for (int c = 0; c < numCols; c++) printf("%c ", AT(result, r, c));
        printf("\n");
    }
    free(grid);
    free(result);
    return 0;
}
