"""Reads the visible sheets of an xlsx or ods file."""

import io
from zipfile import ZipFile

from worldwise_wonders.content.questions.sheets import ods, xlsx
from worldwise_wonders.content.questions.sheets.grid import Sheet
from worldwise_wonders.content.user_file import MEGABYTE
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import tr

MOST_UNPACKED_BYTES = 50 * MEGABYTE
_PICTURE_FOLDERS = ("xl/media/", "Pictures/")


def read_workbook(data: bytes, remarks: list[str]) -> list[Sheet]:
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            _check(archive, remarks)
            if "content.xml" in archive.namelist():
                return ods.read_ods(data, archive)
            return xlsx.read_xlsx(archive)
    except (UserError, KeyboardInterrupt, SystemExit):
        raise
    # The libraries raise many kinds for a damaged file, and a panic in calamine is not even an Exception.
    except BaseException as error:
        raise UserError(
            tr(
                "is damaged, or is not an xlsx or ods spreadsheet ({reason}). "
                "If a spreadsheet program opens it, save it again from there.",
                reason=str(error.__cause__ or error)[:120],
            )
        ) from error


def _check(archive: ZipFile, remarks: list[str]) -> None:
    members = archive.infolist()
    pictures = [it for it in members if it.filename.startswith(_PICTURE_FOLDERS) and not it.is_dir()]
    if sum(it.file_size for it in members) - sum(it.file_size for it in pictures) > MOST_UNPACKED_BYTES:
        raise UserError(
            tr("unpacks to more than {size} MB, the most that is read.", size=MOST_UNPACKED_BYTES // MEGABYTE)
        )
    for member in set(members) - set(pictures):
        archive.read(member)  # Fails if the member is larger than it claims.
    manifest = "META-INF/manifest.xml"
    if manifest in archive.namelist() and b"encryption-data" in archive.read(manifest):
        raise UserError(tr("is locked with a password. Save it again without one."))
    if pictures:
        remarks.append(
            tr(
                "has pictures pasted into it, which are not used. "
                "Save each beside it as a file, and put the file's name in the Picture column."
            )
        )
