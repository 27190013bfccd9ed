"""Reads a hand from the cards that its two players held."""

from django import forms

from engine import best_melds, settle
from engine.card import CardError
from engine.counts import MOST_DEADWOOD, UPCARD_VALUES
from engine.rules import HAND_SIZE, Rules
from engine.scoring import Result
from play.scorepad.forms.hands import MatchupForm, possible
from play.scorepad.storage import EnteredHand, Hand
from play.scorepad.wording import entry as words
from play.site.forms import StrictForm, one_of
from play.site.refusals import MalformedError
from play.site.wording.cards import misread
from play.table.forms import CardListsForm, CardsField
from play.table.wording.third_person import Names

ANY_KNOCK = Rules(knock_limit=MOST_DEADWOOD, big_gin=True)


class WhichHandForm(MatchupForm):
    pair = forms.IntegerField(min_value=0, max_value=1)
    """Which of the partners' two hands it is."""
    kept = forms.CharField(max_length=2000)
    """What they had typed for the other, as a query."""


class CardsForm(StrictForm, CardListsForm):
    knocker = one_of((0, 1), words.NO_KNOCKER, coerce=int)
    upcard = one_of(UPCARD_VALUES, words.NO_UPCARD, coerce=int, required=False, empty_value=None)
    spade = forms.BooleanField(required=False)
    cards0 = CardsField()
    cards1 = CardsField()

    def laid_out(self, names: Names, rules: Rules) -> Result:
        """The best melds and lay-offs, even of a knock that is over the limit."""
        values = self.values()
        knocker, held = values["knocker"], (values["cards0"], values["cards1"])
        try:
            for seat, cards in enumerate(held):
                may_be_big = seat == knocker and rules.big_gin and len(cards) == HAND_SIZE + 1
                if len(cards) != HAND_SIZE and not (may_be_big and not best_melds(cards).deadwood):
                    raise MalformedError(words.not_ten_cards(names[seat], len(cards)))
            return settle(held[knocker], held[1 - knocker], ANY_KNOCK)
        except CardError as error:
            raise MalformedError(misread(error)) from None

    def hand(self, shown: Result, rules: Rules) -> Hand:
        values = self.values()
        hand = EnteredHand(
            knocker=values["knocker"],
            knocker_count=shown.knocker_deadwood,
            defender_count=shown.defender_deadwood,
            big_gin=shown.big_gin,
            upcard_value=values["upcard"] if rules.upcard_sets_limit else None,
            spade=values["spade"] and rules.spades_double,
        )
        return possible(hand, rules)
