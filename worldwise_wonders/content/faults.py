"""What can be wrong with one value of a pack, in words for a TOML file and for a spreadsheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from worldwise_wonders.words import either, tr, trn


@dataclass(frozen=True, slots=True)
class Fault:
    """`of_key` names the key. `of_cell` follows a cell's address, and is None if only TOML has the fault."""

    key: str
    of_key: str
    of_cell: str | None = None


def missing(key: str) -> Fault:
    # Translators: a message with no subject, like this one, follows a file, row or cell and a colon.
    of_cell = tr("is missing")
    return Fault(key, tr("`{key}` is missing", key=key), of_cell)


def empty(key: str) -> Fault:
    return Fault(key, tr("`{key}` is empty", key=key), tr("is empty"))


def too_long(key: str, count: int, most: int) -> Fault:
    return Fault(
        key,
        trn(
            "`{key}` has {count} character, and a card has room for {most}",
            "`{key}` has {count} characters, and a card has room for {most}",
            count,
            key=key,
            most=most,
        ),
        trn(
            "has {count} character, and a card has room for {most}",
            "has {count} characters, and a card has room for {most}",
            count,
            most=most,
        ),
    )


def control_character(key: str) -> Fault:
    return Fault(key, tr("`{key}` holds a control character", key=key), tr("holds a control character"))


def not_text(key: str, value: str) -> Fault:
    return Fault(key, tr("`{key}` must be text, not {value}", key=key, value=value))


def not_texts(key: str, value: str) -> Fault:
    return Fault(key, tr("`{key}` must be a list of texts, not {value}", key=key, value=value))


def not_table(key: str, value: str) -> Fault:
    return Fault(
        key, tr("`{key}` must be a table in single square brackets, not {value}", key=key, value=value)
    )


def not_tables(key: str, value: str) -> Fault:
    return Fault(
        key, tr("`{key}` must be tables in double square brackets, not {value}", key=key, value=value)
    )


def not_number(key: str, value: str) -> Fault:
    return Fault(
        key,
        tr("`{key}` must be a number, not {value}", key=key, value=value),
        tr("must be a number, not {value}", value=value),
    )


def not_zero_or_more(key: str, value: str) -> Fault:
    return Fault(
        key,
        tr("`{key}` must be a number, 0 or more, not {value}", key=key, value=value),
        tr("must be a number, 0 or more, not {value}", value=value),
    )


def out_of_range(least: int, most: int, key: str, value: str) -> Fault:
    values = {"least": least, "most": most, "value": value}
    return Fault(
        key,
        tr("`{key}` must be a number from {least} to {most}, not {value}", key=key, **values),
        tr("must be a number from {least} to {most}, not {value}", **values),
    )


def not_a_choice(choices: Sequence[str], key: str, value: str) -> Fault:
    return Fault(
        key,
        tr("`{key}` must be {choices}, not {value}", key=key, choices=either(choices), value=value),
        tr("must be {choices}, not {value}", choices=either(choices), value=value),
    )


def not_a_unit(units: Sequence[str], key: str, value: str) -> Fault:
    return Fault(
        key, tr("`{key}` must be one of {units}, not {value}", key=key, units=", ".join(units), value=value)
    )


def not_listed(key: str, names: Sequence[str]) -> Fault:
    return Fault(
        key,
        tr("`{key}` must be one of: {names}", key=key, names=", ".join(names)),
        tr("must be one of: {names}", names=", ".join(names)),
    )


def not_a_country(key: str, text: str, guesses: Sequence[str]) -> Fault:
    if not guesses:
        return Fault(
            key,
            tr("`{key}` has {text}, which is not the name or code of one country", key=key, text=repr(text)),
            tr("has {text}, which is not the name or code of one country", text=repr(text)),
        )
    values = {"text": repr(text), "guesses": either(guesses)}
    return Fault(
        key,
        tr(
            "`{key}` has {text}, which is not the name or code of one country (did you mean {guesses}?)",
            key=key,
            **values,
        ),
        tr("has {text}, which is not the name or code of one country (did you mean {guesses}?)", **values),
    )


def continent_needed(key: str, country: str) -> Fault:
    return Fault(
        key,
        tr("`{key}` is missing, and is needed for {country}", key=key, country=country),
        tr("is missing, and is needed for {country}", country=country),
    )


def lone_coordinate(key: str) -> Fault:
    return Fault(
        key,
        tr("`{key}` is missing: give both coordinates, or neither", key=key),
        tr("is missing: give both coordinates, or neither"),
    )


def picture_elsewhere(key: str, name: str) -> Fault:
    return Fault(
        key,
        tr("`{key}` must be a file in the pack's folder or below it, not {file}", key=key, file=repr(name)),
        tr("must be a file in the pack's folder or below it, not {file}", file=repr(name)),
    )


def picture_missing(key: str, name: str) -> Fault:
    return Fault(
        key,
        tr("`{key}` names {file}, and there is no such file in the pack's folder", key=key, file=repr(name)),
        tr("names {file}, and there is no such file in the pack's folder", file=repr(name)),
    )


def picture_unreadable(key: str, name: str, reason: str) -> Fault:
    values = {"file": repr(name), "reason": reason}
    return Fault(
        key,
        tr("`{key}` names {file}, which cannot be read as a picture ({reason})", key=key, **values),
        tr("names {file}, which cannot be read as a picture ({reason})", **values),
    )


def repeated_choice(key: str, choice: str) -> Fault:
    return Fault(
        key,
        tr("`{key}` repeats {choice}: two choices are the same", key=key, choice=repr(choice)),
        tr("repeats {choice}: two choices are the same", choice=repr(choice)),
    )


def correction_needed(key: str) -> Fault:
    return Fault(
        key,
        tr("`{key}` is missing: a NOT true question needs its false statement corrected", key=key),
        tr("is missing: a NOT true question needs its false statement corrected"),
    )


def repeated_id(key: str, earlier: str) -> Fault:
    return Fault(
        key,
        tr("`{key}` is the same as that of an earlier card, {name}", key=key, name=earlier),
        tr("is the same as that of an earlier card, {name}", name=earlier),
    )
