"""Power-on, before there is an app."""

import sys

from centerpiece.buttons import is_seat
from centerpiece.pico.board import PicoBoard
from centerpiece.pico.usb import UsbPort
from centerpiece.runtime import loading, stack


def board() -> PicoBoard:
    port = UsbPort(sys.stdin.buffer, sys.stdout.buffer)
    if "RISCV" in sys.implementation._machine:  # It has half as much stack again, and no Thumb.
        made = PicoBoard(port, least_stack=stack.least_free, wipe_stack=stack.wipe)
    else:
        from centerpiece.pico.guard import guarded

        made = PicoBoard(port, "", guarded, stack.least_free, stack.wipe)
    loading.drop("rp2")  # The drivers have what they need of it, and the rest takes 2 kB.
    return made


def offer_safe_mode(board: PicoBoard) -> None:
    """If a key is down, stay in safe mode until told to start."""
    keys = [button for button in board.held() if not is_seat(button)]
    if keys:
        from centerpiece.pico.safe_mode import SafeMode

        SafeMode(board, keys[0]).run()
