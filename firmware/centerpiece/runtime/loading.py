"""The one place that loads and unloads code. A Pico's heap cannot hold it all at once.

What `hold` imports stays. Anything else, such as a screen that is imported inside the function that
opens it, is forgotten at the next `release`, and is freed when the last thing made from it goes.
CPython forgets nothing.

What a module imports is loaded before it, one at a time. So no import runs inside another, and the
heap never has more than one held module's code.
"""

import gc
import sys

from centerpiece.runtime import bundle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

_FORGETS = sys.implementation.name == "micropython"
_LASTING_LITTER = 12_000  # Bytes.
_held: set[str] = set()
_soon: list[str] = []  # Modules that `step` is to hold,
_next: "Iterator[str]" = iter(())  # and what it still has to import for them.
# Hears of each module that is held, while none of its functions is running.
on_held: "Callable[[str], object] | None" = None


def load(name: str) -> "Any":
    """Import a module by its full name."""
    for needed in _in_order([name]):
        __import__(needed)
    return sys.modules[name]


def hold(name: str) -> "Any":
    """Import a module for good, with all that it imports."""
    if not _FORGETS:
        return load(name)
    if name not in _held or name not in sys.modules:
        release()  # So that what it needs is imported afresh: the present copy may be running.
        _held.discard(name)
        for needed in _in_order([name]):
            __import__(needed)
            _keep(needed)
        hold_loaded()  # Only a build has lists of what its modules need.
    return sys.modules[name]


def hold_soon(names: list[str]) -> None:
    """Let `step` hold these modules in idle moments, so that nobody has to wait for them."""
    global _next
    if bundle.mounted:
        _soon[:], _next = names, _in_order(names)


def step() -> bool:
    """Hold one more module for `hold_soon`. False if there is none."""
    for needed in _next:
        __import__(needed)
        _keep(needed)
        return True
    return False


def _in_order(names: list[str]) -> "Iterator[str]":
    """These modules, each after all that it needs, but for those that are held by then."""
    waiting = names[::-1]
    begun: list[str] = []
    while waiting:
        name = waiting.pop()
        if not name:  # All that the last one needs has been given.
            if (name := begun.pop()) not in _held:
                yield name
        elif name not in _held and name not in begun:
            begun.append(name)
            waiting += [""] + (bundle.mounted.needs(name) if bundle.mounted else [])


def _keep(name: str) -> None:
    _held.add(name)
    if on_held:
        on_held(name)


def keep_compact() -> None:
    """What is made next will last all evening, so collect often until the next press.

    Made in among much garbage, it would be strewn over the whole heap, and leave no wide gap.
    A virtual prop goes on collecting so often, since it has no `heap` to keep a gap open for it.
    """
    if _FORGETS and hasattr(gc, "threshold"):
        gc.threshold(_LASTING_LITTER)


def relax() -> None:
    """A press has loaded all that it needs."""
    if bundle.mounted:
        bundle.mounted.relax()


def not_held() -> list[str]:
    """The modules that are loaded and not held."""
    return [name for name in sys.modules if name not in _held]


def hold_loaded() -> None:
    """Keep for good all that has been imported so far."""
    if _FORGETS:
        _held.update(sys.modules)


def release(in_use: "Iterable[object]" = ()) -> None:
    """Forget what is not held, but for the modules that these objects come from."""
    if _held and len(sys.modules) > len(_held):
        kept = [type(each).__module__ for each in in_use]
        # A list of every module would be the largest block that a change of screen asks for.
        for name in [name for name in sys.modules if name not in _held]:
            if name.startswith("centerpiece.") and not _leads_to(name, kept):
                _forget(name)


def drop(package: str) -> None:
    """Forget a package and all below it, held or not."""
    if _leads_to(package, _soon):
        hold_soon([])
    if _FORGETS and package in sys.modules:
        for name in [name for name in sys.modules if _leads_to(package, [name])]:
            _forget(name)


def _leads_to(package: str, names: list[str]) -> bool:
    for name in names:
        if name.startswith(package) and name[len(package) : len(package) + 1] in ".":
            return True
    return False


def _forget(name: str) -> None:
    _held.discard(name)
    # An import that ran out of heap can leave a name with no module, at which `del` would raise.
    sys.modules.pop(name, None)
    if "." in name:
        parent, child = name.rsplit(".", 1)
        if hasattr(sys.modules.get(parent), child):
            delattr(sys.modules[parent], child)
