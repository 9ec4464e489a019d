"""How phrases make up sentences, in any game."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any

from midway.cards.language.grammar import Form, Node, Parts, as_it_is
from midway.cards.language.patterns import Slot
from midway.cards.language.words import Word, stem
from midway.cards.phrases.control import Branch, Group, Labelled
from midway.cards.phrases.players import Delegate
from midway.cards.runtime.phrase import Ability, Effect, Effects, Trigger


def _steps(chain: Effects = (), control: Effect[Any] | None = None) -> Effects:
    return chain if control is None else (*chain, control)


def _chain(effects: Effects) -> Effects:
    return effects


def _cued(cue: object, steps: Effects = ()) -> Effects:
    return steps


def _ability(trigger: Trigger, steps: Effects = ()) -> Ability:
    return Ability(trigger, steps)


def _bargain(effect: Effect[Any], steps: Effects) -> Effects:
    return (effect, *steps)


TEXT = Form("text", "{sentences:sentence+;}", lambda sentences: sentences)
STEPS = Form("sentence", "[then] {value:steps}", as_it_is)
CUED = Form("sentence", "{cue} (, | :) {steps}", _cued)
ABILITY = Form(
    "sentence", "{trigger} (, | :) {steps} | {trigger:reaction} [(, | to | :) {steps}]", _ability
)
RULE = Form("sentence", "{value:rule}", as_it_is)
CHAIN = Form("chain", "{effects:effect+then|and}", _chain)
RUN = Form("steps", "{chain} | [{chain} (then | and)] {control} | {control:proviso}", _steps)
YOU_DO = Form("effect", "you {value:effect}", as_it_is)
OFFER = Form("offer", "{steps} | {bargain}", Branch)
BARGAIN = Form("bargain", "{effect} to {steps}", _bargain)
ALTERNATIVE = Form("alternative", "{chain}", Branch)
GUESS = Form("guess", "[a] {card}", Labelled)
# Never parsed: `regrouped` makes it.
GROUP = Form("group", "{effects:effect+and}", Group)

FORMS = (TEXT, STEPS, CUED, ABILITY, RULE, CHAIN, RUN, YOU_DO, OFFER, BARGAIN, ALTERNATIVE, GUESS)
INCLUDES = {
    "condition": ("fact",),
    "players": ("player",),
    "who": ("players",),
    "rule": ("law",),
}


def forms_with(sorts: Collection[str]) -> Iterator[Form]:
    """A game without triggers, say, has no sentence that begins with one."""
    needs = {CUED: "cue", ABILITY: "trigger", RULE: "rule"}
    return (form for form in FORMS if needs.get(form, "effect") in {*sorts, "effect"})


def regrouped(node: Node, text: str) -> Node:
    """In "each player draws a card and discards one", both verbs are theirs."""
    parts: list[tuple[str | Slot, Node | Word]] = []
    for slot, part in node.parts:
        if isinstance(part, Node):
            part = regrouped(part, text)
            before = parts[-2][1] if node.form is CHAIN and parts else None
            if isinstance(before, Node) and carries_on(before, part, text):
                parts[-2:] = [(slot, _joined(before, parts[-1], part))]
                continue
        parts.append((slot, part))
    return node.with_parts(tuple(parts))


def carries_on(before: Node, effect: Node, text: str) -> bool:
    """Whether `effect` is a second verb of the players who do `before`: it has the same ending."""
    if before.form.phrase is not Delegate or effect.form is YOU_DO:
        return False
    if effect.form.phrase is Delegate or not isinstance(effect.parts[0][0], str):
        return False
    return inflected(before.parts[-1][1], text) == inflected(effect, text)


def inflected(verb: Node | Word, text: str) -> bool:
    typed = text[min(word.start for word in verb.words()) :].split()[0].lower().strip(",.:;")
    return typed.endswith("s") and stem(typed) != typed


def _joined(delegate: Node, joint: tuple[str | Slot, Node | Word], effect: Node) -> Node:
    slot, first = delegate.parts[-1]
    listed = Slot("effects", "effect", ("and",))
    had: Parts = ((listed, first),)
    if isinstance(first, Node) and first.form is GROUP:
        had = first.parts
    group = Node(GROUP, (*had, joint, (listed, effect)))
    return delegate.with_parts((*delegate.parts[:-1], (slot, group)))
