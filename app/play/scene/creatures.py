"""Finding who a stat line is about."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from app.rules.scene.notes.note_line import NoteLine
from app.rules.scene.notes.reader import GROUP, read_line
from app.rules.scene.notes.stat_line import find_health

LONGEST_NAME_IN_WORDS = 7

_STAT = (
    r"(?:ac|hd|hp|thac0|armou?r(?: class)?|hit (?:points?|dice|protection)|health|str(?:ength)?|dex|con|wil|skill"
    r"|stamina|speed|move|mv|morale|ml|cr|challenge|level|lvl|init(?:iative)?|defen[cs]e)"
)
_FIRST_STAT = re.compile(rf"\b{_STAT}\b ?[:=|]? ?[+\-]?\d|\b\d+ ?{_STAT}\b", re.IGNORECASE)
_STAT_LABEL = re.compile(
    rf"(?:{_STAT}|stats?|stat ?block|statistics|attacks?|atk|damage|sav(?:es?|ing throws)|skills|senses|languages|size"
    r"|alignment|(?:damage|condition) \w+|resistances|immunities|proficiency bonus|special|critical damage|wants)"
    r"(?:$|[:.]| [|+\d]| (?-i:[A-Z]))",
    re.IGNORECASE,
)
_BLOCK_HEADING = re.compile(r"(?:(?:bonus |legendary |lair |re)?actions|traits|attacks|abilities):?", re.IGNORECASE)
_FILLER = re.compile(
    r"(?:monsters?|creatures?|enemy|enemies|foes?|npcs?|boss|stats?|stat ?blocks?|statistics|combat|encounter)"
    r"(?: ?#?\d+)?:?",
    re.IGNORECASE,
)
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_SPELLED_COUNT = re.compile(rf"({'|'.join(_NUMBERS)}) (?=\w)", re.IGNORECASE)
_COUNT_AFTER = re.compile(r" ?(?:\([x×]? ?([1-9]\d{0,2})[x×]?\)|(?<= )[x×] ?([1-9]\d{0,2}))$")
_LIST_NUMBER = re.compile(r"^\d{1,3}(?:[-–]\d{1,3})?(?:[.)]| \|) ")
_SENTENCE = re.compile(r"\b(?:is|are|has|have|was|were|with|you|they|it|if|when|each|there|can|will)\b", re.IGNORECASE)
_COUNT_INSIDE = re.compile(rf" (?:\d+|an?|{'|'.join(_NUMBERS)}) \w")
_COUNTED = re.compile(rf"\b(?:\d{{1,3}}|{'|'.join(_NUMBERS)}|an?|the)(?: [^\W\d][\w'’-]*){{1,3}}$", re.IGNORECASE)
_CAPITALS = re.compile(r"(?:\d{1,3} )?(?:[A-Z][\w'’-]* ){0,3}[A-Z][\w'’-]*$")
_BRACKETS = re.compile(r"\(([^()]{4,300})\)")
_SIZE_AND_TYPE = re.compile(
    r"(?:tiny|small|medium|large|huge|gargantuan) (?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend"
    r"|giant|humanoid|monstrosity|ooze|plant|swarm|undead)\b",
    re.IGNORECASE,
)
_AROUND_A_NAME = " ,:;.–—-|(["


@dataclass(frozen=True, slots=True)
class Named:
    name: str
    stats: str
    health: int


def character(name: str, health: int) -> NoteLine:
    name, count = name.strip(" :"), 1
    if group := GROUP.match(name):
        name, count = name[group.end() :], int(group[1].replace(",", ""))
    elif spelled := _SPELLED_COUNT.match(name):
        name, count = name[spelled.end() :], _NUMBERS.index(spelled[1].casefold()) + 1
    elif (after := _COUNT_AFTER.search(name)) and after.start():
        name, count = name[: after.start()], int(after[1] or after[2])
    # Read with its count in front, where no mark at the start of the name can make it another kind of line.
    return read_line(f"{count} {name.strip(' ,') or '…'} [{health}]")


def is_filler(name: str) -> bool:
    return bool(_FILLER.fullmatch(name))


def is_stat(text: str) -> bool:
    """Whether the line starts as a line of a stat block does, with no name in front."""
    return bool(_STAT_LABEL.match(text) or _FIRST_STAT.match(text.lstrip("([")))


def is_part_of_a_stat_block(heading: str) -> bool:
    return bool(_BLOCK_HEADING.fullmatch(heading))


def could_be_a_name(text: str) -> bool:
    words = re.sub(r"\([^()]*\)", "", text).split()
    return 0 < len(words) <= LONGEST_NAME_IN_WORDS and any(map(str.isalpha, text)) and not is_stat(text)


def named_at_start(text: str, lead: str) -> Named | None:
    """As in `Gull-king, HP: 9`."""
    health = find_health(text)
    start = found.end() if (found := _LIST_NUMBER.match(text)) else 0
    if health is None or is_stat(text[start:]):
        return None
    stat = _FIRST_STAT.search(text, start, health.start + 20)
    end = min(health.start, stat.start()) if stat else health.start
    name = text[start:end].rstrip(_AROUND_A_NAME)
    if lead and len(lead) <= end and not is_filler(lead.rstrip(_AROUND_A_NAME)):
        name = text[start : len(lead)].rstrip(_AROUND_A_NAME)
        if _is_prose(text[len(lead) : end].strip(" :")):
            return None
    elif _SENTENCE.search(name) or (text[:end].endswith("(") and _COUNT_INSIDE.search(name)):
        return None
    elif name.count("(") > name.count(")"):
        name = name[: name.rindex("(")].rstrip()
    stats = text[start + len(name) :].lstrip(_AROUND_A_NAME[:-2])
    label, colon, rest = name.partition(": ")
    name = rest if colon and is_filler(label) else name
    return Named(name, text[:start] + stats, health.points) if could_be_a_name(name) else None


def named_on_first_line(lines: Sequence[str]) -> NoteLine | None:
    """Whose stat block this is, if it has a name alone at the top."""
    name = lines[0].rstrip(":")
    if ":" in name or find_health(name) or is_filler(name) or _SIZE_AND_TYPE.match(name) or not could_be_a_name(name):
        return None
    healths = [health for line in lines[1:] if is_stat(line) and (health := find_health(line))]
    return character(name, healths[0].points) if len(healths) == 1 else None


def named_in_prose(text: str) -> list[Named]:
    """As in `The cave holds 6 orcs (hp 5, spears).`"""
    found = []
    for brackets in _BRACKETS.finditer(text):
        health = find_health(brackets[1])
        before = text[max(0, brackets.start() - 80) : brackets.start()].rstrip()
        if health and (name := _CAPITALS.search(before) or _COUNTED.search(before)):
            found.append(Named(re.sub(r"^(?:an?|An?|the) ", "", name[0]), brackets[1], health.points))
    return found


def _is_prose(between: str) -> bool:
    """Whether the words between a bold label and some health make the health someone else's, or nobody's."""
    if between.endswith("("):
        return len(between.split()) > 4
    return len(between.split()) > 1 and between[-1] not in ".,;)–—-|"
