"""Which Kubernetes version each OpenShift stream is built on."""

import re

from knowledge.text import wordlists
from knowledge.versions.version import Version

# "kubelet 1.29", or a node's version alone, "v1.29.8+f10c92d": only OpenShift's end in a commit.
_KUBELET = re.compile(
    r"""
    (?: \bkubelet (?:\ ?version)? (?:\ is|\ at)? :?\ +v? | \bv(?=1\.\d\d\.\d+\+[0-9a-f]{7}\b) )
    (?P<minor>1\.\d\d) (?: \.\d{1,2} (?:\+[0-9a-f]{7})? )? (?![\w+-]|\.\d)
    """,
    re.IGNORECASE | re.VERBOSE,
)


def kubernetes_of(openshift: Version) -> str | None:
    """Returns "1.30" for 4.17.3."""
    return _table().get(str(openshift.stream))


def openshift_of(kubernetes: str) -> Version | None:
    """Returns 4.17 for "1.30"."""
    return next((Version.parse(stream) for stream, own in _table().items() if own == kubernetes), None)


def with_openshift_streams(text: str) -> str:
    """The text with "OpenShift 4.16" in the place of "kubelet v1.29.8+f10c92d"."""

    def stream(kubelet: re.Match[str]) -> str:
        openshift = openshift_of(kubelet["minor"])
        return f"OpenShift {openshift}" if openshift else kubelet[0]

    return _KUBELET.sub(stream, text)


def _table() -> dict[str, str]:
    return {
        stream: kubernetes
        for stream, (kubernetes,) in wordlists.table("versions/kubernetes-versions").items()
    }
