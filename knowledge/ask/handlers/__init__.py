"""One handler for each kind of question. Its `answer` gives None for a question of another kind."""
