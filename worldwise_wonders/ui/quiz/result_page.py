"""The results of one quiz, whether it has just ended or was kept, and the ways to go on from them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.deck_folders import is_lasting
from worldwise_wonders.content.quiz.dealing import new_chance
from worldwise_wonders.content.quiz.question import Topic
from worldwise_wonders.matches.quiz.match import QuizMatch, drill_of, teams_after
from worldwise_wonders.matches.quiz.results import quiz_of_misses, result_in_language
from worldwise_wonders.matches.results import Result
from worldwise_wonders.matches.seating import profile_of
from worldwise_wonders.paths import exports_folder
from worldwise_wonders.rules.quiz.leaders import leaders
from worldwise_wonders.rules.quiz.options import MAX_PLAYERS
from worldwise_wonders.storage.exports import write_new
from worldwise_wonders.storage.profiles import ProfileSet
from worldwise_wonders.storage.result_sheet import result_csv
from worldwise_wonders.storage.results import QuizResult
from worldwise_wonders.storage.table import team_name
from worldwise_wonders.storage.times import day_of
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.quiz.crowd import team_rows
from worldwise_wonders.ui.quiz.crowd_podium import best_few
from worldwise_wonders.ui.quiz.result_grid import answer_grid, most_missed, player_grid, pupil_list
from worldwise_wonders.ui.shared.dates import date_of
from worldwise_wonders.ui.shared.deck_opening import open_deck
from worldwise_wonders.ui.shared.dialogs import attempt
from worldwise_wonders.ui.shared.file_ready import FileReady
from worldwise_wonders.ui.shared.print_jobs import quiz_job
from worldwise_wonders.ui.shell.routes import ToExplore, ToPrint, ToTable, ToTitle
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.table.confetti import Confetti
from worldwise_wonders.ui.table.podium import podium
from worldwise_wonders.ui.widgets.base import Button, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import Pages, one_of
from worldwise_wonders.ui.widgets.frames import corner, page
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.ui.widgets.progress import minutes_and_seconds
from worldwise_wonders.words import listed_briefly, tr

_Decks = Mapping[str, Deck]


@dataclass(frozen=True)
class Finished:
    """What a quiz that has just ended adds to its results. `news` is about personal bests."""

    match: QuizMatch
    news: str
    confetti: Confetti | None


def just_finished(screen: Screen, match: QuizMatch, profile_set: ProfileSet) -> Finished:
    drill = drill_of(match.quiz, match.options)
    profiles = [(seat, profile_of(profile_set, seat)) for seat in match.seats]
    bests = [(seat, best) for seat, it in profiles if drill and it and (best := it.best_at(drill))]
    news, new = "", [seat for seat, best in bests if best.match == match.id]
    if new:
        news = tr("★ A personal best for {names}!", names=listed_briefly([seat.shown_name for seat in new]))
    elif bests and len(profiles) == 1:
        best = bests[0][1]
        news = tr(
            "Personal best: {right} of {total} in {time}",
            right=best.right,
            total=best.drill.count,
            time=minutes_and_seconds(best.seconds),
        )
    winners = [match.seats[seat] for seat in match.winners or ()] if match.is_contest else new
    if winners:
        screen.sounds.play("win")
    return Finished(
        match, news, Confetti(screen.clock, [seat.colour for seat in winners]) if winners else None
    )


class QuizResultPage(Scene):
    def __init__(self, screen: Screen, result: QuizResult, finished: Finished | None = None) -> None:
        super().__init__(screen)
        self.result, self._finished = result_in_language(result), finished
        self._pages, self._pupil_pages, self._shows_pupils = Pages(), Pages(), result.options.in_teams
        self._team_scores = result.team_scores
        self._podium = best_few(result) if finished else None
        self._rising = screen.clock.tween(theme.SLOW, delay=theme.QUICK)

    @property
    def headline(self) -> str:
        result = self.result
        if not result.questions:
            return tr("Nothing was answered")
        if len(result.seats) == 1:
            return tr("{right} of {total} right", right=result.right(0), total=len(result.questions))
        teams, ahead = self._team_scores, [result.seats[it].restored() for it in result.leaders]
        names = [team_name(it) for it in leaders(teams)] if teams else [it.shown_name for it in ahead]
        if not names:
            return tr("Well played!")
        if len(result.questions) < result.planned:
            return tr("In the lead: {names}", names=listed_briefly(names))
        if len(names) > 1:
            return tr("{names} share the win!", names=listed_briefly(names))
        return (
            tr("The {team} win!", team=names[0])
            if result.teams or teams
            else tr("{name} wins!", name=names[0])
        )

    def reads_aloud(self) -> bool:
        return self._finished is not None and any(seat.reads_aloud for seat in self._finished.match.seats)

    def speech(self) -> str:
        return self.headline

    def back(self) -> None:
        self.nav.pop()
        if self._practised:
            self.nav.go(ToExplore())

    def build(self, area: FRect) -> Iterator[Widget]:
        finished = self._finished
        frame, space = page(area, self.headline, self.back)
        yield from frame
        yield from self._best(space, self._podium) if self._podium else self._answers(area, space)
        if finished and finished.confetti:
            yield finished.confetti.widget(area)

    def _best(self, space: Space, best: Result) -> Iterator[Widget]:
        show = partial(setattr, self, "_podium", None)
        button = centred(space.bottom(50, 0).center, 350, 50)
        yield from podium(self.screen, space.rest, best, (), self._rising.eased)
        yield Button(
            button, tr("Show all the answers"), theme.PRIMARY, theme.LEAD, key="answers", on_click=show
        )

    def _answers(self, area: FRect, space: Space) -> Iterator[Widget]:
        result, finished = self.result, self._finished
        nothing = None if result.most_missed else tr("Nothing was missed.")
        yield Button(
            corner(area),
            tr("Print"),
            key="print",
            hint=tr("Print the misses as a quiz"),
            disabled=nothing,
            on_click=partial(self._with_decks, self._print),
        )
        foot = Space(space.bottom(50, 12))
        side = space.right(350, 14)
        grid = player_grid if len(result.seats) > MAX_PLAYERS else answer_grid
        yield from grid(self.screen, space.rest, result, self._pages)
        yield Panel(side)
        yield from self._side(Space(side.inflate(-24, -24)))
        yield Button(
            foot.right(350, 14),
            tr("Again, with the misses"),
            theme.PRIMARY,
            theme.LEAD,
            key="misses",
            disabled=nothing,
            on_click=partial(self._with_decks, self._ask_misses),
        )
        if finished:
            text = tr("Another round") if self._practised else tr("Play again")
            yield Button(
                foot.right(170), text, key="again", on_click=partial(attempt, self.screen, self._again)
            )
        empty = None if result.questions else tr("Nothing was answered")
        yield Button(
            foot.right(170, 14),
            tr("Export as CSV"),
            key="export",
            disabled=empty,
            on_click=partial(attempt, self.screen, self._export),
        )
        if finished and finished.news:
            yield Label(foot.bottom(26, 0), finished.news, theme.STRONG.coloured(theme.BRASS_LIGHT))
        time = (
            [tr("Time: {time}", time=minutes_and_seconds(result.seconds(0)))]
            if len(result.seats) == 1
            else []
        )
        yield Label(foot.rest, " · ".join([result.title, date_of(result.when), *time]), theme.NOTE)

    def _side(self, space: Space) -> Iterator[Widget]:
        if self.result.teams or self._team_scores:
            tabs = {False: tr("Most missed"), True: tr("Teams") if self._team_scores else tr("Pupils")}
            yield from one_of(
                space.top(38, 10), "pupils", tabs, self._shows_pupils, partial(setattr, self, "_shows_pupils")
            )
        else:
            yield Label(space.top(26, 6), tr("Most missed").upper(), theme.CAPTION, "centre")
        if not self._shows_pupils:
            yield from most_missed(space, self.result)
        elif self._team_scores:
            yield from team_rows(self.screen, space, list(self._team_scores.items()))
            yield Label(
                space.top(48),
                tr("If all of a team are right, it scores 100. If half are, 50."),
                theme.NOTE,
                "centre",
                wrap=True,
            )
        else:
            yield from pupil_list(space, self.result, self._pupil_pages)

    @property
    def _practised(self) -> bool:
        return self._finished is not None and self._finished.match.quiz.topic is Topic.PRACTICE

    def _with_decks(self, then: Callable[[_Decks], object]) -> None:
        """A country's deck may have to be built again. One that cannot be opened is done without."""
        decks = dict(self._finished.match.quiz.decks) if self._finished else {}
        wanted = list(filter(is_lasting, {it.question.deck for it in self.result.most_missed} - decks.keys()))

        def go_on(deck: Deck | None = None) -> None:
            decks.update({deck.lasting_id: deck} if deck else {})
            if wanted:
                open_deck(self.screen, wanted.pop(), go_on, go_on)
            else:
                attempt(self.screen, partial(then, decks))

        go_on()

    def _ask_misses(self, decks: _Decks) -> None:
        result = self.result
        seats, teams = (
            [seat.restored() for seat in result.seats],
            teams_after(result.teams, len(result.questions)),
        )
        quiz = quiz_of_misses(result, decks, new_chance())
        self.nav.go(ToTable(QuizMatch.new(quiz, seats, result.options.restored(), teams)))

    def _print(self, decks: _Decks) -> None:
        whole = [quiz_job(self._finished.match.quiz)] if self._finished and not self.result.of_misses else []
        self.nav.go(ToPrint([quiz_job(quiz_of_misses(self.result, decks, new_chance())), *whole]))

    def _again(self) -> None:
        assert self._finished
        if self._practised:
            self.nav.go(ToTitle())
            self.nav.go(ToExplore(practise=self._finished.match.seats[0].name))
        else:
            self.nav.go(ToTable(self._finished.match.rematch()))

    def _export(self) -> None:
        export(self.screen, f"{self.result.title} {day_of(self.result.when)}", result_csv(self.result))


def export(screen: Screen, name: str, sheet: bytes) -> None:
    path, note = (
        write_new(exports_folder(), name, ".csv", sheet),
        tr("It opens in Excel, LibreOffice, Numbers and Google Sheets."),
    )
    screen.nav.push(FileReady(screen, path, tr("The results are exported"), [note]))
