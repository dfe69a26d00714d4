"""For a student in a notebook: tables of results, tournaments, and exercises that check themselves."""
