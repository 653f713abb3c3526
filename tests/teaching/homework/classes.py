"""A class, its homework, and what its students hand in."""

from functools import cache
from random import Random

from arnak_nb.teaching.homework.assigning import deal
from arnak_nb.teaching.homework.class_lists import Student
from arnak_nb.teaching.homework.hand_ins import HandIn
from arnak_nb.teaching.homework.topics import topic_named

STUDENTS = (
    Student("Ayşe Yılmaz", "0012"),
    Student("Işıl Çağ", "0013"),
    Student("Can Öz", "0104"),
    Student("Can Öz", "0105"),
)


@cache
def papers_on(topic, students=STUDENTS, seed=1):
    return deal(students, topic_named(str(topic)), Random(seed))


def pupils(count):
    return tuple(Student(f"Pupil {number}", f"{number:04}") for number in range(count))


def hand_in(paper, right=None):
    """The text of a hand-in with model answers to the first so many tasks, or to all."""
    answers = {one.id: one.model_answer() for one in paper.questions[:right]}
    return HandIn(paper.assignment, paper.code, paper.student.name, answers).text()
