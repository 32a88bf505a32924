"""With a made-up catalogue: what is shown follows it, and JSON, packs and verdicts do not."""

import gettext
import json
import threading

import pytest
from typer.testing import CliRunner

from tests.content.sample_pack import PACK, sample_pack, write_pack
from tests.made_up_language import made_up
from worldwise_wonders import words
from worldwise_wonders.cli import app
from worldwise_wonders.content.questions.ancient_sites import site_of
from worldwise_wonders.content.questions.asking import country_names
from worldwise_wonders.content.questions.cards import Joker
from worldwise_wonders.content.questions.judge import Verdict, judge_country, judge_joker
from worldwise_wonders.content.questions.packs import PackError, load_pack
from worldwise_wonders.content.world.countries import load_world


class Backwards(gettext.NullTranslations):
    """Names are spelt backwards, and other messages stand in guillemets."""

    def gettext(self, message):
        return f"«{message}»"

    def ngettext(self, one, many, count):
        return f"«{many}»"

    def pgettext(self, context, message):
        return message[::-1]


@pytest.fixture
def backwards():
    # Two shown names that mean something else in English: a part of a country, and another country.
    names = {"Netherlands": "Holland", "Chile": "Peru", "Africa": "Akirfa"}
    words.use(made_up(Backwards(), lambda name: names.get(name, name[::-1])))


@pytest.fixture
def falls(tmp_path):
    return sample_pack(tmp_path).cards["victoria-falls"]


def test_names_from_data_are_shown_in_the_language(falls, backwards):
    assert country_names(falls) == "«aibmaZ and ewbabmiZ»"
    site = site_of(load_pack().ancient_pile(5)[0])
    assert (site.name, site.info) == ("sedohR fo sussoloC", "«It stood in what is now eceerG.»")


def test_every_country_is_known_by_its_shown_name_and_by_its_english_one(falls, backwards):
    world = load_world()
    shown = {world.name(code) for code in world.countries}
    for code, country in world.countries.items():
        assert judge_country(falls, world.name(code)).country == code
        if country.name not in shown:
            assert judge_country(falls, country.name).country == code


@pytest.mark.parametrize("typed", ["Zimbabe", "ewbabmi", "Korea", "England"])
def test_a_name_that_the_judge_offers_is_accepted(falls, backwards, typed):
    offers = judge_country(falls, typed).candidates
    assert offers
    assert [load_world().name(judge_country(falls, offer).country) for offer in offers] == list(offers)


def test_a_continent_is_known_by_both_names(falls, backwards):
    for typed in ("Akirfa", "Africa"):
        judged = judge_country(falls, typed, continent_is_enough=True)
        assert (judged.verdict, judged.understood) == (Verdict.RIGHT, "Africa")


@pytest.mark.parametrize("typed", ["aibma", "Zamb", "Za"])
def test_suggestions_are_shown_names_whichever_language_is_typed(backwards, typed):
    assert "aibmaZ" in load_world().suggest(typed)


@pytest.mark.parametrize("typed", ["ecnarF", "France"])
def test_a_joker_that_asks_for_a_country_takes_both_names(backwards, typed):
    assert judge_joker(Joker("Which country gave it?", ("France",)), typed).verdict is Verdict.RIGHT


def test_a_pack_reads_alike_in_every_language(tmp_path, falls, backwards):
    assert sample_pack(tmp_path).cards == {falls.id: falls}
    with pytest.raises(PackError) as refusal:
        sample_pack(tmp_path, PACK.replace("Zimbabwe", "ewbabmiZ"))
    (problem,) = refusal.value.problems
    assert problem.partition(": ")[2].startswith("«`countries` has 'ewbabmiZ'")


@pytest.mark.parametrize(
    "arguments",
    [
        ["cards"],
        ["cards", "PACK"],
        ["judge", "victoria-falls", "Korea", "--question", "country"],
        ["judge", "victoria-falls", "England", "--question", "country"],
        ["judge", "victoria-falls", "tall", "--pack", "PACK"],
    ],
)
def test_json_is_the_same_in_every_language_and_plain_output_is_not(tmp_path, backwards, arguments):
    arguments = [str(write_pack(tmp_path)) if it == "PACK" else it for it in arguments]

    def output(*flags):
        return CliRunner().invoke(app, [*arguments, *flags], catch_exceptions=False).stdout

    plain, as_json = output(), json.loads(output("--json"))
    words.use(words.Language())
    assert json.loads(output("--json")) == as_json
    assert output() != plain


def test_english_for_json_leaves_other_threads_alone(backwards):
    seen = []
    thread = threading.Thread(target=lambda: seen.append(words.tr("Pass")))
    with words.in_english():
        assert words.tr("Pass") == "Pass"
        thread.start()
        thread.join()
    assert [*seen, words.tr("Pass")] == ["«Pass»", "«Pass»"]
