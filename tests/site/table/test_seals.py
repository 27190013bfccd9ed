from hashlib import sha256

from engine.card import text
from engine.record.check import check
from play.models import Deal
from tests.site.deals import GIN, KNOCK, OUT


def test_the_seal_comes_before_the_first_move_and_its_proof_after_the_hand(me, dealer):
    dealer.stack(KNOCK)
    seal, page = me.new_game()["table"]["data-seal"], f"/m/{me.match_id}/hands/1/deal/"
    for shown in (me, me.tab().open(page)):
        assert seal in shown.html
        assert "proof" not in shown
        assert Deal.objects.get().salt not in shown.html
    proof = me.play(OUT)["proof"].text
    salt, _, cards = proof.partition(" ")
    assert sha256(proof.encode()).hexdigest() == seal
    assert (len(bytes.fromhex(salt)) >= 16, cards) == (True, text(KNOCK))
    assert me.open(page)["proof"].text == proof


def test_the_same_deck_is_never_sealed_the_same_way(me, dealer, script):
    dealer.stack(KNOCK, KNOCK)
    first = me.new_game()["table"]["data-seal"]
    assert me.play(OUT).press("Next hand")["table"]["data-seal"] != first


def test_a_hand_stored_without_a_seal_is_shown_as_unsealed(me, dealer):
    dealer.stack(GIN)
    me.new_game(target=50)
    Deal.objects.update(salt="")
    match = f"/m/{me.play(OUT).match_id}"
    for shown in (me, me.tab().open(f"{match}/hands/1/deal/")):
        assert "unsealed" in shown.html.lower()
        assert not shown.all(having="data-seal")
        assert "proof" not in shown
    assert check(me.get(f"{match}/record/").content)[:2] == (1, 0)
