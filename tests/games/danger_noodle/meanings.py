"""Card texts, the moves that follow, and what must then be so.

The hands are [-2, 3, 5], [-1, 4] and [7, 8], which are 6, 3 and 15 points, and a +9 lies in the
discards. Add rows, and never change one: designers' sheets rely on them.
"""
# ruff: noqa: E501

from tests.games.danger_noodle.kit import NOODLE

OVER = {"turn": 1}
GOES_ON = {"turn": 0}
MUST_DRAW, MAY_STOP = {"draw"}, {"draw", "stop"}
ROUND = "stop, idle, idle"
LOOK = "stack +1, stack +2, stack +6"
PICKS = "secretly seat 0: +5, secretly seat 1: -1, secretly seat 2: +7"

# On a Special, which seat 0 has just drawn. Thief steals an animal.
ANIMALS = [
    ("Pick out an animal in play. The chosen animal is worth double for the rest of the game.", "choose seat 2: +7", {"totals": [6, 3, 22]}),
    ("Pick out one of your animals. Discard the chosen animal.", "choose seat 0: +3", {0: [-2, 5]}),
    ("Draw a card. Discard your latest animal.", "deal +1", {0: [-2, 3, 5], "discards": ["+9", "+1", "Special"]}),
    ("Steal the highest animal from an opponent.", "take seat 1: +4", {0: [-2, 3, 4, 5], 1: [-1]}),
    ("Steal an animal worth 3 or less from an opponent.", "", {0: [-2, -1, 3, 5], 1: [4]}),
    ("Discard all negative animals from each player.", "", {0: [3, 5], 1: [4]}),
    ("Discard all positive animals from an opponent.", "pick seat 1", {1: [-1]}),
    ("Discard the highest animal in play.", "", {2: [7]}),
    ("Discard your 2 highest animals.", "", {0: [-2]}),
    ("Discard a random animal from your hand.", "drop seat 0: +3", {0: [-2, 5]}),
    ("Choose an opponent. Steal a random animal from that player.", "pick seat 2, drop seat 2: +8", {0: [-2, 3, 5, 8], 2: [7]}),
    ("Take the top animal of the discards.", "", {0: [-2, 3, 5, 9]}),
    ("Each player discards down to 2 animals.", "discard seat 0: +5", {0: [-2, 3]}),
    ("Discard half your animals, rounded up.", "discard seat 0: +5, discard seat 0: -2", {0: [3]}),
    ("All hands move to the left.", "", {0: [7, 8], 1: [-2, 3, 5], 2: [-1, 4]}),
    ("Put an opponent's negative animal on top of the deck.", "", {1: [4], "public top": ["-1"]}),
    ("Put the drawn card on top of the deck.", "", {"discards": ["+9"], "public top": ["Special"]}),
    ("Put all animals from the discards on top of the deck.", "", {"discards": ["Special"], "public top": ["+9"]}),
]  # fmt: skip

PLAYERS = [
    ("Each opponent may discard their lowest animal.", "yes, no", {1: [4]}),
    ("For each opponent in turn, steal the lowest animal from that player.", "", {0: [-2, -1, 3, 5, 7], 1: [4], 2: [8]}),
    ("Each opponent gives their lowest animal to the player of this card.", "", {0: [-2, -1, 3, 5, 7], 1: [4], 2: [8]}),
    ("Each of your neighbours discards their highest animal.", "", {1: [-1], 2: [7]}),
    ("The current player discards their highest animal.", "", {0: [-2, 3]}),
    ("Reverse the order of turns. The player after you discards their highest animal.", "", {2: [7]}),
    ("The player with the most animals discards their highest animal.", "", {0: [-2, 3]}),
    ("The opponent with the most positive animals discards their highest animal.", "", {2: [7]}),
    ("Each player with at least 6 points discards their highest animal.", "", {0: [-2, 3], 2: [7]}),
]  # fmt: skip

CONDITIONS = [
    (f"If {condition}, end your turn.", "", OVER if holds else GOES_ON)
    for condition, holds in [
        ("an opponent has at least 15 points", True),
        ("each opponent has at least 15 points", False),
        ("you have fewer points than an opponent", True),
        ("you have fewer points than each opponent", False),
        ("you have the most animals", True),
        ("you have the fewest animals", False),
        ("it is your turn", True),
        ("it is not your turn", False),
        ("there are at least 3 players", True),
        ("there are exactly 1 card drawn this turn", True),
        ("there is a Noodle in the discards", False),
        ("there is an animal in the discards", True),
    ]
]

CONTROL = [
    ("Discard 2 of your positive animals to take an extra turn.", "stop", {0: [-2], "turn": 0}),
    ("Discard 2 of your negative animals to take an extra turn.", "stop", OVER),
    ("Discard your highest animal 2 times.", "", {0: [-2]}),
    ("Up to 2 times, discard your highest animal.", "yes, no", {0: [-2, 3]}),
    ("Up to 2 times, discard your highest animal. Draw a card for each one affected.", "yes, yes, deal +1, deal +2", {0: [-2, 1, 2]}),
    ("You may discard your highest animal. If you do, end your turn.", "yes", {0: [-2, 3], **OVER}),
    ("You may discard your highest animal. If you do, end your turn.", "no", GOES_ON),
    ("You may discard your highest animal. If you don't, end your turn.", "no", OVER),
    ("Choose one: end your turn; or do nothing.", "choose 2", GOES_ON),
    ("Draw a card for each 2 animals you have, rounded up.", "deal +1, deal +2", {0: [-2, 1, 2, 3, 5]}),
]  # fmt: skip

TURNS = [
    ("Draw 2 cards.", "deal +1, deal +2", {0: [-2, 1, 2, 3, 5], **GOES_ON}),
    ("Draw 3 cards.", "deal -3", {0: [-3, -2, 3, 5], **OVER}),
    ("The player on your left draws a card.", f"deal {NOODLE}", {1: [], **GOES_ON}),
    ("The player on your left draws a card.", "deal -3", {1: [-3, -1, 4], **GOES_ON}),
    ("You must draw 2 more cards before you may stop.", "Blank", {"asked": (0, MUST_DRAW)}),
    ("You must draw 2 more cards before you may stop.", "Blank, Blank", {"asked": (0, MAY_STOP)}),
    ("Skip your next turn.", f"{ROUND}", OVER),
    ("Skip your next turn.", f"{ROUND}, idle, idle", GOES_ON),
    ("The next player skips their next turn.", "stop", {"turn": 2}),
    ("Take an extra turn.", "stop", {"asked": (0, MUST_DRAW)}),
    ("Take an extra turn.", "stop, idle", OVER),
    ("Reverse the turn order.", "stop, idle", {"turn": 1}),
    ("Reverse the turn order.", "stop, Special, stop", GOES_ON),
    ("Turns go the other way until your next turn.", "stop", {"turn": 2}),
    ("Turns go the other way until your next turn.", f"{ROUND}, idle", OVER),
    ("If you have at least 3 animals, you win the game.", "", {"winners": [0]}),
    ("Each opponent must draw at least 2 cards during their next turn.", "stop, Blank", {"asked": (1, MUST_DRAW)}),
    ("Each opponent draws at most 2 cards during their next turn.", "stop, Blank, Blank", {"turn": 2}),
    ("Until your next turn, each opponent draws at most 1 card each turn.", "stop, Blank, Blank, Blank", {"asked": (0, MAY_STOP)}),
    ("Until your next turn, an opponent draws at most 1 card each turn.", "pick seat 2, stop, Blank", {"asked": (1, MAY_STOP)}),
    ("Keep this card. When you draw a negative animal, carry on with your turn.", "-3", {0: [-3, -2, 3, 5], **GOES_ON}),
    ("Keep this card. You need exactly 10 points to win.", "+4", {0: [-2, 3, 4, 5], "winners": [0]}),
    ("Keep this card. You also win with 7 or 9 points.", "+2, +1", {0: [-2, 1, 2, 3, 5], "winners": [0]}),
]  # fmt: skip

GUESS = "Guess a card worth 2 or a card worth 6, then reveal the top card of the deck. If you guessed right, take that card."
DECK = [
    ("Put an animal from the discards on the bottom of the deck. Draw the bottom card of the deck.", "", {0: [-2, 3, 5, 9]}),
    ("Put an animal from the discards on the bottom of the deck. This turn, you draw from the bottom of the deck.", "draw", {0: [-2, 3, 5, 9]}),
    ("Until your next turn, the top card of the deck is shown.", "stack +6", {"public top": ["+6"]}),
    ("Name a number. Reveal the top 3 cards of the deck. Take each card of the named kind among them.", f"name 2, {LOOK}", {0: [-2, 2, 3, 5]}),
    (GUESS, "guess 1, stack +2", {0: [-2, 2, 3, 5]}),
    (GUESS, "guess 2, stack +2", {"public top": ["+2"]}),
    ("Look at the top 3 cards of the deck, then put them back in any order.", f"{LOOK}, order +6, order +1", {"top": ["+6", "+1", "+2"], "public top": [None] * 3}),
    ("Look at the top 3 cards of the deck, then leave them on top.", LOOK, {"top": ["+1", "+2", "+6"]}),
    ("Look at the top 3 cards of the deck. Keep one and discard the rest.", f"{LOOK}, pick +2", {0: [-2, 2, 3, 5], "discards": ["+9", "+1", "+6", "Special"]}),
    ("Look at the top 3 cards of the deck. Put one of them on the bottom of the deck.", f"{LOOK}, pick +1", {"top": ["+2", "+6"], "deck": 5}),
    ("Look at the top card of the deck. You may discard it.", f"stack {NOODLE}, yes", {"discards": ["+9", NOODLE, "Special"], **GOES_ON}),
    ("Reveal the top 3 cards of the deck. Take each card worth at most 2 among them.", LOOK, {0: [-2, 1, 2, 3, 5], "public top": ["+6"]}),
    ("Reveal a card for each player. Each player takes one of them.", f"{LOOK}, pick +6, pick +1", {0: [-2, 3, 5, 6], 1: [-1, 1, 4], 2: [2, 7, 8]}),
    ("Reveal cards until you find an animal. Take that card, then shuffle the deck.", f"stack {NOODLE}, stack +6", {0: [-2, 3, 5, 6], "top": [], "deck": 4}),
    ("Reveal the top card of the deck. If it is a Noodle, end your turn.", f"stack {NOODLE}", OVER),
    ("Reveal the top card of the deck. If it is a Noodle, end your turn.", "stack +1", GOES_ON),
    ("Put an animal from the discards out of the game.", "", {"discards": ["Special"], "deck": 5}),
    ("Search the deck for a Noodle and remove it from the game.", f"{LOOK}, stack Blank, stack {NOODLE}, find {NOODLE}", {"deck": 4, "top": [], "discards": ["+9", "Special"]}),
    ('Search the deck for a "Blank", then take that card.', f"{LOOK}, stack Blank, stack {NOODLE}, find nothing", {"deck": 5, "top": []}),
    ("Keep this card. When you draw an animal, look at the top card of the deck, then discard that card.", "+1, stack +2", {0: [-2, 1, 3, 5], "discards": ["+9", "+2"]}),
]  # fmt: skip

DICE = [
    ("Roll a die. On a 5 or 6, end your turn.", "roll 5", OVER),
    ("Roll a die. On a 5 or 6, end your turn.", "roll 4", GOES_ON),
    ("Roll a die. If the result is 2 to 3, end your turn.", "roll 3", OVER),
    ("Roll a die. If the result is 2 to 3, end your turn.", "roll 1", GOES_ON),
    ("Roll a die. If the result is odd, end your turn; otherwise discard your hand.", "roll 2", {0: []}),
    ("Roll 2 dice. If the result is at least 7, end your turn.", "roll 3, roll 4", OVER),
    ("Roll 2 dice. If the result is doubles, end your turn.", "roll 3, roll 3", OVER),
    ("Roll 2 dice. If the result is doubles, end your turn.", "roll 3, roll 4", GOES_ON),
    ("Roll off against each opponent. Whoever chose the lowest discards their hand.", "roll 3, roll 4, roll 1", {2: []}),
    ("Roll a die. Draw a card for each pip.", "roll 2, deal +1, deal +2", {0: [-2, 1, 2, 3, 5]}),
]  # fmt: skip

COPIES = [
    ("Copy the last Special played.", "Thief, take seat 2: +7, Special, take seat 2: +8", {0: [-2, 3, 5, 7, 8], 2: []}),
    ("Copy the top Special in the discards.", "Thief, take seat 2: +7, stop, Special, take seat 2: +8", {0: [-2, 3, 5, 7], 1: [-1, 4, 8], 2: []}),
    ("Reveal the top card of the deck. Copy that card.", "stack Thief, take seat 2: +7", {0: [-2, 3, 5, 7], 2: [8], "top": ["Thief"]}),
]  # fmt: skip

SECRETS = [
    ("Each player secretly votes for a player. The player with the most votes discards their hand.", "secretly seat 2, secretly seat 2, secretly seat 0", {2: []}),
    ("Each player passes an animal to the left.", PICKS, {0: [-2, 3, 7], 1: [4, 5], 2: [-1, 8]}),
    ("Each player secretly chooses one of their animals. Pass the chosen cards to the right.", PICKS, {0: [-2, -1, 3], 1: [4, 7], 2: [5, 8]}),
    ("Each player secretly chooses one of their animals. Whoever chose the lowest takes the chosen cards.", PICKS, {0: [-2, 3], 1: [-1, 4, 5, 7], 2: [8]}),
]  # fmt: skip

ROBBED = "stop, Thief, take seat 0: +5"
KEPT = [
    ("Keep this card. As soon as you have at least 4 animals, discard your lowest animal.", "+1", {0: [1, 3, 5]}),
    ("Keep this card. As soon as you have at least 5 animals, discard your lowest animal.", "+1", {0: [-2, 1, 3, 5]}),
    ("Keep this card. When you draw a Noodle, an opponent suffers that Noodle instead.", f"{NOODLE}, pick seat 2", {2: []}),
    ("Keep this card. At the start of your turn, discard your highest animal.", "stop, idle", {"in force": ["Special"], "discards": ["+9", "Blank"]}),
    ("Keep this card. At the start of your turn, discard your highest animal.", ROUND, {0: [-2, 3]}),
    ("Keep this card. At the end of each opponent's turn, that player discards their highest animal.", "stop, idle", {1: [-1]}),
    ("Keep this card. At the end of each round, discard your highest animal.", "stop, idle", {}),
    ("Keep this card. At the end of each round, discard your highest animal.", ROUND, {0: [-2, 3]}),
    ("Keep this card. Once per turn, you may discard your highest animal.", "use Special", {0: [-2, 3], "asked": (0, MAY_STOP)}),
    ("Keep this card. Once per turn, you may discard your highest animal.", f"use Special, {ROUND}, use Special", {0: [-2], "asked": (0, MUST_DRAW)}),
    ("Keep this card. Once per game, you may discard your highest animal.", f"use Special, {ROUND}", {0: [-2, 3], "asked": (0, MUST_DRAW)}),
    ("Keep this card. When you draw a negative animal, discard that card.", "-3", OVER),
    ("Keep this card. The first time each turn that you draw an animal, discard that card.", "+1, +2", {0: [-2, 2, 3, 5]}),
    ("Keep this card. When you draw a Noodle, cancel that and discard this card.", NOODLE, {"in force": [], **GOES_ON}),
    ("Keep this card. Your animals cannot be stolen.", "stop, Thief", {"asked": (1, {"take seat 2: +7", "take seat 2: +8"})}),
    ("Keep this card. Your positive animals cannot be bitten.", NOODLE, {0: [3, 5], **OVER}),
    ("Keep this card. You cannot be targeted by opponents.", "stop, Thief", {"asked": (1, {"take seat 2: +7", "take seat 2: +8"})}),
    ("Keep this card. When one of your animals would be stolen, cancel that.", ROBBED, {}),
    ("Keep this card. When one of your animals is stolen, that player skips their next turn.", f"{ROBBED}, stop, idle, idle", {0: [-2, 3], 1: [-1, 4, 5], "turn": 2}),
    ("Keep this card. Play this card when you would be targeted. Cancel that card.", f"{ROBBED}, answer with Special", {"in force": []}),
    ("Keep this card. Play this card when you would be targeted. Cancel that card.", f"{ROBBED}, pass", {0: [-2, 3], 1: [-1, 4, 5], "in force": ["Special"]}),
    ("Keep this card. Put 2 counters on this card. At the end of each turn, remove a counter from this card. If this card has no counters, discard this card.", "stop", {"counters": [1]}),
    ("Keep this card. Put 2 counters on this card. At the end of each turn, remove a counter from this card. If this card has no counters, discard this card.", "stop, idle", {"in force": []}),
    ("Discard a kept card of an opponent. Ignore the next Noodle you draw.", "stop, Special", {"shields": [0, 1, 0]}),
    ("Discard a kept card of an opponent. Keep this card. Your animals are worth double.", "stop, Special", {"totals": [6, 6, 15]}),
]  # fmt: skip

DURATIONS = [
    ("Your animals are worth 1 more this turn.", "", {"totals": [9, 3, 15]}),
    ("Opponents' animals are worth nothing until your next turn.", "stop, idle", {"totals": [6, 0, 0]}),
    ("All negative animals count as positive until the end of your next turn.", ROUND, {"totals": [10, 5, 15]}),
    ("During your next turn, your negative animals are worth triple.", ROUND, {"totals": [2, 3, 15]}),
    ("Until the end of the round, your animals are worth 1 less.", "stop, idle", {"totals": [3, 3, 15]}),
    ("For the rest of the game, your animals are worth 1 while it is your turn.", "stop", {"totals": [6, 3, 15]}),
    ("For the rest of the game, your animals are worth 1 while it is your turn.", ROUND, {"totals": [3, 3, 15]}),
    ("Choose an opponent. Until that player's next turn, your animals are worth 1.", "pick seat 2, stop", {"totals": [3, 3, 15]}),
    ("Choose an opponent. Until that player's next turn, your animals are worth 1.", "pick seat 2, stop, idle", {"totals": [6, 3, 15]}),
    ("Until your next turn, when an opponent draws an animal, discard that card.", "stop, +1, stop, +2, stop, idle, +6", {1: [-1, 4, 6]}),
    ("The next time you draw an animal, discard that card.", f"{ROUND}, +1, +2", {0: [-2, 2, 3, 5]}),
    ("At the start of your next turn, discard your highest animal.", f"{ROUND}, idle, idle, idle", {0: [-2, 3]}),
    ("At the end of your next turn, discard your highest animal.", ROUND, {}),
    ("At the end of your next turn, discard your highest animal.", f"{ROUND}, idle", {0: [-2, 3]}),
]  # fmt: skip

BIDS = "secretly 2, secretly 1, secretly 0"
DEALINGS = [
    ("Until your next turn, all animals count as the opposite.", "", {"totals": [-6, -3, -15]}),
    ("Until your next turn, your animals are worth 2 more, but never over 4.", "", {"totals": [9, 3, 15]}),
    ("Discard your lowest animal. Take a random animal from the discards.", "drop discards: +9", {0: [3, 5, 9]}),
    ("Name a number. Discard all animals of the named kind from each player.", "name 4", {1: [-1]}),
    ("Discard your highest animal. Discard all animals worth more than the last one from each player.", "", {0: [-2, 3], 2: []}),
    ("Borrow an animal from an opponent. At the end of your next turn, give the chosen animal to that player.", "take seat 2: +8", {0: [-2, 3, 5, 8], 2: [7]}),
    ("Borrow an animal from an opponent. At the end of your next turn, give the chosen animal to that player.", f"take seat 2: +8, {ROUND}, idle", {}),
    ("Draw a card. Pick out an animal in play. Discard all animals like the chosen one.", "deal +4, choose seat 1: +4", {1: [-1]}),
    ("Choose an opponent. You split that player's animals into 2 piles.", "pick seat 2, pile seat 2: +7, pile done, discard pile 1", {2: [8]}),
    ("Each player secretly bids animals. Whoever chose the highest once for each animal in their bid, discards their highest animal.", BIDS, {0: [-2]}),
    ("Deal all hands out again.", "share seat 2: +7, share seat 2: +8, share seat 1: -1, share seat 1: +4, share seat 0: -2, share seat 0: +3, share seat 0: +5", {0: [4, 5, 7], 1: [-2, 8], 2: [-1, 3]}),
    ("Draw a card. If you have 2 animals of the same value, end your turn.", "deal +3", {0: [-2, 3, 3, 5], **OVER}),
    ("Draw a card. If you have 3 animals with consecutive values, end your turn.", "deal +2", {0: [-2, 2, 3, 5], **GOES_ON}),
    ("Discard all your positive animals. If your total is at most minus 2, end your turn.", "", {0: [-2], **OVER}),
    ("Roll 2 dice. If one of those dice is 1, end your turn.", "roll 6, roll 1", OVER),
    ("Roll 2 dice. If one of those dice is 1, end your turn.", "roll 6, roll 2", GOES_ON),
    ("Roll off against each opponent. If there is a tie, end your turn.", "roll 4, roll 4, roll 1", OVER),
    ("Roll off against each opponent. If there is a tie, end your turn.", "roll 4, roll 1, roll 1", GOES_ON),
    ("Once for each of up to 2 animals you have, discard your highest animal.", "", {0: [-2]}),
    ("Again and again until you have at most 1 animal, discard your lowest animal.", "", {0: [5]}),
    ("Choose an opponent. You and that player may discard their highest animal.", "pick seat 2, yes, yes", {0: [-2, 3], 2: [7]}),
    ("Roll a die. If the result is 1, get bitten.", "roll 1", {0: []}),
    ("Copy a Special in the discards. Put the copied card out of the game.", "Thief, take seat 2: +7, Special, take seat 2: +8", {0: [-2, 3, 5, 7, 8], 2: [], "discards": ["+9", "Special", "Special"]}),
    ("Keep this card. At the end of your turn, pass this card on to the player on your left. Your animals are worth double.", "stop", {"totals": [6, 6, 15]}),
    ("After 2 more times an opponent draws a Special, discard your highest animal.", "stop, Blank", {}),
    ("After 2 more times an opponent draws a Special, discard your highest animal.", "stop, Blank, Blank", {0: [-2, 3]}),
]  # fmt: skip

ALMOST = "stop, idle, +5, +10"
ANSWERS = [
    ("Choose an opponent. The next time you draw an animal, that player discards their highest animal.", "pick seat 2, +1", {0: [-2, 1, 3, 5], 2: [7]}),
    ("Choose an opponent. The next time you draw a card, divert that card to that player.", "pick seat 2, +1", {2: [1, 7, 8]}),
    ("Choose an opponent. At the start of your next turn, that player discards their highest animal.", f"pick seat 2, {ROUND}", {2: [7]}),
    ("Keep this card. Play this card when you draw a card to put that card on top of the deck unplayed.", f"{NOODLE}, answer with Special", {"public top": [NOODLE], **GOES_ON}),
    ("The next time you draw a card, divert that card to an opponent.", f"{NOODLE}, pick seat 2", {2: [], **GOES_ON}),
    ("Keep this card. When an opponent draws a Noodle, once that card has resolved, take a positive animal that was just lost.", f"stop, {NOODLE}", {0: [-2, 3, 4, 5], 1: []}),
    ("Keep this card. When you choose to stop, discard your lowest animal.", "stop", {0: [3, 5]}),
    ("Keep this card. When you choose to stop, discard your lowest animal.", "-3", {0: [-3, -2, 3, 5]}),
    ("Keep this card. When an opponent would draw, that player discards their lowest animal.", "stop, +1", {1: [1, 4]}),
    ("Keep this card. When an opponent would win, that player discards their lowest animal.", ALMOST, {2: [7, 8, 10], "winners": None}),
    ("Keep this card. When an opponent would win, discard your lowest animal.", ALMOST, {0: [3, 5], 2: [5, 7, 8, 10], "winners": [2]}),
    ("Each opponent cannot win until your next turn.", ALMOST, {2: [5, 7, 8, 10], "winners": None}),
    ("Each opponent cannot win until your next turn.", f"{ALMOST}, stop", {2: [5, 7, 8, 10], "winners": [2]}),
    ("Keep this card. When an opponent draws a Special, turn that card on that player.", "stop, Thief, take seat 1: +4, take seat 2: +7", {0: [-2, 3, 4, 5], 1: [-1, 7], 2: [8]}),
]  # fmt: skip

SPECIALS = [*ANIMALS, *PLAYERS, *CONDITIONS, *CONTROL, *TURNS, *DICE, *COPIES, *SECRETS, *KEPT]
SPECIALS += [*DURATIONS, *DEALINGS, *ANSWERS]

# On a Pet of this value, which seat 0 has just drawn.
PETS = [
    ("This card is worth 1 while this card is your highest animal.", 6, "", {0: [-2, 3, 5, 6], "totals": [7, 3, 15]}),
    ("This card is worth 1 while this card is your highest animal.", 4, "", {0: [-2, 3, 4, 5], "totals": [10, 3, 15]}),
    ('This card is worth double while you have a "Moth".', 2, "Moth", {0: [1, 2, 3, 5], "totals": [13, 3, 15]}),
    ("This card is worth either 1 or 5.", 2, "", {0: [-2, 2, 3, 5], "totals": [7, 3, 15]}),
    ("This card is worth either 1 or 24.", 2, "", {0: [-2, 2, 3, 5], "winners": [0]}),
    ("This card is worth 1 more for each other animal you have.", 2, "+1", {0: [-2, 1, 2, 3, 5], "totals": [13, 3, 15]}),
    ("This card is worth 1 more for each opponent.", 2, "Pet", {0: [-2, 2, 2, 3, 5], "totals": [14, 3, 15]}),
    ("This card is worth 1 for each point on your highest other animal.", 9, "", {0: [-2, 3, 5, 9], "totals": [11, 3, 15]}),
    ("This card is worth 11 more for each animal in the discards.", 13, "", {0: [-2, 3, 5, 13], "winners": [0]}),
    ("This card is worth 1 more for each counter on this card. At the end of your turn, put a counter on this card.", 2, f"{ROUND}, Pet, stop", {0: [-2, 2, 2, 3, 5], "counters": [1, 2], "totals": [13, 3, 15]}),
    ("This card does not end your turn.", -4, "", {0: [-4, -2, 3, 5], **GOES_ON}),
    ("This card does not end your turn.", -4, "-3", {0: [-4, -3, -2, 3, 5], **OVER}),
    ("Roll a die. If the result is 6, carry on with your turn.", -4, "roll 6", {0: [-4, -2, 3, 5], **GOES_ON}),
    ("Give this card to an opponent.", -4, "pick seat 2", {2: [-4, 7, 8], **OVER}),
    ("This card cannot be bitten.", 2, NOODLE, {0: [2]}),
    ("When this card is stolen, that player discards their highest animal.", 2, "stop, Thief, take seat 0: Pet", {1: [-1, 2]}),
    ("At the start of your turn, discard your lowest animal.", 2, "stop, Thief, take seat 0: Pet, stop, idle, idle", {1: [2, 4]}),
    ("At the end of your turn, copy an animal in play.", 2, "Moth, stop", {0: [2, 3, 5]}),
]  # fmt: skip

# On a Noodle, which seat 0 has just drawn.
SNAKES = [
    ("Discard your highest animal.", "", {0: [-2, 3], **OVER}),
    ("Give your highest animal to the player on your left.", "", {0: [-2, 3], 1: [-1, 4, 5], **OVER}),
    ("Each opponent discards their highest animal.", "", {0: [], 1: [-1], 2: [7], **OVER}),
    ("If your total is under 10, this Noodle does not bite.", "", OVER),
    ("If your total is over 10, this Noodle does not bite.", "", {0: [], **OVER}),
    ("This Noodle does not bite. Carry on with your turn.", "", GOES_ON),
]  # fmt: skip
