"""One self-contained HTML page about an output file."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from track1.errors import Track1Error
from track1.evaluation.error_analysis import STEPS_OF_RANKINGS, STEPS_OF_SETS, Step, failing_step
from track1.evaluation.headline import headline_figures
from track1.evaluation.statistics import Figure, cites_sets, turn_statistics
from track1.evaluation.templates import render
from track1.formats.labels import Label
from track1.formats.logs import Dialogue
from track1.formats.split import Split
from track1.formats.tasks import Task, tasks_held
from track1.formats.trace import SelectionTrace, read_traces

UNKNOWN = "(unknown)"


@dataclass(frozen=True)
class JudgedTurn:
    position: int
    history: Dialogue
    gold: Label
    output: Label
    lost_at: Step | None

    @property
    def domain(self) -> str | None:
        """The gold snippet's; for a false alarm, the cited one's. A turn rightly passed over has none."""
        label = self.gold if self.gold.target else self.output
        if not label.target:
            return None
        return label.knowledge[0].domain if label.knowledge else UNKNOWN

    @property
    def source(self) -> str:
        return self.gold.source or UNKNOWN


@dataclass(frozen=True)
class ScoreRow:
    name: str
    seeking: int
    wrong: int
    figures: list[float]


def render_report(split: Split, outfile: Path, trace_file: Path | None = None) -> str:
    gold, outputs = split.labels, split.read_aligned(outfile)
    traces = _read_aligned_traces(trace_file, split) if trace_file else [None] * len(gold)
    turns = [
        JudgedTurn(position, history, label, output, failing_step(label, output, trace))
        for position, (history, label, output, trace) in enumerate(zip(split.logs, gold, outputs, traces, strict=True))
    ]
    tasks, sets = tasks_held(gold, outputs), cites_sets(gold)
    figures = headline_figures(turn_statistics(gold, outputs, tasks))
    wrong_turns = [turn for turn in turns if turn.lost_at]
    losses = Counter(turn.lost_at for turn in wrong_turns)
    shown_steps = {Step.MISSED, Step.FALSE_ALARM, *losses}
    if Task.SELECTION in tasks:
        shown_steps |= STEPS_OF_SETS if sets else STEPS_OF_RANKINGS | ({Step.PREFILTER} if trace_file else set())

    return render(
        "report.html",
        outfile=outfile.name,
        dataset=split.name,
        turn_count=len(turns),
        titles=list(figures),
        overall=_score_row("All turns", turns, figures, len(turns)),
        breakdowns={
            "domain": _breakdown(turns, [turn.domain for turn in turns], figures),
            "source": _breakdown(turns, [turn.source for turn in turns], figures),
        },
        losses={step: losses[step] for step in Step if step in shown_steps},
        has_selection=Task.SELECTION in tasks,
        sets=sets,
        traced=trace_file is not None,
        wrong_turns=wrong_turns,
        knowledge=split.knowledge,
    )


def _read_aligned_traces(path: Path, split: Split) -> Sequence[SelectionTrace | None]:
    traces = read_traces(path)
    if len(traces) != len(split.logs):
        raise Track1Error(f"{path}: has {len(traces)} entries, but {split.logs_path} has {len(split.logs)} dialogues")
    return traces


def _breakdown(
    turns: Sequence[JudgedTurn], keys: Sequence[str | None], figures: Mapping[str, Figure]
) -> list[ScoreRow]:
    groups: dict[str, list[JudgedTurn]] = {}
    for key, turn in zip(keys, turns, strict=True):
        if key is not None:
            groups.setdefault(key, []).append(turn)
    if list(groups) == [UNKNOWN]:
        return []
    return [_score_row(name, groups[name], figures, len(turns)) for name in sorted(groups)]


def _score_row(name: str, group: Sequence[JudgedTurn], figures: Mapping[str, Figure], turn_count: int) -> ScoreRow:
    weights = np.zeros((1, turn_count))
    weights[0, [turn.position for turn in group]] = 1
    return ScoreRow(
        name,
        seeking=sum(turn.gold.target for turn in group),
        wrong=sum(turn.lost_at is not None for turn in group),
        figures=[float(ratio.weighted(weights)[0]) for ratio in figures.values()],
    )
