import re

import arnak_nb as ak
from arnak_nb.teaching.lesson_plans.plans import PLAN_IDS


def test_each_sheet_of_each_plan_fits_one_page_in_the_longer_language(browser, tmp_path):
    ak.set_language("tr")
    page = browser.new_page()
    for id in PLAN_IDS:
        page.set_content(ak.lesson_plan(id).save(tmp_path / id).read_text(encoding="utf-8"))
        # Letter is the shorter paper, and the lines break alike on both.
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="Letter"))) == 3, id
    page.close()
