"""Reads one gold set with Lectern and with each peer, in turn, on one model server."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from .gold import Predictions, Text, as_triples, loose, read_texts, score, strict
from .libraries import PEERS, Reader, Setting, relations_in

TEXTS = 10
# Each system reads this first, so that the server's work on its prompt is timed apart.
WARM_UP = "Good morning."


@dataclass(frozen=True)
class Run:
    predictions: Predictions
    warm_up_seconds: float
    seconds: float


def evaluate(lectern: str, folder: Path, *flags: str) -> Any:
    command = [lectern, "eval", str(folder), "--json", "--no-cache", "--no-support-check", *flags]
    return json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def write_texts(path: Path, texts: list[Text]) -> None:
    path.write_text("".join(f"{json.dumps(asdict(text))}\n" for text in texts))


def run_lectern(
    lectern: str, folder: Path, training: list[Text], texts: list[Text]
) -> tuple[Run, list[Text]]:
    """Also gives the training texts that it shows."""
    with tempfile.TemporaryDirectory() as scratch:
        copy, written = Path(scratch), Path(scratch, "read.jsonl")
        for vocabulary in folder.glob("*.ttl"):
            shutil.copyfile(vocabulary, copy / vocabulary.name)

        def read(examples: list[Text], tests: list[Text]) -> Any:
            write_texts(copy / "train.jsonl", examples)
            write_texts(copy / "test.jsonl", tests)
            return evaluate(lectern, copy, "--predictions", str(written))

        # No model is asked about a question.
        chosen = read(training, [Text("0", "Which examples?", [])])["examples"]
        shown = [text for text in training if text.id in chosen]
        warm_up, report = read(shown, [Text("0", WARM_UP, [])]), read(shown, texts)
        rows = map(json.loads, written.read_text(encoding="utf-8").strip().split("\n"))
        predictions = {row["id"]: as_triples(row["triples"]) for row in rows}
    return Run(predictions, warm_up["cost"]["seconds"], report["cost"]["seconds"]), shown


def run_peer(read: Reader, texts: list[Text]) -> Run:
    began = time.monotonic()
    read(WARM_UP)
    warm = time.monotonic()
    predictions = {text.id: read(text.text) for text in texts}
    return Run(predictions, warm - began, time.monotonic() - warm)


def report(name: str, run: Run, texts: list[Text], kept: Path) -> float:
    """Prints the system's row, keeps what it read, and gives its strict F1."""
    exact, forgiving = (score(texts, run.predictions, form) for form in (strict, loose))
    each = f"{run.seconds / exact.correct:.1f}" if exact.correct else "-"
    print(
        f"{name:<15}{exact.f1:>10.3f}{forgiving.f1:>10.3f}{exact.correct:>9}{exact.read:>6}"
        f"{exact.expected:>10}{run.warm_up_seconds:>9.0f}{run.seconds:>9.0f}{each:>11}",
        flush=True,
    )
    rows = (json.dumps({"id": id, "triples": found}) for id, found in run.predictions.items())
    (kept / f"{name}.jsonl").write_text("".join(f"{row}\n" for row in rows))
    return exact.f1


def compare(lectern: str, folder: Path, kept: Path) -> None:
    texts, relations = read_texts(folder / "test.jsonl")[:TEXTS], relations_in(folder)
    training = read_texts(folder / "train.jsonl")
    kept.mkdir(parents=True, exist_ok=True)
    own, shown = run_lectern(lectern, folder, training, texts)
    print(f"{'':<15} strict F1  loose F1  correct  read  expected  warm-up  seconds  s/correct")
    own_f1 = report("lectern", own, texts, kept)
    setting = Setting(
        url=os.environ["LECTERN_MODEL_URL"].rstrip("/").removesuffix("/v1") + "/v1",
        model=os.environ["LECTERN_MODEL"],
        key=os.environ.get("LECTERN_MODEL_KEY", "none"),
        relations=relations,
        examples=shown,
    )
    best = max(
        report(name, run_peer(set_up(setting), texts), texts, kept)
        for name, set_up in PEERS.items()
    )
    print(f"What each system read is in {kept}")
    if not best:
        raise ValueError("no peer read a correct fact, so there is no ratio; try a larger model")
    print(f"peers ratio={own_f1 / best:.2f}")


if __name__ == "__main__":
    try:
        compare(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"error: {error}")
