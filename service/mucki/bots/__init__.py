"""Players that need nobody: they see a position, as a person does, and plan a turn."""

from mucki.bots.levels import LEVELS, Plan, plan
from mucki.bots.motives import MOTIVES

__all__ = ["LEVELS", "MOTIVES", "Plan", "plan"]
