"""A fight played straight through the rules."""

from app.views.fight.fields import fight_fields
from app.views.look import Look
from tests.rules.tabletop import Tabletop


class Melee(Tabletop):
    """Fighters are known by name, and `ids` has theirs."""

    def __init__(self, players=("Ana", "Ben"), foes=("Orc", "Wolf")):
        super().__init__(players)
        self.ids = {name: self.viewers[name].seat for name in players}
        for name in foes:
            self.add_foe(name)

    def add_foe(self, name, revealed=True, **more):
        made = self.act("GM", "add_foe", kit="own", name=name, numbers={"health": 5}, revealed=revealed, **more)
        self.ids[name] = made.created

    def enter(self, name="Weir"):
        self.act("GM", "enter_location", location=self.act("GM", "add_location", name=name).created)

    def start(self, **fields):
        self.id = self.act("GM", "start_fight", **fields).created
        return self

    def seen(self, by="GM"):
        return fight_fields(Look(self.state, self.viewers[by])).fight

    def do(self, type, name=None, by="GM", **fields):
        """A move in this fight. Gives its entry."""
        fields |= {"fighter": self.ids[name]} if name else {}
        self.act(by, type, **fields, **({} if type.endswith("condition") else {"fight": self.id}))
        return self.entry

    def hurt(self, name, amount=5):
        self.act("GM", "count", sheet=self.ids[name], gain=-amount)
        return self.entry

    @property
    def order(self):
        return [each.name for each in self.seen().order]

    @property
    def up(self):
        return next((each.name for each in self.seen().order if each.id == self.seen().up), None)

    def turns(self, count=1):
        """Ends that many, and gives who was up after each."""
        ups = []
        for _ in range(count):
            self.do("next_turn", turn=self.seen().turn)
            ups.append(self.up)
        return ups

    def conditions(self, name):
        marked = fight_fields(Look(self.state, self.viewers["GM"])).conditions
        return [each.condition for each in marked if each.fighter == self.ids[name]]
