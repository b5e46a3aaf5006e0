"""Log lines: what happened, kept as data and put into words only when someone looks."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import PlainSerializer, PlainValidator

from app.rules.record import Value
from app.rules.viewer import TV, Viewer

Audience = Literal["everyone", "some", "gm", "nobody"]

LINES: dict[str, type["Line"]] = {}


class Line(Value):
    """A line copies the names that it shows, so it reads the same after a renaming or a removal."""

    logged_as: ClassVar[str]
    """The line's `type` in the log, and its name in storage. Usually the type of the action that writes it."""
    says: ClassVar[str]
    """The sentence, with fields in braces. Override `text` for anything longer."""
    undoable: ClassVar[bool] = True
    quiet: ClassVar[bool] = False
    """Housekeeping: listed in the full log, and left out of the screens' short one."""
    takes_reason: ClassVar[bool] = False
    """Whoever made the move can say why afterwards."""

    @classmethod
    def __pydantic_init_subclass__(cls, **kwargs: Any) -> None:
        if "logged_as" in cls.__dict__ and LINES.setdefault(cls.logged_as, cls) is not cls:
            raise TypeError(f"Two kinds of line are logged as {cls.logged_as}")

    def text(self) -> str:
        return self.says.format_map(self.__dict__)

    def remark(self) -> str:
        """The player's own words that go with the line, such as the reason for a toss."""
        return ""

    def shown_to(self, viewer: Viewer) -> "Line | None":
        """This line, a plainer one that gives no secret away, or nothing."""
        return self

    @property
    def is_private(self) -> bool:
        """Whether it is for some players and not for the others."""
        return False

    @property
    def audience(self) -> Audience:
        """Who sees it go by in the short log."""
        if self.quiet:
            return "nobody"
        return "everyone" if self.shown_to(TV) else "some" if self.is_private else "gm"


class GmLine(Line):
    """A line for the GM alone."""

    def shown_to(self, viewer: Viewer) -> Line | None:
        return self if viewer.is_gm else None


def dump_line(line: Line) -> dict[str, Any]:
    return {"logged_as": line.logged_as, **line.model_dump(mode="json")}


def load_line(data: object) -> Line:
    if isinstance(data, Line):
        return data
    if not isinstance(data, dict) or str(data.get("logged_as")) not in LINES:
        raise ValueError("is not a known kind of log line")
    fields = dict(data)
    return LINES[fields.pop("logged_as")].model_validate(fields)


AnyLine = Annotated[Line, PlainValidator(load_line), PlainSerializer(dump_line)]
