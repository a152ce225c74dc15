import pytest

from knowledge.text.decoding import decode_text


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
@pytest.mark.parametrize("text", ["4.12.1", "José’s “café” – failed\n", "key: " + "aB4+/zQ9" * 500 + " é"])
def test_a_text_reads_the_same_in_each_encoding(text, encoding):
    assert decode_text(text.replace("\n", "\r\n").encode(encoding)) == text


def test_utf8_that_is_mostly_symbols_stays_utf8():
    assert decode_text("│ Error: x\n│ ╵".encode()) == "│ Error: x\n│ ╵"


def test_utf16_that_is_cut_within_a_character_keeps_the_rest():
    assert decode_text("error".encode("utf-16")[:-1]) == "erro\ufffd"
