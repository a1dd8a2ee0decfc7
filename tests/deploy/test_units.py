"""systemd reads the units, and their commands run with the settings that come with them."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from mucki.base.settings import VARIABLES, load_settings
from tests.support.databases import skip_without
from tests.support.fronts import deployed
from tests.support.servers import ROOT, mucki

UNITS = ("mucki.service", "mucki-backup.service", "mucki-backup.timer")


@pytest.fixture
def analyze(tmp_path):
    if not shutil.which("systemd-analyze"):
        skip_without("systemd-analyze")
    for name in UNITS:
        changes = {"/opt/mucki/bin": Path(sys.executable).parent} if name.endswith(".service") else {}
        (tmp_path / name).write_text(deployed(name, changes))
    return lambda *arguments: subprocess.run(
        ["systemd-analyze", *arguments], cwd=tmp_path, capture_output=True, text=True
    )


def test_systemd_finds_no_fault_in_the_units(analyze):
    run = analyze("verify", *(f"./{name}" for name in UNITS))
    assert (run.returncode, [line for line in run.stderr.splitlines() if "mucki" in line]) == (0, [])


def test_systemd_rates_the_server_as_well_confined(analyze):
    run = analyze("security", "--offline=true", "--threshold=20", "./mucki.service")
    assert run.returncode == 0, run.stdout + run.stderr


@pytest.mark.parametrize("backend", ["sqlite"])
def test_the_timers_command_writes_a_backup(database_url, tmp_path):
    unit = deployed("mucki-backup.service", {"backup /var/lib/mucki": f"backup {tmp_path}"})
    _, *arguments = shlex.split(re.search("ExecStart=(.*)", unit)[1])
    assert mucki(*arguments, database_url=database_url).returncode == 0
    assert len(list(tmp_path.glob("backups/mucki-*.db"))) == 1


def test_every_line_of_the_settings_can_be_used(monkeypatch):
    lines = re.findall(r"^#?(MUCKI_\w+)='(.*)'$", (ROOT / "deploy/mucki.env").read_text(), re.MULTILINE)
    for name, value in lines:
        assert name in VARIABLES
        monkeypatch.setenv(name, value)
    settings = load_settings()
    assert (settings.lobby, settings.sender, str(*settings.trusted_proxies)) == (
        False,
        "mucki@example.org",
        "127.0.0.1/32",
    )


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_command_gets_the_settings_whatever_editor_saved_them(line_end, tmp_path, monkeypatch):
    settings = tmp_path / "mucki.env"
    settings.write_text(deployed("mucki.env", {"#MUCKI_SIGNUP_CODE='a": "MUCKI_SIGNUP_CODE='$a"}), newline=line_end)
    as_anybody = {"$(id -u)": 0, "runuser -u mucki -- /opt/mucki/bin/mucki": "printenv"}
    script = deployed("mucki", {"/etc/mucki.env": settings, "/var/lib/mucki": tmp_path, **as_anybody})
    run = subprocess.run(["sh", "-c", script, "mucki", "MUCKI_PUBLIC_URL", "MUCKI_SIGNUP_CODE"], capture_output=True)
    assert run.stderr == b""
    for name, value in zip(("MUCKI_PUBLIC_URL", "MUCKI_SIGNUP_CODE"), run.stdout.decode().split("\n"), strict=False):
        monkeypatch.setenv(name, value)
    loaded = load_settings()
    assert (loaded.public_url, loaded.signup_code) == ("https://mucki.example.org", "$a few words of your own")
