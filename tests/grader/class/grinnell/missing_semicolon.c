#include <stdio.h>
#include <string.h>

int rows, cols;

void tryAt(char p[rows][cols], char s[rows][cols], char w[], int i, int j)
{
    int len = strlen(w);
    int across = 0, down = 0
    for (int k = 0; k < len; k++) {
        if (j + k < cols && p[i][j + k] == w[k]) across++;
        if (i + k < rows && p[i + k][j] == w[k]) down++;
    }
    if (across == len) {
        printf("%s (%d,%d) horizontal\n", w, i, j);
        memcpy(&s[i][j], w, len);
    } else if (down == len) {
        printf("%s (%d,%d) vertical\n", w, i, j);
        for (int k = 0; k < len; k++) s[i + k][j] = w[k];
    }
}

int main()
{
    if (scanf("%d %d", &rows, &cols) != 2 || rows < 1 || cols < 1) {
        printf("bad size\n");
        return 1;
    }
    char p[rows][cols], s[rows][cols], w[1024];
    memset(p, ' ', sizeof p);
    memset(s, ' ', sizeof s);
    for (int n = 0; n < rows * cols; n++)
        scanf(" %c", &p[n / cols][n % cols]);
    while (scanf("%1023s", w) == 1)
        for (int n = 0; n < rows * cols; n++)
            tryAt(p, s, w, n / cols, n % cols);
    for (int i = 0; i < rows; i++) {
        for (int j = 0; j < cols; j++) printf("%c ", s[i][j]);
        printf("\n");
    }
    return 0;
}
