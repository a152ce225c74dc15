"""The pages of the product's documentation that show an error with its remedy, file by file."""

from collections.abc import Iterator
from datetime import timedelta

from knowledge.sources.reading import read_bytes
from knowledge.sources.services.file_cache import FileCache
from knowledge.sources.services.pull import SyncBatch, SyncCursor
from knowledge.sources.services.replies import RateLimitedError, ServiceError
from knowledge.sources.services.settings import Docs
from knowledge.sources.services.snapshots import pull_archive, replace_all
from knowledge.sources.services.tokens import authorization
from knowledge.sources.services.web import Web
from knowledge.text import wordlists

CHECK_INTERVAL = timedelta(days=7)
_STATE = "state"


def pull_docs(settings: Docs, cursor: SyncCursor) -> Iterator[SyncBatch]:
    if not settings.is_folder:
        yield from pull_archive(settings, cursor)
        return
    pages, limited = wordlists.entries("sources/docs_pages"), None
    with Web(settings.url, authorization(settings.token_env)) as web:
        files = FileCache(web, settings.url, cursor.checkpoints)
        try:
            for page in [*(page for page in pages if page not in files), *files.due(pages, CHECK_INTERVAL)]:
                files.refresh(page)
                if files.checksum(page):
                    yield SyncBatch(checkpoints=files.checkpoints())
        except RateLimitedError as fault:
            limited = fault
    texts = {page: text for page in pages if page in files and (text := files.text(page))}
    if not (texts or limited):
        raise ServiceError(f"{files.base} has none of the documentation's pages, such as {pages[-1]}.")
    state = " ".join(str(files.checksum(page)) for page in pages)
    if texts and state != cursor.checkpoints.get(_STATE):
        outcomes = (
            one for page, text in texts.items() for one in read_bytes(f"{files.base}/{page}", text.encode())
        )
        yield from replace_all(outcomes, state, files.base, cursor)
    yield SyncBatch(checkpoints=files.checkpoints(), failure=limited)
