"""Lesson plans of 40 minutes, each with a worksheet and its key."""

from pathlib import Path

from arnak_nb.art.markup import style, tag
from arnak_nb.storage.fields import Field
from arnak_nb.storage.files import FilePath, as_path, write_new
from arnak_nb.teaching.lesson_plans import sheets
from arnak_nb.teaching.lesson_plans.plans import PLAN_IDS, read_plan
from arnak_nb.teaching.printing import download_link, page
from arnak_nb.text.catalogue import current_language, error, say, speaking
from arnak_nb.text.passages import page_html


class LessonPlan:
    """A plan, in the language in which it was asked for. It displays with a download link."""

    def __init__(self, id: str) -> None:
        self._plan, self._language = read_plan(id), current_language()

    def save(self, path: FilePath) -> Path:
        """Writes the plan, the worksheet and the key as one HTML file, ready to print.

        Returns its path, which has a number added if another file was in the way. A plan with a
        starter file for the students writes that beside it, in the same way.
        """
        file = as_path(path)
        if file.suffix.lower() not in ("", ".html", ".htm"):
            raise error("plans.not_html", path=file)
        written = write_new(file if file.suffix else file.with_suffix(".html"), self._document())
        if starter := self._plan.starter:
            write_new(written.with_name(starter.file), starter.code)
        return written

    def __repr__(self) -> str:
        return f"<{self._plan.title}>"

    def _repr_html_(self) -> str:
        with speaking(self._language):
            name = f"{self._plan.file}.html"
            link = download_link(name, self._document(), say("plans.download"), "download")
            offer = tag("p", [link, " ", say("plans.how_to_print")])
            if starter := self._plan.starter:
                label = say("plans.download_starter", file=starter.file)
                offer += tag("p", download_link(*starter, label, "download", "text/x-python"))
            heading = tag("h3", self._plan.title)
            body = tag("div", [heading, offer, sheets.plan_body(self._plan)], "ak-plan")
            return page_html(style(sheets.SCREEN_CSS) + body, self._language)

    def _document(self) -> str:
        with speaking(self._language):
            return page(self._plan.title, sheets.all_sheets(self._plan), sheets.PAPER_CSS)


def lesson_plan(id: str) -> LessonPlan:
    """The plan `"game"`, `"drawing"`, `"paths"`, `"experiments"` or `"tournament"`."""
    return LessonPlan(Field(id, "lesson_plan").id(PLAN_IDS))
