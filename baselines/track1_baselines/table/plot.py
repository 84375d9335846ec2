"""Quality against time per turn, a panel a job."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib import rc_context
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from track1.formats.files import replacing
from track1_baselines.catalog import RANKERS
from track1_baselines.table.jobs import SHIPPED, Job, Result

PANELS = {Job.MULTIWOZ: "Next turn, MultiWOZ", Job.TV: "Next turn, TV lines", Job.SNIPPETS: "Snippets"}
COLOURS = {"floor": "#777777", "B": "#0072b2", "C": "#009e73", "D": "#e69f00", "product": "#d55e00"}
MARKERS = "osD^vPX"


def write_plot(path: Path, results: Mapping[Job, Mapping[str, Result]]) -> None:
    jobs = [job for job in PANELS if any(result.ms_per_turn for result in results[job].values())]
    if not jobs:
        return
    figure = Figure(figsize=(3.6 * len(jobs) + 1.6, 4.2), layout="constrained")
    legend: dict[str, Artist] = {}
    for job, axes in zip(jobs, figure.subplots(1, len(jobs), squeeze=False)[0], strict=True):
        _panel(axes, PANELS[job], results[job])
        legend |= {label: handle for handle, label in zip(*axes.get_legend_handles_labels(), strict=True)}
    figure.legend(list(legend.values()), list(legend), loc="outside right center", frameon=False, fontsize=8)
    # A fixed salt and no date, so that the same results give the same file.
    with rc_context({"svg.fonttype": "none", "svg.hashsalt": "track1"}), replacing(path) as scratch:
        figure.savefig(scratch, format="svg", metadata={"Date": None})


def _panel(axes: Axes, title: str, results: Mapping[str, Result]) -> None:
    families = {name: system.family for name, system in RANKERS.items()} | {SHIPPED: "product"}
    for name, family in families.items():
        if (result := results.get(name)) and result.ms_per_turn:
            column, quality = next(iter(result.figures.items()))
            marker = MARKERS[[each for each in families if families[each] == family].index(name)]
            axes.vlines(result.ms_per_turn, *quality.interval, color=COLOURS[family], linewidth=0.7)
            axes.plot(result.ms_per_turn, quality.value, marker, color=COLOURS[family], label=name)
            axes.set_ylabel(column)
    axes.set(title=title, xscale="log", xlabel="CPU milliseconds a turn")
    axes.xaxis.set_major_formatter("{x:g}")
    axes.grid(alpha=0.25)
