#include <stdio.h>
#include <string.h>

#define MAX_SIZE 10

int main(int argc, char **argv) {
    if (argc == 1) {
        printf("Please enter a command line argument.\n");
        return 1;
    }
    FILE *fp = fopen(argv[1], "r");
    if (fp == NULL) {
        printf("Grid file failed to open.\n");
        return -1;
    }
    char grid[MAX_SIZE][MAX_SIZE], line[256];
    int n = 0, width = 0, ok = 1;
    while (ok && fgets(line, 256, fp) && line[0] != '\n') {
        int len = strcspn(line, "\n");
        if (n == 0) width = len;
        if (len != width || len > MAX_SIZE || n == MAX_SIZE) ok = 0;
        else memcpy(grid[n++], line, len);
    }
    fclose(fp);
    if (!ok || n == 0 || n != width) {
        printf("Invalid grid.\n");
        return -2;
    }

    int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
    char word[256];
    while (scanf("%255s", word) == 1) {
        int found = 0, len = strlen(word);
        for (int cell = 0; cell < n * n; cell++) {
            for (int d = 0; d < 4; d++) {
                int k;
                for (k = 0; k < len; k++) {
                    int r = cell / n + k * dr[d], c = cell % n + k * dc[d];
                    if (r < 0 || c < 0 || r >= n || c >= n || grid[r][c] != word[k]) break;
                }
                if (k == len) {
                    printf("%s %d %d %c\n", word, cell / n, cell % n, "RLDU"[d]);
                    found = 1;
                }
            }
        }
        if (!found) printf("%s - Not Found\n", word);
    }
    return 0;
}
