"""The literals that stand for an enum's members in a file."""

from typing import Generic, TypeVar

MemberT = TypeVar("MemberT")
CodeT = TypeVar("CodeT")


class Codes(Generic[MemberT, CodeT]):
    def __init__(self, codes: dict[MemberT, CodeT]) -> None:
        self._codes = codes
        self._members = {code: member for member, code in codes.items()}

    def code(self, member: MemberT) -> CodeT:
        return self._codes[member]

    def member(self, code: CodeT) -> MemberT:
        return self._members[code]
