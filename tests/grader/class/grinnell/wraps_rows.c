/* The whole board is one long string; a step of `width` goes down a row. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

static int scan(const char *board, int total, int step, const char *word)
{
	for (int start = 0; start < total; start++) {
		const char *p = word;
		for (int at = start; at < total && *p == board[at]; at += step)
			p++;
		if (*p == '\0')
			return start;
	}
	return -1;
}

static void fill(char *key, int at, int step, const char *word)
{
	for (; *word; at += step)
		key[at] = *word++;
}

int main(void)
{
	int height, width, ch, got = 0;
	if (scanf("%d %d", &height, &width) != 2 || height < 1 || width < 1) {
		fputs("need two positive dimensions\n", stderr);
		return EXIT_FAILURE;
	}
	int total = height * width;
	char *board = calloc(total, 1), *key = calloc(total, 1), word[1024];
	while (got < total && (ch = getchar()) != EOF)
		if (!isspace(ch))
			board[got++] = ch;
	if (got < total) {
		fputs("not enough letters\n", stderr);
		return EXIT_FAILURE;
	}

	while (scanf("%1023s", word) == 1) {
		int at = scan(board, total, 1, word);
		if (at >= 0) {
			printf("%s (%d,%d) horizontal\n", word, at / width, at % width);
			fill(key, at, 1, word);
		} else if ((at = scan(board, total, width, word)) >= 0) {
			printf("%s (%d,%d) vertical\n", word, at / width, at % width);
			fill(key, at, width, word);
		}
	}

	for (int at = 0; at < total; at++) {
		putchar(key[at] ? key[at] : ' ');
		putchar((at + 1) % width == 0 ? '\n' : ' ');
	}
	free(board);
	free(key);
	return EXIT_SUCCESS;
}
