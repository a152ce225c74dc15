import json

from click.testing import CliRunner

from fitting.matching.__main__ import main
from knowledge.match.features import Feature, fitted_scorer


def test_the_shipped_weights_cover_every_feature_with_its_sign():
    weights = fitted_scorer().weights
    assert set(weights) == set(Feature)
    assert all(weight <= 0 if feature.is_against else weight >= 0 for feature, weight in weights.items())


def test_a_fresh_clone_can_fit_and_keeps_weights_from_more_pastes(tmp_path):
    output, extra = tmp_path / "weights.json", tmp_path / "ours.jsonl"
    extra.write_text('{"text": "error: the lift is stuck", "expect": []}\n')
    run = CliRunner().invoke(main, ["--output", str(output), str(extra)])
    written = output.read_text()
    fitted = json.loads(written)
    assert "Cross-validated" in run.output
    assert fitted["weights"]["trace"] > 0 > fitted["weights"]["other-crash"]
    assert fitted["inputs"][-1]["name"] == "ours.jsonl"
    assert str(tmp_path) not in written

    run = CliRunner().invoke(main, ["--output", str(output)])
    assert (run.exit_code, output.read_text()) == (0, written)
    assert "Kept the weights" in run.output
