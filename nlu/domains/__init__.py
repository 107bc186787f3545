"""The little that the fleet and the home need in code: facts for their replies, and their ways back."""
