#include <ctype.h>
#include "search_functions.h"

int main(int argc, char *argv[]) {
  if (argc < 2) {
    printf("Please enter a command line argument.\n");
    return 1;
  }
  char grid[MAX_SIZE][MAX_SIZE], word[1024];
  int n = populate_grid(grid, argv[1]);
  if (n < 0) {
    puts(n == -1 ? "Grid file failed to open." : "Invalid grid.");
    return n;
  }
  while (scanf("%1023s", word) == 1) {
    for (int i = 0; word[i]; i++) word[i] = tolower((unsigned char)word[i]);
    if (find_all(grid, n, word, stdout) == 0) printf("%s - Not Found\n", word);
  }
  return 0;
}
