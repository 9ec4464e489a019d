"""Every kind of question, from every phrase that asks one, says what is asked and what it does."""

import re
from functools import cache

from midway.cards.phrases.players import PlayerEffect
from midway.engine.events import seat_names
from midway.games import spec_of
from tests.kit import every_game, positions
from tests.tours import varied_games

# What a prompt must tell the player to do, and then the stake or the card's own words.
VERBS = "Pick|Take|Keep|Claim|Send|Buy|End|Spend|Draw|Choose|Cash|cash|Re-roll|Which|You may"
WORDINGS = ("asks", "which", "order")


@cache
def prompts(name):
    """One for each kind of question and phrase, with the labels of its options."""
    found = {}
    for seed, game in enumerate([*varied_games(name)] * 3):
        for state in positions(game.start(seed), seed):
            kind = type(state.question), type(getattr(state.question, "effect", None))
            if kind not in found:
                said = [state.prompt(), *map(state.label, state.legal)]
                found[kind] = [message.text(seat_names(state.players)) for message in said]
    return found


def says_enough(prompt):
    own_words = re.sub(r"^\{source\}: |^[^:.]*: (?=[A-Z])", "", prompt)
    return bool(re.search(VERBS, own_words)) and len(own_words.split()) >= 9


@every_game
def test_every_kind_of_question_is_met_and_names_a_verb_a_thing_and_a_stake(name):
    found = prompts(name)
    assert {question for question, _ in found} == set(spec_of(name).slots.question_slots)
    assert [prompt for prompt, *_ in found.values() if not says_enough(prompt)] == []
    assert [
        text for said in found.values() for text in said if re.search(r"\d,-?\d|[{}]", text)
    ] == []


@every_game
def test_no_phrase_that_can_ask_is_left_without_words_of_its_own(name):
    for phrase in spec_of(name).layout.language.phrases:
        if issubclass(phrase, PlayerEffect) and "that player" not in phrase.gives:
            assert phrase.prompt is not PlayerEffect.prompt, phrase
        wordings = [getattr(phrase, each, None) for each in WORDINGS]
        if wordings[0] == "":  # it picks a ride or a park, so it words that itself
            assert "prompt" in vars(phrase), phrase
        assert wordings[1] != "", phrase
        assert all(says_enough(wording) for wording in wordings if wording), phrase


def test_the_old_bare_prompts_would_not_pass():
    bare = ["Whose patrons arrive first?", "Pick a ride. (1 of 3)", "Yoink!: Pick an animal"]
    assert not any(map(says_enough, bare))
