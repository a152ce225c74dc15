"""The files that hosting platforms read, run as far as is possible without the platform."""

import os
import re
import subprocess
import sys
from pathlib import Path

from click.testing import CliRunner

from bot import config
from bot.cli import main
from tests.support.slack.api import eventually
from tests.support.slack.limits import shown
from tests.support.slack.workspace import Workspace

ROOT = Path(__file__).parent.parent


def test_the_procfile_starts_a_bot_that_answers(tmp_path):
    scripts, log = Path(sys.executable).parent, tmp_path / "honcho.log"
    with Workspace() as slack, log.open("wb") as output:
        environment = {**os.environ, **slack.environment, "PATH": f"{scripts}{os.pathsep}{os.defpath}"}
        honcho = [sys.executable, "-m", "honcho", "-d", tmp_path, "-f", ROOT / "Procfile", "start", "-p", "0"]
        with subprocess.Popen(honcho, env=environment, stdout=output, stderr=output) as process:
            try:
                eventually(lambda: " serving " in log.read_text() or process.poll() is not None)
                assert "BZ#2102383" in shown(slack.command("4.9.31 openstack"))
            finally:
                process.terminate()


def test_the_container_has_the_public_sources_until_it_gets_a_configuration(monkeypatch, tmp_path):
    variables = dict(re.findall(r"\b([A-Z_]+)=(\S+)", (ROOT / "Containerfile").read_text()))
    for name, value in variables.items():
        monkeypatch.setenv(name, f"{tmp_path}{value}" if value.startswith("/") else value)
    out_of_the_box = config.load()
    assert {"release notes", "update risks", "runbooks"} <= {
        source.label for source in out_of_the_box.sources
    }
    assert out_of_the_box.errata.configured

    assert CliRunner().invoke(main, ["init"]).exit_code == 0
    assert config.load() == out_of_the_box
    config.config_path().write_text("[slack]\n")
    assert not config.load().sources
