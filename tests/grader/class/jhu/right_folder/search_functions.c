#include <ctype.h>
#include <string.h>
#include "search_functions.h"

int populate_grid(char grid[][MAX_SIZE], char filename_to_read_from[]) {
  FILE *in = fopen(filename_to_read_from, "r");
  if (!in) return -1;
  char line[MAX_SIZE + 3];
  int rows = 0, n = 0;
  while (fgets(line, sizeof line, in) && line[0] != '\n') {
    int len = strcspn(line, "\n");
    if (rows == 0) n = len;
    if (len != n || len > MAX_SIZE || rows == MAX_SIZE) {
      fclose(in);
      return -2;
    }
    for (int c = 0; c < n; c++) grid[rows][c] = tolower((unsigned char)line[c]);
    rows++;
  }
  fclose(in);
  return rows > 0 && rows == n ? n : -2;
}

static int find(char grid[][MAX_SIZE], int n, char word[], FILE *out, int dr, int dc, char name) {
  int count = 0;
  for (int start = 0; start < n * n; start++) {
    int r = start / n, c = start % n, i = 0;
    while (word[i] && r >= 0 && r < n && c >= 0 && c < n && grid[r][c] == word[i]) {
      r += dr;
      c += dc;
      i++;
    }
    if (word[i] == '\0') {
      fprintf(out, "%s %d %d %c\n", word, start / n, start % n, name);
      count++;
    }
  }
  return count;
}

int find_right(char grid[][MAX_SIZE], int n, char word[], FILE *write_to) {
  return find(grid, n, word, write_to, 0, 1, 'R');
}

int find_left(char grid[][MAX_SIZE], int n, char word[], FILE *write_to) {
  return find(grid, n, word, write_to, 0, -1, 'L');
}

int find_down(char grid[][MAX_SIZE], int n, char word[], FILE *write_to) {
  return find(grid, n, word, write_to, 1, 0, 'D');
}

int find_up(char grid[][MAX_SIZE], int n, char word[], FILE *write_to) {
  return find(grid, n, word, write_to, -1, 0, 'U');
}

int find_all(char grid[][MAX_SIZE], int n, char word[], FILE *write_to) {
  int count = find_right(grid, n, word, write_to);
  count += find_left(grid, n, word, write_to);
  count += find_down(grid, n, word, write_to);
  return count + find_up(grid, n, word, write_to);
}
