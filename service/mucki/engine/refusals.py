"""Every way in which an action can be against the rules."""

from mucki.words import Words, joined

CARD_NAMES = {
    "straight": Words("straight"),
    "curve": Words("curve"),
    "tee": Words("tee"),
    "cross": Words("cross"),
    "danger": Words("danger"),
}
_ADVICE = {
    "game_over": Words("The game is over, so nothing more can be played."),
    "turn_over": Words("The turn ended with the action before this one. Send the next turn's actions separately."),
    "unknown_action": Words("The game has no such action. Take one of the legal actions."),
    "not_racing": Words("Only a player who is still racing can resign."),
    "must_choose_start": Words("Put your mole on a free start first."),
    "start_already_chosen": Words("Your mole already has its start. Roll, dig or run instead."),
    "must_roll": Words("Roll the die first."),
    "already_rolled": Words("You have already rolled in this turn. Spend your points."),
    "must_place_tunnel": Words("Lay the tunnel card that you drew before you do anything else."),
    "must_place_danger": Words("Lay your danger card before you do anything else."),
    "no_card_drawn": Words("You have no card to lay. Draw one first."),
    "not_enough_points": Words("That costs {cost} points and you have {points} left. Choose something cheaper."),
    "off_board": Words("{cell} is not on this board. Choose a cell that is."),
    "not_a_start": Words("{cell} is not a start. Choose one of the starting molehills."),
    "start_taken": Words("Another mole is on {cell}. Choose a free start."),
    "pile_empty": Words("The pile is empty. Move or turn a card that is on the board instead."),
    "nowhere_to_dig": Words("No tunnel card could be laid anywhere, so you cannot draw. Turn or move a card first."),
    "cell_not_empty": Words("{cell} is not empty soil. Choose a cell with no card, rock or molehill."),
    "wrong_shape": Words("That card is a {shape}. It can lie as {forms}."),
    "not_connected": Words("A card on {cell} must open towards a start or towards an opening of another tunnel card."),
    "no_tunnel_card": Words("There is no tunnel card on {cell}. Choose a cell that has one."),
    "no_danger_card": Words("There is no danger card on {cell}. Choose a cell that has one."),
    "same_form": Words("The card on {cell} already lies that way. Turning must change it, so a cross never turns."),
    "card_protected": Words("The card on {cell} was placed in the last turn. It cannot be moved until the next one."),
    "card_under_mole": Words("A mole stands on {cell}. That card can be turned, but not moved."),
    "not_adjacent": Words("A mole runs one cell up, down, left or right, and {cell} is not next to yours."),
    "not_in_line": Words("A mole passes under by going two cells in a straight line, and {cell} is not such a cell."),
    "no_way_out": Words("The tunnel under your mole does not open towards {cell}. Turn it, or go another way."),
    "no_way_in": Words("{cell} has no tunnel that opens towards your mole. Dig one first, or go another way."),
    "mole_in_the_way": Words("Another mole is on {cell}. Go another way, or pass under it for 3 points."),
    "no_mole_to_pass": Words("There is no racing mole on {cell} to pass under. Run instead."),
}
REASONS = {reason: str(advice) for reason, advice in _ADVICE.items()}


class IllegalAction(Exception):
    """The action is against the rules. `reason` is a key of `REASONS`, and `message` a sentence for the player."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(reason, message)
        self.reason = reason
        self.message = str(message)
        self.words = message if isinstance(message, Words) else joined("", [message])

    def __str__(self) -> str:
        return self.message


def refusal(reason: str, **facts: object) -> IllegalAction:
    return IllegalAction(reason, _ADVICE[reason].format(**facts))
