"""Searches Red Hat's Knowledgebase for an error that the index does not know. Only titles are read."""

import hashlib
import html
import logging
import re
import sqlite3
import time
from contextlib import suppress
from dataclasses import replace
from typing import Annotated
from urllib.parse import urlencode

import msgspec
from sqlite_utils import Database

from knowledge.database.connection import writing
from knowledge.database.sql import to_json
from knowledge.logs import words
from knowledge.logs.idf import public_rarity
from knowledge.model.answer import Answer, Article
from knowledge.model.errors import KnownbugError
from knowledge.settings import OneOrMore, Table, check_url, several

log = logging.getLogger(__name__)

_ROWS = 10
_MOST_ARTICLES = 3
_MOST_BYTES = 2**20
# The service falls back to loose matches, so a title must hold this share of the phrase, weighted by IDF.
_LEAST_FIT = 0.6
_KEPT_SECONDS = 24 * 3600
_PAUSE_SECONDS = 300  # after a failure
_TAG = re.compile(r"</?[a-z]+>")


class KnowledgebaseSettings(Table, frozen=True):
    """The table `[knowledgebase]`. Without it, nothing is sent."""

    url: str = "https://access.redhat.com/hydra/rest/search/kcs"
    timeout_seconds: Annotated[float, msgspec.Meta(gt=0, le=30)] = 3

    def __post_init__(self) -> None:
        check_url("url", self.url)


class _Document(msgspec.Struct):
    title: OneOrMore | None = msgspec.field(default=None, name="publishedTitle")
    other_title: OneOrMore | None = msgspec.field(default=None, name="allTitle")
    view_uri: OneOrMore | None = None


class _Hits(msgspec.Struct):
    docs: list[_Document] = []


class _Reply(msgspec.Struct):
    response: _Hits


class Knowledgebase:
    """Make one for a process, so that its threads share the pause after a failure."""

    def __init__(self, settings: KnowledgebaseSettings) -> None:
        self._settings = settings
        self._paused_until = 0.0

    def with_articles(self, db: Database, answer: Answer) -> Answer:
        """The answer with the articles whose titles fit its phrase. A failure is logged, and adds none."""
        return replace(answer, articles=self._search(db, answer.phrase)) if answer.phrase else answer

    def _search(self, db: Database, phrase: str) -> tuple[Article, ...]:
        key, now = hashlib.sha256(f"{self._settings.url} {phrase}".encode()).hexdigest(), time.time()
        query = "SELECT articles FROM knowledgebase_searches WHERE key = ? AND at > ?"
        if cached := db.execute(query, [key, now - _KEPT_SECONDS]).fetchone():
            return msgspec.json.decode(cached[0], type=tuple[Article, ...])
        if time.monotonic() < self._paused_until:
            return ()
        try:
            articles = _fitting(self._fetch(phrase), phrase)
        except KnownbugError as fault:
            log.info("the Knowledgebase was not searched: %s", type(fault).__name__)
            self._paused_until = time.monotonic() + _PAUSE_SECONDS
            return ()
        with suppress(sqlite3.OperationalError), writing(db):  # on a full disk, nothing is cached
            db.execute(
                "DELETE FROM knowledgebase_searches WHERE at < ? OR key = ?", [now - _KEPT_SECONDS, key]
            )
            db.execute("INSERT INTO knowledgebase_searches VALUES (?, ?, ?)", [key, now, to_json(articles)])
        return articles

    def _fetch(self, phrase: str) -> list[Article]:
        from knowledge.web.client import Web  # slow to import, and most questions need no search

        url, deadline = self._settings.url, time.monotonic() + self._settings.timeout_seconds
        with Web(url, deadline=deadline, most_bytes=_MOST_BYTES) as web:
            reply = web.get(
                url,
                {
                    "q": _plain_query(phrase),
                    "rows": _ROWS,
                    "fl": "publishedTitle,allTitle,view_uri",
                    "fq": ("documentKind:Solution", "language:en"),
                },
            )
        return list(filter(None, map(_article, reply.json(_Reply).response.docs)))


def search_links(phrase: str) -> dict[str, str]:
    """The pages on which a person can search for the phrase, by their name."""
    query = _plain_query(phrase)
    jql = f'project = OCPBUGS AND text ~ "{query}"'
    return {
        "the Knowledgebase": f"https://access.redhat.com/search/?{urlencode({'q': query})}",
        "OCPBUGS": f"https://redhat.atlassian.net/issues/?{urlencode({'jql': jql})}",
    }


def _plain_query(phrase: str) -> str:
    """The phrase without anything that Solr or Jira would take for an operator."""
    return " ".join(re.findall(r"[a-z0-9]+", words.without_contractions(phrase).lower()))


def _article(document: _Document) -> Article | None:
    titles = (*several(document.title or ()), *several(document.other_title or ()))
    title = next((title for title in titles if title != "subscriber_only"), "")
    url = next((url for url in several(document.view_uri or ()) if url.startswith("https://")), "")
    return Article(" ".join(html.unescape(_TAG.sub("", title)).split()), url) if title and url else None


def _fitting(articles: list[Article], phrase: str) -> tuple[Article, ...]:
    idf = {term: public_rarity(term) for term in words.terms(phrase)}
    fits = {one: sum(idf.get(term, 0) for term in words.terms(one.title)) for one in articles}
    good = (one for one, fit in fits.items() if fit and fit >= _LEAST_FIT * sum(idf.values()))
    return tuple(sorted(good, key=lambda one: -fits[one])[:_MOST_ARTICLES])
