"""A tour of every screen, by real play.

Each part begins at the title screen with an empty data folder. It is a generator, which yields a name
whenever the screen shows something worth a look.
"""

from tests.ui.tour import importing, learning, lessons, mapmaker, menus, phones, quiz, wonders, worldwise

PARTS = {
    part.__name__: part
    for part in (
        menus.title_and_rules,
        menus.worldwise_set_up,
        menus.wonders_set_up,
        menus.bedtime,
        importing.map_import,
        importing.doubtful_maps,
        worldwise.worldwise_pair,
        worldwise.worldwise_last_card,
        worldwise.worldwise_six,
        worldwise.worldwise_family,
        worldwise.worldwise_region,
        worldwise.worldwise_without_a_play,
        wonders.wonders_pair,
        wonders.wonders_family,
        wonders.wonders_six,
        wonders.wonders_alone_and_aloud,
        lessons.worldwise_lesson,
        lessons.wonders_lesson,
        mapmaker.mapmaker_family,
        mapmaker.mapmaker_alone,
        mapmaker.mapmaker_lesson,
        quiz.drills,
        quiz.a_lesson,
        phones.a_family_by_phone,
        phones.a_class_by_phone,
        learning.exploring,
        learning.practising,
    )
}
