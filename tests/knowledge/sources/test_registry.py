import subprocess
import sys

from knowledge.model.records import Source
from knowledge.sources.registry import SETTINGS, traits
from knowledge.sources.settings import SourceSettings


def test_every_source_has_a_precedence_of_its_own():
    assert len({traits(source).precedence for source in Source}) == len(Source)


def test_every_kind_in_the_configuration_has_a_connector():
    assert [kind for kind, settings in SETTINGS.items() if settings.pull is SourceSettings.pull] == []


def test_traits_and_settings_load_no_parser_and_no_http_client():
    code = "import sys, bot.config, knowledge.library; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"httpx", "yaml", "markdown_it", "selectolax", "knowledge.extract"}.isdisjoint(loaded.split())


def test_asking_loads_no_extractor_and_no_http_client():
    code = "import sys, bot.cli, bot.commands.ask; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"httpx", "markdown_it", "selectolax", "knowledge.extract.facts"}.isdisjoint(loaded.split())
