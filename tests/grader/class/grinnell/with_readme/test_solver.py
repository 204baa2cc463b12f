from solver import Puzzle

if __name__ == "__main__":
    puzzle = Puzzle(["CAT", "OXX", "WXX"])
    assert puzzle.find("CAT") == (0, 0, "horizontal")
    assert puzzle.find("COW") == (0, 0, "vertical")
    assert puzzle.find("DOG") is None
    print("All tests passed")
