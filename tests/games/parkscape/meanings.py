"""Card texts, the moves that follow, and what must then be so.

    seat  hand                        parks
    0     Coin 1, Coin 2, Thru-Hiker  Zion 1/5, Sequoia 0/4 blocked
    1     Coin 3, Guest, Raid         Arches 3/3 with a Campground
    2     Coin 2                      Congaree 2/3

Denali is for sale at $2, and a Birdwatcher and a Grant lie in the discards. Raid discards a
Visitor, and Grant draws a card. Add rows, and never change one: designers' sheets rely on them.
"""
# ruff: noqa: E501

ROUND = "pass turn, pass turn, pass turn"
RAID = "pass turn, play Raid, pick park 1: Zion"
PICKS = "secretly Coin 1, secretly Coin 3, secretly Coin 2"
BUY = "buy Denali, pay Coin 2" + ", deal Acadia" * 5
BOOST = "boost, pay Coin 1, pay Coin 2"
HIKER = "play Thru-Hiker"
LOOK = "stack Guest, stack Raid, stack Coin 3"
DREW = {"hands": [4, 3, 1]}

# On a Utility, which seat 0 has just played.
HANDS = [
    ("Pay $3 to draw 1 card.", "pick Coin 1, pick Coin 2, draw", {0: ["Coin 1", "Thru-Hiker"]}),
    ("Pay $9 to draw 1 card.", "pick Coin 1, pick Coin 2, pick Thru-Hiker, draw, draw, draw", {0: ["Coin 1"] * 3, "turn": 1}),
    ("You may discard an Attack from your hand to score 1 more.", "yes, pick nothing", {"scores": [1, 3, 2]}),
    ("Give an Attack to the next player to score 1 more.", "pick nothing", {"scores": [1, 3, 2]}),
    ("Give a Visitor to the next player to score 1 more.", "pick Coin 1", {"scores": [2, 3, 2]}),
    ("Each opponent pays $2.", "pick Coin 3, pick Coin 2", {1: ["Guest", "Raid"], 2: []}),
    ("Each opponent discards an Attack from their hand.", "pick Raid, pick nothing", {"hands": [3, 2, 1]}),
    ("The player on your left discards all Visitors from their hand.", "", {1: ["Raid"], "known": ["Raid"]}),
    ("Each player discards down to 2 cards in hand.", "discard Coin 1, discard Raid", {"hands": [2, 2, 1]}),
    ("Draw up to 5 cards in hand.", "draw, draw", {"hands": [5, 3, 1]}),
    ("Play a Visitor from your hand.", "pick Thru-Hiker", {"Zion": "2/5", "actions": 1}),
    ("Put a card from your hand on top of the deck.", "pick Coin 2", {"top": ["Coin 2"], "public top": [None]}),
    ("Give a card to an opponent.", "pick seat 2, pick Coin 1", {0: ["Coin 2", "Thru-Hiker"], 2: ["Coin 1", "Coin 2"]}),
    ("Take a card of your choice from the hand of an opponent.", "pick seat 1, pick Raid", {"hands": [4, 2, 1], "known": ["Coin 3", "Guest"]}),
    ("Swap hands with the player on your left.", "", {0: ["Coin 3", "Guest", "Raid"], "known": ["Coin 1", "Coin 2", "Thru-Hiker"]}),
    ("Each opponent reveals their hand.", "", {"known": ["Coin 3", "Guest", "Raid"]}),
    ("Each opponent gives a card to the player of this card.", "pick Raid, pick Coin 2", {"hands": [5, 2, 0]}),
    ("Each player passes a card to the player on their left.", PICKS, {0: ["Coin 2", "Coin 2", "Thru-Hiker"], 1: ["Coin 1", "Guest", "Raid"], 2: ["Coin 3"]}),
    ("Each player secretly passes a card to the right.", PICKS, {0: ["Coin 2", "Coin 3", "Thru-Hiker"], 2: ["Coin 1"]}),
    ("Each player secretly chooses a card. Whoever chose the highest takes the chosen cards.", PICKS, {"hands": [2, 5, 0]}),
    ("Each player secretly chooses a card. Discard the chosen cards.", PICKS, {"hands": [2, 2, 0]}),
]  # fmt: skip

TABLE = [
    ("Take over an opponent's park.", "pick park 4: Congaree", {"scores": [3, 3, 0]}),
    ("Swap one of your empty parks for an opponent's full park.", "", {"scores": [4, 0, 2]}),
    ("Each player secretly votes for an opponent. The player with the most votes scores 2 more.", "secretly seat 1, secretly seat 0, secretly seat 1", {"scores": [1, 5, 2]}),
    ("Keep this card. As soon as you have at least 2 Visitors, score 3 more.", HIKER, {"scores": [5, 3, 2]}),
    ("Return 1 Visitor from a full park to its owner's hand.", "", {"Arches": "2/3+", "hands": [3, 4, 1], "known": ["Guest"]}),
    ("Move 1 Upgrade from an opponent's park to one of your parks.", "pick park 1: Zion", {"Arches": "3/3", "Zion": "1/5+"}),
    ("Recover a Visitor or Upgrade from the discards.", "", {0: ["Birdwatcher", "Coin 1", "Coin 2", "Thru-Hiker"]}),
    ("Take a Utility from the discards.", "", {0: ["Coin 1", "Coin 2", "Grant", "Thru-Hiker"]}),
    ('Take a "Wildlife" Visitor from the discards.', "", {0: ["Birdwatcher", "Coin 1", "Coin 2", "Thru-Hiker"]}),
    ("Take a park worth at most $2 from the market.", ", ".join(["deal Acadia"] * 5), {"Denali": "0/3", "hands": [3, 3, 1]}),
    ("Discard 1 park from the market.", ", ".join(["deal Acadia"] * 5), {"prices": [3] * 5}),
    ("Shuffle the discards into the deck.", "", {"deck": 32, "discards": ["The Card"]}),
    ("Score 2 more for each of your parks.", "", {"scores": [5, 3, 2]}),
    ("Each opponent scores 1 less.", "", {"scores": [1, 2, 1]}),
    ("Lose all your actions.", "", {"actions": 0}),
    ("Unblock an empty park.", "", {"Sequoia": "0/4"}),
    ('Block each "Boating" park.', "", {"Congaree": "2/3 blocked", "Zion": "1/5"}),
    ("Block a park owned by the player on your left.", "", {"Arches": "3/3 blocked+"}),
    ("Block an opponent's park with the fewest Visitors.", "", {"Congaree": "2/3 blocked"}),
    ("Block each park with at least 4 amenities.", "", {"Arches": "3/3 blocked+", "Zion": "1/5"}),
    ('Block each park with "Boating" or "Climbing".', "", {"Congaree": "2/3 blocked", "Zion": "1/5 blocked", "Arches": "3/3+"}),
    ("Choose a full park. Block each other park.", "", {"Congaree": "2/3 blocked", "Arches": "3/3+"}),
]  # fmt: skip

COUNTING = [
    ("Draw 1 card for each amenity in your parks.", "draw, draw, draw", {"hands": [6, 3, 1]}),
    ("Draw 1 card for each Utility in the discards.", "draw", DREW),
    ("Draw 1 card for each 2 parks you have.", "draw", DREW),
    ("Draw 1 card for each opponent.", "draw, draw", {"hands": [5, 3, 1]}),
    ("If it is not the final round and it is your turn, draw 1 card.", "draw", DREW),
    ("If an opponent has an Upgrade and there are exactly 3 players, draw 1 card.", "draw", DREW),
    ("If you have more parks than each opponent, draw 1 card.", "draw", DREW),
    ("If you have the most parks, draw 1 card.", "draw", DREW),
    ("The player with the fewest cards in hand draws 1 card.", "draw", {"hands": [3, 3, 2]}),
    ("The opponent with the most Upgrades draws 1 card.", "draw", {"hands": [3, 4, 1]}),
    ("Each player with at least 3 cards in hand draws 1 card.", "draw, draw", {"hands": [4, 4, 1]}),
    ("Each of your neighbours may draw 1 card.", "no, yes, draw", {"hands": [3, 3, 2]}),
    ("The current player draws 1 card.", "draw", DREW),
    ("For each opponent in turn, block a park owned by that player.", "", {"Arches": "3/3 blocked+", "Congaree": "2/3 blocked"}),
    ("Up to 3 times, discard 1 card. Draw that many cards.", "yes, discard Coin 2, yes, discard Thru-Hiker, no, draw, draw", {0: ["Coin 1"] * 3}),
    ("You may pay $9. If you do, score 1 more.", "yes, pick Coin 1, pick Coin 2, pick Thru-Hiker, draw, draw, draw", {"scores": [1, 3, 2]}),
    ("You may pay $2. If you do, score 1 more.", "yes, pick Coin 2", {"scores": [2, 3, 2]}),
    ("Discard 1 Visitor from an opponent's park 2 times.", "pick park 3: Arches, pick park 4: Congaree", {"scores": [1, 2, 1]}),
    ("Choose one: draw 1 card; or do nothing.", "choose 2", {"hands": [3, 3, 1]}),
    ("Roll a die. On a 5 or 6, draw 1 card.", "roll 6, draw", DREW),
    ("Roll a die. If the result is even, score 1 more. If the result is 1 to 3, score 2 more.", "roll 3", {"scores": [3, 3, 2]}),
    ("Roll 2 dice. Score 1 more for each pip.", "roll 3, roll 4", {"scores": [8, 3, 2]}),
    ("Choose an opponent. Roll off against that player. Whoever chose the highest scores 1 more.", "pick seat 2, roll 3, roll 4", {"scores": [1, 3, 3]}),
    ("Copy the top Utility in the discards.", "draw", DREW),
    ("Keep this card. At the start of your turn, copy the last Attack played.", f"{RAID}, pass turn, pass turn, pick park 4: Congaree", {"scores": [0, 3, 1]}),
]  # fmt: skip

TURNS = [
    ("Skip your next turn.", ROUND, {"turn": 1}),
    ("Take an extra turn.", "pass turn", {"turn": 0, "actions": 2}),
    ("Reverse the turn order. The player after you draws 1 card.", "draw, pass turn", {"turn": 2, "hands": [6, 3, 2]}),
    ("Turns go the other way until your next turn.", f"{ROUND}, pass turn", {"turn": 1}),
    ("Skip your draw step this turn.", f"{ROUND}, pass turn", {"hands": [6, 6, 4]}),
    ("The next player skips their next draw step.", ROUND, {"hands": [6, 3, 4], "in force": []}),
    ("If you have at least 2 parks, you win the game.", "", {"winners": [0]}),
    ("The player on your left gains 1 action.", "pass turn", {"actions": 3, "in force": []}),
    ("The player on your left has 1 less action each turn during their next turn.", "pass turn", {"actions": 1}),
    ("The player on your left has 1 less action each turn during their next turn.", f"{ROUND}, pass turn", {"actions": 2}),
    ("Each opponent cannot play Attacks until your next turn.", "pass turn", {"not": "play Raid"}),
    ("Each opponent cannot play Attacks until your next turn.", f"{ROUND}, pass turn", {"may": "play Raid"}),
    ("Until your next turn, an opponent cannot play Attacks.", "pick seat 2, pass turn", {"may": "play Raid"}),
    ("This turn, you cannot buy parks.", "", {"not": "buy Denali", "may": "boost"}),
    ("Until the end of the round, each opponent cannot Boost.", "pass turn", {"not": "boost", "may": "buy Denali"}),
    ("Until the end of your next turn, you pay $1 less for parks.", "pass turn", {"prices": [2]}),
    ("Until the end of your next turn, you pay $1 less for parks.", ROUND, {"prices": [1]}),
    ("For the rest of the game, you draw double cards each turn.", "pass turn, pass turn", {"hands": [9, 6, 1]}),
    ("Choose an opponent. Until that player's next turn, your parks hold 1 Visitor.", "pick seat 2, pass turn", {"Zion": "1/1"}),
    ("The next time only, you pay $1 less for parks.", "buy Denali, pay Coin 1" + ", deal Acadia" * 5, {"prices": [3] * 5}),
    ("The next time only, you pay $2 less for Boosts.", "boost, pay Coin 1", {"boost": 3, "actions": 2}),
    ("The next time only, you draw 1 more card each turn.", f"{ROUND}, pass turn", {"hands": [10, 6, 4]}),
    ("The next time only, you use no action for Visitors.", HIKER, {"actions": 1, "in force": []}),
    ("Until your next turn, when an opponent plays a Visitor, draw 1 card.", "pass turn, play Raid, pick park 3: Arches, play Guest, draw", {"hands": [7, 1, 1]}),
    ("The next time an opponent plays an Attack, cancel that card.", "pass turn, play Raid", {"scores": [1, 3, 2], "actions": 1, "in force": []}),
    ("At the start of your next turn, gain 1 action.", ROUND, {"actions": 3}),
]  # fmt: skip

KEPT = [
    ("Keep this card. Your Visitors are worth 1 more while it is your turn.", "", {"scores": [2, 3, 2], "discards": ["Birdwatcher", "Grant"]}),
    ("Keep this card. Opponents' Visitors are worth nothing.", "", {"scores": [1, 0, 0]}),
    ("Keep this card until your next turn. Your parks hold 1 more Visitor.", ROUND, {"Zion": "1/5", "discards": ["Birdwatcher", "Grant", "The Card"]}),
    ("Keep this card. You cannot be targeted by opponents.", "pass turn, play Raid", {"not": "pick park 1: Zion", "may": "pick park 4: Congaree"}),
    ("Keep this card. Once per turn, you may discard this card to gain 2 actions.", "use The Card", {"actions": 3, "in force": []}),
    ("Keep this card. Put 2 counters on this card. Once per turn, you may remove a counter from this card to score 1 more.", "use The Card", {"counters": [1], "not": "use The Card"}),
    ("Keep this card. At the end of each turn, put a counter on this card. If this card has at least 2 counters, score 1 more for each counter on this card.", ROUND, {"scores": [6, 3, 2]}),
    ("Keep this card. At the end of each round, score 1 more.", f"{ROUND}, pass turn", {"scores": [2, 3, 2]}),
    ("Keep this card. When you buy a park, score 1 more.", BUY, {"scores": [2, 3, 2]}),
    ("Keep this card. When you Boost, score 1 more.", BOOST, {"scores": [2, 3, 2]}),
    ("Keep this card. Before your draw step, discard your hand.", "pass turn", {0: ["Coin 1"] * 3}),
    ("Keep this card. When one of your Visitors would be discarded, cancel that.", RAID, {"Zion": "1/5"}),
    ("Keep this card. When one of your Visitors is discarded, that player scores 1 less.", RAID, {"scores": [0, 2, 2]}),
]  # fmt: skip

REFILL = ", ".join(["deal Acadia"] * 5)
BIDS = "secretly $1, secretly $3, secretly $0"
VOTES = "secretly park 4: Congaree, secretly park 1: Zion"

PLAYING = [
    ("Play a Visitor from your hand in a blocked park, ignoring Blocks and amenities.", "pick Coin 1", {"Sequoia": "1/4 blocked", "actions": 1}),
    ("Play a Visitor from your hand in a blocked park.", "pick nothing", {"Sequoia": "0/4 blocked"}),
    ("Play a Visitor from the discards, ignoring amenities.", "pick Birdwatcher", {"Zion": "2/5", "discards": ["Grant", "The Card"]}),
    ("Play a Utility from the discards.", "pick Grant, draw", {"hands": [4, 3, 1], "discards": ["Birdwatcher", "Grant", "The Card"]}),
    ("This turn, you ignore amenities for Visitors.", "", {"may": "play Coin 1"}),
    ("The next time only, you ignore amenities for Visitors.", "play Coin 1", {"Zion": "2/5", "in force": []}),
    ("This turn, you ignore Blocks for Visitors.", f"{HIKER}, on park 2: Sequoia", {"Sequoia": "1/4 blocked"}),
    ("Keep this card. You use no action for the first Visitor each turn.", HIKER, {"actions": 1}),
    ("Keep this card. You use no action for the first Visitor each turn. You ignore amenities for Visitors.", f"{HIKER}, play Coin 1", {"actions": 0}),
    ("Gain 2 actions. This turn, you play at most 1 Visitor each turn. This turn, you ignore amenities for Visitors.", HIKER, {"not": "play Coin 1"}),
    ("Until your next turn, each opponent pays $2 for playing Attacks.", "pass turn, play Raid, pay Coin 3, pick park 1: Zion", {1: ["Guest"], "Zion": "0/5"}),
    ("Until your next turn, each opponent pays $5 for playing Attacks.", "pass turn", {"not": "play Raid"}),
    ("Until your next turn, each opponent uses 2 actions for Attacks.", RAID, {"actions": 0}),
    ("This turn, you use 2 actions for Visitors.", "", {"not": HIKER}),
    ("This card takes 2 actions. Draw 1 card.", "draw", {"actions": 0}),
    ("To play this card, discard 2 cards. Score 1 more.", "discard Coin 1, discard Coin 2", {0: ["Thru-Hiker"], "scores": [2, 3, 2]}),
    ("This card is playable only if you are behind. Score 1 more.", "", {"scores": [2, 3, 2]}),
    ("This turn, you get 2 more coins from cards.", "boost, pay Coin 1", {"actions": 2}),
    ("This turn, you get 2 more coins from cards towards a park.", "boost, pay Coin 1", {"may": "pay Coin 2"}),
    ("Draw 1 card, then take this card back.", "draw", {"may": "play The Card", "discards": ["Birdwatcher", "Grant"]}),
    ("Keep this card. When you Boost, take back 1 card from the last payment.", f"{BOOST}, pick Coin 2", {0: ["Coin 2", "Thru-Hiker"]}),
    ("Play a Visitor from your hand. Score 1 more for each card you have played this turn.", "pick Thru-Hiker", {"scores": [4, 3, 2]}),
    ("Discard a Visitor from your hand. Score 1 more for each coin on the discarded card.", "pick Coin 2", {"scores": [3, 3, 2]}),
    ("Reveal your hand. Score 1 more for each type of card in your revealed hand.", "", {"scores": [2, 3, 2]}),
    ("Until your next turn, each opponent plays with an open hand.", "", {"known": ["Coin 3", "Guest", "Raid"]}),
    ("Name a card type. Take all cards of the named kind from the hand of the next player.", "name Visitor", {1: ["Raid"], "known": ["Raid"]}),
    ("Name a number. Discard all cards of the named kind from your hand.", "name 2", {0: ["Coin 1", "Thru-Hiker"]}),
    ("Choose an amenity. Discard all Visitors that list that amenity from your hand.", "name Hiking", {0: ["Coin 1", "Coin 2"]}),
    ("Again and again until you have at most 1 card in hand, discard 1 card.", "discard Coin 1, discard Coin 2", {0: ["Thru-Hiker"]}),
    ("Score 1 more for each of up to 2 cards you have.", "", {"scores": [3, 3, 2]}),
    ("Roll 2 dice. If one of those dice is 1, score 1 more.", "roll 4, roll 1", {"scores": [2, 3, 2]}),
    ("Roll off against each opponent. If there is a tie, score 1 more.", "roll 4, roll 4, roll 1", {"scores": [2, 3, 2]}),
    ("After 2 more of your turns start, score 1 more.", f"{ROUND}, {ROUND}", {"scores": [2, 3, 2]}),
    ("All hands pass to the left.", "", {0: ["Coin 2"], "known": ["Coin 1", "Coin 2", "Thru-Hiker"]}),
]  # fmt: skip

PARKS = [
    ("Discard an opponent's full park.", "", {"scores": [1, 0, 2], "discards": ["Birdwatcher", "Grant", *["Guest"] * 3, "Campground", "The Card"]}),
    ("Choose a full park. Discard that park. The owner of that park draws 1 card for each cost in that park.", "draw, draw", {"hands": [3, 5, 1]}),
    ("Discard an opponent's full park.", BUY, {"Denali": "0/3", "scores": [1, 0, 2]}),
    ("Swap one of your empty parks for a park from the market.", "deal Acadia, deal Acadia, deal Acadia, deal Acadia", {"Denali": "0/3", "not": "buy Denali"}),
    ("Buy a park for $1 less. Block that park.", f"pick Denali, pay Coin 1, {REFILL}", {"Denali": "0/3 blocked", "actions": 1}),
    ("Choose a park in the market. Reserve it.", "pass turn", {"not": "buy Denali", "in force": ["The Card"]}),
    ("Choose a park in the market. Reserve it, for $1 less.", f"buy Denali, pay Coin 1, {REFILL}", {"in force": [], "Denali": "0/3"}),
    ("Keep this card. When you open a park, block that park.", BUY, {"Denali": "0/3 blocked"}),
    ("Keep this card. When you buy a park, cancel that. Score 1 more for each of your parks.", BUY, {"scores": [4, 3, 2]}),
    ("Take 1 Visitor from a full park into your hand.", "", {"Arches": "2/3+", "hands": [4, 3, 1]}),
    ("Discard 1 Visitor from your parks.", "", {"Zion": "0/5"}),
    ('Play a Visitor from your hand. Discard 1 "Hiking" Visitor from a park.', "pick Thru-Hiker", {"discards": ["Birdwatcher", "Grant", "Thru-Hiker", "The Card"]}),
    ('Play a Visitor from your hand. Block each park that houses a "Hiking" Visitor.', "pick Thru-Hiker", {"Zion": "2/5 blocked", "Arches": "3/3+"}),
    ("Play a Visitor from your hand. Score 2 more for each kind of Visitor in your parks.", "pick Thru-Hiker", {"scores": [6, 3, 2]}),
    ("Play a Visitor from your hand. Swap a Visitor in one of your parks for one in a full park.", "pick Thru-Hiker, swap Thru-Hiker", {"scores": [2, 3, 2]}),
    ("Move 1 Visitor from a full park to one of your blocked parks, ignoring Blocks.", "", {"Sequoia": "1/4 blocked"}),
    ("Choose a full park, then keep this card. That park holds 2 less Visitors. Discard the Visitors over capacity in that park.", "", {"Arches": "1/1+"}),
    ("Choose a full park, then keep this card. That park scores 5 less, but never under nothing.", "", {"scores": [1, 0, 2]}),
    ("Choose a full park, then keep this card. That park scores 2 less. The owner of that park can buy this card off for $3.", "pass turn, buy off The Card, pay Coin 3", {"scores": [1, 3, 2], "actions": 2}),
    ("Choose a full park and its owner. That player draws 1 card.", "draw", {"hands": [3, 4, 1]}),
    ("For each opponent's park in turn, roll a die, then if the result is 6, block that park.", "roll 2, roll 6", {"Arches": "3/3+", "Congaree": "2/3 blocked"}),
    ("Each owner of a full park draws 1 card.", "draw", {"hands": [3, 4, 1]}),
    ("Each player with the fewest parks draws 1 card.", "draw, draw", {"hands": [3, 4, 2]}),
    ("Each opponent with more Upgrades than you draws 1 card.", "draw", {"hands": [3, 4, 1]}),
    ("If all your parks are blocked, score 5 more; otherwise score 1 more.", "", {"scores": [2, 3, 2]}),
    ("Draw 2 cards for each of your parks, to at most 3.", "draw, draw, draw", {"hands": [6, 3, 1]}),
    ("Choose an amenity. This turn, your parks have that amenity.", "name Unheard Of", {"may": "play Coin 1"}),
    ("Choose an amenity. Block each park with that amenity.", "name Boating", {"Congaree": "2/3 blocked", "Zion": "1/5"}),
    ("Until your next turn, all parks cannot be cured. Unblock all parks. Visitors stay where they are.", "", {"Sequoia": "0/4 blocked"}),
    ("Keep this card. Unblock all parks. When one of your parks is cured, score 1 more.", "", {"scores": [2, 3, 2]}),
    ("Until your next turn, the next player cannot attack you.", "pass turn, play Raid", {"not": "pick park 1: Zion", "may": "pick park 4: Congaree"}),
    ("Keep this card. When one of your Visitors would be discarded, redirect that to a full park.", RAID, {"scores": [1, 2, 2]}),
    ("Keep this card. When one of your Visitors would be discarded, return the threatened card to its owner's hand.", RAID, {"Zion": "0/5", "hands": [7, 2, 1]}),
    ("Keep this card. When an opponent plays an Attack, turn that card on that player.", "pass turn, play Raid, pick park 3: Arches, pick park 1: Zion", {"scores": [0, 2, 2]}),
    ("Keep this card. When an opponent plays a Visitor, redirect that to one of your parks.", "pass turn, play Raid, pick park 3: Arches, play Guest", {"scores": [2, 2, 2]}),
    ("Keep this card. Pass this card on to the player on your left. Your Visitors are worth 2.", "", {"scores": [1, 6, 2]}),
    ("Choose an opponent. You and that player draw 1 card.", "pick seat 2, draw, draw", {"hands": [4, 3, 2]}),
]  # fmt: skip

TOGETHER = [
    ("Each player secretly bids coins. Whoever chose the highest pays their bid and scores 2 more.", f"{BIDS}, pick Coin 3", {"scores": [1, 5, 2], "hands": [3, 2, 1]}),
    ("Each player secretly bids coins. Score 1 more for each coin bid.", BIDS, {"scores": [5, 3, 2]}),
    ("Each player secretly bids coins. Each player who chose the lowest scores 1 less.", "secretly $0, secretly $3, secretly $0", {"scores": [0, 3, 1]}),
    ("Hold an auction. Whoever chose the highest pays their bid and scores 2 more.", "bid $1, bid nothing, bid $2, bid $3, bid nothing, pick Coin 1, pick Coin 2", {"scores": [3, 3, 2], 0: ["Thru-Hiker"]}),
    ("Hold an auction. Whoever chose the highest scores 2 more.", "bid nothing, bid nothing, bid nothing", {"scores": [1, 3, 2]}),
    ("Each player secretly chooses a card. Whoever alone chose the highest scores 2 more. If there is a tie, score 1 more.", "secretly Coin 2, secretly Guest, secretly Coin 2", {"scores": [2, 3, 2]}),
    ("Each player secretly chooses a card. Whoever alone chose the lowest scores 2 more. If there is a tie, score 1 more.", "secretly Coin 2, secretly Guest, secretly Coin 2", {"scores": [1, 5, 2]}),
    ("Each player secretly chooses a card. If you alone chose the highest, score 2 more.", PICKS, {"scores": [1, 3, 2]}),
    ("Each player secretly votes for a park. Block the park with the most votes.", f"{VOTES}, secretly park 1: Zion", {"Zion": "1/5 blocked", "Congaree": "2/3"}),
    ("Each player secretly votes for a park. Discard the park with the most votes. If there is a tie, block each most-voted park.", f"{VOTES}, secretly park 3: Arches", {"Zion": "1/5 blocked", "Congaree": "2/3 blocked"}),
    ("Each player passes a Visitor to the left, who discards it if it does not fit.", "", {"scores": [1, 3, 2], "hands": [3, 3, 1]}),
    ("Block each park. Each player passes a Visitor to the left, who keeps it if it does not fit.", "", {"scores": [0, 2, 1], "hands": [4, 4, 2]}),
]  # fmt: skip

UTILITIES = [*HANDS, *TABLE, *COUNTING, *TURNS, *KEPT, *PLAYING, *PARKS, *TOGETHER]

# The deck is a Guest, a Raid, a Coin 3 and a Grant.
DECK = [
    ("Guess an Attack or a Visitor, then reveal the top card of the deck. If you guessed right, score 2 more.", "guess 1, stack Raid", {"scores": [3, 3, 2]}),
    ("Look at the top 3 cards of the deck, then put them back in any order.", f"{LOOK}, order Raid, order Coin 3", {"top": ["Raid", "Coin 3", "Guest"], "public top": [None] * 3}),
    ("Look at the top 3 cards of the deck, then leave them on top.", LOOK, {"top": ["Guest", "Raid", "Coin 3"]}),
    ("Look at the top 3 cards of the deck. Keep one and discard the rest.", f"{LOOK}, pick Raid", {0: ["Coin 1", "Coin 2", "Raid", "Thru-Hiker"], "deck": 1}),
    ("Reveal the top 3 cards of the deck. Take each Visitor among them. Put the rest on the bottom of the deck.", LOOK, {"hands": [5, 3, 1], "deck": 2, "top": []}),
    ("Reveal a card for each player. Each player takes one of them.", f"{LOOK}, pick Coin 3, pick Raid", {"hands": [4, 4, 2], 2: ["Coin 2", "Guest"], "known": ["Raid"]}),
    ("Reveal cards until you find an Attack. Remove that card from the game, then shuffle the deck.", "stack Guest, stack Raid", {"deck": 3, "top": []}),
    ('Search the deck for a "Raid", then take that card.', f"{LOOK}, stack Grant, find Raid", {0: ["Coin 1", "Coin 2", "Raid", "Thru-Hiker"], "top": []}),
    ("Reveal the top 3 cards of the deck. Play each Visitor among them, then discard the rest.", f"{LOOK}, pick Guest, pick nothing", {"Zion": "2/5", "deck": 1}),
    ("Reveal the top card of the deck. If that card fits one of your parks, play that card; otherwise take that card.", "stack Coin 3", {"Zion": "1/5", "hands": [4, 3, 1]}),
    ("Reveal cards until you stop. If there are at most 4 coins among them, take the rest.", "stack Guest, yes, stack Coin 3, no", {"hands": [5, 3, 1]}),
    ("Reveal cards until you stop. Score 1 more for each Attack among them.", "stack Guest, yes, stack Raid, no", {"scores": [2, 3, 2]}),
    ("Reveal the top card of the deck. If that card is a Utility, copy that card.", "stack Grant", {0: ["Coin 1", "Coin 2", "Grant", "Thru-Hiker"]}),
]  # fmt: skip

# On a card of this deck, which seat 0 has just put in Zion.
PLACED = [
    ("visitor", "This card is worth 3.", "", {"scores": [4, 3, 2]}),
    ("visitor", "This card is worth 1 more for each other Visitor in this park.", HIKER, {"scores": [5, 3, 2]}),
    ("visitor", "This card takes 4 places.", "", {"Zion": "2/5", "not": HIKER}),
    ("visitor", "This card takes no action.", "", {"actions": 2}),
    ("visitor", "Visitors in this park cannot be discarded.", "pass turn, play Raid", {"not": "pick park 1: Zion", "may": "pick park 4: Congaree"}),
    ("visitor", "This card cannot be discarded.", RAID, {"scores": [1, 3, 2], "discards": ["Birdwatcher", "Grant", "Guest", "Raid"]}),
    ("visitor", "When this card is discarded, score 3 more.", f"{RAID}, discard The Card", {"scores": [4, 3, 2]}),
    ("visitor", "When a Visitor comes to this park, score 2 more.", HIKER, {"scores": [5, 3, 2]}),
    ("visitor", "At the end of your turn, move this card to an opponent's park.", "pass turn", {"Congaree": "3/3", "Zion": "1/5"}),
    ("visitor", "At the start of your turn, return this card to your hand.", ROUND, {"Zion": "1/5", "may": "play The Card"}),
    ("upgrade", "This park holds 1 more Visitor for each Upgrade in this park.", "", {"Zion": "1/6+", "Arches": "3/3+"}),
    ("upgrade", "This park scores double.", HIKER, {"scores": [4, 3, 2]}),
    ("visitor", "Return 1 other Visitor from this park to its owner's hand.", "", {0: ["Coin 1", "Coin 2", "Guest", "Thru-Hiker"]}),
    ("visitor", "Other Visitors in this park are worth 3.", "", {"scores": [4, 3, 2]}),
    ("upgrade", "When you play a Visitor in this park, score 2 more.", HIKER, {"scores": [4, 3, 2]}),
    ("upgrade", "Visitors in this park need 1 less amenity.", "", {"may": "play Coin 1"}),
    ("upgrade", 'This park takes no Visitors except "Wildlife" Visitors.', "", {"not": HIKER}),
    ("upgrade", "Choose an amenity for this card. This park has that amenity.", f"name Unheard Of, {ROUND}", {"may": "play Coin 1"}),
    ("upgrade", "Choose a full park for this card. That park scores double.", "", {"scores": [1, 6, 2]}),
    ("upgrade", "This card is worth 2.", "", {"scores": [3, 3, 2]}),
    ("upgrade", 'This park has "Unheard Of".', "", {"may": "play Coin 1"}),
    ("upgrade", 'This park lacks "Hiking".', "", {"not": HIKER}),
    ("upgrade", "Visitors in this park need no amenities.", "", {"may": "play Coin 1"}),
    ("upgrade", "This park cannot gain Visitors.", "", {"not": HIKER}),
    ("upgrade", "You use no action for Visitors in this park.", HIKER, {"actions": 1}),
    ("upgrade", "This park holds 2 Visitors. When this park becomes full, score 3 more.", HIKER, {"scores": [5, 3, 2]}),
    ("upgrade", "The first time each turn that you play a Visitor, gain 1 action.", HIKER, {"actions": 1}),
]  # fmt: skip

# Texts that have tests of their own.
ANSWER = "Play this card when you would be targeted. Cancel that card."
REFUND = "When you spend this card, draw 1 card."
PRIZE = "At the end of the game, score 2 more for each of your full parks."
ESTATE = "Keep this card. You have room for 1 more park."
ANYWHERE = "This card needs no amenities."
SLIM = "This card fits a full park."
BOLD = "This card ignores Blocks."
BARGAIN = "This card costs $1 less for each park you own."
SOCIABLE = "This card fits only a park with a Visitor."
SHARING = "This park has the amenities of your other parks."
RETURN = "Copy the active Event. Discard the active Event."
INTRUDER = "This card is played in an opponent's park. This card is worth minus 1. Draw 1 card."
MODEST = "This card needs only one of its amenities."
VOUCHER = "This card pays $5 towards a park. This card is not playable."
ENCORE = "Make a buried Event active."
POSTPONE = "Shuffle the active Event into the deck."
PETITION = "Once in each player's turn, you may lose 2 actions to discard this card."
AFTERMATH = "When this card stops being active, score 2 more."

TEXTS = [
    *[("visitor", text) for text in (INTRUDER, MODEST)],
    *[("utility", text) for text in (VOUCHER, ENCORE, POSTPONE)],
    *[("event", text) for text in (PETITION, AFTERMATH)],
    *[("visitor", text) for text in (BARGAIN, SOCIABLE, SHARING)],
    *[("utility", row[0]) for row in [*UTILITIES, *DECK]],
    *[row[:2] for row in PLACED],
    *[("utility", text) for text in (ANSWER, REFUND, ESTATE, RETURN)],
    *[("visitor", text) for text in (PRIZE, ANYWHERE, SLIM, BOLD)],
]
