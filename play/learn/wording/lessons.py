"""The lessons: each one's cards, and its sentences in order.

tests/site/learn/test_lessons.py has the engine check every card and number that a sentence names.
A step that waits for Next never comes between a draw and its throw, where the keyboard is on the
cards.
"""

from django.utils.translation import gettext_lazy as _

from play.learn.storage import Lesson, Step

MELDS = Lesson(
    "melds",
    _("Sets and runs"),
    _("The goal, and the two kinds of meld."),
    mine="7C 7D 7H 4S 5S 3H TH JC KD AD",
    theirs="3C 3D 9C 9D QH QS 8H 6D AH KC",
    upcard="6S",
    stock="JS",
    steps=(
        Step(_("The goal is to get your ten cards into groups, called melds.")),
        Step(
            _("One kind of meld is a set: three or four of a kind, like your sevens."),
            shows="7C 7D 7H",
        ),
        Step(_("The other is a run: three or more in a row in one suit, like 2♣ 3♣ 4♣.")),
        Step(
            _("Two of your cards need just one more to make a run. Tap either."),
            find="4S 5S",
            reasons={
                "3H TH JC": _("Close, but the cards of a run must share a suit."),
                "KD AD": _("An ace is always low, so it never follows a king."),
            },
        ),
        Step(
            _("The face-up 6♠ would finish your run. Tap it to take it."),
            news=_("Yes!"),
            shows="6S",
            play="take",
            reasons={"pass": _("Passing would leave your run one short.")},
        ),
        Step(
            _("You have a card too many now. Tap one that is not in a meld."),
            news=_("A run!"),
            play="discard KD,discard JC,discard TH,discard 3H,discard AD",
            reply="draw,discard JS",
        ),
        Step(
            _("Well done: a set and a run. The table always underlines your melds."),
        ),
    ),
)

TURNS = Lesson(
    "turns",
    _("Drawing and throwing"),
    _("Take one card, throw one away."),
    mine="JC JD 8S 9S KH AH 3C 4C 6H 6D",
    theirs="AC AD 2H 3H 9C TC QC KS 4S 8H",
    upcard="TH",
    stock="JH 7S KD",
    steps=(
        Step(_("Every turn is the same: take one card, then throw one away.")),
        Step(
            _("The first face-up card is an offer. 10♥ makes no meld, so press Pass."),
            play="pass",
            reply="pass",
            reasons={"take": _("Take a face-up card only when it helps.")},
        ),
        Step(
            _("Draw from the stock: tap the face-down cards."),
            news=_("The computer passed too."),
            play="draw",
        ),
        Step(
            _("Now throw away K♥, which you don’t need."),
            news=_("J♥ makes a set!"),
            shows="KH",
            play="discard KH",
            reply="draw,discard 7S",
            reasons={
                "8S 9S 3C 4C": _("Keep that: it is one card from a run."),
                "6D 6H": _("Keep your pair: it is one card from a set."),
                "": _("That could go later, but high cards are best thrown first."),
            },
        ),
        Step(_("The computer has had its turn, and threw 7♠ face up on the pile.")),
        Step(
            _("You choose: take 7♠ if it makes a meld, or else draw from the stock."),
            play="take",
            reasons={"draw": _("Look again at your 8♠ and 9♠.")},
        ),
        Step(
            _("To end your turn, throw any card that is not in a meld."),
            news=_("Yes, a run!"),
            play="discard 6D,discard 6H,discard 4C,discard 3C,discard AH",
            reply="draw,discard KD",
        ),
        Step(_("That is all there is to a turn. Next: how a hand is won.")),
    ),
)

KNOCKING = Lesson(
    "knocking",
    _("Deadwood and knocking"),
    _("Count what is left over, and win a hand."),
    mine="9C 9D 9S 4H 5H 6H KS 8D 3S 2C",
    theirs="JC JD JH 5C 6C 7C TS 8S 5D 4S",
    upcard="TD",
    stock="QC AD 7H",
    opening="pass,pass,draw,discard QC",
    steps=(
        Step(
            _("Cards in no meld are your deadwood. The less you have, the better."),
            shows="KS 8D 3S 2C",
        ),
        Step(
            _("An ace counts 1, a jack, queen or king 10, and the rest their number."),
            shows="KS 8D 3S 2C",
        ),
        Step(
            _("So your deadwood is 2 + 3 + 8 + 10 = 23. The table adds it up for you."),
            shows="KS 8D 3S 2C",
        ),
        Step(
            _("Q♣ makes no meld for you, so draw from the stock."),
            play="draw",
            reasons={"take": _("That would only be more deadwood.")},
        ),
        Step(
            _("Now throw the card that adds most to your deadwood."),
            play="discard KS",
            reply="draw,discard 7H",
            reasons={"": _("Another card counts for more than that one.")},
        ),
        Step(_("Down to 14. Get to 10 or less and you may knock, which ends the hand.")),
        Step(
            _("Take 7♥ if it helps you, or else draw from the stock."),
            play="take",
            reasons={"draw": _("Look again: a run can grow past three cards.")},
        ),
        Step(
            _("Throwing 8♦ leaves only 6, so you can knock. Tap 8♦."),
            shows="8D",
            play="knock 8D",
        ),
        Step(_("Both hands are shown. You have 6 deadwood, and the computer has 27.")),
        Step(_("You score the difference, 21. The first to 100 wins the match.")),
    ),
)

UNDERCUT = Lesson(
    "undercut",
    _("Lay-offs and the undercut"),
    _("How to win when they knock first."),
    mine="QC QD QS 2D 3D 4D 8H KC 3H 2C",
    theirs="5H 6H TC TD TS TH 3C 2S 4S JS",
    upcard="7C",
    stock="9S AS 7H",
    opening="pass,pass,draw,discard 9S",
    steps=(
        Step(_("The computer can knock too, so it pays to keep your deadwood low.")),
        Step(
            _("Take 9♠ if it makes a meld, or else draw from the stock."),
            play="draw",
            reasons={"take": _("You have no nines, and no spade next to it.")},
        ),
        Step(
            _("The computer may knock soon. Throw your highest deadwood."),
            play="discard KC",
            reply="draw,knock JS",
            reasons={"": _("Another card counts for more than that one.")},
        ),
        Step(_("The computer knocked with 9 and you had 14, yet you won. Here is how.")),
        Step(_("After a knock, your deadwood may join the knocker’s melds: a lay-off.")),
        Step(_("Your 8♥ joined the computer’s run, so your deadwood fell to 6.")),
        Step(_("With as little as the knocker, or less, you win instead: an undercut.")),
        Step(_("You score the difference, 3, and a bonus of 25. So knocking has a risk!")),
    ),
)

GIN = Lesson(
    "gin",
    _("Gin"),
    _("The best way to end a hand."),
    mine="3C 4C 5C 6C KD KH KS 8D 9D 5H",
    theirs="2S 3S 4S QC QH QS KC 7H 6S AD",
    upcard="2H",
    stock="JS TD",
    opening="pass,pass,draw,discard JS",
    steps=(
        Step(_("Gin is a knock with no deadwood at all: all ten cards in melds.")),
        Step(
            _("You are one card from gin. Tap the card that you will not need."),
            find="5H",
            reasons={"8D 9D": _("Keep that: 8♦ and 9♦ are one card from a run.")},
        ),
        Step(
            _("7♦ or 10♦ would give you gin. Will you take J♠, or draw?"),
            news=_("Yes."),
            shows="8D 9D",
            play="draw",
            reasons={"take": _("That card makes no meld, but the stock might.")},
        ),
        Step(
            _("Tap the one card that is left over."),
            news=_("10♦: there it is!"),
            play="knock 5H",
        ),
        Step(_("Nobody can lay off on gin, so the computer’s K♣ cannot join your kings.")),
        Step(_("Gin is never undercut. You score a bonus of 25, plus their 24 deadwood.")),
    ),
)

READING = Lesson(
    "reading",
    _("Reading the other player"),
    _("What their moves give away."),
    mine="2H 3H 4H 6S 6D 6H TC KS AD 2S",
    theirs="7C 9C JD JH JS QS 3D 4S AC KH",
    upcard="8C",
    stock="AS 5H",
    opening="take,discard KH",
    steps=(
        Step(_("You cannot see the computer’s cards, but you see what it takes and throws.")),
        Step(_("It just took 8♣, so it probably wants eights, or clubs near that card.")),
        Step(
            _("One of your cards could be in a run with its 8♣. Tap that card."),
            find="TC",
            reasons={"": _("A run is all one suit, so look for a club.")},
        ),
        Step(_("It also threw K♥, so it is probably not collecting kings."), news=_("Yes.")),
        Step(
            _("Take K♥ if it makes a meld, or else draw from the stock."),
            play="draw",
            reasons={"take": _("Two kings are not a meld: a set needs three.")},
        ),
        Step(
            _("10♣ and K♠ both count 10. Throw the one that it is less likely to want."),
            shows="TC KS",
            play="discard KS",
            reply="draw,discard 5H",
            reasons={
                "TC": _("Careful: it took 8♣."),
                "": _("That low card costs you little."),
            },
        ),
        Step(
            _("Will you take 5♥, or draw?"),
            news=_("It left your king alone."),
            play="take",
            reasons={"draw": _("Look again at your run of hearts.")},
        ),
        Step(
            _("You can knock. The card you throw goes face down, so 10♣ is safe: tap it."),
            play="knock TC",
        ),
        Step(_("Well read! Thrown earlier, 10♣ would have joined its run and let it knock.")),
        Step(_("You know the whole game now. Try it with a coach beside you.")),
    ),
)

LESSONS = (MELDS, TURNS, KNOCKING, UNDERCUT, GIN, READING)
BY_DECK = {lesson.deck: lesson for lesson in LESSONS}
