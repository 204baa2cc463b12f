"""`wordsearch make`: print a new puzzle, or write a class set of them."""

from random import Random

from ...checker import swear_words
from ...letters import capitals
from ...loading import faithful_text
from ...maker.orders import CannotFitError, Order, make_puzzles
from ...maker.words import hideable_words, typed_words
from ...model import CLASSIC, MAX_BYTES, LimitError, Worksheet
from ...reader.word_lists import WordList
from ...solver import SearchOptions
from ..failures import Failure, errors_in
from ..inputs import STDIN, Inputs, name_of
from ..options import MAX_COUNT, Options
from ..outputs import require_unused, write_set
from ..reporter import Reporter

CANNOT_FIT = 1  # the exit status


def run(options: Options, reporter: Reporter) -> int:
    """Print the puzzle, or write all the puzzles of a set."""
    _require_within_limits(options)
    directions = options.directions or CLASSIC
    if isinstance(directions, str):
        raise Failure("expected directions to hide words in, found auto; try -d forward or -d all")
    digits = max(2, len(str(options.count)))
    names = [f"puzzle-{number:0{digits}}.txt" for number in range(1, options.count + 1)]
    if options.output is not None:
        require_unused(options.output, names)
    elif options.count > 1:
        raise Failure(f"expected -o FOLDER for the {options.count} puzzles, found none")
    inputs = Inputs(options, reporter)
    search = options.search(directions, tuple(map(capitals, options.letters)))
    words, clues, _ = _word_list(options, search, inputs, reporter)
    unwanted = swear_words() + inputs.words_to_avoid()
    seed = Random().randrange(1_000_000) if options.seed is None else options.seed
    order = Order(words, search, unwanted, seed, options.size, options.count)
    texts = _puzzle_files(order, clues, reporter)
    if options.output is None:
        reporter.write(texts)
    else:
        write_set(options.output, dict(zip(names, texts, strict=True)))
    if options.seed is None:
        reporter.note(f"seed: {seed} (to make the same again, add --seed {seed})")
    return 0


def _require_within_limits(options: Options) -> None:
    """Raise Failure for a --count or a --size that is likely a slip."""
    height, width = options.size or (0, 0)
    with errors_in("--count"):
        if options.count > MAX_COUNT and not options.no_limits:
            raise LimitError(f"expected at most {MAX_COUNT:,} puzzles, found {options.count:,}")
    with errors_in("--size"):
        if 2 * height * width > MAX_BYTES and not options.no_limits:
            raise LimitError(f"expected a grid small enough to read back, found {height}x{width}")


def _word_list(
    options: Options, search: SearchOptions, inputs: Inputs, reporter: Reporter
) -> WordList:
    """Return the words to hide: the arguments, else those of --words, else those of stdin."""
    path = options.words or STDIN
    if options.inputs and options.words:
        reporter.note("--words is not used, as there are words among the arguments")
    with errors_in("<arguments>" if options.inputs else name_of(path)):
        given = typed_words(options.inputs) if options.inputs else inputs.word_list(path)
        reporter.note(*given.notes if options.inputs else ())
        hideable = hideable_words(given, options.min_length, search)
    reporter.note(*hideable.notes)
    return hideable


def _puzzle_files(order: Order, clues: dict[str, str], reporter: Reporter) -> list[str]:
    """Return the text of each puzzle of the order. Raise Failure if the words cannot fit."""
    texts: list[str] = []
    recorded = order.options.directions if clues or order.options.letters else None
    reporter.progress.show(f"making puzzle 1 of {order.copies}")
    try:
        with errors_in("make"):
            for puzzle in make_puzzles(order):
                texts.append(
                    faithful_text(
                        Worksheet(
                            puzzle, recorded, order.options.letters, clues=tuple(clues.items())
                        )
                    )
                )
                reporter.progress.show(f"made {len(texts)} of {order.copies} puzzles")
    except CannotFitError as error:
        raise Failure(str(error), CANNOT_FIT) from None
    return texts
