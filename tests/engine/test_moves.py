from engine.moves import DRAW, TAKE, parse_move, parse_moves


def test_only_a_take_loses_its_card():
    moves = parse_moves("take 7H,take,draw,discard 7H,knock 7H")
    assert [move.plain for move in moves] == [TAKE, TAKE, DRAW, *moves[3:]]


def test_a_list_of_moves_may_be_empty():
    assert (parse_moves(""), parse_moves("pass")) == ((), (parse_move("pass"),))
