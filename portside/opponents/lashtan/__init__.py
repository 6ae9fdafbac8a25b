"""The computer player of Lashtan Castle."""
