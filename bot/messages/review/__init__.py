"""The pages of a review. They are private, and each is about one seat's game."""
