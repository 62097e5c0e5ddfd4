"""The Laws of the Game, as a pure function from facts to a decision."""
