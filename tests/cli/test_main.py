import pytest

from arnak_nb.cli import main


@pytest.mark.parametrize(
    ("words", "says"),
    [
        (["labb"], "Did you mean lab?"),
        (["lab", "one", "two"], "arnak lab --help"),
        (["lab", "--language", "de"], "no language “de”"),
        (["lab", "--language"], "--help"),
        (["--colour"], "arnak --help"),
        (["--language", "tr", "labb"], "diye bir komut yok"),
    ],
)
def test_a_mistake_is_one_line_on_standard_error(words, says, capsys):
    assert main(words) != 0
    printed = capsys.readouterr()
    assert says in printed.err
    assert printed.err.count("\n") == 1
    assert not printed.out


def test_with_no_command_it_lists_them_in_the_language_asked_for(capsys):
    assert main(["--language=tr"]) == 0
    assert "çalışma klasörüne" in " ".join(capsys.readouterr().out.split())
