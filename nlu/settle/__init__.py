"""Names become ids, and the decision falls: in one place, for every tier."""
