"""Reading recordings: their files, whole or damaged, and the choice of their topics."""
