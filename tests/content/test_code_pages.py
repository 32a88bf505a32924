import pytest

from tests.content.sample_pack import PACK
from tests.content.sample_sheet import sample_rows, write_csv
from worldwise_wonders.content.code_pages import ENCODINGS, checked_encoding, decode
from worldwise_wonders.content.questions.packs import PackError, load_pack
from worldwise_wonders.errors import UserError

# Model-written.
TEXTS = {
    "cp1252": "Côte d’Ivoire, São Tomé, Åland, Curaçao, Türkiye",
    "mac-roman": "Le château a été bâti près d’une rivière, à côté de la forêt.",
    "cp850": "Die größte Brücke führt über den Fluss, und die Türme gehören zur Kirche.",
    "cp1250": "Plzeňský Středočeský Jihočeský Ústecký",
    "cp1257": "Klaipėda Šiauliai Panevėžys Marijampolė Telšių",
    "cp1254": "İzmir Muğla Şanlıurfa Aydın",
    "cp1253": "Αττική Κρήτη Θεσσαλία Ήπειρος",
    "cp1251": "Московская область, Тверская область, Рязань",
    "cp866": "Московская область, Тверская область, Рязань",
    "cp1255": "העיר העתיקה של ירושלים מוקפת חומה",
    "cp1256": "تقع الأهرامات في مدينة الجيزة قرب القاهرة",
    "cp874": "วัดพระแก้วตั้งอยู่ในกรุงเทพมหานคร",
    "gb18030": "北京市 河北省 山东省 江苏省 浙江省",
    "cp950": "長城位於中國北方，是世界上最長的建築。",
    "cp932": "東京都 神奈川県 さいたま市 千葉県",
    "cp949": "서울특별시 경기도 강원도 충청북도",
}


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_pack_in_each_offered_encoding_is_read_and_the_guess_is_shown(tmp_path, encoding):
    text, rows = TEXTS[encoding], sample_rows()[:2]
    for heading in ("Information", "Question 2", "Question 3", "Joker question", "Joker clue"):
        rows[1][rows[0].index(heading)] = text
    pack = load_pack(write_csv(tmp_path, rows, encoding=encoding))
    assert pack.cards["statue-of-liberty"].info == text
    assert "was read as" in pack.remarks[0]
    assert checked_encoding(encoding) == encoding


def test_a_short_csv_from_excel_on_a_mac(tmp_path):
    rows = sample_rows(Wonder="Café Mill", Information="It stands near Orléans.")
    path = write_csv(tmp_path, [*rows[:2], []], encoding="mac-roman", lineterminator="\r")
    assert [card.name for card in load_pack(path).cards.values()] == ["Café Mill"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("named", [None, "cp1251"])
@pytest.mark.parametrize("text", ["Wonder,Country\nŁódź,Poland", "BMS quiz, in plain letters"])
def test_unicode_is_no_guess_whatever_is_named(encoding, named, text):
    assert decode(text.encode(encoding), named) == (text, None)


def test_a_letter_far_into_a_file_counts():
    text = "a plain line\n" * 50_000 + "Café"
    assert decode(text.encode("cp1252")) == (text, "cp1252")
    assert decode(text.encode()) == (text, None)


@pytest.mark.parametrize("name", ["klingon", "hex", "rot13", "undefined", "a\0"])
def test_an_unknown_encoding_is_named(name):
    with pytest.raises(UserError, match="is not a known encoding"):
        decode(b"text", name)


def test_toml_is_decoded_like_other_text_and_no_letter_is_replaced_in_silence(tmp_path):
    path = tmp_path / "pack.toml"
    path.write_bytes(PACK.replace("Zambezi", "Wisła").encode("cp1250"))
    assert "--encoding" in load_pack(path).remarks[0]
    named = load_pack(path, encoding="Windows-1250")
    assert ("Wisła" in named.cards["victoria-falls"].info, named.remarks) == (True, ())
    path.write_bytes(PACK.encode("utf-16-le"))
    assert "victoria-falls" in load_pack(path).cards
    path.write_bytes(PACK.replace("Zambezi", "Zamb\ud800zi").encode("utf-16", "surrogatepass"))
    with pytest.raises(PackError, match="Save it as UTF-8"):
        load_pack(path)
