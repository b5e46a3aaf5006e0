"""A battle report as Markdown, to paste into a campaign's wiki."""

from collections.abc import Iterable, Iterator

from app.views.battle.course import sizes_through
from app.views.battle.report import Report
from app.views.markdown import markdown_text

LONGEST_BAR = 10


def _section(title: str, head: Iterable[str], rows: Iterable[Iterable[object]]) -> Iterator[str]:
    if cells := [[markdown_text(str(cell)) for cell in row] for row in rows]:
        names = list(map(markdown_text, head))
        yield f"## {title}"
        yield "\n".join(f"| {' | '.join(row)} |" for row in (names, ["---"] * len(names), *cells))


def _sides(report: Report) -> Iterator[tuple[str, ...]]:
    for side in report.sides:
        yield side.name, side.commander, *(text for _, text in side.stages)


def _armies(report: Report) -> Iterator[tuple[str, ...]]:
    for side in report.sides:
        for army in side.armies:
            name = f"{army.name} (reserve)" if army.is_reserve else army.name
            yield name, side.name, f"{army.troops:,}", f"{army.survivors:,}"


def _sizes(report: Report) -> Iterator[tuple[str, ...]]:
    moments = list(sizes_through(report.rows))
    top = max(size for _, sizes in moments for size in sizes)
    for row, sizes in moments:
        yield row.title, *(f"{'█' * -(-size * LONGEST_BAR // top)} {size}" for size in sizes)


def _course(report: Report) -> Iterator[tuple[str, ...]]:
    for row in report.rows:
        for part in row.parts:
            side = "" if part.side is None else report.sides[part.side].name
            yield row.title, side, part.text, ". ".join(part.workings), part.size_text


def as_markdown(report: Report) -> str:
    battle = report.summary
    stages = (title for title, _ in report.sides[0].stages)
    blocks = [
        f"# {markdown_text(battle.title)}",
        f"**{markdown_text(battle.outcome)}** in round {battle.rounds} ({report.edition}, scale {report.scale}).",
        *_section("Sides", ("Side", "Commander", *stages), _sides(report)),
        *_section("Armies", ("Army", "Side", "Troops", "Survivors"), _armies(report)),
        *_section("Size by round", ("When", *(side.name for side in report.sides)), _sizes(report)),
        *_section("The course of the battle", ("When", "Side", "What happened", "How", "Size"), _course(report)),
    ]
    return "\n\n".join(blocks) + "\n"
