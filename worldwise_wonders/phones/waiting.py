"""The page of a phone that has no seat to play just now."""

from worldwise_wonders.phones.messages import Page
from worldwise_wonders.phones.room import Member, Standing
from worldwise_wonders.words import tr


def waiting_page(member: Member, *, has_game: bool) -> Page:
    match member.standing:
        case Standing.KNOCKING:
            words = tr("Knock, knock…"), tr("Ask the host to let you in, or leave and choose another name.")
        case Standing.REMOVED:
            words = (
                tr("The host has removed you"),
                tr("Wait to be let back, or leave and knock under another name."),
            )
        case Standing.AT_SCREEN:
            words = tr("Play at the big screen"), tr("The host has taken this seat over.")
        case Standing.PLAYING if has_game:
            words = (
                tr("This game has no seat for you"),
                tr("The host can give you one, or set up a new game with you."),
            )
        case Standing.PLAYING:
            words = tr("You are in!"), tr("The game starts on the big screen.")
    return Page(member.name, *words)
