import gzip
import shutil
import time
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime

import pytest

from knowledge.model.errors import KnownbugError
from knowledge.web import client as web
from knowledge.web.client import Web
from knowledge.web.replies import RateLimitedError, RefusedError, ServiceError, UnavailableError
from tests.support.services.server import LOGIN_PAGE, Response, Server, redirect, self_signed


@pytest.fixture
def server():
    with Server() as started:
        started.files["/data"] = [1]
        yield started


@pytest.fixture
def elsewhere():
    with Server() as started:
        started.files["/data"] = [2]
        yield started


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    slept = []
    monkeypatch.setattr("tenacity.nap.time.sleep", slept.append)
    return slept


def get(server, **options):
    with Web(server.url, "Bearer secret") as client:
        return client.get(f"{server.url}/data", **options)


@pytest.mark.parametrize("status", [0, 429, 500, 502, 503])
def test_a_passing_fault_is_retried_with_backoff(server, waits, status):
    server.fail("", Response(status=status), times=3)
    assert get(server).json(list[int]) == [1]
    assert waits == [0.5, 1, 2]


def test_retrying_ends(server):
    server.fail("")
    with pytest.raises(UnavailableError, match="503 Service Unavailable"):
        get(server)
    assert len(server.requests) == web.ATTEMPTS


@pytest.mark.parametrize(
    ("status", "headers"),
    [
        (429, lambda later: {"Retry-After": "40"}),
        (503, lambda later: {"Retry-After": format_datetime(later, usegmt=True)}),
        (403, lambda later: {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": f"{later.timestamp():.0f}"}),
    ],
)
def test_it_waits_as_long_as_it_is_told(server, waits, status, headers):
    server.fail("", Response(b"", status, headers(datetime.now(UTC) + timedelta(seconds=40))), times=1)
    assert get(server).ok
    assert waits == [pytest.approx(40, abs=15)]


def test_told_to_wait_an_hour_it_gives_up_and_says_when(server, waits):
    server.fail("", Response(b"", 429, {"Retry-After": "3600"}))
    with pytest.raises(UnavailableError) as raised:
        get(server)
    assert raised.value.retry_at.timestamp() > time.time() + 3000
    assert (waits, len(server.requests)) == ([], 1)


def test_short_waits_do_not_add_up_to_a_long_one(server, waits):
    server.fail("", Response(b"", 429, {"Retry-After": "25"}))
    with pytest.raises(RateLimitedError):
        get(server)
    assert len(waits) == 2


@pytest.mark.parametrize(("headers", "requests"), [({}, 2), ({"Retry-After": "30"}, 1)])
def test_an_impatient_client_gives_up_early(server, headers, requests):
    server.fail("", Response(b"", 503, headers))
    with Web(server.url, timeout=5) as client, pytest.raises(UnavailableError):
        client.get(f"{server.url}/data")
    assert len(server.requests) == requests


@pytest.mark.parametrize("value", ["soon", "-5", "9" * 400, "1e999"])
def test_a_senseless_retry_after_means_backoff(server, waits, value):
    server.fail("", Response(b"", 429, {"Retry-After": value}), times=1)
    assert get(server).ok
    assert waits == [0.5]


def test_a_refusal_is_quoted_without_the_token_and_not_retried(server):
    server.fail("", Response({"message": "Bad\ntoken secret"}, 401))
    with pytest.raises(RefusedError, match=r"/data answered 401 Unauthorized: Bad token \W\w+\W\.$"):
        get(server, query={"signature": "abc"})
    assert len(server.requests) == 1


def test_a_login_page_is_not_data(server):
    server.fail("", LOGIN_PAGE)
    with pytest.raises(RefusedError, match="login page"):
        get(server)


@pytest.mark.parametrize("body", [b"", b"[" * 100_000, b"\xff\xfe", b'{"a": 1}'], ids=range(4))
def test_a_reply_of_another_shape_is_named(server, body):
    server.files["/data"] = body
    with pytest.raises(ServiceError, match="The reply from"):
        get(server).json(list[object])


def test_a_validator_makes_the_next_request_conditional(server):
    assert get(server, validator=get(server).validator).unchanged
    server.fail("", Response(b"[]", headers={"Last-Modified": "Sat, 01 Mar 2025 00:00:00 GMT"}), times=1)
    get(server, validator=get(server).validator)
    assert server.requests[-1].headers["If-Modified-Since"] == "Sat, 01 Mar 2025 00:00:00 GMT"


def test_token_and_cookies_stay_with_their_service_across_redirects(server, elsewhere):
    server.fail("data", Response(status=302, headers={"Location": "/moved", "Set-Cookie": "session=1"}))
    server.fail("moved", redirect(f"{elsewhere.url}/data"))
    assert get(server).json(list[int]) == [2]
    assert [request.headers["Authorization"] for request in server.requests] == ["Bearer secret"] * 2
    assert not {"Authorization", "Cookie"} & set(elsewhere.requests[0].headers)


@pytest.mark.parametrize(
    ("target", "reason"), [("/data", "more than 5 times"), ("file:///data", "less secure")]
)
def test_some_redirects_are_refused(server, target, reason):
    server.fail("", redirect(target))
    with pytest.raises(RefusedError, match=reason):
        get(server)


@pytest.mark.parametrize(
    ("response", "reason"),
    [
        (Response(b"0" * (2**20 + 1)), "larger than 1 MB"),
        (Response(gzip.compress(b"0" * 2**22), headers={"Content-Encoding": "gzip"}), "larger than 1 MB"),
        (
            Response(gzip.compress(gzip.compress(b"0")), headers={"Content-Encoding": "gzip, gzip"}),
            "more than once",
        ),
    ],
    ids=["declared", "expanded", "nested"],
)
def test_a_download_has_a_size_limit(server, monkeypatch, response, reason):
    monkeypatch.setattr(web, "MAX_BYTES", 2**20)
    server.fail("", response)
    with pytest.raises(ServiceError, match=reason):
        get(server)
    assert len(server.requests) == 1


def test_a_cut_off_download_is_fetched_again(server):
    server.fail("", Response(b"[", headers={"Content-Length": "3"}), times=1)
    assert get(server).json(list[int]) == [1]


def test_the_proxy_is_used_unless_excepted(server, elsewhere, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", elsewhere.url)
    assert get(server).json(list[int]) == [2]
    assert elsewhere.requests[0].target == f"{server.url}/data"
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    assert get(server).json(list[int]) == [1]


def test_a_missing_file_of_authorities_is_named(server, tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "mistyped.pem"))
    with pytest.raises(KnownbugError, match=r"mistyped\.pem"):
        get(server)


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
def test_a_private_authority_is_trusted_once_it_is_named(tmp_path, monkeypatch, server):
    tls, certificate = self_signed(tmp_path)
    with Server(tls) as secure:
        secure.files["/data"] = [3]
        with pytest.raises(ServiceError, match="SSL_CERT_FILE"):
            get(secure)
        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        assert get(secure).json(list[int]) == [3]
        secure.fail("", redirect(f"{server.url}/data"))
        with pytest.raises(RefusedError, match="less secure"):
            get(secure)
