"""A player's card for an ask, and the form behind it with every way to answer."""

from dataclasses import replace

from app.rules.asks.answering import asks_awaiting
from app.rules.asks.ask import Ask, answer_of, need_ask
from app.rules.asks.habits import habit_for, latest_formula
from app.rules.asks.plans import as_judged, character_answering, formula_plan, is_settled_for, move_plan, moves_offered
from app.rules.asks.wording import INITIATIVE, question
from app.rules.dice.free_steps import free_step_words
from app.rules.dice.house_rules import rank_formula
from app.rules.dice.making import steps_for
from app.rules.dice.plan import RollPlan
from app.rules.dice.rolls import latest_roll_of
from app.rules.fields import Id
from app.rules.formulas.odds import Odds, odds
from app.rules.kits.figures import Character
from app.rules.kits.kit import Move
from app.rules.kits.sheet import BLANK
from app.rules.kits.shelf import KITS
from app.rules.refusal import NotYours, Refusal
from app.rules.seat import Seat, gm_of
from app.rules.setup import Setup
from app.views.asks.gathering import Landed, is_over, landed, terms_of
from app.views.dice.offers import Preview, RollOptions, percent, preview, roll_options
from app.views.kits.boxes import BoxView, Draft, box_views
from app.views.look import Look, view

USUAL_POOL = 3
WAYS_IN_A_ROW = 6
LETTERS_IN_A_ROW = 37


@view
class Way:
    """One way to answer: a formula, or a move."""

    label: str
    odds: str
    formula: str | None = None
    move: str | None = None
    link: str = ""
    """To the form, where the move has to ask something first."""


@view
class AskCard:
    id: str
    question: str
    terms: str
    private: bool
    link: str
    quiet: bool
    answer: Landed | None = None
    usual: Way | None = None
    """How they answered these words before, or the only way that there is."""
    moves: tuple[Way, ...] = ()
    formula: str = ""
    """To start from, where there is no move to choose."""

    @property
    def ways(self) -> tuple[Way, ...]:
        return (self.usual, *self.moves) if self.usual else self.moves

    @property
    def in_a_row(self) -> tuple[Way, ...]:
        """All the ways if a phone has room for them, or else the first few, with room for a button to the rest."""
        if _fit(self.ways, 0):
            return self.ways
        fewer = (self.ways[:count] for count in range(WAYS_IN_A_ROW, 1, -1))
        return next((each for each in fewer if _fit(each, 1)), self.ways[:1])


def _fit(ways: tuple[Way, ...], spare_buttons: int) -> bool:
    """No button is narrower than a thumb, however short its word."""
    least = LETTERS_IN_A_ROW // WAYS_IN_A_ROW
    return sum(max(len(way.label), least) for way in ways) + spare_buttons * least <= LETTERS_IN_A_ROW


def _odds(look: Look, ask: Ask, plan: RollPlan) -> str:
    chance = None if ask.hides_goal(look.viewer) else odds(as_judged(ask, plan)).chance
    return "" if chance is None else percent(chance)


def _label(ask: Ask, character: Character, move: Move) -> str:
    return "Roll" if is_settled_for(ask, character) else move.label


def _by_move(look: Look, ask: Ask, character: Character, move: Move) -> Way:
    label, link = _label(ask, character, move), look.link("asks/answer", ask=ask.id, move=move.key)
    try:
        plan = move_plan(look, ask, character, move.key, BLANK).plan
    except Refusal:
        return Way(label, "", move=move.key, link=link)
    return Way(label, _odds(look, ask, plan), move=move.key, link=link if move.asks_first else "")


def _by_formula(look: Look, ask: Ask, formula: str) -> Way | None:
    try:
        return Way(f"Roll {RollPlan(formula=formula).notation}", _odds(look, ask, formula_plan(ask, formula)), formula)
    except Refusal:
        return None


def _known_formula(look: Look, ask: Ask, seat: str, character: Character | None) -> str:
    """A sheet knows its own initiative, which keeps up with its stats."""
    if ask.about == INITIATIVE and character:
        return KITS[character.kit].scale.initiative(character.standing(look))
    habit = habit_for(look, ask, seat)
    return habit.formula if habit else ""


def _first_guess(look: Look, ask: Ask, seat: str) -> str:
    if ask.about == INITIATIVE:
        return "d20"
    return latest_formula(look, seat) or ("d20" if look.one(Setup).dice == "d20" else rank_formula(look, USUAL_POOL))


def _moves(look: Look, ask: Ask, character: Character | None) -> list[Move]:
    return moves_offered(look, ask, character, look.viewer) if character and ask.about != INITIATIVE else []


def _is_quiet(look: Look, ask: Ask, seat: str) -> bool:
    """Whether the card will stay in sight with the result. Otherwise a toast has to tell it."""
    return ask.about != INITIATIVE and all(each.id == ask.id for each in asks_awaiting(look, seat))


def _card(look: Look, ask: Ask, seat: str) -> AskCard:
    link = look.link("asks/answer", ask=ask.id)
    card = AskCard(
        ask.id, question(ask.about, ask.text), terms_of(look, ask), ask.private, link, _is_quiet(look, ask, seat)
    )
    if answer := answer_of(look, ask, seat):
        return replace(card, answer=landed(look, ask, answer))
    character, habit = character_answering(look, seat), habit_for(look, ask, seat)
    moves = tuple(_by_move(look, ask, character, move) for move in _moves(look, ask, character)) if character else ()
    if formula := _known_formula(look, ask, seat, character):
        usual = _by_formula(look, ask, formula)
    else:
        usual = next((way for way in moves if len(moves) == 1 or (habit and way.move == habit.move)), None)
    others = tuple(way for way in moves if way != usual)
    return replace(card, usual=usual, moves=others, formula="" if usual or moves else _first_guess(look, ask, seat))


def _just_answered(look: Look, seat: str) -> list[Ask]:
    """The ask that their latest roll answered, until the GM has gone on. No other player's move takes it away."""
    mine = [(ask, answer) for ask in look.all(Ask) if seat in ask.seats and (answer := answer_of(look, ask, seat))]
    latest = latest_roll_of(look, look.viewer) if mine else None
    return [
        ask
        for ask, answer in mine
        if latest and answer.roll == latest.id and ask.about != INITIATIVE and not is_over(look, ask, by=gm_of(look).id)
    ]


def my_asks(look: Look) -> tuple[AskCard, ...]:
    """Those that wait for the viewer, newest first, and then the one just answered, with its result and its Boost."""
    seat = look.viewer.seat
    if seat is None:
        return ()
    return tuple(_card(look, ask, seat) for ask in (*asks_awaiting(look, seat), *_just_answered(look, seat)))


def newest_to_answer(look: Look) -> AskCard | None:
    seat = look.viewer.seat
    return next((_card(look, ask, seat) for ask in asks_awaiting(look, seat)), None) if seat else None


class AnswerDraft(Draft):
    ask: Id
    formula: str = ""


@view
class AnswerForm:
    ask: str
    as_seat: str | None
    title: str
    terms: str
    ways: BoxView | None
    formula: str | None
    """None while a move is chosen."""
    boxes: tuple[BoxView, ...]
    refusal: str
    preview: Preview | None
    hides_goal: bool
    takes_steps: bool
    options: RollOptions
    quiet: bool
    link: str


def _preview(look: Look, ask: Ask, plan: RollPlan, draft: AnswerDraft) -> Preview:
    formula = as_judged(ask, plan)
    merit = free_step_words(look, look.viewer.seat, draft.merit)
    steps = steps_for(look, formula, draft.theme, 0, draft.boosts, merit) if plan.takes_steps else ()
    formula = formula.stepped(*(each.count for each in steps))
    if ask.hides_goal(look.viewer):
        return preview(replace(formula, goal=None, naturals=(), warnings=()), steps, Odds(None, None))
    return preview(formula, steps, odds(formula))


def answer_form(look: Look, draft: AnswerDraft) -> AnswerForm:
    ask = need_ask(look, draft.ask, look.viewer)
    as_seat = draft.as_seat if look.viewer.is_gm else None
    seat = as_seat or look.viewer.seat
    if seat is None or seat not in ask.seats:
        raise NotYours("not_yours", "That roll was asked of someone else. Leave it to them.")
    character, habit = character_answering(look, seat), habit_for(look, ask, seat)
    moves, known = {move.key: move for move in _moves(look, ask, character)}, _known_formula(look, ask, seat, character)
    remembered = habit.move if habit and habit.move in moves else "" if known else next(iter(moves), "")
    move = moves.get((draft.move or "") if draft.redrawn else draft.move or remembered)
    formula, plan, shown, refusal = known or _first_guess(look, ask, seat), None, None, ""
    boxes = move.asks if move else ()
    try:
        if move and character:
            # The boxes of the move that was chosen before are still in the draft.
            keys = {box.key for box in boxes}
            numbers, texts = ({key: each[key] for key in each.keys() & keys} for each in (draft.numbers, draft.texts))
            plan = move_plan(look, ask, character, move.key, BLANK.but(numbers=numbers, texts=texts)).plan
        else:
            plan = formula_plan(ask, draft.formula or formula)
        shown = _preview(look, ask, plan, draft)
    except Refusal as refused:
        refusal = refused.message
    ways = (*((key, _label(ask, character, each)) for key, each in moves.items() if character), ("", "Other dice"))
    words = question(ask.about, ask.text)
    return AnswerForm(
        ask=ask.id,
        as_seat=as_seat,
        title=f"{look.need(Seat, seat).name}: {words}" if as_seat else words,
        terms=terms_of(look, ask),
        ways=BoxView("pick", "move", "Roll with", "", move.key if move else "", options=ways) if moves else None,
        formula=None if move else formula,
        boxes=box_views(boxes, BLANK, draft),
        refusal=refusal,
        preview=shown,
        hides_goal=ask.hides_goal(look.viewer),
        takes_steps=plan is None or plan.takes_steps,
        options=roll_options(look),
        quiet=_is_quiet(look, ask, seat),
        link=look.link("asks/answer", ask=ask.id, redrawn=1, **({"as_seat": as_seat} if as_seat else {})),
    )
