/* Word search: reads a puzzle one character at a time and prints its solution. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void require(int ok, const char *what) {
  if (!ok) {
    printf("Invalid puzzle: expected %s.\n", what);
    exit(EXIT_FAILURE);
  }
}

int readNumber(int ending) {
  int value = 0, ch;
  while ((ch = getchar()) >= '0' && ch <= '9' && value < 100000000)
    value = value * 10 + (ch - '0');
  require(value > 0 && ch == ending, "a positive height and width");
  return value;
}

void readGrid(int h, int w, char grid[h][w]) {
  for (int r = 0; r < h; r++)
    for (int c = 0; c < w; c++) {
      int ch = getchar();
      require(ch >= 'A' && ch <= 'Z', "a capital letter in the grid");
      grid[r][c] = ch;
      ch = getchar();
      if (c < w - 1) require(ch == ' ', "a space between letters");
      else require(ch == '\n' || ch == EOF, "the end of the row");
    }
}

/* Returns the word's length, or 0 at the end of the file. */
int readWord(int max, char word[]) {
  int len = 0, ch;
  while ((ch = getchar()) != '\n' && ch != EOF) {
    require(ch >= 'A' && ch <= 'Z' && len < max, "a word in capitals that fits the grid");
    word[len++] = ch;
  }
  require(len > 0 || ch == EOF, "a word, not a blank line");
  word[len] = '\0';
  return len;
}

int matches(int h, int w, char grid[h][w], char *word, int r, int c, int down) {
  for (; *word; word++, r += down, c += !down)
    if (r >= h || c >= w || grid[r][c] != *word) return 0;
  return 1;
}

void reveal(int h, int w, char key[h][w], char *word, int r, int c, int down) {
  printf("%s (%d,%d) %s\n", word, r, c, down ? "vertical" : "horizontal");
  for (; *word; word++, r += down, c += !down) key[r][c] = *word;
}

void search(int h, int w, char grid[h][w], char key[h][w], char *word) {
  for (int r = 0; r < h; r++)
    for (int c = 0; c < w; c++) {
      if (matches(h, w, grid, word, r, c, 0)) reveal(h, w, key, word, r, c, 0);
      else if (matches(h, w, grid, word, r, c, 1)) reveal(h, w, key, word, r, c, 1);
    }
}

void printKey(int h, int w, char key[h][w]) {
  for (int r = 0; r < h; r++)
    for (int c = 0; c < w; c++) printf("%c%c", key[r][c], c == w - 1 ? '\n' : ' ');
}

int main(void) {
  int h = readNumber(' ');
  int w = readNumber('\n');
  int max = h > w ? h : w;
  char grid[h][w], key[h][w], word[max + 1];
  memset(key, ' ', sizeof key);
  readGrid(h, w, grid);
  while (readWord(max, word) > 0) search(h, w, grid, key, word);
  printKey(h, w, key);
  return 0;
}
