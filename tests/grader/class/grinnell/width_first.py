import sys

tokens = sys.stdin.read().split()
width = int(tokens.pop(0))
height = int(tokens.pop(0))

# build the two boards
board = []
answer = []
for _ in range(height):
    board.append(tokens[:width])
    answer.append([" "] * width)
    tokens = tokens[width:]


def fits(word, y, x, dy, dx):
    for letter in word:
        if y == height or x == width or board[y][x] != letter:
            return False
        y += dy
        x += dx
    return True


def write(word, y, x, dy, dx):
    for n in range(len(word)):
        answer[y + n * dy][x + n * dx] = word[n]


# everything that is left is a word
for word in tokens:
    for y in range(height):
        for x in range(width):
            if fits(word, y, x, 0, 1):
                print(word, f"({y},{x})", "horizontal")
                write(word, y, x, 0, 1)
            elif fits(word, y, x, 1, 0):
                print(word, f"({y},{x})", "vertical")
                write(word, y, x, 1, 0)

for line in answer:
    for letter in line:
        print(letter, end=" ")
    print()
