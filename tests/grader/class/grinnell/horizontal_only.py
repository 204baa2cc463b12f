import sys


def read_puzzle():
    height, width = [int(number) for number in input().split()]
    if height < 1 or width < 1:
        raise ValueError
    board = [input().split() for _ in range(height)]
    for row in board:
        if len(row) != width:
            raise ValueError
    return board


def look(lines, word, orientation, solution):
    for r in range(len(lines)):
        for c in range(len(lines[r])):
            if lines[r][c : c + len(word)] == word:
                print(f"{''.join(word)} ({r},{c}) {orientation}")
                solution[r][c : c + len(word)] = word
                return True
    return False


def look_down(board, word, solution):
    for c in range(len(board[0])):
        for r in range(len(board)):
            piece = [row[c] for row in board[r : r + len(word)]]
            if piece == word:
                print(f"{word} ({r},{c}) vertical")
                for i in range(len(word)):
                    solution[r + i][c] = word[i]
                return


try:
    board = read_puzzle()
except (ValueError, EOFError):
    print("This is not a valid puzzle.")
    sys.exit()

solution = [[" " for _ in row] for row in board]
for word in sys.stdin.read().split():
    if not look(board, list(word), "horizontal", solution):
        look_down(board, word, solution)
for row in solution:
    print(" ".join(row))
