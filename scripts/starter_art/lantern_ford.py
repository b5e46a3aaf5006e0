"""The pictures of Lantern Ford."""

from collections.abc import Iterator
from random import uniform

from scripts.starter_art import shapes as s


def _rank(left: int, right: int, y: float, scale: float, colour: str, *, flip: bool = False) -> str:
    places = range(left, right, round(34 * scale))
    return "".join(
        s.figure(x, y + uniform(-4, 4), scale * uniform(0.9, 1.1), colour, s.SPEAR, flip=flip) for x in places
    )


def the_war_tent() -> Iterator[str]:
    ink = "#080a12"
    yield (
        s.wash(0, "#0b1228", "#2b3a60", "#6a5568")
        + s.specks(100, 0, 0, 1280, 300, "#fff")
        + s.ridge(370, 24, "#222a48")
    )
    yield s.ridge(410, 8, "#171d35") + "".join(
        s.lamp(uniform(560, 1280), uniform(410, 470), uniform(1, 2.4)) for _ in range(50)
    )
    yield s.wash(490, "#3c4668", "#141a2e") + s.ripples(920, 495, 320, s.FIRE, 40) + s.ridge(625, 6, ink)
    yield s.glow(400, 520, 520, "#ff9440", 0.5) + s.shape(
        "M110 630L140 410Q320 340 400 230Q480 340 660 410L690 630z", "#6b3d22"
    )
    yield s.shape("M220 630Q350 520 400 370Q450 520 580 630z", "#ffc572") + s.glow(400, 520, 280, s.FIRE)
    yield s.stroke(
        "M140 410Q400 440 660 410M400 230L270 420M400 230L530 420M140 410L20 630M660 410L780 630", "#2c190f", 4
    )
    yield (
        s.figure(335, 634, 1.4, ink)
        + s.figure(470, 634, 1.3, ink, flip=True)
        + s.stroke("M370 575h66M403 575v56", ink, 8)
    )
    yield (
        s.banner(400, 235, 0.6, ink, "#3f8455")
        + s.figure(900, 640, 1.6, ink, s.SPEAR)
        + s.reeds(720, 1280, 650, 60, ink)
    )


def the_beacon_hill() -> Iterator[str]:
    ink = "#070b10"
    yield (
        s.wash(0, "#091424", "#23485a", "#5b8583")
        + s.specks(110, 0, 0, 1280, 340, "#fff")
        + s.moon(260, 170, 30, "#e0efe8")
    )
    yield s.ridge(440, 12, "#23434d") + s.wash(480, "#3e6669", "#11232b") + s.ripples(260, 490, 120, "#e0efe8", 40)
    yield "".join(s.oval(uniform(0, 700), uniform(490, 640), uniform(50, 140), 6, "#122730") for _ in range(16))
    yield s.mist(480, "#9dc0b8", 0.25) + s.shape(
        "M300 720Q600 620 740 430Q860 370 1000 410Q1160 450 1280 560V720z", ink
    )
    yield s.stroke("M870 400V250M830 400l40-90 40 90", ink, 10) + s.glow(870, 200, 220, "#9dc0b8", 0.25)
    yield s.stroke(
        "M815 170Q820 250 870 250T925 170M845 170Q846 250 870 250T895 170M870 170v80M817 192H923M828 226h84", ink, 5
    )
    yield s.figure(775, 425, 1.05, ink, s.SPEAR, flip=True) + s.figure(960, 408, 1, ink, s.SPEAR) + s.lamp(1022, 362, 4)
    yield s.figure(1045, 430, 1, ink, flip=True) + s.tree(1190, 510, 56, ink, 18) + s.reeds(0, 520, 725, 130, ink, 90)


def lantern_ford() -> Iterator[str]:
    ink = "#10080c"
    yield (
        s.wash(0, "#241530", "#8e3a3e", "#f5a356", "#f5a356")
        + s.moon(660, 390, 52, "#ffe2a6")
        + s.ridge(415, 18, "#86434a")
    )
    yield s.shape("M0 450V300Q130 220 260 330T520 450z", "#552a3b") + s.fire(100, 272, 0.36)
    yield s.wash(460, "#e08f58", "#6b3038", "#24121d") + s.ripples(650, 470, 130, "#ffe2a6", 70)
    yield (
        _rank(760, 1290, 480, 0.55, "#5a2a36", flip=True)
        + s.mist(480, "#f5b87c")
        + s.banner(1010, 530, 1.2, "#301622", "#a82530")
    )
    yield _rank(830, 1300, 550, 0.9, "#301622", flip=True) + s.mist(560, "#d98a5c", 0.25)
    yield (
        s.shape("M0 610Q340 600 640 720H0z", ink)
        + s.banner(180, 630, 1.8, ink, "#2f6a48", -4)
        + _rank(10, 370, 648, 1.5, ink)
    )
    yield (
        s.figure(440, 670, 1.8, ink, "v8")
        + s.lamp(483, 596, 8)
        + s.birds(9, 760, 170, ink)
        + s.reeds(1000, 1280, 725, 130, ink)
    )


def the_morning_after() -> Iterator[str]:
    ink = "#141b1c"
    yield (
        s.wash(0, "#4f7796", "#c5cbbd", "#fbe3ac", "#fbe3ac")
        + s.moon(420, 270, 42, "#fffbe6")
        + s.ridge(390, 30, "#9fae9f")
    )
    yield (
        s.mist(420, "#fff3d2")
        + s.ridge(450, 12, "#6f8679")
        + s.wash(485, "#e5d9ae", "#5e7f84")
        + s.ripples(420, 495, 170, "#fff")
    )
    yield (
        s.mist(490, "#fff3d2", 0.45)
        + s.ridge(635, 14, ink)
        + s.banner(900, 650, 1.9, ink, "#8f3038", 12)
        + s.birds(9, 680, 170, "#3c4d55")
    )
    yield "".join(
        s.stroke(f"M{uniform(40, 1240)} 660l{uniform(-50, 50)} {-uniform(60, 150)}", ink, 4) for _ in range(16)
    )
    yield s.oval(1050, 622, 40, 44, ink) + s.sword(770, 660, 1.4, ink, -10) + s.figure(520, 650, 1.6, ink)
    yield s.figure(600, 650, 1.55, ink, flip=True) + s.reeds(0, 1280, 680, 60, ink, 120)


PICTURES = the_war_tent, the_beacon_hill, lantern_ford, the_morning_after
