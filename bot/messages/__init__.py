"""What each message says and offers, as plain values. Nothing here talks to Discord."""
