"""The fixed numbers of the rules."""

ROUNDS = 5
MOST_PLAYERS = 4
HAND_SIZE = 5
ROW_SIZE = 6
ARCHAEOLOGISTS = 2
MOST_ASSISTANTS = 2
FEAR_CARDS = 19
PILOT_COINS = 2

# Coins and compasses at the start, by order of play.
STARTING_RESOURCES = ((2, 0), (1, 1), (2, 1), (1, 2))
# How many camps have their second space blocked, by the number of seats.
BLOCKED_CAMPS = {2: 5, 3: 3, 4: 0}

TEMPLE_PLACE_POINTS = (23, 21, 20, 19)
SLOT_POINTS = (1, 2, 3, 4)
IDOL_POINTS = 3
GUARDIAN_POINTS = 5
FEAR_TILE_POINTS = -2

RIVAL_SEAT = 1
RIVAL_ARCHAEOLOGISTS = 6
RIVAL_PLAIN_IDOL_POINTS = 2
RIVAL_TEMPLE_TILE = 6
HARDEST_RIVAL = 5
