"""`random_cuts.py SCRIPT CUTS SEED`: one prop's life of power cuts, some while it is mending."""

import io
import random
import sys

from centerpiece.frame import BEAT_MS
from soak.device.flash import TEARS, Flash
from soak.device.port import REPEAT
from soak.device.rig import Rig, argument, collect_seldom, report, with_views

BLOCKS = 128


def switch_on(store: io.BytesIO) -> Rig:
    # A new Flash each time: files that the last life left open must not write to this one's chip.
    flash = Flash(store, BLOCKS)
    flash.fuse, flash.tear = random.randrange(random.choice((4, 12, 60))), random.randrange(TEARS)
    return Rig(flash)


def main() -> None:
    collect_seldom()
    random.seed(argument(3))
    store = Flash(io.BytesIO(), BLOCKS).format().store
    rig = switch_on(store)
    cuts = made = repeats = 0
    before = rig.view
    while cuts < argument(2):
        for move, after in with_views(sys.argv[1]):
            while (flags := rig.play(str(made), move)) is None:
                cuts += 1
                rig = switch_on(store)
                assert not rig.notice, rig.notice
                assert rig.view in (before, after), "an answered move was lost"
            assert rig.view == after, "a move was lost or made twice"
            repeats += REPEAT in flags
            before, made = after, made + 1
            if random.randrange(4) == 0:
                rig.pass_ms(2400, BEAT_MS)
            if cuts >= argument(2):
                break
    report(cuts=cuts, moves=made, saved_but_unanswered=repeats)


main()
