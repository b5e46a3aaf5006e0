import asyncio

from app.play.turns import Turns


def test_a_table_that_asks_for_much_has_one_place_in_the_queue():
    turns, done = Turns("test"), []

    async def ask():
        await asyncio.gather(*(turns.run(code, done.append, code) for code in "AAAABC"))

    asyncio.run(ask())
    assert "".join(done) == "ABCAAA"
