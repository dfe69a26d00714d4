"""Learn: How to play, the courses, practice, quizzes and the rulebook."""
