"""Reads one line of a Go, Java or Python stack trace, leaving out what differs between builds."""

import re
from functools import lru_cache

from msgspec import Struct

from knowledge.text import wordlists

_JAVA = re.compile(
    r"(?:\[\w{1,20}\]\s{1,9})?at\s(?:[\w.@-]{1,60}/){0,2}([\w$]{1,80}+\.[\w$.<>]{1,300}+)\s?\("
)
_JAVA_GENERATED = re.compile(r"[$\d](?:(?<=\$)\d+|(?<=Accessor\d)\d*|(?<=Proxy\d)\d*)")
_PYTHON = re.compile(r'File "([^"]{1,400})", line \d{1,7}(?:, in ([\w<>]{1,100}))?')
_GO_FILE = re.compile(r"(\S{1,600}\.(?:go|s)):\d{1,6}(?: \+0x[0-9a-f]{1,8})?(?: fp=.{0,80})?[\"',\s]{0,4}$")
_GO_FUNCTION = re.compile(
    r"""(?P<created>created[ ]by[ ])?
    (?P<name>(?:[\w.@%~-]{1,100}+/){0,24}+[\w%-]{1,80}+(?:\.(?:\(\*?[\w\[\].]{1,100}\)|\w{1,100}+(?:\[\.\.\.\])?)){1,8}+|panic)
    (?P<arguments>\((?:[0-9a-fx?,{}. _]{0,600}\)?))?(?:[ ]in[ ]goroutine[ ]\d{1,9})?$""",
    re.VERBOSE,
)
_GO_IN_PROSE = re.compile(
    r"(?<![\w./@-])(?:(\w{1,80}+\.\(\*\w{1,100}\)\.\w{1,100})|((?:[\w.@-]{0,100}+/){0,24}+\w{1,80}+\.go):\d)"
)
_GO_CLOSURE = re.compile(r"(?:\.(?:func|gowrap|deferwrap)?\d+)+$|\[\.\.\.\]|[()*]")
_MODULE_VERSION = re.compile(r"@v[^/]*")
_LONGEST_FRAME = 1200


class Frame(Struct, frozen=True, array_like=True):
    """A function, a file, or both. Go prints them on two lines, and older builds print only the file."""

    function: str = ""  # "nodelifecycle.ensurenodeexistsbyproviderid"
    file: str = ""  # "nodelifecycle/node_lifecycle_controller.go"
    generic: bool = False  # of a runtime or framework, and so in the traces of unrelated faults
    label: str = ""  # the end of its name as spelled, whose words a description of the fault may use
    outermost_first: bool = False  # Python prints the fault last

    @property
    def name(self) -> str:
        return self.function or self.file

    def same_as(self, other: "Frame") -> bool:
        if self.function and other.function:
            return self.function == other.function
        ours, theirs = f"/{self.file}", f"/{other.file}"  # either may lack its folder
        return bool(self.file and other.file) and (ours.endswith(theirs) or theirs.endswith(ours))


def read_frame(message: str) -> Frame | None:
    """The frame on a line that has been unwrapped and stripped, if it is one."""
    is_words = " " in message[:8] and not message.startswith(("at ", "[", 'File "', "created by "))
    if is_words or len(message) >= _LONGEST_FRAME:
        return None
    if java := _JAVA.match(message):
        return _java_method(java[1])
    if python := _PYTHON.match(message):
        path = python[1].replace("\\", "/")
        module = path.rpartition("/")[2].removesuffix(".py")
        label = f"{module}.{python[2]}" if python[2] else ""
        return Frame(label.lower(), _short_path(path), _is_generic(path), label, outermost_first=True)
    if " " in message[:8] and not message.startswith("created by "):
        return None
    if go_file := _GO_FILE.match(message):
        return _go_file(go_file[1])
    go = _GO_FUNCTION.match(message)
    if go and (go["arguments"] or go["created"] or _is_go_name(go["name"])):
        return _go_function(go["name"])
    return None


def _is_go_name(name: str) -> bool:
    """Whether a name with no arguments, as zap prints frames, is a method or is exported, and so no path."""
    last = name.rpartition("/")[2]
    return "(" in last or ("/" in name and not last.islower()) or name in ("runtime.goexit", "runtime.main")


def frames_named_in(prose: str) -> list[Frame]:
    """Go methods and places that a sentence spells out, as in "it panics at `kubelet.go:71`"."""
    if ".(*" not in prose and ".go:" not in prose:
        return []
    found = _GO_IN_PROSE.findall(prose)
    methods = [_go_function(method) for method, _ in found if method]
    return methods or [_go_file(path) for _, path in found]


@lru_cache(maxsize=20_000)
def _java_method(name: str) -> Frame:
    owner, method = _JAVA_GENERATED.sub("", name).rsplit(".", 1)
    package, _, simple = owner.rpartition(".")
    label = f"{simple}.{method}"
    return Frame(label.lower(), "", _is_generic(f"{package}."), label)


def _go_file(path: str) -> Frame:
    path = _MODULE_VERSION.sub("", path)
    return Frame("", _short_path(path), _is_generic(path), _short_path(path).rpartition(".")[0])


def _go_function(name: str) -> Frame:
    label = _GO_CLOSURE.sub("", "/".join(name.split("/")[-2:]))
    return Frame(label.rpartition("/")[2].lower(), "", _is_generic(name), label)


def _short_path(path: str) -> str:
    return "/".join(path.lower().split("/")[-2:])


@lru_cache(maxsize=5_000)
def _is_generic(name: str) -> bool:
    return bool(wordlists.pattern("logs/generic-frames", 0).search(name))
