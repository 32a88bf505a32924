import pytest

from tests.content.test_sheets import write_xlsx
from worldwise_wonders.content.questions.packs import load_pack


@pytest.mark.parametrize(
    ("value", "number_format", "text"),
    [
        (2.5, "0", "3"),
        (1.005, "0.00", "1.01"),
        (-500, '0" AD";0" BC"', "500 BC"),
        (500, '0" AD";0" BC"', "500 AD"),
        (-5, "0;[Red]0", "-5"),
        (-5, "#,##0_);(#,##0)", "-5"),
        (-5, "0.0;-0.0", "-5.0"),
        (0, '0;-0;"never"', "never"),
        (2_500_000, '0.0,," million"', "2.5 million"),
        (2500, '[>=1000000]0.0,,"M";[>=1000]0.0,"k";0', "2.5k"),
        (1.5, "0.###", "1.5"),
        (8, "#.##", "8"),
        (7, "000", "007"),
        (108, 'General" m"', "108 m"),
        (1.5, '# ?/?" miles"', "1 1/2 miles"),
        (3, '0" a;b"', "3 a;b"),
        (5551234, "000-0000", "555-1234"),
        (2_500_000, "0.00E+00", "2500000"),
        (1889, "[$-409]#,##0", "1,889"),
        (1e30, "0.00", f"{1e30:.0f}"),
        (123456789012, "General", "123456789012"),
        (0, '_(* #,##0_);_(* (#,##0);_(* "-"_)', "0"),
        (-5, '"$"0_);("$"0)', "-$5"),
    ],
)
def test_a_number_reads_as_its_format_shows_it(tmp_path, value, number_format, text):
    pack = load_pack(write_xlsx(tmp_path, 1, 5, value, number_format))
    assert pack.cards["statue-of-liberty"].questions[0].right == text
