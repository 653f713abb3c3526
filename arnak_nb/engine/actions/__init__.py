"""One module for each action. Each holds its legal `moves`, its `objection`, and what to `do`.

A `grant` is the effect that allows the action, with its discount; `None` is the plain action.
Whether the turn still has room for the action is the referee's question, not theirs.
"""
