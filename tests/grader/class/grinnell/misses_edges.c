#include <stdio.h>
#include <string.h>

int same(int m, int n, char a[m][n], char *s, int i, int j, int di, int dj) {
  if (*s == '\0') return 1;
  return a[i][j] == *s && same(m, n, a, s + 1, i + di, j + dj, di, dj);
}

void copy(int m, int n, char b[m][n], char *s, int i, int j, int di, int dj) {
  if (*s == '\0') return;
  b[i][j] = *s;
  copy(m, n, b, s + 1, i + di, j + dj, di, dj);
}

void solve(int m, int n, char a[m][n], char b[m][n], char *s) {
  int len = strlen(s);
  for (int i = 0; i < m; i++) {
    for (int j = 0; j < n; j++) {
      if (j + len < n && same(m, n, a, s, i, j, 0, 1)) {
        copy(m, n, b, s, i, j, 0, 1);
        printf("%s (%d,%d) horizontal\n", s, i, j);
      } else if (i + len < m && same(m, n, a, s, i, j, 1, 0)) {
        copy(m, n, b, s, i, j, 1, 0);
        printf("%s (%d,%d) vertical\n", s, i, j);
      }
    }
  }
}

int main(void) {
  int m, n;
  if (scanf("%d %d", &m, &n) < 2 || m <= 0 || n <= 0) {
    puts("Error: height and width should be positive numbers");
    return 1;
  }
  char a[m][n], b[m][n], s[1024];
  for (int i = 0; i < m; i++) {
    for (int j = 0; j < n; j++) {
      if (scanf(" %c", &a[i][j]) < 1 || a[i][j] < 'A' || a[i][j] > 'Z') {
        puts("Error: the board should be upper-case letters");
        return 1;
      }
      b[i][j] = ' ';
    }
  }
  while (scanf("%1023s", s) == 1) solve(m, n, a, b, s);
  for (int i = 0; i < m; i++) {
    for (int j = 0; j < n; j++) printf("%c ", b[i][j]);
    printf("\n");
  }
}
