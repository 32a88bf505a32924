"""The end of a large quiz, as the class first sees it: the best few, and nobody's mistakes."""

from worldwise_wonders.matches.quiz.results import standings
from worldwise_wonders.matches.results import Result
from worldwise_wonders.rules.quiz.options import MAX_PLAYERS
from worldwise_wonders.storage.results import QuizResult
from worldwise_wonders.storage.table import Seat, team_name

_STEPS = 5


def best_few(result: QuizResult) -> Result | None:
    """None if the results are few enough to be shown whole, or nobody has scored."""
    scored = [(Seat(team_name(team), team), score) for team, score in result.team_scores.items()]
    if not scored and len(result.seats) > MAX_PLAYERS:
        players = [(seat.restored(), result.points(index)) for index, seat in enumerate(result.seats)]
        scored = sorted((it for it in players if it[1]), key=lambda it: -it[1])[:_STEPS]
    if not (scored and result.leaders):
        return None
    return standings([seat for seat, _ in scored], dict(enumerate(score for _, score in scored)))
