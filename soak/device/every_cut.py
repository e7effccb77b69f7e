"""`every_cut.py SCRIPT`: cut the power at every write and erase of a script, in every way."""

import io
import json
import sys

from centerpiece.frame import BEAT_MS
from soak.device.flash import ERASED, TEARS, Flash
from soak.device.rig import Rig, collect_seldom, report, with_views

BLOCKS = 64


def record(moves: list) -> tuple:
    """Play once. Returns the blank chip, its changes, and how many came before each answer."""
    flash = Flash(io.BytesIO(), BLOCKS).format()
    blank, flash.trace = flash.store.getvalue(), []
    rig, answered_at = Rig(flash), []
    for number, move in enumerate(moves):
        rig.play(str(number), move)
        answered_at.append(len(flash.trace))
        if number % 5 == 4:
            rig.pass_ms(2400, BEAT_MS)  # Long enough for the writes that wait for a quiet moment.
    return blank, flash.trace, answered_at


def check(flash: Flash, moves: list, views: list, answered: int) -> None:
    """No answered move is lost, and the unanswered one, sent again, is made exactly once."""
    rig, allowed = Rig(flash), [json.loads(view) for view in views[answered : answered + 2]]
    assert not rig.notice, rig.notice
    assert rig.view in allowed, "an answered move was lost"
    if answered < len(moves):
        rig.play(str(answered), moves[answered])
        assert rig.view == allowed[1], "a move was lost or made twice"
        again = Rig(flash)
        assert (again.view, again.notice) == (allowed[1], "")


def main() -> None:
    collect_seldom()
    moves, views = [], ['{"game": null, "stage": null, "moves": [], "events": []}']
    for move, view in with_views(sys.argv[1]):
        moves.append(move)
        views.append(json.dumps(view))  # A party's views fit the heap only as text.
    blank, trace, answered_at = record(moves)
    chip = Flash(io.BytesIO(blank), BLOCKS)
    for index, (address, data) in enumerate(trace):
        answered = len([at for at in answered_at if at <= index])
        # A change that completes is the next one not yet begun.
        for tear in range(TEARS - 1):
            cut = Flash(io.BytesIO(chip.store.getvalue()), BLOCKS)
            cut.put(address, data, tear)
            check(cut, moves, views, answered)
        chip.put(address, data)
    check(chip, moves, views, len(moves))
    erases = len([data for _, data in trace if data is ERASED])
    report(
        moves=len(moves), erases=erases, writes=len(trace) - erases, cuts=len(trace) * (TEARS - 1)
    )


main()
