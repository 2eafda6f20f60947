#!/usr/bin/env python3
"""Play ./eeltank with tmux as an independent terminal: locally, and through a real sshd."""
import getpass
import os
import re
import shlex
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

GAME = str(Path("eeltank").resolve())
Color = tuple[int, ...]

# The one fish lies well to the left of the eel's path, so only a key can win this.
QUICK_GAME = [GAME, "play", "--set", "fish.red.count=1", "--set", "fish.red.at=26,12,3", "--set",
              "fish.red.speed=0.1", "--set", "fish.red.wary=no", "--set", "eel.bite=11", "--set",
              "eel.speed=3", "--set", "camera.yaw=0"]


class Window:
    def __init__(self, folder: Path) -> None:
        self.prefix = ["tmux", "-u", "-f", "/dev/null", "-S", str(folder / "window")]

    def tmux(self, *words: str) -> str:
        return subprocess.check_output([*self.prefix, *words], text=True)

    def resize(self, columns: int, rows: int) -> None:
        self.tmux("resize-window", "-x", str(columns), "-y", str(rows))

    def until(self, what: str, holds: Callable[[], bool]) -> None:
        deadline = time.monotonic() + 30
        while not holds():
            assert time.monotonic() < deadline, f"no {what} in:\n{self.tmux('capture-pane', '-p')}"
            time.sleep(0.05)

    def wait_for(self, text: str) -> None:
        self.until(text, lambda: text in self.tmux("capture-pane", "-p"))

    def pixels(self) -> list[list[Color | None]]:
        """Two rows for each row of cells. What is not a half-block in 24-bit colour is None."""
        rows: list[list[Color | None]] = []
        inks: dict[str, Color | None] = {"38": None, "48": None}
        for line in self.tmux("capture-pane", "-p", "-e", "-N").splitlines():
            rows += [[], []]
            for codes, glyph in re.findall(r"\x1b\[([\d;]*)m|(.)", line):
                for layer, *rgb in re.findall(r"([34]8);(?:2;(\d+);(\d+);(\d+)|5;\d+)", codes):
                    inks[layer] = tuple(map(int, rgb)) if rgb[0] else None
                if glyph:
                    fore, back = inks["38"], inks["48"]
                    halves = {"▀": (fore, back), "▄": (back, fore), " ": (back, back)}
                    for row, half in zip(rows[-2:], halves.get(glyph, (None, None))):
                        row.append(half)
        return rows


@contextmanager
def window(folder: Path, command: str, columns: int = 80, rows: int = 24) -> Iterator[Window]:
    opened = Window(Path(tempfile.mkdtemp(dir=folder)))
    opened.tmux("new-session", "-d", "-x", str(columns), "-y", str(rows), command)
    try:
        yield opened
    finally:
        subprocess.run([*opened.prefix, "kill-server"], capture_output=True)


def framebuffer(width: int, height: int) -> list[list[Color]]:
    png = subprocess.check_output([GAME, "render", "--size", f"{width}x{height}", "--hud", "-o", "-"])
    raw = subprocess.check_output("ffmpeg -v error -i - -f rawvideo -pix_fmt rgb24 -".split(), input=png)
    pixels = [tuple(raw[at:at + 3]) for at in range(0, len(raw), 3)]
    return [pixels[at:at + width] for at in range(0, len(pixels), width)]


def shows(screen: Window, picture: list[list[Color]]) -> bool:
    """All but the top row, which says that it is paused, and the score that only render stamps."""
    def is_score(y: int, color: Color) -> bool:
        return y < 12 and (color[0] >= 0xf5 or color == (2, 10, 40))

    shown = screen.pixels()[:-2]
    return list(map(len, shown)) == list(map(len, picture)) and all(
        seen == color or is_score(y, color)
        for y in range(2, len(picture)) for seen, color in zip(shown[y], picture[y]))


def check_settling(folder: Path) -> None:
    """A window too small holds the game at tick 0, of which render gives the true picture."""
    with window(folder, f"COLORTERM=truecolor {GAME} play --seed 1 --display half", 30, 10) as screen:
        screen.wait_for("too small")
        # In a taller window render leaves a margin round the tank, which play does not.
        for columns, rows in ((80, 24), (157, 29), (40, 12)):
            screen.resize(columns, rows)
            expected = framebuffer(columns, 2 * rows - 2)
            for _ in range(2):
                screen.until("settled picture", lambda: shows(screen, expected))
                screen.tmux("send-keys", "?")
                screen.wait_for("climb, dive")
                screen.tmux("send-keys", "Escape")
                screen.wait_for("Paused")
    print("The screen settles to the framebuffer, after menus and resizes too.")


def make_key(path: Path) -> None:
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)


@contextmanager
def sshd(folder: Path, config: str = "") -> Iterator[list[str]]:
    """Starts one on loopback, for a key of its own, and gives the ssh command that reaches it."""
    for key in ("host", "user"):
        make_key(folder / key)
    (folder / "config").write_text(config)
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    if os.geteuid() == 0:
        os.makedirs("/run/sshd", exist_ok=True)
    (folder / "known").write_text(f"[127.0.0.1]:{port} {(folder / 'host.pub').read_text()}")
    settings = (f"ListenAddress=127.0.0.1:{port}", f"AuthorizedKeysFile={folder}/user.pub", "StrictModes=no",
                "PidFile=none", "UsePAM=yes", "PasswordAuthentication=no", "KbdInteractiveAuthentication=no")
    server = subprocess.Popen([shutil.which("sshd") or "/usr/sbin/sshd", "-D", "-f", folder / "config",
                               "-h", folder / "host", *(f"-o{setting}" for setting in settings)])
    try:
        yield ["ssh", "-F", "/dev/null", "-p", str(port), "-l", getpass.getuser(), "-i", str(folder / "user"),
               "-oBatchMode=yes", "-oIdentitiesOnly=yes", "-oConnectionAttempts=10",
               f"-oUserKnownHostsFile={folder}/known"]
    finally:
        server.terminate()
        server.wait()


def check_ssh(folder: Path) -> None:
    with sshd(folder) as ssh:
        remote = {"ssh": QUICK_GAME,
                  "tmux": ["tmux", "-u", "-f", "/dev/null", "-S", f"{folder}/far", "new", *QUICK_GAME],
                  "screen": ["env", "LANG=C.UTF-8", "screen", "-U", "-c", "/dev/null", *QUICK_GAME]}
        ways = {name: [*ssh, "-t", "127.0.0.1", shlex.join(words)] for name, words in remote.items()}
        ways["mosh"] = ["mosh", f"--ssh={shlex.join(ssh)}", "--bind-server=127.0.0.1", "--", "127.0.0.1", *QUICK_GAME]
        for name, words in ways.items():
            with window(folder, f"{shlex.join(words)}; echo left with $?; head -n 1") as screen:
                screen.wait_for("fish 0/1")
                if name != "screen":  # which offers only eight colours, and so gets ASCII
                    screen.until("block glyphs", lambda: bool(re.search("[▀-▟]", screen.tmux("capture-pane", "-p"))))
                screen.tmux("send-keys", "Up")
                screen.wait_for("You win")
                screen.tmux("send-keys", "q")
                screen.wait_for("left with 0")
                time.sleep(0.3)
                assert "^[" not in screen.tmux("capture-pane", "-p"), "an answer reached the shell"
            print(f"A game was won through {name}.")


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """It also rids the environment of whatever would change the game."""
    os.environ.update(LC_ALL="C.UTF-8", XDG_CONFIG_HOME="/nonexistent", XDG_DATA_HOME=str(Path("build/data").resolve()))
    for inherited in ("TMUX", "NO_COLOR", "SSH_TTY", "SSH_CLIENT", "SSH_CONNECTION"):
        os.environ.pop(inherited, None)
    with tempfile.TemporaryDirectory() as scratch:
        yield Path(scratch)


if __name__ == "__main__":
    with scratch_folder() as root:
        check_settling(root)
        check_ssh(root)
