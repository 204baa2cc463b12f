"""Build puzzles in which every word stands exactly once. Begin reading at `plan.py`.

The same seed gives the same puzzle on any machine. So effort is counted in steps, never in
seconds, and no random draw depends on the order of a set.
"""

from .plan import CannotFitError, Plan
from .request import Request, as_arguments, fresh_seed, seed_note

__all__ = ("CannotFitError", "Plan", "Request", "as_arguments", "fresh_seed", "seed_note")
