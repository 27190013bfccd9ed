"""The engine checks every lesson: its cards, its moves, and all that its sentences claim."""

import re

import pytest

from engine import best_melds, cards
from engine.card import DECK, by_rank, card, cards_in
from engine.coach.review import judge_move
from engine.melds import is_set
from engine.moves import TAKE, Action, parse_move
from engine.round import Round
from engine.rules import Rules
from engine.scoring import Outcome, settle
from engine.view import view_of
from play.learn.wording.lessons import BY_DECK, LESSONS

NAMED = re.compile("(?:10|[2-9AJQK])[♣♦♥♠]|[0-9]+")
RULES = Rules()
each_lesson = pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)


def meld(some):
    return not best_melds(some).loose


class At:
    """A lesson's table at one step."""

    def __init__(self, lesson, step):
        self.state = Round.deal(cards(lesson.deck), lesson.dealer, RULES)
        for move in lesson.moves_before(step):
            self.state = self.state.play(move)
        self.view, self.hand, self.theirs = view_of(self.state, 0), *map(self.state.hand, (0, 1))
        self.melds = self.view.arrangement.melds
        self.loose = sorted(self.view.arrangement.loose, key=by_rank, reverse=True)
        self.top = self.view.pile[-1] if self.view.pile else None
        self.result = self.state.result() if self.state.over else None

    def helped_by(self, extra):
        return extra not in best_melds([*self.hand, extra]).loose

    def meld_of(self, held):
        return next(each for each in self.melds if held in each)

    @property
    def near_runs(self):
        """Loose cards that one more card would put in a run."""
        pairs = [(a, b) for a in self.loose for b in self.loose if a != b and a.suit == b.suit]
        return {a for a, b in pairs if any(meld([a, b, c]) for c in DECK if c not in (a, b))}

    @property
    def gin_cards(self):
        def gives_gin(extra):
            return any(meld([*(set(self.hand) - {thrown}), extra]) for thrown in self.hand)

        return [extra for extra in cards_in(self.view.unseen) if gives_gin(extra)]


def given(true, *named):
    assert true
    return named


def useless(at):
    return given(not at.helped_by(at.top), at.top)


def useful(at):
    return given(at.helped_by(at.top), at.top)


def would_have_knocked(at):
    thrown = at.state.events[-1].card
    with_it = best_melds([*at.theirs, thrown])
    left = with_it.deadwood - max(each.value for each in with_it.loose)
    joined = next(each for each in with_it.melds if thrown in each)
    return given(not is_set(joined) and left <= 10 < at.result.defender_deadwood, thrown)


def a_tie_undercuts(at):
    knocker, defender = "2S 3S 4S 8C 8D 8H 9C 9D 9H 5D", "JC QC KC JD QD KD JH QH KH 5H"
    tied = settle(cards(knocker), cards(defender), RULES)
    return given(tied.outcome is at.result.outcome is Outcome.UNDERCUT)


TC, KS, KC = cards("TC KS KC")

# By a sentence's first words: the cards and numbers that it should name, in order.
CLAIMS = {
    "One kind of meld": lambda at: given(cards("7C 7D 7H") in at.melds),
    "Two of your cards": lambda at: given(at.near_runs == set(cards("4S 5S"))),
    "The other is a run": lambda at: given(meld(cards("2C 3C 4C")), *cards("2C 3C 4C")),
    "An ace is always low": lambda at: given(not meld(cards("QD KD AD"))),
    "The face-up": useful,
    "A run!": lambda at: given(not is_set(at.meld_of(at.view.drawn))),
    "Well done": lambda at: given(sorted(map(is_set, at.melds)) == [False, True]),
    "The first face-up": useless,
    "J♥ makes": lambda at: given(is_set(at.meld_of(at.view.drawn)), at.view.drawn),
    "Now throw away": lambda at: at.loose[:1],
    "Keep that: it is": lambda at: given(at.near_runs >= set(cards("8S 9S 3C 4C"))),
    "Keep your pair": lambda at: given(set(cards("6D 6H")) <= set(at.loose)),
    "The computer has had": lambda at: [at.top],
    "You choose": useful,
    "Look again at your 8": lambda at: given(meld([at.top, *cards("8S 9S")]), *cards("8S 9S")),
    "Yes, a run": lambda at: given(not is_set(at.meld_of(at.view.drawn))),
    "An ace counts": lambda at: [card("AS").value, *{it.value for it in cards("JS QS KS")}],
    "So your deadwood": lambda at: [*(it.value for it in at.loose[::-1]), at.view.deadwood],
    "Q♣ makes": useless,
    "Down to": lambda at: [at.view.deadwood, at.view.limit],
    "Take 7♥": useful,
    "Throwing 8♦": lambda at: [*at.view.knocks, at.view.deadwood, *at.view.knocks],
    "Both hands": lambda at: [at.result.knocker_deadwood, at.result.defender_deadwood],
    "You score the difference, 21": lambda at: given(
        at.result.winner(0) == 0, at.result.points, RULES.target
    ),
    "Take 9♠": useless,
    "You have no nines": lambda at: given(not set(cards("9C 9D 9H 8S TS")) & set(at.hand)),
    "The computer knocked": lambda at: [at.result.knocker_deadwood, best_melds(at.hand).deadwood],
    "Your 8♥": lambda at: [*sum(at.result.layoffs, ()), at.result.defender_deadwood],
    "With as little": a_tie_undercuts,
    "You score the difference, 3": lambda at: given(
        at.result.winner(1) == 0, at.result.points - at.result.bonus, at.result.bonus
    ),
    "You are one card": lambda at: given(at.gin_cards),
    "Keep that: 8♦": lambda at: sorted(at.near_runs),
    "7♦ or": lambda at: [*at.gin_cards, *useless(at)],
    "10♦: there": lambda at: given(at.view.deadwood == 0, at.view.drawn),
    "Nobody can lay off": lambda at: given(
        KC in at.result.defender.loose and at.helped_by(KC) and not any(at.result.layoffs), KC
    ),
    "Gin is never": lambda at: given(
        at.result.outcome is Outcome.GIN, at.result.bonus, at.result.points - at.result.bonus
    ),
    "It just took": lambda at: cards_in(at.view.theirs.holds),
    "One of your cards could": lambda at: given(
        [it for it in at.hand if it.suit == TC.suit] == [TC], *cards_in(at.view.theirs.holds)
    ),
    "It also threw": lambda at: at.view.theirs.discards,
    "Take K♥": useless,
    "10♣ and K♠": lambda at: given(TC.value == KS.value, at.loose[1], at.loose[0], KS.value),
    "Careful": lambda at: cards_in(at.view.theirs.holds),
    "It left your king": lambda at: given(KS in at.view.pile),
    "Will you take 5♥": useful,
    "You can knock.": lambda at: given(TC in at.view.knocks, TC),
    "Well read": would_have_knocked,
}


def sentences(lesson):
    for place, step in enumerate(lesson.steps):
        for sentence in (step.news, step.says, *step.reasons.values()):
            yield place, str(sentence)


@each_lesson
def test_every_card_and_number_in_a_sentence_is_the_engines(lesson):
    for place, sentence in sentences(lesson):
        claim = next((CLAIMS[start] for start in CLAIMS if sentence.startswith(start)), None)
        true = claim(At(lesson, place)) if claim else ()
        assert NAMED.findall(sentence) == [getattr(it, "label", str(it)) for it in true], sentence


def test_every_claim_is_about_a_sentence():
    said = [sentence for lesson in LESSONS for _, sentence in sentences(lesson)]
    assert [start for start in CLAIMS if sum(it.startswith(start) for it in said) != 1] == []


@each_lesson
def test_a_lesson_is_a_legal_deal_that_asks_for_good_moves(lesson):
    assert BY_DECK[lesson.deck] is lesson
    assert len(cards(lesson.mine)) == len(cards(lesson.theirs)) == 10
    for place, step in enumerate(lesson.steps):
        at = At(lesson, place)
        assert set(cards(step.shows) + cards(step.find)) <= {*at.hand, at.top}
        assert at.view.my_turn or at.result
        assert step.play or not at.view.throwing
        assert all(map(at.view.allows, step.answers))
        if step.play:
            assert judge_move(at.view, step.answers[0]) is None, step.says
        if len(step.answers) > 1:
            assert {move.card for move in step.answers} == set(at.loose)
        elif step.answers and step.answers[0].card:
            assert at.view.leaves[step.answers[0].card] == at.view.deadwood
        elif step.play and at.view.allows(TAKE):
            assert (parse_move(step.play).action is Action.TAKE) == at.helped_by(at.top)


@each_lesson
def test_a_lesson_says_one_short_thing_at_a_time(lesson):
    assert max(len(sentence) for _, sentence in sentences(lesson)) <= 80
    assert lesson.steps[-1].play == lesson.steps[-1].find == ""
