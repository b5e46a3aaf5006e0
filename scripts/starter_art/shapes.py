"""What the pictures are made of. Each function gives a piece of SVG, and a thing is placed by where it stands."""

from collections.abc import Iterable
from math import cos, radians, sin
from random import getrandbits, uniform

WIDTH, HEIGHT = 1280, 720
FIRE = "#ffb454"


def svg(layers: Iterable[str]) -> str:
    vignette = (
        '<radialGradient id="edge" r=".75"><stop offset=".55" stop-opacity="0"/><stop offset="1" stop-opacity=".5"/>'
    )
    frame = f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}">'
    return f"{frame}{''.join(layers)}{vignette}</radialGradient>{box(0, 0, WIDTH, HEIGHT, 'url(#edge)')}</svg>"


def shape(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}" opacity="{opacity}" fill-rule="evenodd"/>'


def stroke(path: str, colour: str, width: float, opacity: float = 1) -> str:
    pen = f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"'
    return f'<path d="{path}" fill="none" {pen} opacity="{opacity}"/>'


def box(x: float, y: float, width: float, height: float, colour: str, opacity: float = 1) -> str:
    return shape(f"M{x} {y}h{width}v{height}h{-width}z", colour, opacity)


def oval(x: float, y: float, across: float, up: float, colour: str, opacity: float = 1) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{up}" fill="{colour}" opacity="{opacity}"/>'


def at(x: float, y: float, scale: float, *parts: str, turn: float = 0, flip: bool = False) -> str:
    placing = f"translate({x} {y}) rotate({turn}) scale({-scale if flip else scale} {scale})"
    return f'<g transform="{placing}">{"".join(parts)}</g>'


def wash(top: float, *colours: str) -> str:
    """Colours that blend from `top` down to the foot of the picture."""
    id = f"g{getrandbits(32)}"
    stops = "".join(f'<stop offset="{n / (len(colours) - 1)}" stop-color="{each}"/>' for n, each in enumerate(colours))
    blend = f'<linearGradient id="{id}" x2="0" y2="1">{stops}</linearGradient>'
    return blend + box(0, top, WIDTH, HEIGHT - top, f"url(#{id})")


def glow(x: float, y: float, radius: float, colour: str, opacity: float = 0.7, squash: float = 1) -> str:
    id = f"g{getrandbits(32)}"
    stops = "".join(
        f'<stop offset="{n / 5}" stop-color="{colour}" stop-opacity="{(1 - n / 5) ** 2}"/>' for n in range(6)
    )
    light = oval(x, y, radius, radius * squash, f"url(#{id})", opacity)
    return f'<radialGradient id="{id}">{stops}</radialGradient>{light}'


def mist(y: float, colour: str, opacity: float = 0.35) -> str:
    return "".join(glow(x, y + uniform(-18, 18), 520, colour, opacity, 0.14) for x in range(0, 1400, 260))


def moon(x: float, y: float, radius: float, colour: str) -> str:
    return glow(x, y, radius * 9, colour, 0.55) + oval(x, y, radius, radius, colour)


def specks(count: int, left: float, top: float, right: float, bottom: float, colour: str, size: float = 1.5) -> str:
    spots = ((uniform(left, right), uniform(top, bottom), uniform(0.5, 1) * size) for _ in range(count))
    return "".join(oval(x, y, radius, radius, colour, uniform(0.3, 1)) for x, y, radius in spots)


def ridge(y: float, height: float, colour: str) -> str:
    waves = [(uniform(0, 6), uniform(0.8, 1.2) * 0.004 * 2.2**n, height / 2.3**n) for n in range(5)]
    line = (
        f"{x} {y + sum(sin(shift + x * rate) * size for shift, rate, size in waves):.1f}" for x in range(0, 1290, 8)
    )
    return shape(f"M0 {HEIGHT}L{' '.join(line)}V{HEIGHT}z", colour)


def ripples(x: float, top: float, spread: float, colour: str, count: int = 60) -> str:
    lines = []
    for _ in range(count):
        near = uniform(0, 1)
        length = uniform(15, 50) * (1 + 2 * near)
        start = x + uniform(-spread, spread) * (0.4 + near) - length / 2
        lines.append(
            stroke(f"M{start} {top + near * (HEIGHT - top)}h{length}", colour, 1 + 2 * near, uniform(0.1, 0.5))
        )
    return "".join(lines)


def reeds(left: float, right: float, y: float, height: float, colour: str, count: int = 60) -> str:
    blades = ((uniform(left, right), uniform(-0.35, 0.35) * height, uniform(0.4, 1) * height) for _ in range(count))
    return "".join(
        shape(f"M{x} {y}q0 {-up / 2} {lean} {-up}q{4 - lean} {up / 2} {6 - lean} {up}z", colour)
        for x, lean, up in blades
    )


def tree(x: float, y: float, length: float, colour: str, angle: float = 0, depth: int = 7) -> str:
    tip_x, tip_y = x + sin(radians(angle)) * length, y - cos(radians(angle)) * length
    limb = stroke(f"M{x:.0f} {y:.0f}L{tip_x:.0f} {tip_y:.0f}", colour, max(1, length * depth / 38))
    turns = (uniform(-42, -10), uniform(10, 42)) if depth else ()
    return limb + "".join(
        tree(tip_x, tip_y, length * uniform(0.62, 0.82), colour, angle + by, depth - 1) for by in turns
    )


def birds(count: int, x: float, y: float, colour: str) -> str:
    bird = shape("M0 0Q-10-14-26-8Q-10-7 0 6Q10-7 26-12Q10-15 0 0z", colour)
    flock = ((x + uniform(-190, 190), y + uniform(-80, 80)) for _ in range(count))
    return "".join(at(*spot, uniform(0.4, 1), bird, turn=uniform(-25, 25)) for spot in flock)


def arch(x: float, foot: float, width: float, height: float) -> str:
    """A path, to fill or to cut out of another."""
    return f"M{x - width / 2} {foot}v{width / 2 - height}a{width / 2} {width / 2} 0 0 1 {width} 0V{foot}z"


def figure(x: float, y: float, scale: float, colour: str, holding: str = "", *, flip: bool = False) -> str:
    """Someone in a cloak, 100 tall. What they hold is a path that starts from their hand, at 24 -56."""
    cloak = shape(
        "M-4-86Q-14-83-15-70Q-17-44-27-18L-11-21-11 0H-1L-2-22H3L5 0H16L12-4 12-23 16-24Q13-50 13-70Q13-82 4-86z",
        colour,
    )
    arm = stroke(f"M8-76L15-61 24-56{holding}", colour, 2.4) + stroke("M8-76L15-61 24-56", colour, 6)
    return at(x, y, scale, oval(1, -92, 7, 8.5, colour), cloak, arm, flip=flip)


SPEAR = "M22 0L26-122l-2-4 2-10 2 10-2 4"
BLADE = "l38-34M24-64l8 9"


def sword(x: float, y: float, scale: float, colour: str, turn: float = 0, opacity: float = 1) -> str:
    """Placed by its point."""
    outline = "M0 0L-4-12V-72H-15V-77H-2V-93L-5-97 0-102 5-97 2-93V-77H15V-72H4V-12z"
    return at(x, y, scale, shape(outline, colour, opacity), turn=turn)


def hound(x: float, y: float, scale: float, colour: str, *, flip: bool = False) -> str:
    body = (
        "M-44-44Q-10-52 18-52L32-60 35-72 42-61 50-57 66-49 63-44 44-42 30-28 28 0H21L18-24Q-6-24-22-31L-33-16-31 0H-38"
    )
    tail = "L-42-18-41-34Q-52-18-68-17Q-58-38-44-44z"
    return at(x, y, scale, shape(body + tail, colour), oval(47, -54, 1.8, 1.3, FIRE), flip=flip)


def horse(x: float, y: float, scale: float, colour: str) -> str:
    back = "M-48-82Q-20-76 8-82Q28-104 46-112L50-122 55-111 76-86 70-79 50-90Q40-74 33-54L30-28 31 0H23L20-46"
    belly = "Q-6-42-28-50L-40-28-38 0H-46L-50-30-50-52-53-70Q-58-40-70-26Q-68-78-48-82z"
    return at(x, y, scale, shape(back + belly, colour))


def fire(x: float, y: float, scale: float) -> str:
    flame = "M-26 0Q-42-28-20-56Q-20-38-10-36Q-16-72 8-104Q4-68 20-52Q26-58 26-70Q46-28 26 0z"
    tongues = (
        shape(flame, "#f2742b"),
        at(0, 0, 0.7, shape(flame, FIRE), flip=True),
        at(0, 0, 0.4, shape(flame, "#fff0c0")),
    )
    return at(x, y, scale, glow(0, -36, 330, "#ff8a30", 0.65), *tongues, specks(14, -40, -190, 60, -80, FIRE, 1.3))


def lamp(x: float, y: float, radius: float) -> str:
    return glow(x, y, radius * 10, FIRE, 0.7) + oval(x, y, radius, radius * 1.3, "#ffe6ad")


def banner(x: float, y: float, scale: float, pole: str, cloth: str, turn: float = 0) -> str:
    flag = shape("M0-196Q30-208 56-192T116-190L92-172 112-150Q80-142 54-154T0-150z", cloth)
    return at(x, y, scale, flag, stroke("M0 0V-208", pole, 4), turn=turn)


def masonry(colour: str, opacity: float = 0.12) -> str:
    stones = ((x + y % 88, y) for y in range(0, 620, 44) for x in range(-88, WIDTH, 88))
    return "".join(box(x, y, 84, 40, colour, uniform(0.1, 1) * opacity) for x, y in stones)


def pillars(colour: str, *arches: str) -> str:
    """A wall across the whole picture, to look through."""
    return shape(f"M0 0H{WIDTH}V{HEIGHT}H0z{''.join(arches)}", colour)
