"""The fox, panda, lion, elephant, koala, rabbit and giraffe."""

from math import cos, sin, tau

from worldwise_wonders.art.characters.parts import (
    CREAM,
    DARK,
    PINK,
    Figure,
    below,
    blob,
    darker,
    discs,
    limb,
    line,
    melted,
    oval,
    pair,
    rounded,
    turned,
)
from worldwise_wonders.art.style import WHITE


def fox(figure: Figure) -> None:
    fur, socks = (238, 124, 48), (122, 66, 48)
    tail = blob([(62, 92), (88, 96), (99, 78), (91, 62)], [(91, 62), (78, 66), (74, 80), (62, 82)])
    tip = rounded((76, 70), (82, 76), (85, 72), (89, 78), (92, 74), (99, 78), (96, 56))
    droop = figure.by_mood(0, 8, 10)
    figure.solid(turned(tail, droop, 66, 78), fur, (turned(tip, droop, 66, 78), CREAM), edge=1)
    figure.body(fur, CREAM, socks)
    figure.neckerchief()
    with figure.head():
        ear = blob([(23, 35), (17, 20), (21, 5)], [(21, 5), (36, 10), (44, 23)])
        inner = blob([(27, 31), (24, 22), (25, 14)], [(25, 14), (33, 18), (37, 25)])
        ear, inner, end = (
            pair(turned(part, figure.by_mood(0, 0, -28), 34, 31)) for part in (ear, inner, oval(19, 4, 12, 9))
        )
        figure.solid(ear, fur, (end, socks), (inner, CREAM))
        head = pair(
            blob(
                [(50, 19), (32, 19), (22, 32), (20, 43), (12, 49)],
                [(12, 49), (24, 60), (40, 63), (46, 66), (50, 66)],
            )
        )
        figure.solid(head, fur, (pair(oval(29, 57, 24, 13, 14)) | oval(50, 62, 12, 8), CREAM), edge=1)
        figure.eyes(39, 13.5, darker(fur))
        figure.cheeks(52, 21)
        figure.mouth(56.5, 5.5, muzzle=True, depth=6.5)
        figure.nose(50.5, 4)
    figure.arms((214, 100, 40), socks, 4.6)


def panda(figure: Figure) -> None:
    black, white = (54, 58, 76), (252, 250, 246)
    figure.body(white, white, black, (176, 170, 184))
    figure.neckerchief()
    with figure.head():
        ear = pair(turned(discs((25, 17, 10.5)), figure.by_mood(0, 0, -14), 50, 40))
        figure.fill(ear, black)
        figure.fill(ear.buffer(-5), (92, 96, 116))
        figure.solid(melted(oval(50, 37, 29, 24) | oval(50, 45, 32, 20), 20), white)
        figure.fill(pair(oval(35.5, 41, 10, 12, 32)), black)
        figure.eyes(40.5, 13.5, black, 6.6, figure.by_mood(DARK, WHITE, black), brow=6)
        figure.cheeks(55.5, 17.5)
        figure.mouth(55, 5.5, muzzle=True)
        figure.nose(49, 4.2)
    figure.arms(black, thick=5.6)
    figure.rim()


def lion(figure: Figure) -> None:
    fur, limbs, mane = (248, 194, 84), (234, 164, 62), (180, 88, 42)
    end = figure.by_mood((89, 76), (89, 80), (89, 90))
    figure.fill(line(3, (66, 88), (84, 92), end), limbs)
    figure.fill(oval(*end, 4, 5.5, figure.by_mood(15, 20, 90)), mane)
    figure.body(fur, CREAM, limbs, CREAM)
    with figure.head():
        locks = [(50 + 30 * sin(tau * n / 13), 39 - 26 * cos(tau * n / 13), 9.5) for n in range(13)]
        figure.solid((discs(*locks) | oval(50, 39, 30, 26)) - oval(50, 76, 17, 12), mane)
    figure.neckerchief(65, 19)
    with figure.head():
        ear = pair(turned(discs((30, 22, 7)), figure.by_mood(0, 0, -14), 50, 42))
        figure.fill(ear, fur)
        figure.fill(ear.buffer(-3.2), (216, 128, 62))
        forelock = blob([(39, 17), (43, 25), (52, 27)], [(52, 27), (51, 23)], [(51, 23), (58, 24), (61, 17)])
        figure.solid(
            oval(50, 42.5, 26, 23), fur, (pair(oval(44.5, 54, 8.5, 6.5)) | oval(50, 58, 8.5, 7), CREAM)
        )
        figure.fill(forelock, mane)
        figure.eyes(39, 12, darker(fur), 7)
        figure.cheeks(50, 18.5)
        figure.mouth(55, 6, muzzle=True)
        figure.nose(48.5, 4.4, darker(mane, 0.6))
    figure.arms(limbs)


def elephant(figure: Figure) -> None:
    hide, limbs = (156, 188, 226), (122, 156, 204)
    figure.solid(oval(50, 76, 23, 17), hide, (oval(50, 80, 13, 11), (186, 208, 236)))
    figure.fill(pair(limb((37, 87, 7), (37, 93, 8)) - below(95.5)), limbs)
    figure.fill(pair(discs((32.5, 95, 2), (37, 95, 2.2), (41.5, 95, 2)) - below(95.5)), CREAM)
    figure.neckerchief(61.5, 20)
    with figure.head():
        # The ears hang low, as high round ones would be the koala's.
        ear = figure.by_mood(
            blob([(33, 29), (18, 19), (2, 29), (4, 54), (17, 70), (31, 52)]),
            blob([(33, 29), (18, 19), (3, 28), (4, 52), (17, 66), (31, 52)]),
            blob([(33, 27), (21, 27), (7, 46), (4, 68), (16, 76), (31, 52)]),
        )
        figure.solid(pair(ear), darker(hide, 0.1), (pair(ear).buffer(-4.2), (240, 182, 192)))
        figure.fill(line(1.5, (50, 17), (50, 12), (47, 9)) | line(1.5, (51, 17), (52, 12), (55, 10)), hide)
        figure.solid(oval(50, 39, 26, 24), hide)
        figure.eyes(35, 12.5, darker(hide), 7)
        figure.cheeks(45.5, 18.5)
        if figure.mood == "cheer":
            figure.mouth(52.5, 8, depth=8)
        else:
            # The trunk hides the middle of the mouth, so only its corners show.
            corner, middle = figure.by_mood((51, 58), (0, 0), (56.5, 50.5))
            figure.fill(line(1.6, (38.5, corner), (43, middle), (57, middle), (61.5, corner)), DARK)
        bends = figure.by_mood(
            [(49, 57, 5), (53, 68, 4), (62, 68, 3.4), (65, 62, 3.4)],
            [(53, 50, 5), (68, 52, 4.4), (80, 40, 3.8), (77, 22, 3.3), (84, 14, 3.8)],
            [(50, 56, 5), (52, 66, 4), (52, 73, 3.4), (48, 77, 3.4)],
        )
        trunk = limb((50, 42, 5.6), *bends)
        figure.fill(trunk.buffer(1) - oval(50, 37, 12, 7.5), darker(hide))
        figure.fill(trunk - oval(50, 35, 12, 7.5), hide)
        figure.fill(line(1, (47.5, 44), (50, 43), (52.5, 44)), darker(hide))
    figure.arms(limbs, thick=5.6)


def koala(figure: Figure) -> None:
    fur, fluff = (146, 146, 156), (238, 232, 230)
    figure.body(fur, fluff, darker(fur, 0.2), fluff)
    figure.neckerchief()
    with figure.head():
        ear = discs((21, 24, 14.5), (10, 30, 4.5), (13, 36, 4.5), (19, 39, 4.5))
        inner = discs((21, 26, 8.5), (14, 30, 3), (17, 34, 3))
        ear, inner = (pair(turned(part, figure.by_mood(0, 0, -11), 50, 42)) for part in (ear, inner))
        figure.solid(ear, darker(fur, 0.08), (inner, fluff))
        tuft = oval(48, 19, 2.5, 5, -25) | oval(53, 19, 2.5, 5, 30)
        figure.solid(
            melted(oval(50, 39, 26, 20) | oval(50, 46, 29, 19), 20) | tuft, fur, (oval(50, 60, 12, 8), fluff)
        )
        figure.eyes(39.5, 15, darker(fur), 6.6)
        figure.cheeks(51, 19)
        figure.mouth(56.2, 5, depth=6)
        figure.fill(melted(oval(50, 44, 5.5, 7.5) | oval(50, 48, 7, 6), 9), (52, 50, 64))
        figure.fill(oval(52, 41.5, 1.4, 2.4, -15), WHITE, 0.4)
    figure.arms(darker(fur, 0.2))


def rabbit(figure: Figure) -> None:
    fur, limbs = (222, 190, 160), (200, 164, 134)
    figure.body(fur, WHITE, limbs, (252, 206, 204))
    figure.neckerchief(68, 18)
    with figure.head():
        upright = limb((42, 34, 4), (37, 19, 9), (36, 8.5, 4.5))
        flopped = limb((42, 34, 4), (33, 17, 5.5), (17, 25, 8), (15, 42, 5))
        ears = pair(figure.by_mood(upright, turned(upright, -14, 42, 34), flopped))
        figure.solid(ears, fur, (ears.buffer(-3.2), PINK))
        head = melted(oval(50, 46, 22, 19) | oval(50, 54, 26, 15), 15)
        figure.solid(head, fur, (pair(oval(45, 59, 8, 6)) | oval(50, 63, 8, 6), WHITE))
        figure.eyes(46, 11.5, darker(fur), 6.8)
        figure.cheeks(57, 18)
        if figure.mood == "calm":
            teeth = pair(rounded((49, 63), (49, 64), (49.2, 64)))
            figure.fill(teeth.buffer(0.6), limbs)
            figure.fill(teeth, WHITE)
        figure.mouth(58.5, 5.5, muzzle=True)
        if figure.mood == "cheer":
            figure.fill(rounded((49, 59), (51, 59), (51, 60.4), (49, 60.4)), WHITE)
        figure.nose(54, 3, darker(PINK, 0.15))
    figure.arms(limbs, thick=4.4, down=3)


def giraffe(figure: Figure) -> None:
    fur, patch, muzzle = (248, 194, 76), (176, 100, 46), (246, 212, 166)
    spots = (
        oval(44, 60, 4, 3.4, 20) | oval(56, 64, 4.4, 3.6, -20) | oval(55, 55, 3, 2.4) | oval(38, 86, 4, 3.4)
    )
    body = melted(oval(50, 83, 18, 11.5) | limb((50, 45, 8), (50, 78, 9.5)), 10)
    figure.solid(body, fur, (spots | oval(60, 85, 4.4, 3.6, 30) | oval(49, 90, 3.4, 2.6), patch))
    figure.fill(pair(oval(39, 93, 7, 3.8, -6)), patch)
    figure.neckerchief(70, 13)
    with figure.head():
        figure.fill(pair(line(3.6, (43, 18), (41, 8))), (232, 164, 58))
        figure.fill(pair(discs((41, 7, 3.6))), patch)
        ear = blob([(31, 25), (25, 14), (13, 16)], [(13, 16), (16, 28), (31, 27)])
        ear = pair(turned(ear, figure.by_mood(0, 10, -48), 31, 25))
        figure.solid(ear, fur, (ear.buffer(-2.8), PINK))
        head = melted(oval(50, 30, 22, 17) | oval(50, 45, 18.5, 11))
        figure.solid(
            head,
            fur,
            (oval(50, 17, 4.4, 3.4) | pair(oval(28.5, 36, 3, 3.6)), patch),
            (oval(50, 47, 20, 9.5), muzzle),
        )
        figure.eyes(29, 10.5, darker(fur), 6.6)
        figure.fill(pair(oval(45, 42.5, 1.3, 1.7, -20)), patch)
        figure.mouth(46.5, 7, depth=6.5)
    shoulder, elbow, hoof = figure.by_mood(
        ((40, 75), (30, 78), (27, 86)), ((37, 79), (24, 76), (19, 61)), ((37, 79), (26, 71), (31, 54))
    )
    arm = limb((*shoulder, 3.8), (*elbow, 3.6), (*hoof, 3.8))
    figure.limbs(arm, (232, 164, 58))
    figure.fill(pair(discs((*hoof, 3.9))), patch)
