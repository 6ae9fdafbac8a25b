"""SQLite: numbered migrations, and one transaction for each change."""
