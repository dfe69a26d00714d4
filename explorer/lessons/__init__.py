"""Courses, skills, quizzes and progress. These are the names that the other parts use most."""

from explorer.lessons.courses import (
    CHANCES,
    PROBABILITY,
    Skill,
    course,
    entrances,
    every_skill,
    skill_of,
    skills,
    stages,
    topic_of,
    with_courses,
)
from explorer.lessons.levels import CHANCE, MOVING, Goal, Lesson, Level
from explorer.lessons.practice import Quiz, read_quiz
from explorer.lessons.progress import FULL_SCORE, Progress, QuizResult, new_identity
