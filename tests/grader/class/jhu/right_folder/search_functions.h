#ifndef SEARCH_FUNCTIONS_H
#define SEARCH_FUNCTIONS_H
#include <stdio.h>

#define MAX_SIZE 10

/* Fills grid and returns its size; -1 if the file will not open, -2 if it is invalid. */
int populate_grid(char grid[][MAX_SIZE], char filename_to_read_from[]);

/* Each prints the word's appearances and returns how many there were. */
int find_right(char grid[][MAX_SIZE], int n, char word[], FILE *write_to);
int find_left(char grid[][MAX_SIZE], int n, char word[], FILE *write_to);
int find_down(char grid[][MAX_SIZE], int n, char word[], FILE *write_to);
int find_up(char grid[][MAX_SIZE], int n, char word[], FILE *write_to);
int find_all(char grid[][MAX_SIZE], int n, char word[], FILE *write_to);
#endif
