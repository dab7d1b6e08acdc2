"""The app as a transport sees it. Importing a module of operations declares them."""

from twentyfour.app.core.operations import OPERATIONS, Failure, call, failure
from twentyfour.app.games import championships, reviews, tables
from twentyfour.app.players import files, open_games, profiles, recovery
from twentyfour.app.school import assignments, classes, hand_lists, lessons, name_lists, paper, pupils, term
from twentyfour.app.solo import course, match, practice, sprint

__all__ = ["OPERATIONS", "Failure", "call", "failure"]
