"""Makes a handful of the dice and whatever is written after them, or says why it cannot be rolled."""

import operator
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace

from lark import Tree

from app.rules.formulas.formula import BadFormula, Caution, Handful, Keep, Reroll
from app.rules.formulas.grammar import USUAL_SIDES, Node, dice_parts, span, spliced, tokens_of

MAX_SIDES = 1000

_COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "AT_LEAST": operator.ge,
    "OVER": operator.gt,
    "AT_MOST": operator.le,
    "BELOW": operator.lt,
}


class HandfulReader:
    def __init__(self, typed: str, node: Node) -> None:
        self.typed = typed
        self.dice = tokens_of(node)[0]
        self.position = span(node)[0] + 1
        self.where = f"at position {self.position}"
        self.rules: dict[str, list[Node]] = defaultdict(list)
        for child in node.children:
            if isinstance(child, Tree):
                self.rules[str(child.data)].append(child)

    def handful(self) -> Handful:
        handful = self._bare()
        for name, apply in (
            ("reroll", self._rerolling),
            ("explode", self._exploding),
            ("least", self._limiting),
            ("most", self._limiting),
            ("keep", self._keeping),
            ("hits", self._counting),
            ("cancel", self._cancelling),
            ("double", self._doubling),
        ):
            for index, node in enumerate(self.rules.get(name, ())):
                if index and name not in ("reroll", "cancel"):
                    fault = "repeats what these dice already have. Take one away."
                    raise self._refuse(node, fault, self._as_goal(node) if name == "hits" else None)
                handful = apply(handful, node)
        return handful

    def warnings(self, handful: Handful) -> Iterator[Caution]:
        rerolls = [tokens_of(node)[0] for node in self.rules.get("reroll", ())]
        if any(word.type == "REROLL" for word in rerolls):
            spelling = self.typed
            for word in reversed(rerolls):
                spelling = spliced(spelling, *span(word), "ro")
            yield Caution("Here “r” rerolls until the face stops coming up. Foundry rerolls only once.", spelling)
        for explode in self.rules.get("explode", ()):
            yield from self._explodes_then_counts(handful, explode)
        for word, *number in map(tokens_of, self.rules.get("keep", ())):
            if word.type == "DROP" and number[0] in USUAL_SIDES and int(number[0]) >= 4:
                at = span(word)[0]
                sentence = f"Here “d{number[0]}” drops the lowest {number[0]} dice. It is not another die."
                yield Caution(sentence, spliced(self.typed, at, at, "+"))
        for hits in self.rules.get("hits", ()):
            if tokens_of(hits)[0].type == "COUNT" and dice_parts(self.dice)[::2] in (("", "20"), ("1", "20")):
                sentence = "Here “cs” counts successes. Roll20 only marks critical hits with it."
                yield Caution(sentence, spliced(self.typed, *span(hits), ""))
        if dice_parts(self.dice)[2] == "66" and not handful.tens_and_units:
            yield Caution("This d66 is one 66-sided die: tens and units cannot be rerolled, exploded or counted.")

    def _explodes_then_counts(self, handful: Handful, explode: Node) -> Iterator[Caution]:
        for hits in self.rules.get("hits", ()):
            follows = span(hits)[0] == span(explode)[1] and tokens_of(hits)[0].type != "COUNT"
            if follows and not tokens_of(explode)[0][-1].isdigit():
                mark = "!!" if handful.compounds else "!"
                yield Caution(
                    f"This counts successes, and only a {handful.faces[-1]} explodes. "
                    f"Roll20 would explode on {handful.hits_on} or more and add the dice up.",
                    spliced(self.typed, span(explode)[0], span(hits)[1], f"{mark}{handful.hits_on}"),
                )

    def _refuse(self, node: Node, fault: str, suggestion: str | None = None) -> BadFormula:
        start, end = span(node)
        return BadFormula(f"“{self.typed[start:end]}” at position {start + 1} {fault}", suggestion)

    def _bare(self) -> Handful:
        count, _, sides = dice_parts(self.dice)
        handful = Handful(
            position=self.position,
            count=int(count or 1),
            sides={"%": 100, "f": 3}.get(sides) or int(sides),
            fate=sides == "f",
            tens_and_units=sides == "66" and self.rules.keys() <= {"keep"},
        )
        if handful.count < 1:
            raise BadFormula(f"There are no dice to roll {self.where}. Roll at least one.")
        if not 1 <= handful.sides <= MAX_SIDES:
            percentile = spliced(self.typed, *span(self.dice), f"{count}d100") if sides == "00" else None
            raise BadFormula(f"A die has from 1 to {MAX_SIDES:,} sides. Change the one {self.where}.", percentile)
        return handful

    def _faces(self, handful: Handful, node: Node) -> set[int]:
        *_, sign, number = tokens_of(node)
        compare = _COMPARISONS.get(sign.type, operator.eq)
        faces = {face for face in handful.faces if compare(face, int(number))}
        if not faces:
            or_equal = spliced(self.typed, *span(sign), f"{sign}=") if sign.type in ("OVER", "BELOW") else None
            raise self._refuse(node, f"names no face of a {handful.die_name}. Change it.", or_equal)
        return faces

    def _rerolling(self, handful: Handful, node: Node) -> Handful:
        once = tokens_of(node)[0].type == "REROLL_ONCE"
        earlier = handful.reroll or Reroll((), once)
        faces = self._faces(handful, node).union(earlier.faces)
        if earlier.once != once:
            raise self._refuse(node, "mixes rerolling once with rerolling always. Use ro for all, or r for all.")
        if len(faces) == len(handful.faces):
            raise self._refuse(node, f"would reroll every face of a {handful.die_name}. Leave at least one.")
        return replace(handful, reroll=Reroll(tuple(sorted(faces)), once))

    def _exploding(self, handful: Handful, node: Node) -> Handful:
        word = tokens_of(node)[0]
        top = handful.faces[-1]
        lowest = int(word.lower().lstrip("!ex") or top)
        if lowest <= handful.faces[0]:
            fault = f"would make the {handful.die_name} explode for ever. Take it away."
            raise self._refuse(node, fault, spliced(self.typed, *span(node), ""))
        if lowest > top:
            raise self._refuse(node, f"names no face of a {handful.die_name}. Change it.")
        threshold = None if lowest == top else lowest
        return replace(handful, explodes=True, explodes_on=threshold, compounds=word.startswith("!!"))

    def _limiting(self, handful: Handful, node: Node) -> Handful:
        limit = int(tokens_of(node)[-1])
        if node.data == "least":
            if limit > handful.faces[-1] and not handful.compounds:
                raise self._refuse(node, f"is more than a {handful.die_name} can show. It is for each die; lower it.")
            return replace(handful, least=limit)
        if limit < max(handful.faces[0], handful.least or 0):
            raise self._refuse(node, "is below the least that the die counts as. Raise it.")
        return replace(handful, most=limit)

    def _keeping(self, handful: Handful, node: Node) -> Handful:
        word, *number = tokens_of(node)
        highest = word.type in ("KEEP_HIGH", "DROP_LOW", "DROP")
        keep = Keep(highest, int(number[0]) if number else 1, by_dropping=word.type.startswith("DROP"))
        if not 1 <= keep.number <= handful.count - keep.by_dropping:
            verb, advice = ("drop", "leave at least one") if keep.by_dropping else ("keep", "no more than you roll")
            at = span(word)[0]
            raise BadFormula(
                f"You cannot {verb} {keep.number} of {handful.count}{handful.die_name} {self.where}. "
                f"{verb.capitalize()} at least one die, and {advice}.",
                spliced(self.typed, at, at, "+") if word.type == "DROP" and keep.number > 1 else None,
            )
        return replace(handful, keep=keep)

    def _counting(self, handful: Handful, node: Node) -> Handful:
        hits_on = _hits_on(node)
        if not _reaches(handful, hits_on):
            goal = self._as_goal(node)
            raise BadFormula(
                f"No face of the {handful.die_name} {self.where} reaches {hits_on}. "
                f"For a total of {hits_on} or more, write {goal}.",
                goal,
            )
        return replace(handful, hits_on=hits_on, strict=tokens_of(node)[-2].type == "OVER")

    def _as_goal(self, hits: Node) -> str:
        start, end = span(hits)
        return f"{self.typed[:start].rstrip()} vs {_hits_on(hits)}{self.typed[end:]}".strip()

    def _need_pool(self, handful: Handful, node: Node) -> int:
        if handful.hits_on is None:
            raise self._refuse(node, "needs dice that count successes, as in 6d10>=7f1 or 8d10>=7 double 10.")
        return handful.hits_on

    def _cancelling(self, handful: Handful, node: Node) -> Handful:
        hits_on, faces = self._need_pool(handful, node), self._faces(handful, node)
        if max(faces) >= hits_on:
            raise self._refuse(node, f"would cancel with a face that succeeds. Choose faces below {hits_on}.")
        return replace(handful, cancels=tuple(sorted(faces.union(handful.cancels))))

    def _doubling(self, handful: Handful, node: Node) -> Handful:
        hits_on, face = self._need_pool(handful, node), int(tokens_of(node)[-1])
        if face < hits_on or not _reaches(handful, face):
            raise self._refuse(node, "is not a face that succeeds. Choose one that does.")
        return replace(handful, doubles_on=face)


def _hits_on(hits: Node) -> int:
    *_, sign, number = tokens_of(hits)
    return int(number) + (sign.type == "OVER")


def _reaches(handful: Handful, face: int) -> bool:
    return handful.counts_as(face if handful.compounds else handful.faces[-1]) >= face
