"""Sets the chances that a verdict needs, on cases that the network which scored them never saw."""

from dataclasses import dataclass

import numpy as np

from examples import Example

ASSISTANT = ("edits", "written")
CITED = ("answers", "wice", "wice-partial")
LABELLED = ("boolq", "check-covid", "fever-symmetric", "fm2", "fm2-offtopic")

# The share of verdicts that must be right, in each pool of sets.
SUPPORT_PRECISION = {ASSISTANT: 0.945, CITED: 0.87, LABELLED: 0.91}
CONTRADICTION_PRECISION = {ASSISTANT: 0.945, LABELLED: 0.91}

# At most this share of true sentences may be told that their source lacks something.
TRUE_BUT_LACKING = 0.10

# These shares of faults may go without being pointed at, and may hide in a part called supported.
NOT_POINTED_AT = 0.05
HIDDEN_FAULTS = 0.04


@dataclass
class Scored:
    example: Example
    support: float
    contradiction: float
    doubts: np.ndarray


def choose(cases: list[Scored]) -> dict[str, float]:
    def pool(sets: tuple[str, ...]) -> list[Scored]:
        return [each for each in cases if each.example.set in sets]

    faults = [each.doubts[each.example.faults.numpy() > 0] for each in pool(ASSISTANT)]
    worst = [doubts.max() for doubts in faults if len(doubts)]
    chosen = {
        "support": max(
            _least([(each.support, each.example.supported) for each in pool(sets) if not each.example.vetoed], share)
            for sets, share in SUPPORT_PRECISION.items()
        ),
        "contradiction": max(
            _least([(each.contradiction, each.example.contradicted) for each in pool(sets)], share)
            for sets, share in CONTRADICTION_PRECISION.items()
        ),
        "lack": min(
            np.quantile([each.support for each in pool(sets) if each.example.supported], TRUE_BUT_LACKING)
            for sets in (ASSISTANT, CITED)
        ),
        "doubt": np.quantile(worst, NOT_POINTED_AT),
        "trust": np.quantile(worst, HIDDEN_FAULTS),
    }
    return {name: round(float(chance), 3) for name, chance in chosen.items()}


def _least(chances: list[tuple[float, bool]], precision: float) -> float:
    """The lowest chance, of a half or more, from which that share of cases are right."""
    ordered = np.array(sorted(chances, reverse=True))
    right = ordered[:, 1].cumsum() / np.arange(1, len(ordered) + 1)
    return max(0.5, ordered[right >= precision, 0].min())
