import sys


def get_column(grid, number):
    text = ""
    for row in grid:
        text = text + row[number]
    return text


def search(grid, width, word):
    for number in range(len(grid)):
        position = grid[number].find(word)
        if position != -1:
            return word + " (" + str(number) + "," + str(position) + ") horizontal"
    for number in range(width):
        position = get_column(grid, number).find(word)
        if position != -1:
            return word + " (" + str(position) + "," + str(number) + ") vertical"
    return ""


lines = sys.stdin.readlines()
height = int(lines[0].split()[0])
width = int(lines[0].split()[1])

grid = []
for i in range(1, height + 1):
    grid.append(lines[i].strip().replace(" ", ""))

for i in range(height + 2, len(lines)):
    answer = search(grid, width, lines[i].strip())
    if answer != "":
        print(answer)
