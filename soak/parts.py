"""The parts of the soak. Each raises SoakError, or says what it saw.

`python -m soak presses --seed 2` runs one alone. The heap is capped at twice a Pico's, because the
unix port's objects are twice the size, except in parts that hold whole flash images or many games.
"""

import importlib.util
import re
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

from centerpiece_host.wiring.files import READY
from soak import parties, scripts, targets
from soak.runner import ROOMY_HEAP, ROOT, Runner, SoakError

_HEAP_NOISE = 8000  # Bytes on the unix port, by which the same moment differs from game to game.
_WIDEST_NEED = 30_000  # Bytes in one piece: the next table of names, when a game is loaded.
_LONGEST_RESUME = 80  # Lines played at power-on, however long the game.


@dataclass(frozen=True)
class Size:
    minutes: int = 24 * 60
    party_moves: int = 10_000  # The bots' usual party of eight takes about 1,000.
    presses: int = 1_000_000
    cuts: int = 10_000
    cut_lines: int | None = None  # Of the script that is cut everywhere, if not all.
    parties_of_a_size: int = 10  # In each style.
    balance_parties: int = 2000
    balance_errors: float = 0  # Standard errors of luck, which a small sample must be allowed.
    actions_a_wiring: int = 300
    fuzz_seconds: int = 60  # For each reader.
    timed: bool = True  # Whether time per move is judged: not on a busy test machine.


SHORT = Size(
    minutes=1,
    party_moves=1200,
    presses=4000,
    cuts=150,
    cut_lines=30,
    parties_of_a_size=1,
    balance_parties=40,
    balance_errors=3,
    actions_a_wiring=20,
    fuzz_seconds=3,
    timed=False,
)


def _require(condition: bool, fault: str, figures: object) -> None:
    if not condition:
        raise SoakError(f"{fault}: {figures}")


def _both_games(seed: int) -> list[str]:
    """In both styles, by the bots and at random."""
    return [
        *scripts.heist(seed),
        *scripts.dinner(seed),
        *scripts.heist(seed, scripts.PARTY_STYLE),
        *scripts.unruly(seed, scripts.PARTY_STYLE),
        *scripts.unruly(seed),
    ]


def evenings(runner: Runner, size: Size, seed: int) -> str:
    """Both games for a simulated day on the real drivers, as clocks wrap and parts come loose."""
    script = runner.script(_both_games(seed))
    seen = runner.run("evenings", script, runner.image, size.minutes, seed, heap=runner.models_heap)
    # The first round loads things for good, so it is the second that the last is held to.
    heap, blocks, times = seen["heap"][1:], seen["blocks"][1:], seen["us_a_move"][1:]
    if heap:
        _require(min(heap[-2:]) <= heap[0] + _HEAP_NOISE, "the heap grows", heap)
        _require(blocks[-1] <= blocks[0] + 1, "the flash fills", blocks)
        _require(not size.timed or min(times[-3:]) < 1.5 * max(times[:3]), "moves slow down", times)
    _require(seen["unplugs"] > 0, "nothing was unplugged", seen)
    return (
        f"{seen['hours']:.1f} hours, {seen['moves']:,} moves, {seen['unplugs']} parts unplugged."
        f" After each heist and party: heap {seen['heap']}, flash blocks {seen['blocks']},"
        f" us a move {seen['us_a_move']}. Least heap free {seen['least_free']:,}."
    )


def long_party(runner: Runner, size: Size, seed: int) -> str:
    """A very long party, whose cost per move must stay flat."""
    script = runner.script(scripts.long_dinner(seed, size.party_moves))
    seen = runner.run("costs", script, runner.image)
    tenths, resume = seen["tenths"], seen["resume"]
    _require(seen["moves"] >= size.party_moves, "the party ended early", seen["moves"])
    # Undo's history is full by the third tenth.
    for name, slack in (("erases", 1.25), ("writes", 1.25), ("heap", 1.04), ("us_a_move", 1.5)):
        figures = [tenth[name] for tenth in tenths]
        flat = mean(figures[7:]) <= slack * mean(figures[2:5])
        _require(flat or (name == "us_a_move" and not size.timed), f"{name} grow", figures)
    _require(resume["lines"] <= _LONGEST_RESUME, "resuming replays too much", resume)
    _require(seen["widest_gap"] >= _WIDEST_NEED, "the heap is fragmented", seen["widest_gap"])
    by_tenth = {name: [tenth[name] for tenth in tenths] for name in ("erases", "heap", "us_a_move")}
    return (
        f"{seen['moves']:,} moves, by tenths: {by_tenth}. Widest gap in the heap"
        f" {seen['widest_gap']:,}. Resuming: {resume}."
    )


def wear(runner: Runner, size: Size, seed: int) -> str:
    """Counts a game's erases, with bots playing through the serial link."""
    said = []
    for name, script in (
        ("heist", scripts.heist(seed)),
        ("party", scripts.dinner(seed)),
        ("short party in Party style", scripts.dinner_in_party_style(seed)),
    ):
        seen = runner.run("costs", runner.script(script), runner.image)
        erases = sum(tenth["erases"] for tenth in seen["tenths"])
        _require(erases < seen["moves"], "a move costs more than an erase", seen)
        said.append(
            f"A {name} of {seen['moves']} moves: {erases} erases, at most"
            f" {seen['most_erased_block']} of one block; {seen['moves_that_erased']} moves"
            " waited for one."
        )
    return " ".join(said)


def presses(runner: Runner, size: Size, seed: int) -> str:
    """Bouncing presses through the real drivers, with keys held down. Each must arrive in order."""
    seen = runner.run(
        "presses",
        runner.script(_both_games(seed)),
        runner.image,
        size.presses,
        seed,
        heap=runner.models_heap,
    )
    _require(seen["moves"] > 0, "no press made a move", seen)
    return (
        f"{seen['presses']:,} presses made {seen['moves']:,} moves on {len(seen['screens'])} kinds"
        " of screen; none was lost, doubled or out of order."
    )


def power_cuts(runner: Runner, size: Size, seed: int) -> str:
    """Cuts the power at random flash operations."""
    script = runner.script(_both_games(seed) + scripts.heist(seed + 1))
    seen = runner.run("random_cuts", script, size.cuts, seed, heap=ROOMY_HEAP)
    return (
        f"{seen['cuts']:,} cuts in {seen['moves']:,} moves, {seen['saved_but_unanswered']:,}"
        " of them between a save and its answer; no move was lost or made twice."
    )


def every_cut(runner: Runner, size: Size, seed: int) -> str:
    """Cuts the power at every flash operation of a game: before, half-way and partly written."""
    script = scripts.dinner_in_party_style(seed) + scripts.dinner(seed)
    seen = runner.run("every_cut", runner.script(script[: size.cut_lines]), heap=ROOMY_HEAP)
    return (
        f"{seen['cuts']:,} cuts, at each of the {seen['writes']:,} writes and {seen['erases']}"
        f" erases of {seen['moves']:,} moves; no move was lost or made twice."
    )


def released(runner: Runner, size: Size, seed: int) -> str:
    """Holds random games' answers, but for their wording, to each release's."""
    count = 0
    for module, file in (("games", "answers.txt"), ("games_1_1", "answers-1.1.txt")):
        recorded = (ROOT / "tests/released" / file).read_text("utf-8").split()
        program = [sys.executable, "-m", f"tests.released.{module}"]
        today = subprocess.check_output(program, cwd=ROOT, text=True).split()
        differing = [
            at for at, pair in enumerate(zip(recorded, today, strict=True)) if len(set(pair)) > 1
        ]
        _require(not differing, f"these seeds no longer give what {file} has", differing)
        count += len(today)
    return f"{count:,} random games give the released answers, but for the wording."


def same_views(runner: Runner, size: Size, seed: int) -> str:
    """Holds every view of parties of each size and style on MicroPython to CPython's."""
    seeds = range(seed, seed + size.parties_of_a_size)
    views = [
        parties.compare(players, each, options)
        for players in parties.SIZES
        for each in seeds
        for options in ((), (scripts.PARTY_STYLE, f"watchers {each % 5}"))
    ]
    return f"{len(views)} parties end, and their {sum(views):,} views are the same on MicroPython."


def balance(runner: Runner, size: Size, seed: int) -> str:
    """Holds the standard pack to its goals, in the bots' parties of eight."""
    missed = parties.imbalances(size.balance_parties, size.balance_errors)
    _require(not missed, "the pack is out of balance", missed)
    return f"{size.balance_parties:,} parties of eight meet the goals for balance."


def wirings(runner: Runner, size: Size, seed: int) -> str:
    """Random play on the emulated Pico, with each ready wiring and with scattered pins."""
    said = []
    for number, wiring in enumerate((*READY, str(ROOT / "soak/random_play/scattered.toml"))):
        # A seed that ends in 1 plays no whole game first.
        asked = f"--seeds {100 * seed + 10 * number + 1} --steps {size.actions_a_wiring}"
        program = [sys.executable, "-m", "soak.random_play", *asked.split(), "--wiring", wiring]
        done = subprocess.run(program, cwd=ROOT, capture_output=True, text=True, check=False)
        _require(not done.returncode, f"on {wiring}", done.stdout[:3000] + done.stderr[-1000:])
        said.append(f"{Path(wiring).stem}, {done.stdout.splitlines()[0]}.")
    return " ".join(said)


def fuzzing(runner: Runner, size: Size, seed: int) -> str:
    """Fuzzes each reader, then gives the firmware's readers the same inputs on MicroPython.

    atheris needs x86-64 Linux and Python 3.11 to 3.13.
    """
    if not importlib.util.find_spec("atheris"):
        return "Skipped: atheris is not installed."
    return " ".join(_fuzz(runner, name, size.fuzz_seconds, seed) for name in targets.TARGETS)


def _fuzz(runner: Runner, name: str, seconds: int, seed: int) -> str:
    corpus, files = runner.scratch / f"corpus-{name}", runner.scratch / f"fuzzed-{name}"
    corpus.mkdir()
    files.mkdir()
    for number, data in enumerate(targets.seeds(name)):
        (corpus / f"seed-{number}").write_bytes(data)
    flags = [
        f"-max_total_time={seconds}",
        f"-seed={seed}",
        "-timeout=60",
        "-artifact_prefix=build/",
    ]
    done = subprocess.run(
        [sys.executable, "-m", "soak.fuzz", name, files, corpus, *flags],
        cwd=ROOT,
        capture_output=True,
        text=True,
        errors="replace",
        check=False,
    )
    _require(done.returncode == 0, f"fuzzing {name}", done.stdout[-2500:] + done.stderr[-1000:])
    runs, edges = re.findall(r"#(\d+)\s+DONE\s+cov: (\d+)", done.stderr)[-1]
    said = f"{name}: {int(runs):,} runs, {edges} edges"
    if name in targets.ON_THE_PROP:
        said += f", {replay_corpus(runner, name, corpus)} inputs kept and run on MicroPython"
    return said + "."


def replay_corpus(runner: Runner, name: str, corpus: Path) -> int:
    folder = runner.scratch / f"files-{name}"
    folder.mkdir()
    return int(runner.run("corpus", name, corpus, folder, heap=ROOMY_HEAP)["inputs"])


# The longest come first, so that parts which run at once end together.
PARTS: dict[str, Callable[[Runner, Size, int], str]] = {
    part.__name__.replace("_", "-"): part
    for part in (
        presses,
        evenings,
        fuzzing,
        every_cut,
        power_cuts,
        long_party,
        balance,
        wirings,
        released,
        same_views,
        wear,
    )
}
