import pytest

from knowledge.logs.phrase import search_phrase
from knowledge.text.redact import redact

PHRASES = {
    'E0304 09:15:00.000123 1 kiln.go:8] error glazing "amber": kiln temperature probe is miscalibrated': "error glazing kiln temperature probe is miscalibrated",
    "error: ledger replica lost its lease in namespace payments on worker-3.bank.example.com (10.2.3.4:8443)": "error ledger replica lost its lease",
    'Error: user alice cannot rewind spool /srv/acme/spool: "alice" has no spindle for alice': "Error user cannot rewind spool has no spindle",
    "error: ferry refused the manifest from https://ferry.corp.example/v2?token=Zx81kQpW04mmTT7 for kim@corp.example": "error ferry refused the manifest",
    "com.acme.billing.TariffException: tariff table is read-only": "TariffException tariff table is read-only",
    "error: cluster prod-eu: outer step failed: one more wrapper failed again here: and yet another: x509: seal signed by unknown guild": "and yet another x509 seal signed by unknown guild",
    "error: 10.0.0.1 web-1": "",
}


@pytest.mark.parametrize(("error", "phrase"), PHRASES.items())
def test_the_phrase_keeps_the_cause_and_drops_names_addresses_and_secrets(error, phrase):
    assert search_phrase(redact(error)) == phrase
