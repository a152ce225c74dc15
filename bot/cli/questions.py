"""The question service as the commands use it."""

import click

from bot import config as configuration
from bot.render.terminal import clean
from knowledge.ask.service import QuestionService
from knowledge.library import Library
from knowledge.model.errors import KnownbugError
from knowledge.opinion.adviser import Adviser


def question_service(library: Library, *, with_model: bool = True) -> QuestionService:
    """With the configured model, if any. A broken configuration does not stop a question."""
    try:
        settings = configuration.load().model if with_model else None
    except (KnownbugError, OSError) as fault:
        click.echo(clean(f"Warning: {fault}"), err=True)
        settings = None
    return QuestionService(library, Adviser(settings) if settings else None)
