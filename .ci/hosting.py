#!/usr/bin/env python3
"""hosting.py RECIPE ANY_KEY: the manual's lines for sshd_config, with a real sshd on loopback.

Only the account and the paths are changed, so that nothing outside a scratch folder is touched."""
import getpass
import os
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from terminals import GAME, Window, make_key, scratch_folder, sshd, window

HOST = "127.0.0.1"


@contextmanager
def running(words: list[str], socket: Path) -> Iterator[None]:
    """Runs a program that makes that socket."""
    process = subprocess.Popen(words, stdin=subprocess.DEVNULL)
    try:
        deadline = time.monotonic() + 30
        while not socket.exists():
            assert process.poll() is None and time.monotonic() < deadline, f"no {socket}"
            time.sleep(0.05)
        yield
    finally:
        process.terminate()
        process.wait()


def adapt(recipe: str, folder: Path) -> str:
    changes = {"User eel": f"User {getpass.getuser()}", "/usr/local/bin/eeltank": shlex.quote(GAME),
               "/etc/ssh/eel_keys": str(folder / "user.pub")}
    for old, new in changes.items():
        assert old in recipe, f"the recipe lacks {old}"
        recipe = recipe.replace(old, new)
    passed = ("EELTANK_SOCKET", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
    return recipe + "SetEnv " + " ".join(f'"{name}={os.environ[name]}"' for name in passed) + "\n"


@contextmanager
def visit(folder: Path, words: list[str]) -> Iterator[Window]:
    with window(folder, f"{shlex.join(words)}; echo left with $?; head -n 1") as screen:
        yield screen


def sign_in(screen: Window, name: str) -> None:
    screen.wait_for("What is your name?")
    screen.tmux("send-keys", "-l", name)
    screen.wait_for(f"{name}_")
    screen.tmux("send-keys", "Enter")


def check_visitors(folder: Path, ssh: list[str]) -> None:
    """The second asks for a command, and gets the game all the same."""
    marker = folder / "marker"
    with visit(folder, [*ssh, HOST]) as one, visit(folder, [*ssh, "-t", HOST, f"touch {marker}"]) as other:
        sign_in(one, "ondine")
        sign_in(other, "triton")
        one.wait_for("triton")
        other.wait_for("ondine")
        other.tmux("send-keys", "q")
        other.wait_for("left with 0")
        one.until("bot in triton's place", lambda: "triton" not in one.tmux("capture-pane", "-p"))
    assert not marker.exists(), "a visitor ran a command"
    print("Two visitors saw each other, and neither had a shell.")


def assert_refused(words: list[str], message: str) -> None:
    outcome = subprocess.run(words, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=30)
    assert outcome.returncode == 255 and message in outcome.stderr, outcome


def as_stranger(folder: Path, ssh: list[str]) -> list[str]:
    make_key(folder / "stranger")
    return [str(folder / "stranger") if word == str(folder / "user") else word for word in ssh]


def check_forwarding_is_off(folder: Path) -> None:
    """On older servers DisableForwarding leaves X11 and agent forwarding on, so each is named."""
    settings = subprocess.run([shutil.which("sshd") or "/usr/sbin/sshd", "-T", "-f", folder / "config",
                               "-h", folder / "host", "-C", f"user={getpass.getuser()},host={HOST},addr={HOST}"],
                              capture_output=True, text=True, check=True).stdout.splitlines()
    for setting in ("disableforwarding yes", "x11forwarding no", "allowagentforwarding no"):
        assert setting in settings, f"the recipe does not set {setting}"


def check_recipe(folder: Path, recipe: str) -> None:
    # As on Debian, the host allows X11 forwarding to other users.
    with sshd(folder, "X11Forwarding yes\n" + adapt(recipe, folder)) as ssh:
        check_forwarding_is_off(folder)
        check_visitors(folder, ssh)
        assert_refused([*ssh, "-W", f"{HOST}:{ssh[ssh.index('-p') + 1]}", HOST], "administratively prohibited")
        assert_refused([*as_stranger(folder, ssh), HOST], "Permission denied")
    print("Forwarding was refused, and so was a key that is not listed.")


def check_any_key(folder: Path, recipe: str) -> None:
    with sshd(folder, adapt(recipe, folder)) as ssh, visit(folder, [*as_stranger(folder, ssh), HOST]) as screen:
        screen.wait_for("What is your name?")
    print("With the further lines, any key was let in.")


def check_accounts(folder: Path, tank: Path) -> None:
    """One logs in and joins, and the other forwards the socket."""
    near = folder / "near"
    inherited = [f"{name}={os.environ[name]}" for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME")]
    remote = shlex.join(["env", *inherited, GAME, "join", str(tank), "--name", "nereus"])
    with (sshd(folder) as ssh, running([*ssh, "-N", "-L", f"{near}:{tank}", HOST], near),
          visit(folder, [*ssh, "-t", HOST, remote]) as one,
          visit(folder, [GAME, "join", str(near), "--name", "thetis"]) as other):
        one.wait_for("thetis")
        other.wait_for("nereus")
    print("One who logged in saw one who forwarded the socket, and was seen.")


def main(recipe: str, any_key: str) -> None:
    with scratch_folder() as folder:
        tank = folder / "tank"
        os.environ["EELTANK_SOCKET"] = str(tank)
        for part in ("listed", "any", "accounts"):
            (folder / part).mkdir()
        # Two eels, so that the ranking has room for both names whatever the scores.
        with running([GAME, "serve", "--set", "eel.count=2"], tank):
            check_recipe(folder / "listed", recipe)
            check_any_key(folder / "any", recipe + any_key.replace("User nobody", f"User {getpass.getuser()}"))
            check_accounts(folder / "accounts", tank)
        assert not tank.exists(), "the socket was left behind"


main(*sys.argv[1:])
