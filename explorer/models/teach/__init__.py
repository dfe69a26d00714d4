"""What a teacher prepares: lessons, boards, worksheets, and the reading of progress codes."""
