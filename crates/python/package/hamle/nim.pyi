# Written by crates/python/stubs.py.
from typing import Any, overload

from . import reports

def analyze(
    heaps: Any = None,
    *,
    limit: int | str | None = None,
    misere: bool = False,
    takes: Any = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Analysis:
    """Say who wins, with which moves, and why. Without heaps it is the 21 game.

    Args:
        heaps: The stones in each heap.
        limit: A move takes from 1 to this many stones.
        misere: The last stone loses.
        takes: A move takes one of these amounts.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def hint(
    game: Any,
    *,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Stages:
    """Give the rule, the working and the move.

    Args:
        game: The game, as the last answer of `nim/start` or `nim/play` had it.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def judge(
    game: Any,
    *,
    move: Any,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Feedback:
    """Say whether a move keeps the win, without making it.

    Args:
        game: The game, as the last answer of `nim/start` or `nim/play` had it.
        move: The player's move.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def lessons(
    lessons: Any = None,
    *,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> list[reports.NimLesson]:
    """Give short lessons with moves to find.

    Args:
        lessons: Only these; by default all, in the order in which they build on one another.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def play(
    game: Any,
    *,
    bot: bool = False,
    move: Any = None,
    undo: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.View:
    """Make a move, take one back, or let the bot move, in that order. With none, describe the game.

    Args:
        game: The game, as the last answer of `nim/start` or `nim/play` had it.
        bot: Lets the bot move if it is its turn.
        move: The player's move.
        undo: Takes back a person's last move, with the bot's answer.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def practice(
    *,
    mode: float | str | None,
    misere: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.LessonPage:
    """Make a game that the learner can win, as a page like those of the lessons.

    Args:
        misere: Whoever takes the last stone loses.
        mode: The kind of game. One of: 21, count, limit, heaps.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def review(
    moves: Any,
    heaps: Any = None,
    *,
    limit: int | str | None = None,
    misere: bool = False,
    takes: Any = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Review:
    """Show each move of a game that gave a win away. Without heaps it is the 21 game.

    Args:
        heaps: The stones in each heap.
        moves: The moves of both players in order, as objects or as `heap:take`.
        limit: A move takes from 1 to this many stones.
        misere: The last stone loses.
        takes: A move takes one of these amounts.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def start(
    heaps: Any = None,
    *,
    bot: str | None = None,
    limit: int | str | None = None,
    misere: bool = False,
    mode: float | str | None = None,
    takes: Any = None,
    target: int | str | None = None,
    two_players: bool = False,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.View:
    """Start a practice game that the learner can win. Whatever is left open is drawn.

    Args:
        heaps: The stones in each heap.
        bot: How well the computer plays; by default `medium`. One of: easy, medium, hard.
        limit: A move takes from 1 to this many stones.
        misere: The last stone loses.
        mode: The kind of game; by default the one that the other fields suggest. One of: 21, count, limit, heaps.
        takes: A move takes one of these amounts.
        target: Counts to this number.
        two_players: Two people take turns.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """

def table(
    *,
    limit: int | str | None = None,
    misere: bool = False,
    takes: Any = None,
    up_to: int | str | None = None,
    lang: str | None = None,
    seed: int | str | None = None,
    threads: int | str | None = None,
    time_limit: float | str | None = None,
) -> reports.Table:
    """List won and lost heaps with their Grundy values. By default a move takes 1 to 3 stones.

    Args:
        limit: A move takes from 1 to this many stones.
        misere: The last stone loses.
        takes: A move takes one of these amounts.
        up_to: The largest heap; by default 39.
        lang: The language of the words. One of: en, tr.
        seed: Makes random choices repeatable.
        threads: By default all cores. Results do not depend on it.
        time_limit: In seconds. A search then gives what it has.
    """
