"""Packs that make a game predictable: of Danger Noodle, but for the last."""

# Nobody can ever reach 30 with these.
ENDLESS = [
    {"deck": "animal", "name": "Ox", "value": "29", "copies": "4000"},
    {"deck": "noodle", "name": "Snake", "copies": "1000"},
]
CALM = [{"deck": "animal", "name": "Ant", "value": "1", "copies": "99"}]
QUICK = [{"deck": "animal", "name": "<i>Quokka</i>", "value": "15", "copies": "20"}]
SHORT_PARKSCAPE = [
    {"deck": "park", "name": "Fell", "cost": "1", "capacity": "9", "copies": "20"},
    {"deck": "visitor", "name": "Walker", "value": "1", "copies": "60"},
]
