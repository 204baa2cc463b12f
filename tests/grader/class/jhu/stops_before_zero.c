#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define MAX_SIZE 10

int load(FILE *f, char g[][MAX_SIZE])
{
    int row = 0, col = 0, n = 0;
    for (;;) {
        int ch = fgetc(f);
        if (ch == '\n' || ch == EOF) {
            if (col == 0) break;
            if (row > 0 && col != n) return 0;
            n = col;
            col = 0;
            row++;
        } else if (row == MAX_SIZE || col == MAX_SIZE) {
            return 0;
        } else {
            g[row][col++] = tolower(ch);
        }
    }
    return row == n ? n : 0;
}

int search(char g[][MAX_SIZE], int n, char *w, char dir)
{
    int len = strlen(w), hits = 0;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            int k = 0;
            if (dir == 'R' && j + len <= n) while (k < len && g[i][j + k] == w[k]) k++;
            if (dir == 'L' && j - len >= 0) while (k < len && g[i][j - k] == w[k]) k++;
            if (dir == 'D' && i + len <= n) while (k < len && g[i + k][j] == w[k]) k++;
            if (dir == 'U' && i - len >= 0) while (k < len && g[i - k][j] == w[k]) k++;
            if (k == len) {
                printf("%s %d %d %c\n", w, i, j, dir);
                hits++;
            }
        }
    return hits;
}

int main(int argc, char *argv[])
{
    char g[MAX_SIZE][MAX_SIZE], w[200];
    if (argc < 2) {
        puts("Please enter a command line argument.");
        return 1;
    }
    FILE *f = fopen(argv[1], "r");
    if (!f) {
        puts("Grid file failed to open.");
        return -1;
    }
    int n = load(f, g);
    fclose(f);
    if (n == 0) {
        puts("Invalid grid.");
        return -2;
    }
    while (scanf("%199s", w) != EOF) {
        int hits = 0;
        for (char *p = w; *p; p++) *p = tolower((unsigned char)*p);
        for (char *dir = "RLDU"; *dir; dir++) hits += search(g, n, w, *dir);
        if (hits == 0) printf("%s - Not Found\n", w);
    }
    return 0;
}
