import re
from base64 import b64decode

from arnak_nb.art.icons import icon
from arnak_nb.teaching.printing import download_link, page
from arnak_nb.text.catalogue import speaking


def test_a_page_names_its_language_and_keeps_its_title_as_text():
    with speaking("tr"):
        html = page("<img src=x>", "")
    assert '<html lang="tr">' in html
    assert "<img" not in html


def test_a_page_carries_the_icons_that_it_uses_and_no_others():
    assert re.findall(r"\.ak-i-([\w-]+) \{ background", page("", icon("jewel"))) == ["jewel"]


def test_a_download_holds_the_whole_page():
    link = download_link("aid.html", "<p>ığ</p>", "Download")
    assert b64decode(re.search(r'base64,([^"]+)', link)[1]).decode() == "<p>ığ</p>"
