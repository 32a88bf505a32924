"""Turns an attempt at a question into a reply with its verdict. Games and practice mark alike."""

from collections.abc import Sequence
from dataclasses import replace

from worldwise_wonders.content.questions.asking import Posed, pose, said_in_language
from worldwise_wonders.content.questions.judge import (
    LONGEST_ANSWER,
    Judgement,
    Verdict,
    judge_card,
    judge_country,
    judge_country_code,
)
from worldwise_wonders.content.questions.packs import Pack
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.matches.actions import Choose, GiveUp, Write
from worldwise_wonders.matches.wonders.actions import AnswerRefusal, Attempt, Pin, SayAloud
from worldwise_wonders.rules.game import IllegalActionError
from worldwise_wonders.rules.wonders.cards import Kind, Question
from worldwise_wonders.rules.wonders.options import Aids
from worldwise_wonders.storage.table import Remark, Reply
from worldwise_wonders.words import in_english


class UnclearAnswerError(IllegalActionError):
    """It costs no guess. Show `message`, offer the `candidates`, and ask again."""

    def __init__(self, judged: Judgement) -> None:
        super().__init__(AnswerRefusal.UNCLEAR)
        self.message, self.candidates = judged.message, judged.candidates


def suits(attempt: Attempt, question: Question, posed: Posed) -> bool:
    """Whether this question can be answered in that way."""
    match attempt:
        case Choose(index):
            return index in posed.open_choices
        case Write(text):
            return not posed.choices and len(text) <= LONGEST_ANSWER
        case Pin(country):
            return not posed.choices and question.kind is Kind.COUNTRY and country in load_world().countries
    return True


def marked(attempt: Attempt, pack: Pack, question: Question, order: Sequence[int], aids: Aids) -> Reply:
    """Raises `UnclearAnswerError`. The reply is in English, or as typed."""
    with in_english():
        posed = pose(pack, question, order)
    match attempt:
        case SayAloud():
            return Reply(None)
        case GiveUp():
            return Reply(False)
        case Choose(index):
            country = question.countries[index] if question.countries else None
            return Reply(index == posed.right_choice, posed.choices[index], index, country)
    assert posed.card
    if isinstance(attempt, Pin):
        judged = judge_country_code(posed.card, attempt.country, aids.continent_is_enough)
    elif question.kind is Kind.JOKER:
        judged = judge_card(posed.card, attempt.text, aids.nearness)
    else:
        judged = judge_country(posed.card, attempt.text, aids.continent_is_enough)
    if judged.verdict is Verdict.UNCLEAR:
        raise UnclearAnswerError(judged)
    right = None if judged.verdict is Verdict.CLOSE else judged.verdict is Verdict.RIGHT
    remark = Remark.BY_CONTINENT if judged.by_continent else None
    return Reply(right, judged.understood, country=judged.country, remark=remark)


def reply_in_language(pack: Pack, question: Question, reply: Reply) -> Reply:
    """For showing. Typed words stay as they are, unless they were right."""
    if question.kind is Kind.JOKER and reply.choice is None and not reply.right:
        return reply
    return replace(reply, said=said_in_language(pack, question, reply.said)) if reply.said else reply
