"""Say whether a person can see text of one colour on a ground of another."""

Colour = tuple[int, int, int]  # red, green and blue, each from 0 to 255

BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
LEAST_DIFFERENCE = 24  # of 255: the grey F2F2F2 is lost on white, and D9D9D9 is faint but seen


def is_legible(ink: Colour, ground: Colour) -> bool:
    """Tell whether the two differ enough, in red, green or blue, for text to be made out."""
    return any(abs(one - other) >= LEAST_DIFFERENCE for one, other in zip(ink, ground, strict=True))
