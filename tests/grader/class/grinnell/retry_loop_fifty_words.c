#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MAX_WORDS 50

char words[MAX_WORDS][1024];
char **board, **solved;
int H = 0, W = 0;

char **makeBoard() {
	char **b = malloc(H * sizeof(char *));
	for (int i = 0; i < H; i++) {
		b[i] = malloc(W);
		memset(b[i], ' ', W);
	}
	return b;
}

int findAcross(char *word) {
	int n = strlen(word);
	for (int i = 0; i < H; i++)
		for (int j = 0; j + n <= W; j++)
			if (strncmp(&board[i][j], word, n) == 0) {
				memcpy(&solved[i][j], word, n);
				printf("%s (%d,%d) horizontal\n", word, i, j);
				return 1;
			}
	return 0;
}

void findDown(char *word) {
	int n = strlen(word);
	for (int i = 0; i + n <= H; i++)
		for (int j = 0; j < W; j++) {
			int k = 0;
			while (k < n && board[i + k][j] == word[k]) k++;
			if (k < n) continue;
			for (k = 0; k < n; k++) solved[i + k][j] = word[k];
			printf("%s (%d,%d) vertical\n", word, i, j);
			return;
		}
}

int main() {
	// get the size
	while (H <= 0 || W <= 0) {
		scanf("%d %d", &H, &W);
	}
	board = makeBoard();
	solved = makeBoard();
	for (int i = 0; i < H; i++)
		for (int j = 0; j < W; j++) scanf(" %c", &board[i][j]);

	// get the words
	int count = 0;
	while (count < MAX_WORDS && scanf("%1023s", words[count]) == 1) count++;

	for (int i = 0; i < count; i++)
		if (!findAcross(words[i])) findDown(words[i]);

	for (int i = 0; i < H; i++) {
		for (int j = 0; j < W; j++) printf("%c ", solved[i][j]);
		printf("\n");
	}
	return 0;
}
