#ifndef BOARD_H
#define BOARD_H
typedef struct { int height, width; char *letters, *key; } Board;
void fail(const char *message);
void read_board(Board *b);
void locate(Board *b, const char *word);
#endif
