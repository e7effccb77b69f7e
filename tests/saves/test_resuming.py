"""Power cuts and damaged saves, in a folder of real files."""

import json
import shutil
from pathlib import Path

import pytest

from centerpiece.engine.history import UNDO_LIMIT
from centerpiece.prop import Prop
from centerpiece.saves import checkpoint, records
from centerpiece.saves.pieces import json_pieces
from centerpiece.table import Table
from centerpiece.virtual import VirtualBoard
from centerpiece_host.picture import screen_text
from centerpiece_host.testing.virtual import VirtualRig
from tests.link.wired import KEYPAD

PARTY = "game dinner\nseats hostess host boss boss-wife\nstart"
FILES = ("script", "spare", "tail", "checkpoint")
DAMAGE = {
    "missing": Path.unlink,
    "empty": lambda path: path.write_bytes(b""),
    "short": lambda path: path.write_bytes(path.read_bytes()[:-5]),
    "erased": lambda path: path.write_bytes(b"\xff" * path.stat().st_size),
    "flipped": lambda path: flip(path, path.stat().st_size // 2),
}


def flip(path, place):
    data = bytearray(path.read_bytes())
    data[place] ^= 1
    path.write_bytes(data)


def count_to(table, last):
    """Each move leaves its number in the view, so a test can see how far a save got."""
    for number in range(1, last + 1):
        table.play(f"set boss happiness {number % 100}")


def count(table):
    return table.view["characters"]["boss"]["happiness"]


@pytest.fixture
def save(tmp_path):
    """A party 90 moves in, with something in each of the save's files."""
    table = VirtualRig(tmp_path)
    table.play(PARTY)
    count_to(table, 90)
    return tmp_path / "save"


@pytest.fixture
def lines_played(monkeypatch):
    lines, play = [], Table.play
    monkeypatch.setattr(Table, "play", lambda self, line: lines.append(line) or play(self, line))
    return lines


def test_a_new_prop_offers_no_game_and_writes_nothing(tmp_path):
    table = VirtualRig(tmp_path)
    table.wait(seconds=5)
    assert "Resume" not in table.screen
    assert "damaged" not in table.screen
    assert list(tmp_path.iterdir()) == []


def test_after_a_power_cut_the_prop_offers_to_resume_where_it_was(tmp_path):
    before = VirtualRig(tmp_path)
    before.play(KEYPAD)
    before.read_on()
    before.press(1, 2, 3)
    after = VirtualRig(tmp_path)
    after.pick("Resume")
    assert after.view == before.view
    after.press(4)
    assert VirtualRig(tmp_path).view["turned"] == [1, 2, 3, 4]


def test_a_press_is_shown_before_it_is_saved(tmp_path):
    table = VirtualRig(tmp_path)
    table.play(KEYPAD)
    table.read_on()
    frames = table.board.frames
    table.board.press(1)
    while table.board.frames == frames:
        table.firmware.step(table.now)
    assert VirtualRig(tmp_path).view["turned"] == []
    table.settle()
    assert VirtualRig(tmp_path).view["turned"] == [1]


def test_undo_goes_as_far_back_after_a_power_cut_and_resuming_replays_little(
    tmp_path, lines_played
):
    table = VirtualRig(tmp_path)
    table.play(PARTY)
    count_to(table, 350)
    lines_played.clear()
    table = VirtualRig(tmp_path)
    assert len(lines_played) < 70
    table.play("undo\n" * UNDO_LIMIT)
    assert count(table) == 86
    assert "undo" not in VirtualRig(tmp_path).view["moves"]


def test_a_save_is_a_script_that_replay_plays(save, centerpiece):
    done = centerpiece("replay", save / "script")
    assert done.returncode == 0
    assert "> set boss happiness 64" in done.stdout


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", ["script", "spare", "checkpoint"])
def test_damage_to_one_file_other_than_the_tail_loses_nothing(save, name, damage):
    DAMAGE[damage](save / name)
    table = VirtualRig(save.parent)
    assert count(table) == 90
    assert "damaged" not in table.screen
    table.play("undo")
    assert (save / "script").read_bytes() == (save / "spare").read_bytes()
    assert count(VirtualRig(save.parent)) == 89


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_tail_falls_back_a_few_moves_and_says_so(save, damage):
    DAMAGE[damage](save / "tail")
    table = VirtualRig(save.parent)
    assert 75 <= count(table) < 90
    assert "The save was damaged" in table.screen
    table.play("set boss happiness 7")
    table = VirtualRig(save.parent)
    assert count(table) == 7
    assert "damaged" not in table.screen


def test_damage_to_both_copies_falls_back_to_the_last_move_before_it(save):
    for name, number in (("script", 20), ("spare", 31)):
        flip(save / name, (save / name).read_bytes().index(b"happiness %d" % number) + 11)
    table = VirtualRig(save.parent)
    assert count(table) == 30
    assert "The save was damaged" in table.screen


@pytest.mark.parametrize("damage", ["missing", "empty", "erased"])
def test_a_save_that_is_beyond_help_is_reported_and_a_new_game_is_kept(save, damage):
    for name in ("script", "spare"):
        DAMAGE[damage](save / name)
    table = VirtualRig(save.parent)
    assert "cannot be resumed" in table.screen
    table.play(KEYPAD + "\nkey 1")
    assert VirtualRig(save.parent).view["turned"] == [1]


def test_the_same_game_begun_again_takes_no_moves_from_the_last(tmp_path):
    table = VirtualRig(tmp_path)
    table.play(KEYPAD + "\nkey 1")
    old = (tmp_path / "save/tail").read_bytes()
    table.play(KEYPAD)
    (tmp_path / "save/tail").write_bytes(old)
    assert VirtualRig(tmp_path).view["turned"] == []


def test_other_firmwares_checkpoint_is_ignored_and_then_replaced(save, monkeypatch, lines_played):
    monkeypatch.setattr(checkpoint, "VERSION", "9.0.0")
    assert count(VirtualRig(save.parent)) == 90
    assert len(lines_played) > 90
    lines_played.clear()
    assert count(VirtualRig(save.parent)) == 90
    assert len(lines_played) < 10


def test_a_move_that_the_rules_refuse_ends_the_save_without_erasing_the_rest(save):
    (save / "checkpoint").unlink()
    rewritten = b""
    for record in (save / "script").read_bytes().splitlines(keepends=True):
        line = records.unseal(record)[0].replace("happiness 41", "hat 41")
        rewritten += records.seal(line, rewritten[-records.MARK_BYTES :])
    for name in ("script", "spare"):
        (save / name).write_bytes(rewritten)
    table = VirtualRig(save.parent)
    table.wait(seconds=5)
    assert count(table) == 40
    assert "The save was damaged" in table.screen
    assert (save / "script").read_bytes() == rewritten


@pytest.mark.parametrize("shortage", [MemoryError, RecursionError])
def test_running_out_of_memory_while_resuming_gives_up_no_move(save, monkeypatch, shortage):
    play = Table.play

    def short(table, line):
        if line.endswith(" 85"):
            raise shortage
        return play(table, line)

    with monkeypatch.context() as patch:
        patch.setattr(Table, "play", short)
        table = VirtualRig(save.parent)
        table.wait(seconds=5)
    assert "The game is still saved" in table.screen
    assert table.view["game"] is None
    assert count(VirtualRig(save.parent)) == 90


def test_a_later_format_is_left_alone(save):
    later = records.seal("# centerpiece-save 2 anything") + b"more"
    for name in FILES:
        (save / name).write_bytes(later)
    table = VirtualRig(save.parent)
    table.wait(seconds=5)
    assert "needs newer firmware" in table.screen
    assert [(save / name).read_bytes() for name in FILES] == [later] * 4


def test_a_format_1_save_opens(tmp_path):
    """The files are as release 1.0.0 wrote them. Never write them again."""
    shutil.copytree(Path(__file__).parent / "format-1", tmp_path / "save")
    table = VirtualRig(tmp_path)
    assert "damaged" not in table.screen
    assert table.view["guests"] == {"1": "Zo\u00eb"}
    assert (table.view["stage"], table.view["turned"]) == ("keypad", [4, 9, 2])
    assert table.firmware.autosave.last_request == "last"
    table.play("undo")
    assert table.view["turned"] == [4, 9]


def test_with_a_clock_home_is_shown_before_the_game_is_restored_and_a_press_waits(
    tmp_path, monkeypatch
):
    VirtualRig(tmp_path).play("game heist", "stage keypad", "start", "key 1")
    board, seen = VirtualBoard(str(tmp_path)), []
    monkeypatch.setattr(board, "show", lambda frame: seen.append(screen_text.reading(frame)))
    board.press(1)
    firmware = Prop(board, clock=int)
    assert len(seen) == 1
    assert "Resume" in seen[0]
    assert "Host a Heist, exactly where you left off" in " ".join(seen[0].split())
    while firmware.step(0):
        pass
    assert firmware.app.director
    assert firmware.table.view()["face_up"]


def test_a_long_text_is_written_in_short_pieces():
    value = {"table": [[['{"é": "\\n"}' * 400, "moves"]]]}
    pieces = list(json_pieces(value, 4))
    assert json.loads("".join(pieces)) == value
    assert max(map(len, pieces)) < 1000


@pytest.mark.parametrize("count", [0, 1, 40])
def test_an_iterator_is_written_as_a_list(count):
    moves = [{"line": f"act snipe {number}"} for number in range(count)]
    pieces = json_pieces({"secrets": {"moves": iter(moves), "votes": {}}}, 3)
    assert json.loads("".join(pieces)) == {"secrets": {"moves": moves, "votes": {}}}


def test_much_news_is_written_in_short_pieces_even_if_it_begins_briefly():
    answer = {"view": {"news": ["It is over."] + ["An epilogue. " * 20] * 20}}
    pieces = list(json_pieces(answer, 3))
    assert json.loads("".join(pieces)) == answer
    assert max(map(len, pieces)) < 1000


def test_much_text_is_sent_in_pieces_however_deep_it_lies():
    answer = {"changes": [{"kind": "move", "news": ["An epilogue. " * 15] * 16}]}
    pieces = list(json_pieces(answer, 3))
    assert json.loads("".join(pieces)) == answer
    assert max(map(len, pieces)) < 600
