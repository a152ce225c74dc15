import subprocess
import sys
from typing import get_args

from knowledge.model.records import Source
from knowledge.sources.registry import SOURCES, load, traits
from knowledge.sources.services.settings import SourceSettings


def test_every_source_has_a_precedence_of_its_own():
    assert len({traits(source).precedence for source in Source}) == len(Source)


def test_every_reader_and_every_configurable_pull_exists():
    kinds = [settings.__struct_config__.tag for settings in get_args(SourceSettings)]
    names = [name for source in SOURCES.values() for name in source.readers.values()]
    names += [SOURCES[kind].pull for kind in kinds] + [
        SOURCES[kind].probe for kind in kinds if SOURCES[kind].probe
    ]
    assert all(callable(load(name)) for name in names)


def test_the_traits_load_no_parser_and_no_http_client():
    code = "import sys, knowledge.sources.registry; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"httpx", "yaml", "markdown_it", "selectolax", "re2"}.isdisjoint(loaded.split())
