"""Who sits where in the next round. All of it is pure, and draws its lots from the seed."""
