def findWord(word):
    for i in range(rows):
        for j in range(cols):
            if "".join(grid[i][j : j + len(word)]) == word:
                return [i, j, "horizontal"]
            if "".join(row[j] for row in grid[i : i + len(word)]) == word:
                return [i, j, "vertical"]
    return []


size = input("Enter the size of the puzzle:\n")
rows = int(size.split(" ")[0])
cols = int(size.split(" ")[1])

print("Enter the puzzle and then the words:")
grid = []
while len(grid) < rows:
    grid.append(input().split(" "))

wordList = []
while True:
    try:
        wordList.append(input())
    except EOFError:
        break

solution = [[" "] * cols] * rows
for word in wordList:
    result = findWord(word)
    if result == []:
        print(word, "was not found")
        continue
    i, j, way = result
    print(f"{word} ({i},{j}) {way}")
    for letter in word:
        solution[i][j] = letter
        if way == "horizontal":
            j = j + 1
        else:
            i = i + 1

for row in solution:
    print(" ".join(row))
