#include <stdio.h>
#include <string.h>

#define SIZE 20

char puzzle[SIZE][SIZE];
int keep[SIZE][SIZE];
int height, width;

int horizontal(char word[], int y, int x)
{
    int i;
    for (i = 0; word[i] != '\0'; i++)
    {
        if (x + i >= width || puzzle[y][x + i] != word[i])
            return 0;
    }
    while (i > 0)
        keep[y][x + --i] = 1;
    return 1;
}

int vertical(char word[], int y, int x)
{
    int i;
    for (i = 0; word[i] != '\0'; i++)
    {
        if (y + i >= height || puzzle[y + i][x] != word[i])
            return 0;
    }
    while (i > 0)
        keep[y + --i][x] = 1;
    return 1;
}

int main()
{
    char word[100];
    int x, y;

    scanf("%d %d", &height, &width);
    if (height > SIZE || width > SIZE)
    {
        printf("That puzzle is too big!\n");
        return 1;
    }
    for (y = 0; y < height; y++)
        for (x = 0; x < width; x++)
            scanf(" %c", &puzzle[y][x]);

    while (scanf("%99s", word) > 0)
        for (y = 0; y < height; y++)
            for (x = 0; x < width; x++)
            {
                if (horizontal(word, y, x))
                    printf("%s (%d,%d) horizontal\n", word, y, x);
                else if (vertical(word, y, x))
                    printf("%s (%d,%d) vertical\n", word, y, x);
            }

    for (y = 0; y < height; y++)
    {
        for (x = 0; x < width; x++)
            printf("%c ", keep[y][x] ? puzzle[y][x] : ' ');
        printf("\n");
    }
    return 0;
}
