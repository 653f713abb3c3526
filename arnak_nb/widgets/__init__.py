"""The table, lessons, explorers and demonstrations. No rule is decided here."""
