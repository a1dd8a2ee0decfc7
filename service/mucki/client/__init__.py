"""A client for a mucki server. It speaks only HTTP, and knows no rule of the game."""

from mucki.client.calls import Client
from mucki.client.errors import ApiError, ClientError, Unreachable
from mucki.client.shapes import Action, Analysis, Event, FeedItem, Game, Hint, MoveResult, Player, Proposal, Record

__all__ = [
    "Action",
    "Analysis",
    "ApiError",
    "Client",
    "ClientError",
    "Event",
    "FeedItem",
    "Game",
    "Hint",
    "MoveResult",
    "Player",
    "Proposal",
    "Record",
    "Unreachable",
]
