"""The pictures of Drowned Tower."""

from collections.abc import Iterator
from random import uniform

from scripts.starter_art import shapes as s


def orfyre_hall() -> Iterator[str]:
    ink = "#090c14"
    yield s.wash(0, "#111827", "#2a3448", "#161b28") + s.masonry("#000", 0.22)
    for x in (250, 1030):
        yield s.glow(x, 270, 300, "#8fb0d8", 0.45) + s.shape(s.arch(x, 420, 120, 310), "#8fa9c9")
        yield s.stroke(f"M{x} 110V420M{x - 60} 220h120M{x - 60} 320h120", ink, 7)
    yield s.wash(580, "#1b2030", ink) + s.shape("M190 590h120l150 130H230zM970 590h120l-40 130H820z", "#8fa9c9", 0.16)
    yield s.shape("M450 585V350H430V325H490L530 0H750L790 325H850V350H830V585z", "#10141f")
    yield s.shape(s.arch(640, 585, 270, 205), "#05060a") + s.shape(
        "M590 140h100v70q0 50-50 75q-50-25-50-75z", "#5d2a2e"
    )
    yield s.sword(640, 262, 1.1, "#a58a55") + s.fire(640, 578, 0.8) + s.stroke("M605 582h72", ink, 12)
    yield s.figure(520, 650, 2.5, ink) + s.hound(790, 650, 1.3, ink, flip=True)
    yield s.pillars(ink, s.arch(640, 1000, 1180, 1120))


def the_bridge() -> Iterator[str]:
    ink = "#0b121b"
    yield s.wash(0, "#16263f", "#56657c", "#e7ac78", "#e7ac78") + s.moon(400, 300, 40, "#ffe7bd")
    yield s.ridge(380, 36, "#6b7183") + s.mist(420, "#e7c09a") + s.ridge(450, 22, "#414f63")
    yield s.wash(520, "#a58772", "#2c3c50", "#121d2b") + s.ripples(400, 540, 130, "#ffe7bd")
    bridge = "M0 455Q640 385 1280 455V570H0z" + "".join(s.arch(x, 570, 165, 110) for x in (170, 390, 610, 920, 1140))
    yield s.shape(bridge, "#141f2d") + f'<g transform="translate(0 1026) scale(1 -.8)">{s.shape(bridge, ink, 0.3)}</g>'
    tower = s.shape("M-70 0L-58-370-74-388V-440h26v20h22v-20h26v20h22v-34h26v34h26v32L58-370 70 0z", "#101926")
    yield s.at(760, 585, 1, tower, s.glow(0, -300, 90, s.FIRE), s.shape(s.arch(0, -280, 20, 44), s.FIRE), turn=3)
    yield s.birds(7, 930, 150, ink) + s.mist(575, "#c9b6a6", 0.22) + s.figure(250, 436, 0.45, ink, s.SPEAR)
    yield s.figure(215, 439, 0.42, ink) + s.ridge(700, 12, "#060a10") + s.tree(1210, 720, 150, "#060a10", -6)
    yield s.reeds(0, 330, 720, 150, "#060a10")


def keepers_ford() -> Iterator[str]:
    ink = "#09100f"
    yield s.wash(0, "#22343a", "#7d9188", "#cfd0b0", "#cfd0b0") + s.moon(760, 220, 34, "#f1f0d6")
    yield s.ridge(370, 26, "#77897e") + "".join(
        s.tree(x, 440, uniform(34, 52), "#566a62", depth=6) for x in range(40, 1280, 130)
    )
    yield s.ridge(432, 8, "#4a5e57") + s.wash(455, "#a4ad95", "#42564f", "#182523") + s.mist(445, "#dfe2c8", 0.45)
    yield s.ripples(740, 470, 260, "#f1f0d6", 80) + s.shape("M0 520Q260 520 520 610Q380 660 300 720H0z", ink)
    yield s.tree(150, 560, 150, ink, 10) + s.birds(13, 560, 190, ink) + s.hound(370, 566, 1.15, ink)
    yield "".join(s.oval(x, y, size, size / 4, ink) for x, y, size in ((640, 600, 44), (770, 570, 30), (870, 545, 22)))
    yield s.shape("M1280 560Q1050 570 900 720H1280z", ink) + s.hound(1130, 596, 1.4, ink, flip=True)
    yield s.at(650, 600, 1, s.stroke("M0 0V-130l-3-6 3-16 3 16-3 6", ink, 4), turn=18) + s.reeds(
        880, 1280, 720, 160, ink
    )


def the_tollhouse() -> Iterator[str]:
    ink = "#0f0806"
    yield s.wash(0, "#1d110c", "#4b2c19", "#24140d") + s.masonry("#000", 0.3) + s.glow(600, 390, 620, "#ff9d45", 0.75)
    yield s.shape(s.arch(250, 380, 110, 220), "#36506b") + s.oval(270, 230, 16, 16, "#dce8f2")
    yield s.stroke("M232 164V380M268 164V380M195 290h110", ink, 5) + s.wash(600, "#3a2113", ink)
    yield s.shape("M900 610" + "v-44h44" * 9 + "V610z", "#1a0e09") + s.figure(1055, 434, 1.7, ink, "l22-30", flip=True)
    yield s.box(0, 40, 1280, 36, ink) + s.stroke("M60 240L220 60M1220 240L1060 60", ink, 28)
    yield s.stroke("M380 500H650M410 500l-14 130M620 500l14 130", ink, 16) + s.stroke("M560 495v-42", "#e8c690", 9)
    yield s.lamp(560, 438, 7) + s.shape("M460 495v-44l9-12v-22h9v22l9 12v44z", ink)
    yield s.figure(780, 650, 3.1, ink, s.BLADE, flip=True) + s.shape(
        "M110 680V590H290V680zM110 590L70 510Q150 470 240 490L250 510z", ink
    )
    yield s.stroke("M330 700l190-36M900 690l200 14M960 716l130-76", ink, 16)


def under_the_bridge() -> Iterator[str]:
    ink = "#040b0e"
    yield s.wash(0, "#0e2b38", "#4f9496", "#a6d2c1") + s.moon(700, 290, 28, "#e4f7e6") + s.ridge(440, 22, "#3b7378")
    yield s.wash(480, "#5c9c98", "#123640", "#06161c") + s.ripples(690, 490, 200, "#d6f3e4", 90)
    yield s.shape("M0 0H1280V520H0z" + s.arch(670, 520, 560, 380), "#14333c")
    yield s.shape("M0 0H1280V590H0z" + s.arch(650, 590, 820, 530), "#0a1e25") + s.mist(530, "#9fd0c4", 0.22)
    yield s.pillars(ink, s.arch(640, 720, 1120, 770)) + s.shape("M0 590H400l-14 28H0z", ink)
    yield s.figure(310, 592, 1.9, ink, "v10") + s.lamp(356, 516, 8) + s.stroke("M385 600Q420 620 424 690", ink, 3)
    yield s.stroke("M600 655q40-85 84 0M730 655q44-105 92 0M880 660q44-50 10-110q-14-30-50-22", ink, 27)
    yield s.shape("M850 513L796 530 826 535 806 548 852 544z", ink) + s.oval(838, 523, 3.5, 2.5, "#d9f27a")


def the_lairds_judgement() -> Iterator[str]:
    ink = "#120c14"
    yield s.wash(0, "#2b2447", "#a05a63", "#f6b56b", "#f6b56b") + s.moon(330, 400, 48, "#ffe9b8")
    yield s.ridge(440, 34, "#a2646a") + s.mist(480, "#f6c08a") + s.ridge(520, 26, "#643f55")
    yield s.shape("M420 720Q640 470 800 440H1080Q1200 460 1280 520V720z", "#2a1c2f")
    keep = "M810 450V290l35-70 35 70v40h50V230h-8v-34h20v14h18v-14h20v14h18v-14h20v34h-8v110h30l25-50 25 50v115z"
    yield (
        s.shape(keep, "#2a1c2f")
        + s.banner(970, 200, 0.4, "#2a1c2f", "#7c2836")
        + s.lamp(970, 280, 5)
        + s.lamp(845, 340, 4)
    )
    yield (
        s.stroke("M900 452Q740 500 790 540T520 660", "#c98a6e", 9, 0.35)
        + s.ridge(660, 10, ink)
        + s.birds(6, 560, 220, ink)
    )
    yield s.horse(250, 672, 1.2, ink) + s.figure(380, 672, 1.25, ink, s.SPEAR) + s.figure(460, 672, 1.15, ink)
    yield s.reeds(0, 1280, 700, 60, ink, 120)


PICTURES = orfyre_hall, the_bridge, keepers_ford, the_tollhouse, under_the_bridge, the_lairds_judgement
