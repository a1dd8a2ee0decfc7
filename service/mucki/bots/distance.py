"""How many points each mole still needs: the measure behind every choice that a bot makes."""

from mucki.bots.bitboard import NO_WAY, Grid

ARRIVED = -20.0
# Of two ways that cost the same, the better one has less left to run, and its next card in place.
PER_STEP, READY = 0.12, 0.3


def distances(grid: Grid, opens: int, dangers: int, moles: tuple[int, ...]) -> tuple[tuple[float, ...], int]:
    """The points that each seat needs if nobody interferes, and the work that it took to find out.

    A wave spreads from the finishes, one point a round. Crossing a cell takes a point to run, and more to dig it
    (1), to turn its card (1, or 2 if the shape does not fit), to wait for a mole (1) or to clear a danger card (3).
    """
    row, plane, soil, starts = grid.row, grid.plane, grid.soil, grid.starts
    north, east, south, west = opens & soil, opens >> plane & soil, opens >> 2 * plane & soil, opens >> 3 * plane
    occupied = sum(mole for mole in moles if not mole & grid.finishes)
    tunnels = north | east | south | west
    free = tunnels & ~occupied
    straight = free & ~((north | south) & (east | west))
    curve = free & (north ^ south) & (east ^ west)
    one_point = soil & ~(dangers | occupied | straight | curve)
    ready = (
        (north | starts) & (south & free) >> row,
        (east | starts) & (west & free) >> 1,
        (south | starts) & (north & free) << row,
        (west | starts) & (east & free) << 1,
    )

    found = [NO_WAY if mole & grid.pockets else ARRIVED if mole else 0.0 for mole in moles]
    waiting, points = occupied & ~grid.pockets, 0
    to_north = to_east = to_south = to_west = grid.finishes
    in_one = in_two = in_three = upright = across = turned = 0
    while waiting:
        points += 1
        n, e, s, w = to_south >> row, to_west >> 1, to_north << row, to_east << 1
        vertical, horizontal = n | s, e | w
        reached = vertical | horizontal
        entered = n & north | e & east | s & south | w & west
        if reached & waiting:
            for seat, mole in enumerate(moles):
                if mole & reached & waiting:
                    found[seat] = points + PER_STEP * grid.steps[mole] + (not mole & (entered | starts))
                    if points == 1 or mole & (n & ready[0] | e & ready[1] | s & ready[2] | w & ready[3]):
                        found[seat] -= READY
            waiting &= ~reached
        through = entered & free | turned
        upright |= in_one
        across |= in_one
        to_north, to_south = through & north | upright, through & south | upright
        to_east, to_west = through & east | across, through & west | across
        upright, across = vertical & straight | horizontal & curve, horizontal & straight | vertical & curve
        # A mole can run onto a card and then turn it under itself.
        turned = reached & free
        in_one = in_two | entered & occupied | reached & one_point
        in_two, in_three = in_three | reached & tunnels, reached & dangers
    return tuple(found), points + 10
