"""The lines on the wire, and the serial faults that other Pico projects have met."""

import re
import zlib
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from centerpiece.buttons import MENU
from centerpiece.link import wire
from centerpiece.link.commands import NAMES
from tests.link.wired import KEYPAD, Wired, request

MANUAL = (Path(__file__).parents[2] / "docs" / "serial.md").read_text()


def test_the_manuals_conversation_happens_as_written():
    prop = Wired()
    pairs = re.findall(r"^(>.*)\n(<.*)$", MANUAL, re.MULTILINE)
    assert len(pairs) >= 3
    for asked, answered in pairs:
        assert prop.write(asked.encode() + b"\r\n") == f"\n{answered}\n".encode()


def test_the_manual_lists_every_command():
    assert set(re.findall(r"^\| `([a-z]+)", MANUAL, re.MULTILINE)) >= set(NAMES)


def test_the_check_is_the_usual_crc32():
    assert request("7", "view") == b"\n>7 view *%08x\n" % zlib.crc32(b">7 view")


def test_the_prop_never_speaks_first(prop):
    prop.press(1, 2, MENU)
    prop.wait(seconds=5)
    assert prop.write(b"") == b""


@pytest.mark.parametrize(
    "junk",
    [b"AT\r", b"AT+GCAP\r\nATE0\r", b"~\x00x\xf0~", b"key 1\n", b">1 play key 1\n", b"> *0\n"],
)
def test_a_modem_probe_or_other_junk_changes_nothing_and_gets_no_reply(prop, junk):
    assert prop.write(junk) == b""
    assert prop.ask("1", "view")["view"]["face_up"] == {}


def test_no_answer_is_a_command_when_the_host_echoes_it(prop):
    trap = request("2", "play key 1").strip().decode()
    prop.host_plays(KEYPAD.replace("start", f'guest 1 "{trap}"\nstart'))
    for name in NAMES:
        said = prop.write(request(name, name))
        for start in range(0, len(said), 1 if name == "view" else len(said)):
            assert prop.write(said[start:]) == b""
    assert prop.view["face_up"] == {}


def test_half_a_line_is_never_taken_for_a_shorter_move(prop):
    whole = request("1", "play key 12").rstrip()
    for length in range(len(whole)):
        prop.write(whole[:length])
        assert prop.ask("2", "view")["view"]["face_up"] == {}


def test_a_request_may_arrive_a_byte_at_a_time(prop):
    said = b"".join(prop.write(bytes([byte])) for byte in request("1", "play key 3"))
    assert b'"face_up":{"3":2}' in said


def test_an_endless_line_is_drained_and_dropped(prop):
    assert prop.write(request("1", "play key 1" + " " * wire.LONGEST_REQUEST)) == b""
    assert prop.write(b">" + b"x" * 1_000_000) == b""
    assert prop.cable.port.to_prop == b""
    assert prop.ask("2", "view")["view"]["face_up"] == {}


def test_a_host_that_never_reads_stalls_neither_the_keys_nor_its_own_input(prop):
    port = prop.cable.port
    port.write = lambda data: 0
    for number in range(200):
        prop.write(request(str(number), "frame"))
        assert port.to_prop == b""
    prop.press(1)
    assert prop.view["face_up"] == {"1": 1}
    del port.write
    assert prop.write(b"").count(b"<") == 1  # Only the last answer was kept.


def test_an_answer_that_was_cut_short_does_not_spoil_the_next(prop):
    port, room = prop.cable.port, [20]
    port.write = lambda data: type(port).write(port, data[: room.pop()]) if room else 0
    prop.cable.write(request("1", "view") + request("2", "play key 1"))
    prop.settle()
    del port.write
    lines = [wire.unpack(wire.ANSWER, line) for line in prop.write(b"").split(b"\n")]
    assert [line[0] for line in lines if line] == ["2"]


def test_a_press_is_taken_before_a_flood_from_the_host(prop):
    prop.cable.port.to_prop = request("1", "frame") * 500
    prop.board.press(1)
    while not prop.view["face_up"]:
        assert prop.firmware.step(prop.now)
    assert prop.cable.port.to_host == b""


def test_ctrl_c_gets_through_even_to_a_prop_that_recovers_from_errors():
    prop = Wired(recover=True)

    def interrupted():
        raise KeyboardInterrupt

    prop.cable.port.read = interrupted
    with pytest.raises(KeyboardInterrupt):
        prop.settle()


def test_a_move_is_saved_before_its_answer_is_sent(prop, tmp_path):
    prop.cable.write(request("1", "play key 1"))
    while not prop.cable.port.to_host:
        prop.firmware.step(prop.now)
    assert Wired(tmp_path).view["face_up"] == {"1": 1}


@pytest.mark.parametrize("again", ["play undo", "press 30"])
def test_a_request_that_is_sent_again_is_done_once(prop, again):
    prop.host_plays("key 1\nkey 2")
    first = prop.ask("9", again)
    screen, script = prop.screen, prop.script
    assert prop.ask("9", again) == {**first, "repeat": True}
    assert (prop.screen, prop.script) == (screen, script)


@pytest.mark.parametrize("move", ["play key 1", "press 1"])
def test_a_move_is_made_once_across_a_power_cut_and_other_peoples_moves(prop, move):
    prop.ask("9", move)
    prop.press(2)
    prop.power_cut()
    assert prop.ask("9", move)["repeat"]
    assert prop.script[-3:] == ["start", "key 1", "key 2"]


def test_a_new_connection_abandons_a_half_made_setup(prop):
    prop.ask("1", "play game heist")
    prop.ask("2", "hello")
    assert prop.ask("3", "play key 1")["view"]["face_up"] == {"1": 1}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("dance", "'dance' is not a command of protocol 1"),
        ("play %ff", "must spell UTF-8"),
        ("play 100%", "two hex digits"),
        ("play " + "a " * 400, "at most 600 characters"),
        ("press", "too few words"),
        ("press 31", "1 to 30 on the prop, and 32 to 47 on the ring"),
        ("press 1 99", "from 1 to 49"),
        ("script", "ask for it as a spoiler"),
        ("script spoiler 40.00000000", "not in this game's script"),
        ("setup start", "no game is being set up"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(prop, text, cause):
    answer = prop.ask("1", text)
    assert not answer["ok"]
    assert cause in answer["error"]
    assert prop.script[-1] == "start"


@given(st.lists(st.binary() | st.sampled_from([b"\n", b">1 play key 1", b" *", b"\r>"])))
def test_fuzzed_bytes_change_nothing_and_leave_the_keys_working(pieces):
    prop = Wired()
    prop.start_keypad()
    assert prop.write(b"".join(pieces)) == b""
    prop.press(1)
    assert prop.script[-2:] == ["start", "key 1"]


@given(st.sampled_from(sorted(NAMES)), st.text(st.characters(min_codepoint=32, max_codepoint=126)))
@example("script", "spoiler 999999999.00000000")
@example("play", "%00%0a%F0%9F%98%80")
def test_any_words_after_a_command_are_answered_in_ascii(command, text):
    prop = Wired()
    prop.start_keypad()
    assert prop.ask("1", f"{command} {text}")["ok"] in (True, False)
    assert prop.script[-1] == "start" or command in ("press", "play")


def test_a_move_closes_another_games_set_up_which_would_keep_its_code_loaded(prop):
    prop.app.go_home()
    prop.app.set_up("dinner")
    prop.settle()
    assert prop.ask("1", "view")["ok"]
    assert prop.app.game == "dinner"
    assert not prop.ask("2", "play nonsense")["ok"]
    assert "Resume" in prop.screen


@pytest.mark.parametrize(
    ("asked", "closes"),
    [("secrets", True), ("play nonsense", True), ("view", False), ("play game heist", False)],
)
def test_only_what_wakes_the_last_game_closes_the_set_up_of_the_next(prop, asked, closes):
    prop.app.go_home()
    prop.app.set_up("heist")
    prop.settle()
    prop.ask("1", asked)
    assert ("Resume" in prop.screen) == closes


def test_resuming_ends_a_hosts_set_up_of_another_game(prop):
    prop.ask("1", "play game dinner")
    prop.pick("Resume")
    assert prop.ask("2", "setup start")["again"]
