"""The form for a move: what it asks, its odds as the answers stand, and the options of any roll."""

from app.rules.dice.free_steps import free_step_words
from app.rules.dice.making import steps_for
from app.rules.formulas.odds import Odds, odds
from app.rules.kits.challenges import attack_answered
from app.rules.kits.figures import Figure, fighters, need_figure, need_own
from app.rules.kits.kit import Aim, Move
from app.rules.kits.moves import attempt, chance_of, need_move
from app.rules.kits.sheet import BLANK
from app.rules.refusal import Malformed, Refusal
from app.views.dice.offers import Preview, RollOptions, preview, roll_options
from app.views.kits.boxes import BoxView, Draft, box_views
from app.views.kits.moves import enemies_of, stand_in_for
from app.views.look import Look, view


@view
class Outlook:
    """What the move would do as the form stands."""

    refusal: str = ""
    preview: Preview | None = None
    takes_steps: bool = False
    rival: str = ""
    rival_dice: str = ""


@view
class MoveForm:
    title: str
    help: str
    sheet: str
    move: str
    as_seat: str | None
    targets: BoxView | None
    boxes: tuple[BoxView, ...]
    outlook: Outlook
    options: RollOptions
    link: str


def _can_aim(look: Look, figure: Figure, move: Move, other: Figure | None) -> bool:
    try:
        attempt(look, figure, move, other, BLANK)
    except Refusal as refusal:
        return not isinstance(refusal, Malformed)
    return True


def _as_a_choice(look: Look, figure: Figure) -> str:
    return f"{figure.name} (down)" if figure.is_down(look) else figure.name


def _targets(look: Look, figure: Figure, move: Move, draft: Draft) -> BoxView | None:
    """The likeliest side first, and the fallen last. A target is suggested as the form opens, and never moves."""
    if move.aim is Aim.NOBODY:
        return None
    friendly = move.aim is Aim.FRIEND
    others = [each for each in fighters(look, figure.kit, look.viewer) if each.id != figure.id]
    others.sort(key=lambda each: (each.is_down(look), (bool(each.owner) == bool(figure.owner)) != friendly))
    options = [(each.id, _as_a_choice(look, each)) for each in others if _can_aim(look, figure, move, each)]
    if _can_aim(look, figure, move, None):
        options.insert(0, ("", figure.name if friendly else "Nobody"))
    elif move.aim not in (Aim.FOE, Aim.RIVAL):
        options.append((figure.id, figure.name))
    likely = enemies_of(look, figure) if move.aim in (Aim.FOE, Aim.RIVAL) else []
    if options and options[0][0] and not likely:
        # With no enemy in sight, the main button must not turn on the roller's own side.
        options.insert(0, ("", "Choose…"))
    suggested = draft.against or (likely[0].id if likely else "")
    chosen = (draft.against or "") if draft.redrawn else suggested
    return BoxView("pick", "against", "On" if friendly else "Aimed at", "", chosen, options=tuple(options))


def _outlook(look: Look, figure: Figure, move: Move, against: str | None, draft: Draft, tension: int) -> Outlook:
    other = need_figure(look, against, look.viewer) if against else None
    throw, plan, other = tried = attempt(look, figure, move, other, BLANK.under(draft))
    if not throw.formula:
        return Outlook()
    merit, spent = free_step_words(look, look.viewer.seat, draft.merit), tension * draft.tension
    steps = steps_for(look, plan.read(), draft.theme, spent, draft.boosts, merit) if plan.takes_steps else ()
    formula = plan.read().stepped(*(each.count for each in steps))
    attack = attack_answered(look, figure, tried)
    chance = chance_of(formula, throw.rival, attack.result.total if attack else None)
    shown = preview(formula, steps, Odds(odds(formula).mean, chance))
    if throw.rival and other:
        return Outlook("", shown, plan.takes_steps, other.name, attack.score if attack else throw.rival.formula)
    return Outlook("", shown, plan.takes_steps)


def move_form(look: Look, draft: Draft) -> MoveForm:
    figure = need_own(look, draft.sheet or "", look.viewer)
    move = need_move(figure, figure.standing(look), draft.move or "")
    targets, options = _targets(look, figure, move, draft), roll_options(look)
    against = draft.against if draft.redrawn or targets is None else targets.value
    try:
        outlook = _outlook(look, figure, move, against, draft, options.tension)
    except Refusal as refusal:
        outlook = Outlook(refusal.message, takes_steps=True)
    return MoveForm(
        title=f"{figure.name}: {move.label}",
        help=move.help,
        sheet=figure.id,
        move=move.key,
        as_seat=stand_in_for(look, figure),
        targets=targets if targets and targets.options else None,
        boxes=box_views(move.asks, BLANK, draft),
        outlook=outlook,
        options=options,
        link=look.link("kit/move", sheet=figure.id, move=move.key, redrawn=1),
    )
