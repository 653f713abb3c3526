"""Exact chances for a deck that is never reshuffled."""
