"""Hides jsonschema's optional checker of web addresses, which no test needs.

Importing it takes two seconds, in every server and kernel that the tests start.
"""

raise ImportError("left out of the tests")
