"""The pictures of Tomb of Swords."""

from collections.abc import Iterator
from random import choice, uniform

from scripts.starter_art import shapes as s

STONE = "M-62 0L-54-150-44-290-16-350 26-336 46-240 52-110 66 0z"


def _barrow(x: float, y: float, colour: str, door: str) -> str:
    return s.at(
        x,
        y,
        1,
        s.shape("M-300 40Q-150-110 0-110T300 40z", colour),
        s.glow(0, -30, 110, door),
        s.box(-13, -52, 26, 46, door),
    )


def the_standing_stone() -> Iterator[str]:
    ink = "#0b0a16"
    yield s.wash(0, "#12132e", "#44406e", "#b287a0", "#b287a0") + s.specks(90, 0, 0, 1280, 300, "#fff")
    yield s.moon(560, 250, 78, "#ece6f5") + s.ridge(450, 24, "#5c5078") + _barrow(980, 510, "#332d50", "#8fe3dc")
    yield (
        s.ridge(535, 10, "#292442")
        + s.mist(535, "#b9a6cf")
        + s.ridge(640, 10, ink)
        + s.at(480, 660, 1.25, s.shape(STONE, ink))
    )
    for _ in range(34):
        yield s.stroke(
            f"M{uniform(490, 512)} {uniform(300, 600)}l{uniform(12, 24)} {uniform(-14, 14)}", "#aaa2d0", 1.5, 0.55
        )
    yield (
        s.horse(230, 652, 1.35, ink)
        + s.stroke("M325 540Q370 600 415 560", ink, 2)
        + s.reeds(0, 1280, 680, 70, ink, 150)
    )


def _garg(x: float, y: float, scale: float, *, flip: bool = False) -> str:
    body = "M-34 0Q-44-50-12-66L-16-78-48-104-10-92Q4-102 16-92L44-110 24-80 40-70 20-66 16-56Q32-36 24-12L38 0z"
    arm = s.stroke("M8-50L40-38 58-60", "#070a0d", 7)
    return s.at(x, y, scale, s.shape(body, "#070a0d"), arm, s.oval(14, -80, 2.4, 2, s.FIRE), flip=flip)


def the_barrow_mouth() -> Iterator[str]:
    ink = "#070a0d"
    yield (
        s.wash(0, "#0e1730", "#3b4d72", "#6d7c98") + s.specks(80, 0, 0, 1280, 300, "#fff") + s.ridge(430, 30, "#283552")
    )
    yield s.shape("M-80 620Q240 130 640 130T1360 620V720H-80z", "#151f26") + s.tree(960, 215, 52, "#151f26", 16)
    yield s.box(500, 290, 280, 320, "#1c0f0a") + s.shape(
        "M430 610L446 300H520L526 610zM756 610L762 300H836L854 610z", "#3b3a3c"
    )
    yield s.shape("M410 304L424 238 640 224 858 242 872 304z", "#464243")
    yield "".join(
        s.stroke(f"M{x} 268a5 5 0 0 1 10 0a10 10 0 0 1-20 0a15 15 0 0 1 30 0", "#1f1e22", 3) for x in (520, 635, 750)
    )
    yield s.wash(600, "#2b2019", ink) + s.glow(640, 520, 420, "#ff9440", 0.7) + s.fire(640, 630, 1)
    yield s.stroke("M575 640L640 450 705 640M640 450v60", ink, 5) + s.shape("M604 512h72q10 52-36 52t-36-52z", ink)
    yield (
        _garg(470, 650, 1.6)
        + _garg(810, 650, 1.35, flip=True)
        + s.reeds(0, 330, 720, 150, ink)
        + s.reeds(950, 1280, 720, 150, ink)
    )


def the_hall_of_mosaics() -> Iterator[str]:
    ink, gold = "#080a10", "#f7e3a6"
    yield s.wash(0, "#141a26", "#252c3a")
    glass = {
        270: ("#1f7a66", "#2a9478", "#1d6470"),
        640: ("#96303a", "#b2483a", "#74283e"),
        1010: ("#2b4f9c", "#3868b4", "#35407f"),
    }
    for x, colours in glass.items():
        yield "".join(
            s.box(x + across, y, 20, 20, choice(colours))
            for across in range(-150, 150, 20)
            for y in range(100, 520, 20)
        )
        yield s.glow(x, 310, 220, gold, 0.4)
    yield (
        s.figure(222, 400, 1.8, gold) + s.figure(318, 400, 1.7, "#c9f2dc", flip=True) + s.sword(318, 510, 1, "#c9f2dc")
    )
    yield (
        s.figure(610, 480, 2.6, gold, s.BLADE)
        + s.figure(935, 480, 2.1, gold)
        + s.figure(1085, 480, 2.1, gold, flip=True)
    )
    yield s.glow(1010, 320, 110, "#fff", 0.9) + s.shape(
        "M988 305h44q0 28-18 32v16l12 7h-32l12-7v-16q-18-4-18-32z", "#fffbe8"
    )
    yield "".join(s.stroke(f"M100 {y}H1180", ink, 1.5, 0.4) for y in range(100, 520, 20))
    yield "".join(s.stroke(f"M{x} 100V520", ink, 1.5, 0.4) for x in range(120, 1180, 20))
    yield s.pillars("#10141d", *(s.arch(x, 520, 280, 410) for x in glass)) + s.wash(570, "#252836", ink)
    yield "".join(s.glow(x, 610, 260, colours[1], 0.6, 0.2) for x, colours in glass.items())
    yield s.lamp(500, 490, 8) + s.figure(440, 690, 2.1, ink, "l4-32") + s.hound(900, 680, 1.3, ink, flip=True)


def the_princes_chamber() -> Iterator[str]:
    ink, pale = "#04080d", "#c4f4f2"
    yield s.wash(0, "#07121c", "#12303f", "#0a1822") + s.masonry("#000", 0.25) + s.glow(640, 290, 560, "#58c8d4", 0.8)
    yield s.shape(
        "M640 90Q700 96 696 190Q790 230 760 360T700 560H580Q550 480 520 360T584 190Q580 96 640 90z", pale, 0.2
    )
    for turn in range(-125, 126, 10):
        yield s.at(
            640, 290, 1, s.sword(0, -uniform(210, 330), uniform(1, 1.5), pale, 180, uniform(0.25, 0.8)), turn=turn
        )
    for _ in range(26):
        yield s.sword(
            x := uniform(570, 710), uniform(370, 530), uniform(1, 1.6), pale, (x - 640) / 4, uniform(0.2, 0.6)
        )
    yield s.shape("M604 150Q640 96 676 150L670 206 640 236 610 206z", "#0b2430")
    yield "".join(s.glow(x, 172, 34, pale) + s.oval(x, 172, 8, 3.5, "#fff") for x in (624, 656))
    yield s.pillars(ink, s.arch(640, 800, 1100, 830)) + s.ridge(645, 10, ink)
    yield s.shape("M470 650V560H450V538H490q0-30 26-28q16 2 20 14q50-26 110-8l120 6 12-24 12 40H830V560H810V650z", ink)
    yield "".join(s.sword(uniform(100, 1180), 680, uniform(0.8, 1.7), ink, uniform(-40, 40)) for _ in range(36))


def the_moor_at_dawn() -> Iterator[str]:
    ink = "#151423"
    yield s.wash(0, "#3d5580", "#b79aae", "#ffd9a6", "#ffd9a6") + s.moon(860, 410, 44, "#fff6dc")
    yield (
        s.ridge(440, 20, "#a58ca2")
        + s.oval(880, 490, 300, 16, "#ffe9c4")
        + s.ridge(530, 12, "#62567c")
        + s.mist(520, "#ffe6cf")
    )
    for n in range(11):
        spirit = s.figure(470 + n * 66 - n * n * 2, 615 - n * 10, 1.25 - n * 0.09, "#f4fbff")
        yield f'<g opacity="{0.75 - n * 0.05}">{spirit}</g>'
    yield s.ridge(655, 12, ink) + s.at(190, 680, 1, s.shape(STONE, ink)) + s.birds(8, 620, 200, "#3b3a5c")
    yield "".join(s.sword(x, 690, 1.3, ink, uniform(-18, 18)) for x in (300, 350, 1040, 1130)) + s.reeds(
        0, 1280, 700, 70, ink, 140
    )


PICTURES = the_standing_stone, the_barrow_mouth, the_hall_of_mosaics, the_princes_chamber, the_moor_at_dawn
