"""What players see and do to each other: profiles, scores, blocks and reactions."""
