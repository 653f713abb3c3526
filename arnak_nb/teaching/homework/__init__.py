"""Homework that marks itself: from a class list to a gradebook, with no screen."""
