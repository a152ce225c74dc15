"""A second opinion from the team's language model, which only chooses among the matcher's candidates."""
