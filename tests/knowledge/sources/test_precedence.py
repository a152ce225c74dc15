import pytest
from click.testing import CliRunner

from bot.cli import main
from tests.support.reading import write_files

RUNBOOK = "# WetWick\n\n## Meaning\n\nWicks are wet.\n\n## Mitigation\n\nDry it with `{}`.\n"
FILES = {
    "alerts/cluster-dns-operator/WetWick.md": RUNBOOK.format("oc"),
    "content/runbooks/node/WetWick.md": RUNBOOK.format("kubectl"),
}


@pytest.mark.parametrize("order", [list(FILES), list(reversed(FILES))])
def test_openshifts_runbook_wins_in_either_order(tmp_path, order):
    write_files(tmp_path, FILES)
    for name in order:
        assert CliRunner().invoke(main, ["import", str(tmp_path / name)]).exit_code == 0
    answer = CliRunner().invoke(main, ["ask", "[FIRING:1] WetWick on worker-0"]).stdout
    assert answer.startswith("WetWick: Wicks are wet\nhttps://github.com/openshift/runbooks/")
    assert "Dry it with `oc`." in answer
    assert "kubectl" not in answer
