#include <assert.h>
#include "search_functions.h"

int main(void) {
  char grid[MAX_SIZE][MAX_SIZE] = {"pitk", "olpe", "pkey", "tope"};
  FILE *out = tmpfile();
  assert(find_right(grid, 4, "key", out) == 1);
  assert(find_left(grid, 4, "tip", out) == 1);
  assert(find_down(grid, 4, "key", out) == 1);
  assert(find_up(grid, 4, "pop", out) == 1);
  assert(find_all(grid, 4, "nope", out) == 0);
  assert(populate_grid(grid, "no_such_file.txt") == -1);
  fclose(out);
  printf("All search_functions tests passed!\n");
  return 0;
}
