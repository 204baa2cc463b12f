#include <assert.h>
#include <stdio.h>
#include <string.h>

/* pre: word is a non-empty string that fits in the puzzle
   post: if word starts at (row, col) and runs (dr, dc), it is printed and copied to answer */
int
check_word (int height, int width, char puzzle[height][width], char answer[height][width],
            const char *word, int row, int col, int dr, int dc)
{
  int length = strlen (word);
  assert (length > 0);
  assert (length <= width);
  if (row + dr * (length - 1) >= height || col + dc * (length - 1) >= width)
    return 0;
  for (int i = 0; i < length; i++)
    if (puzzle[row + i * dr][col + i * dc] != word[i])
      return 0;
  for (int i = 0; i < length; i++)
    answer[row + i * dr][col + i * dc] = word[i];
  printf ("%s (%d,%d) %s\n", word, row, col, dc ? "horizontal" : "vertical");
  return 1;
}

/* pre: height and width are positive
   post: the answer is on standard output */
void
show (int height, int width, char answer[height][width])
{
  for (int row = 0; row < height; row++)
    {
      for (int col = 0; col < width; col++)
        printf ("%c ", answer[row][col]);
      putchar ('\n');
    }
}

int
main (void)
{
  int height = 0, width = 0;
  scanf ("%d %d", &height, &width);
  assert (height > 0 && width > 0);

  char puzzle[height][width], answer[height][width], word[1024];
  memset (puzzle, ' ', sizeof puzzle);
  memset (answer, ' ', sizeof answer);
  for (int row = 0; row < height; row++)
    for (int col = 0; col < width; col++)
      scanf (" %c", &puzzle[row][col]);

  while (scanf ("%1023s", word) != EOF)
    for (int row = 0; row < height; row++)
      for (int col = 0; col < width; col++)
        if (!check_word (height, width, puzzle, answer, word, row, col, 0, 1))
          check_word (height, width, puzzle, answer, word, row, col, 1, 0);

  show (height, width, answer);
  return 0;
}
