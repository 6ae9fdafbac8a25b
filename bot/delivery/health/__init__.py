"""What is stuck, why, and the cure. `/status` and `portside check` both report it."""
