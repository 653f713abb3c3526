"""Exact chances for a deck that is never reshuffled, and intervals for what is only sampled."""
