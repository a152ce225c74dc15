"""Opens compressed files and archives as streams. No member's path is ever used on the disk."""

import bz2
import gzip
import io
import lzma
import shutil
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import IO, TYPE_CHECKING, Self

from knowledge.formats.file import HEAD_BYTES, File
from knowledge.formats.outcomes import Damaged
from knowledge.model.errors import KnownbugError

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

MAX_NESTING = 4  # a .tar.gz counts once
FREE_EXPANSION_MB = 256
MAX_EXPANSION_RATIO = 300  # the most repetitive real files, advisories in .xz, reach about 70

_Bytes = IO[bytes] | io.BufferedIOBase
_DECOMPRESSORS: dict[bytes, Callable[[io.BufferedReader], _Bytes]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ\0": lzma.open,
    **{b"BZh%d1AY" % level: bz2.open for level in range(1, 10)},
}
_COMPRESSED_EXTENSIONS = {".gz", ".xz", ".bz2", ".tgz", ".txz"}
ARCHIVE_EXTENSIONS = _COMPRESSED_EXTENSIONS | {".tar", ".zip"}
OFFICE_EXTENSIONS = {".xlsx", ".xls", ".ods", ".docx", ".doc", ".odt", ".pptx", ".pdf"}  # some are zips

_ZIP_ENCRYPTED = 0x1
# `zipfile` raises the last two for an unknown method and for a name that does not decode.
_FAULTS = (
    OSError,
    zlib.error,
    lzma.LZMAError,
    tarfile.TarError,
    zipfile.BadZipFile,
    RuntimeError,
    ValueError,
)


def unpack(
    source: _Bytes,
    origin: str,
    *,
    named: bool,
    folder: Path | None,
    on_read: Callable[[int], None],
    most_mb: int | None = None,
) -> Iterator[File | Damaged]:
    """The plain files in `source`: itself, or its members. Read each before asking for the next."""
    meter = _Meter(on_read, most_mb)
    file = File(origin, PurePosixPath(origin), _counted(source, meter.count_packed), named, folder)
    try:
        yield from _unpack(file, meter, depth=0)
    except KnownbugError as error:
        yield Damaged(str(error), origin)


def is_hidden(name: str) -> bool:
    """Whether it is a name that version control or an operating system leaves beside people's files."""
    return (name.startswith(".") and name not in (".", "..")) or name == "__MACOSX"


class _LimitError(KnownbugError):
    """Stops the reading of a whole archive, where other faults stop only that of one member."""


@dataclass
class _Meter:
    """Compares what has come out of one file, through all its layers, with what has been read of it."""

    on_read: Callable[[int], None]
    most_mb: int | None  # a limit of the caller's, however large the file itself is
    packed: int = 0
    expanded: int = 0

    def count_packed(self, size: int) -> None:
        self.packed += size
        self.on_read(size)

    def count_expanded(self, size: int) -> None:
        self.expanded += size
        self.allow(0)

    def allow(self, size: int) -> None:
        if self.most_mb is not None and self.expanded + size > self.most_mb * 1_000_000:
            raise _LimitError(f"unpacks to more than the limit of {self.most_mb} MB")
        if self.expanded + size > max(FREE_EXPANSION_MB * 1_000_000, MAX_EXPANSION_RATIO * self.packed):
            raise _LimitError(
                f"expands too far: the limit is {FREE_EXPANSION_MB} MB or {MAX_EXPANSION_RATIO} times its "
                "size. If you trust it, unpack it and name the folder"
            )


def _unpack(file: File, meter: _Meter, depth: int) -> Iterator[File | Damaged]:
    decompress = next(
        (opener for magic, opener in _DECOMPRESSORS.items() if file.start.startswith(magic)), None
    )
    is_zip = file.start.startswith((b"PK\3\4", b"PK\5\6")) and file.extension not in OFFICE_EXTENSIONS
    if not (decompress or is_zip or _is_tar(file)):
        yield file
    elif depth >= MAX_NESTING:
        raise _LimitError(f"archives are nested too deep: the limit is {MAX_NESTING} levels")
    elif decompress:
        yield from _decompressed(file, decompress(file.stream), meter, depth)
    else:
        for name, source in _zip_members(file, meter) if is_zip else _tar_members(file):
            yield from _member(file, name, source, meter, depth + 1)


def _is_tar(file: File) -> bool:
    return file.start[257:263] in (b"ustar\0", b"ustar ")


def _decompressed(file: File, source: _Bytes, meter: _Meter, depth: int) -> Iterator[File | Damaged]:
    path = file.path.parent / file.path.stem if file.extension in _COMPRESSED_EXTENSIONS else file.path
    inner = File(file.origin, path, _counted(source, meter.count_expanded), file.named, file.folder)
    yield from _unpack(inner, meter, depth if _is_tar(inner) else depth + 1)
    while not inner.stream.closed and inner.stream.read(HEAD_BYTES):  # the checksum is at the end
        pass


def _member(archive: File, name: str, source: _Bytes, meter: _Meter, depth: int) -> Iterator[File | Damaged]:
    path = PurePosixPath(name.replace("\\", "/"))
    if any(map(is_hidden, path.parts)):
        return
    file = File(f"{archive.origin}!{path}", path, _counted(source, meter.count_expanded), named=False)
    try:
        yield from _unpack(file, meter, depth)
    except _LimitError:
        raise
    except KnownbugError as error:
        yield Damaged(str(error), file.origin)
    meter.allow(0)


def _tar_members(file: File) -> Iterator[tuple[str, _Bytes]]:
    with (
        _readable(),
        tarfile.open(fileobj=file.stream, mode="r|", errors="replace", tarinfo=_TarHeader) as tar,
    ):
        for member in tar:
            if member.isfile() and (content := tar.extractfile(member)):
                yield member.name, content


def _zip_members(file: File, meter: _Meter) -> Iterator[tuple[str, _Bytes]]:
    """The members of a zip. Its table of contents is at its end, so the stream is first copied."""
    with _readable(), tempfile.SpooledTemporaryFile(max_size=32_000_000) as copy:
        shutil.copyfileobj(file.stream, copy)
        with zipfile.ZipFile(copy) as archive:
            members = [member for member in archive.infolist() if not member.filename.endswith("/")]
            meter.allow(sum(member.file_size for member in members))
            if any(member.flag_bits & _ZIP_ENCRYPTED for member in members):
                raise KnownbugError("is protected by a password: unpack it and name the folder")
            for member in members:
                yield member.filename, archive.open(member)


class _TarHeader(tarfile.TarInfo):
    """Refuses a header that is cut off or garbled, which `tarfile` takes for the archive's end."""

    @classmethod
    def fromtarfile(cls, tar: tarfile.TarFile) -> Self:
        try:
            return super().fromtarfile(tar)
        except tarfile.EOFHeaderError:  # type: ignore[attr-defined]  # typeshed lacks it
            raise
        except tarfile.HeaderError as error:
            raise KnownbugError(f"the archive is cut off or garbled ({error})") from error


@contextmanager
def _readable() -> Iterator[None]:
    try:
        yield
    except EOFError as error:
        raise KnownbugError("the archive is cut off: copy or download it again") from error
    except _FAULTS as error:
        raise KnownbugError(f"cannot be read: {error}") from error


class _Counted(io.RawIOBase):
    """Reports the size of what is read, and gives the many faults of decompression one type."""

    def __init__(self, source: _Bytes, count: Callable[[int], None]) -> None:
        self._source, self._count = source, count

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        view = memoryview(buffer)
        with _readable():
            data = self._source.read(len(view))
        view[: len(data)] = data
        self._count(len(data))
        return len(data)


def _counted(source: _Bytes, count: Callable[[int], None]) -> io.BufferedReader:
    return io.BufferedReader(_Counted(source, count), HEAD_BYTES)
