"""A gold set of triples, and the scores of what was read from it."""

import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

Triple = tuple[str, str, str]
Predictions = dict[str, list[Triple]]


@dataclass(frozen=True)
class Text:
    id: str
    text: str
    triples: list[Triple]


def as_triples(listed: Iterable[list[str]]) -> list[Triple]:
    return [(subject, relation, value) for subject, relation, value in listed]


def read_texts(path: Path) -> list[Text]:
    lines = path.read_text(encoding="utf-8-sig").split("\n")
    records = [json.loads(line) for line in lines if line.strip()]
    if not all("triples" in record for record in records):
        raise ValueError(f"{path} has texts without `triples`, which are all that the peers write")
    return [Text(str(row["id"]), row["text"], as_triples(row["triples"])) for row in records]


def strict(term: str) -> str:
    return "".join(term.replace("_", " ").split()).lower()


def loose(term: str) -> str:
    """Without a closing qualifier, a closing `.0`, a first of January, or any punctuation."""
    bare = term.replace("_", " ").strip().strip('"')
    for notation in (r"(?<=.) \([^()]*\)$", r"^0[01] January (?=\d+$)", r"(?<=\d)\.0$"):
        bare = re.sub(notation, "", bare)
    return "".join(filter(str.isalnum, bare)).lower()


@dataclass(frozen=True)
class Score:
    correct: int
    read: int
    expected: int

    @property
    def f1(self) -> float:
        return 2 * self.correct / max(1, self.read + self.expected)


def score(texts: list[Text], predictions: Predictions, form: Callable[[str], str]) -> Score:
    def pooled(triples_of: Callable[[Text], list[Triple]]) -> set[tuple[str, ...]]:
        return {(text.id, *map(form, triple)) for text in texts for triple in triples_of(text)}

    expected = pooled(lambda text: text.triples)
    read = pooled(lambda text: predictions.get(text.id, []))
    return Score(len(expected & read), len(read), len(expected))
