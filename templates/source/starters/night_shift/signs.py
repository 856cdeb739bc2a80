"""Pictures that are fitted to one face: signs, posters and the fronts of machines."""

import numpy as np

from kit.materials import Material
from kit.paint import noise

from .canvas import INK, ORANGE, PAPER, RED, STEEL, TEAL, YELLOW, Canvas, material, painted

DISPLAY = "#70f0a0"


def _moon(canvas: Canvas, x: float, y: float, radius: float) -> Canvas:
    bite = canvas.oval(x + radius * 0.5, y - radius * 0.25, radius * 0.8)
    return canvas.fill(canvas.oval(x, y, radius) & ~bite, YELLOW)


def _warning(canvas: Canvas, x: int, top: int) -> Canvas:
    down = canvas.y - top
    canvas.fill((np.abs(canvas.x - x) < down * 0.6) & (down < 14), YELLOW)
    for start, end in (((1, 4), (-1, 8)), ((-1, 8), (1, 8)), ((1, 8), (-1, 12))):
        canvas.line((x + start[0], top + start[1]), (x + end[0], top + end[1]), INK)
    return canvas


def notice(words: str, ground: str, ink: str) -> Material:
    """A one-line sign, 24 texels high."""
    width = len(words) * 12 + 12

    def paint() -> Canvas:
        canvas = Canvas(width, 24, ground).plate(0, 0, width - 1, 23)
        return canvas.text(words, width / 2, 5.5, ink, 2).grime(0.15)

    return material(f"sign {words.lower()}", paint)


@painted(density=40)
def fascia() -> Canvas:
    canvas = Canvas(64, 32, "#148c84").rect(0, 24, 64, 2, PAPER).rect(0, 26, 64, 6, ORANGE)
    return canvas.lighten(-0.3 * (canvas.x == 0) - 0.3 * np.abs(canvas.y - 14) / 16).grime(0.2)


@painted()
def name_board() -> Canvas:
    canvas = Canvas(192, 40, "#148c84").rect(0, 33, 192, 2, PAPER).rect(0, 35, 192, 5, ORANGE)
    canvas.text("NIGHTJAR", 112, 8, "#083c3c", 3, 0.2).text("NIGHTJAR", 110, 7, "#fffcec", 3, 0.2)
    return _moon(canvas, 19, 16, 12).grime(0.15)


@painted()
def prices() -> Canvas:
    canvas = _moon(Canvas(64, 128, "#148c84"), 32, 19, 14).text("NIGHTJAR", 32, 38, PAPER, 1.2)
    for top, fuel, price in ((52, "UNLEADED", "142.9"), (79, "DIESEL", "151.9")):
        canvas.rect(3, top, 58, 25, "#140c0c").small(fuel, 32, top + 2, PAPER)
        canvas.text(price, 32, top + 10, "#ff5830", 1.8)
    return canvas.rect(0, 108, 64, 20, ORANGE).text("24 HRS", 32, 113, PAPER, 1.5).grime(0.2)


@painted()
def pump() -> Canvas:
    canvas = Canvas(64, 128, "#c8ccc4").rect(0, 0, 64, 18, TEAL).rect(0, 18, 64, 3, ORANGE)
    _moon(canvas, 9, 9, 6).text("NIGHTJAR", 39, 6, PAPER).plate(6, 26, 52, 32, "#282c30")
    for top, figures in ((30, "20.00"), (44, "13.99")):
        canvas.rect(10, top, 44, 11, "#a8c0a0").text(figures, 34, top + 2, INK)
    for left, colour, fuel in ((6, "#309040", "95"), (34, INK, "D")):
        canvas.plate(left, 62, 24, 30, "#484c50").rect(left, 62, 24, 9, colour)
        canvas.small(fuel, left + 12, 64, PAPER)
    canvas.plate(4, 96, 56, 28, TEAL).rect(8, 100, 48, 9, PAPER).small("NO SMOKING", 32, 102, RED)
    return canvas.slots(10, 113, 44, 8).grime(0.55)


def _poster(top: str, big: str, foot: str, ground: str, ink: str) -> Canvas:
    canvas = Canvas(48, 64, ground)
    canvas.lighten(0.18 * (np.sin(9 * np.arctan2(canvas.y - 34, canvas.x - 24)) > 0))
    canvas.text(top, 24, 5, PAPER, 1.2).disc(24, 34, 16, ink).text(big, 24, 29, ground, 1.6)
    return canvas.rect(0, 54, 48, 10, INK).small(foot, 24, 56, PAPER).grime(0.2)


DEAL = material("meal deal", lambda: _poster("MEAL", "3.50", "ALL NIGHT", RED, YELLOW), 64, True)
LOTTO = material("lotto", lambda: _poster("LOTTO", "WIN", "BE LUCKY", "#283c98", PAPER), 64, True)
WASH = material("wash", lambda: _poster("WASH", "2.99", "5 LITRES", "#2078a8", YELLOW), 64, True)


@painted(two_sided=True)
def missing() -> Canvas:
    canvas = Canvas(48, 64, PAPER).text("MISSING", 24, 3, RED).rect(11, 13, 26, 28, "#84888c")
    canvas.fill(canvas.oval(24, 44, 13, 9) & canvas.area(11, 13, 26, 28), TEAL)
    canvas.disc(23.5, 24, 8, "#30241c", 9).disc(23.5, 27, 6, "#d0b098", 8)
    canvas.rect(20, 25, 2, 1, INK).rect(26, 25, 2, 1, INK).rect(22, 31, 4, 1, "#80483c")
    canvas.small("NIGHT CLERK", 24, 44, INK).scribble(5, 52, 38, 9)
    return canvas.grime(0.3)


@painted()
def pinboard() -> Canvas:
    canvas = Canvas(96, 64, "#5c4028").plate(2, 2, 91, 59, "#a07c4c").grain(0.3)
    canvas.plate(6, 6, 36, 46, PAPER).small("ROTA", 24, 8, INK).scribble(9, 16, 30, 32)
    canvas.line((8, 24), (40, 26), RED).line((8, 36), (40, 35), RED)
    canvas.plate(48, 8, 22, 20, YELLOW).scribble(50, 12, 17, 13).plate(73, 14, 17, 24, "#e0a0b0")
    canvas.plate(50, 36, 38, 20, PAPER).small("SMILE!", 69, 39, RED).scribble(54, 47, 30, 7)
    return canvas.scribble(75, 18, 12, 16).grime(0.25)


@painted()
def note() -> Canvas:
    return Canvas(24, 32, "#f0e080").small("NIGHTS", 12, 3, INK).scribble(3, 11, 18, 17, "#203070")


@painted()
def clock_face() -> Canvas:
    canvas = Canvas(32, 32, INK).disc(15.5, 15.5, 13.5, PAPER)
    for angle in np.arange(12) * np.pi / 6:
        canvas.disc(round(15.5 + 11 * np.sin(angle)), round(15.5 + 11 * np.cos(angle)), 0.8, INK)
    canvas.line((16, 16), (22, 12), INK, 0.9).line((16, 16), (15, 6), INK)
    return canvas.keep(canvas.oval(15.5, 15.5, 16))


@painted()
def time_clock() -> Canvas:
    canvas = Canvas(40, 48, "#b8b098").plate(4, 4, 32, 15, INK).text("01.58", 20, 8, "#ff5830")
    canvas.small("CLOCK IN", 20, 23, INK).plate(8, 33, 24, 4, INK).rect(13, 35, 14, 11, PAPER)
    return canvas.grime(0.3)


def _steel_door(words: str, colour: str) -> Canvas:
    canvas = Canvas(64, 128, "#303434").plate(3, 3, 57, 125, colour).plate(6, 108, 51, 17, STEEL)
    canvas.plate(9, 26, 46, 11, PAPER).small(words, 32, 29, INK).plate(50, 62, 6, 14, STEEL)
    return canvas.plate(42, 65, 13, 3, "#c8ccd0").slots(16, 84, 32, 16).grime(0.6)


PLANT_DOOR = material("plant door", lambda: _warning(_steel_door("PLANT ROOM", "#587080"), 32, 42))
BACK_DOOR = material("back door", lambda: _steel_door("NO EXIT", "#803428"))


@painted()
def locker() -> Canvas:
    canvas = Canvas(48, 128, "#38485c").plate(3, 3, 41, 120, "#587494").slots(10, 14, 28, 20, 4)
    canvas.plate(15, 42, 18, 8, PAPER).scribble(17, 45, 14, 3).plate(37, 60, 4, 14, "#c8ccd0")
    return canvas.slots(10, 100, 28, 12, 4).grime(0.6, 4, "#3c2414")


@painted()
def locker_inside() -> Canvas:
    canvas = Canvas(48, 128, "#283444").grime(0.5)
    return canvas.keep(~(canvas.area(6, 14, 36, 22) & (canvas.y % 4 > 0)))


@painted(two_sided=True)
def grille() -> Canvas:
    canvas = (
        Canvas(64, 64, STEEL).plate(0, 0, 63, 63).slots(6, 7, 52, 52, 6).grime(0.7, 2, "#54301c")
    )
    return canvas.keep(
        ~(canvas.area(6, 6, 52, 52) & (canvas.y % 6 < 3) & (np.abs(canvas.x - 32) > 1))
    )


def _carton(words: str, ink: str) -> Canvas:
    canvas = Canvas(48, 48, "#a88454").plate(0, 0, 47, 47).rect(20, 0, 8, 12, "#c8ac78")
    canvas.text(words, 24, 18, ink, 1.2).plate(26, 33, 17, 10, PAPER).scribble(28, 35, 13, 7)
    return canvas.small("UP", 10, 37, INK).grime(0.3, len(words))


CRISPS_CARTON = material(
    "carton of crisps", lambda: _carton("CRISPS", RED).plate(0, 28, 47, 2, RED)
)
CARTONS = [
    material("carton of soup", lambda: _carton("SOUP", INK)),
    material("carton of fizz", lambda: _carton("FIZZ", "#283c98")),
    material("carton of oil", lambda: _carton("OIL", "#205030")),
]


@painted()
def carton_top() -> Canvas:
    return Canvas(32, 32, "#b08c5c").rect(13, 0, 6, 32, "#c8ac78").rect(16, 0, 1, 32, "#604828")


@painted(density=128)
def shelf_edge() -> Canvas:
    canvas = Canvas(128, 8, "#c4c4b8")
    for index, price in enumerate(("1.20", "85", "2.49", "99")):
        canvas.rect(index * 32 + 5, 0, 19, 8, YELLOW if index % 3 == 1 else "#f4f4f0")
        canvas.small(price, index * 32 + 14, 1, RED if index % 3 == 1 else INK)
    return canvas


@painted()
def packets() -> Canvas:
    canvas = Canvas(96, 64, "#181818")
    colours = (PAPER, RED, "#c8a850", PAPER, "#305898", "#307050", STEEL)
    for row in range(4):
        for column in range(12):
            if (row * 5 + column * 3) % 11:
                left, top = column * 8, row * 16 + 3
                canvas.plate(left, top, 7, 10, colours[(column // 2 + row * 3) % 7])
                canvas.rect(left + 1, top + 6, 5, 3, PAPER).rect(left + 2, top + 2, 3, 1, INK)
        canvas.rect(0, row * 16 + 13, 96, 3, STEEL).scribble(0, row * 16 + 14, 96, 1)
    return canvas


@painted()
def sweets() -> Canvas:
    canvas = Canvas(128, 32, "#181818")
    for index, colour in enumerate((RED, "#583090", YELLOW, "#2060b0", ORANGE, "#603820") * 2):
        for top in range(1, 24, 6):
            canvas.plate(index * 11, top, 10, 5, colour).scribble(
                index * 11 + 2, top + 2, 6, 1, PAPER
            )
    return canvas.rect(0, 26, 128, 6, PAPER).scribble(2, 28, 124, 3)


@painted()
def magazines() -> Canvas:
    canvas = Canvas(128, 32, INK)
    covers = (
        ("NEWS", PAPER),
        ("MOTOR", "#3068a8"),
        ("GLAM", "#e088a8"),
        ("TV", YELLOW),
        ("CARP", "#589060"),
    )
    for index, (title, colour) in enumerate(covers):
        left = index * 25 + 2
        canvas.plate(left, 1, 23, 31, colour).rect(left, 2, 23, 7, RED if index % 3 == 0 else INK)
        canvas.small(title, left + 12, 3, PAPER).disc(left + 15, 30, 7, "#403858")
        canvas.disc(left + 15, 17, 5, "#503020", 6).disc(left + 15, 19, 3.5, "#e0b090", 4.5)
        canvas.scribble(left + 2, 12, 7, 16)
    return canvas


@painted()
def coffee_machine() -> Canvas:
    canvas = Canvas(48, 64, "#282424").plate(2, 2, 43, 20, "#74341c").text("COFFEE", 24, 8, PAPER)
    for index in range(4):
        canvas.plate(4 + index * 11, 26, 8, 5, (DISPLAY, PAPER, PAPER, ORANGE)[index])
    canvas.plate(10, 35, 28, 24, "#0c0c0c").rect(21, 35, 6, 5, STEEL).rect(19, 46, 10, 11, PAPER)
    return canvas.rect(19, 50, 10, 4, TEAL).slots(8, 58, 32, 5, 2).grime(0.2)


@painted()
def freezer() -> Canvas:
    canvas = Canvas(96, 48, "#d4dcdc").slots(70, 36, 20, 9)
    wave = canvas.y - 3 * np.sin(canvas.x / 7)
    canvas.fill((wave > 6) & (wave < 30), "#2868b0").text("ICE CREAM", 48, 13, PAPER, 1.5, 0.2)
    return canvas.grime(0.5)


@painted()
def freezer_lid() -> Canvas:
    canvas = Canvas(64, 32, "#d4dcdc").plate(2, 2, 59, 27, "#6890a8")
    for index in range(10):
        colour = (RED, PAPER, "#603820", YELLOW)[index % 4]
        canvas.plate(5 + index % 5 * 11, 5 + index // 5 * 12, 9, 9, colour)
    return canvas.fill(0.4 + 0.2 * noise(canvas.shape, 1, 6), "#c0e0f0").rect(31, 0, 2, 32, STEEL)


@painted()
def till_keys() -> Canvas:
    canvas = Canvas(48, 32, "#383c40")
    for column in range(7):
        for row in range(4):
            colour = PAPER if column < 4 else (YELLOW, "#5088c0", RED, "#48a058")[row]
            canvas.plate(3 + column * 6, 3 + row * 7, 4, 5, colour)
    return canvas.grime(0.25)


@painted()
def till_display() -> Canvas:
    return Canvas(32, 14, "#282c30").rect(2, 2, 28, 10, "#0c2018").text("0.00", 16, 3, DISPLAY)


@painted(screen="Pumps")
def monitor() -> Canvas:
    """This shows only while the monitor is off."""
    canvas = Canvas(32, 24, "#141c1c")
    return canvas.lighten(np.clip(1 - np.hypot(canvas.x - 9, canvas.y - 6) / 14, 0, 1))


@painted()
def bezel() -> Canvas:
    canvas = Canvas(116, 96, "#b0a890").plate(0, 0, 115, 95).rect(5, 4, 106, 81, "#282824")
    for left in (84, 92, 100):
        canvas.plate(left, 88, 6, 4, "#484840")
    return canvas.small("WATCHMAN 12", 30, 88, INK).rect(108, 89, 3, 2, DISPLAY).grime(0.3)


@painted()
def drawer() -> Canvas:
    canvas = Canvas(64, 20, "#b8b098").plate(1, 1, 61, 17).plate(22, 12, 20, 3, INK)
    return canvas.rect(18, 3, 28, 7, YELLOW).small("TORCH", 32, 4, INK).grime(0.3)


@painted()
def cupboard() -> Canvas:
    canvas = (
        Canvas(64, 64, "#8c8470").plate(2, 18, 28, 39, "#a8a088").plate(33, 18, 28, 39, "#a8a088")
    )
    return canvas.rect(26, 24, 2, 8, INK).rect(35, 24, 2, 8, INK).rect(0, 59, 64, 5, INK).grime(0.5)


@painted()
def fuse_board() -> Canvas:
    canvas = Canvas(64, 80, "#848c88").plate(2, 2, 59, 75).plate(8, 30, 48, 34, INK)
    for index in range(14):
        left, top = 11 + index % 7 * 6, 34 + index // 7 * 15
        canvas.plate(left, top, 4, 11, PAPER).rect(left, top + 6, 4, 3, RED if index < 2 else INK)
    _warning(canvas, 16, 8).small("DANGER", 42, 11, RED).small("400 V", 42, 18, INK)
    return canvas.scribble(10, 68, 44, 5).grime(0.6)


@painted()
def generator() -> Canvas:
    canvas = Canvas(96, 64, "#c89820").plate(3, 16, 42, 42).slots(7, 20, 34, 34)
    canvas.text("GENERATOR", 48, 4, INK, 1.2).plate(52, 18, 38, 38, "#282c30")
    for x in (62, 80):
        canvas.disc(x, 27, 6, PAPER).line((x, 28), (x - 3, 23), RED)
    canvas.disc(62, 45, 5, "#38b048").small("START", 79, 43, PAPER)
    return canvas.grime(0.8, 2, "#402410")


@painted()
def fan_unit() -> Canvas:
    canvas = (
        Canvas(64, 48, "#a4a8a0").plate(1, 1, 61, 45).disc(23, 23, 19, INK).slots(47, 8, 12, 30)
    )
    reach = np.hypot(canvas.x - 23, canvas.y - 23)
    blades = np.sin(4 * np.arctan2(canvas.y - 23, canvas.x - 23) + reach / 6) > 0.2
    canvas.fill((reach < 17) & blades, "#484c50").fill((reach < 19) & (reach % 4 < 0.9), STEEL)
    return canvas.grime(0.8, 3, "#4c2c14")


@painted()
def tube() -> Canvas:
    canvas = Canvas(32, 16, "#8c9490").rect(1, 1, 30, 14, "#c4dcd4")
    return canvas.rect(2, 3, 28, 3, "#ffffff").rect(2, 10, 28, 3, "#ffffff").grain(0.05)


@painted()
def fridge_back() -> Canvas:
    canvas = Canvas(32, 32, "#84b8d4")
    return canvas.fill((np.abs(canvas.x - 15.5) / 16) ** 2, "#f0ffff").lighten(
        -0.1 * (canvas.y % 4 == 0)
    )


@painted(unlit=True, blend="add")
def fridge_glass() -> Canvas:
    canvas = Canvas(32, 64, "#040a10")
    return canvas.fill(0.5 * (np.abs((canvas.x + canvas.y * 0.5) % 44 - 20) < 4), "#203038")


@painted(decal=True)
def doormat() -> Canvas:
    canvas = (
        Canvas(64, 40, INK).rect(3, 3, 58, 34, "#38403c").text("WELCOME", 32, 16, "#a09c80", 1.2)
    )
    return canvas.grain(0.5)


@painted(decal=True)
def graffiti() -> Canvas:
    canvas = Canvas(128, 48, "#000000").text("HE COMES IN", 64, 5, "#801814", 1.7, 0.15)
    canvas.text("WITH THE RAIN", 64, 24, "#801814", 1.5, -0.1)
    paint = canvas.picture[..., 0] > 0
    for _ in range(6):
        paint |= np.roll(paint, 1, 0) & (noise(canvas.shape, 3, 1.5, 12) > 0.65)
    return canvas.fill(paint, "#801814").grain(0.4).keep(paint)


@painted(two_sided=True)
def wet_floor() -> Canvas:
    canvas = Canvas(32, 56, YELLOW).rect(10, 3, 12, 3, INK).small("CAUTION", 16, 11, RED)
    canvas.disc(19, 21, 2, INK).line((18, 24), (14, 30), INK, 1).line((14, 30), (8, 29), INK, 1)
    canvas.line((14, 30), (18, 35), INK, 1).line((12, 22), (24, 27), INK)
    return canvas.small("WET", 16, 39, INK).small("FLOOR", 16, 45, INK).grime(0.5)


def scanner() -> Canvas:
    """The till's panel."""
    canvas = Canvas(128, 160, "#989484").grime(0.4).plate(0, 0, 127, 159)
    canvas.rect(5, 5, 118, 17, "#0c2018").rect(5, 25, 118, 98, "#203038").rect(5, 126, 118, 29, INK)
    canvas.lighten(0.25 * canvas.area(5, 25, 118, 98) * ((canvas.x % 8 == 0) | (canvas.y % 8 == 0)))
    for start, end in (((5, 84), (122, 84)), ((5, 60), (122, 108)), ((5, 108), (122, 60))):
        canvas.line(start, end, "#e83020")
    return canvas


def title() -> Canvas:
    """The game's name in neon."""
    canvas = Canvas(176, 76, "#000000")
    for colour, shift in (("#50080c", 2), ("#f03828", 0)):
        canvas.text("NIGHT", 68 + shift, 5 + shift, colour, 4.4, 0.22)
        canvas.text("SHIFT", 96 + shift, 42 + shift, colour, 4.4, 0.22)
    lit = canvas.picture[..., 0] > 0.9
    core = lit.copy()
    for step in ((0, 2), (0, -2), (2, 0), (-2, 0)):
        core &= np.roll(lit, step, (0, 1))
    return canvas.fill(core, "#ffe4c8").keep(canvas.picture[..., 0] > 0)


@painted()
def bright() -> Canvas:
    return Canvas(8, 8, "#f4fff8")
