"""Stand-ins for the public services: the update service, CSAF, and the documentation's repository."""

import io
import tarfile
from datetime import UTC, datetime, timedelta

from tests.support.services.git import GitServer, Link
from tests.support.services.server import Request, Response, Server, conditional


def days_ago(days: int) -> str:
    return f"{datetime.now(UTC) - timedelta(days=days):%Y-%m-%d}"


def tarball(files: dict[str, str]) -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))
    return buffer.getvalue()


def runbook(alert: str) -> str:
    return f"# {alert}\n\n## Meaning\n\nThe widget store is full.\n\n## Mitigation\n\nAdd a widget store.\n"


class UpdateService(Server):
    def __init__(self) -> None:
        super().__init__()
        self.channels: dict[str, dict[str, str | None]] = {}  # each release's erratum
        self.url += "/graph"

    def release(self, version: str, erratum: str | None, tier: str = "fast") -> None:
        self.channels.setdefault(f"{tier}-{version.rpartition('.')[0]}", {})[version] = erratum

    def answer(self, request: Request) -> Response:
        if request.headers.get("Accept") != "application/json":
            return Response({"kind": "invalid_content_type", "value": "invalid Content-Type requested"}, 406)
        if not request.value("channel"):
            return Response({"kind": "missing_params", "value": "mandatory client parameters missing"}, 400)
        nodes = [
            {
                "version": version,
                "payload": "registry.example.test/release",
                "metadata": {"url": f"https://access.redhat.com/errata/{erratum}"} if erratum else {},
            }
            for version, erratum in self.channels.get(request.value("channel"), {}).items()
        ]
        edges = [[at, at + 1] for at in range(len(nodes) - 1)]
        return conditional(request, Response({"nodes": nodes, "edges": edges, "conditionalEdges": []}))


def vulnerability(cve: str, severity: str) -> dict:
    return {
        "cve": cve,
        "title": "widgetd: container escape",
        "threats": [{"category": "impact", "details": severity}],
    }


class Vex(Server):
    def publish(self, cve: str, mitigation: str) -> None:
        path = f"{cve[4:8]}/{cve.lower()}.json"
        product = {"product_id": "ose-4.16", "name": "Red Hat OpenShift Container Platform 4.16"}
        flaw = vulnerability(cve, "Important") | {
            "product_status": {"fixed": ["ose-4.16:widgetd"]},
            "remediations": [{"category": "workaround", "details": mitigation}],
        }
        self.files[f"/{path}"] = {
            "document": {"tracking": {"id": cve}},
            "product_tree": {"branches": [{"product": product}]},
            "vulnerabilities": [flaw],
        }
        changes = self.files.get("/changes.csv", b"")
        self.files["/changes.csv"] = f'"{path}","2025-01-01T00:00:00.{len(changes)}"\n'.encode() + changes


class Csaf(Server):
    def __init__(self) -> None:
        super().__init__()
        self._changes: list[str] = []

    def publish(self, erratum: str, release: str, bugs=(), severity="Important", date="", cves=()) -> None:
        path = f"{erratum[5:9]}/{erratum.lower().replace(':', '_')}.json"
        self.files[f"/{path}"] = {
            "document": {
                "title": f"Red Hat Security Advisory: OpenShift Container Platform {release} security update",
                "aggregate_severity": {"text": severity},
                "tracking": {"id": erratum, "initial_release_date": f"{date or days_ago(1)}T10:00:00+00:00"},
                "references": [{"url": f"https://bugzilla.redhat.com/show_bug.cgi?id={bug}"} for bug in bugs],
            },
            "vulnerabilities": [vulnerability(*cve) for cve in cves],
        }
        self._changes.insert(0, f'"{path}","2025-01-01T00:00:{len(self._changes):02}+00:00"\n')
        self.files["/changes.csv"] = "".join(self._changes).encode()


class Docs(GitServer):
    """Modular release notes: the main file of a stream only includes one file for each release."""

    def __init__(self, tls=None) -> None:
        super().__init__(tls)
        self._modules: dict[str, list[str]] = {}

    @property
    def source(self) -> dict:
        return {"kind": "release-notes", "url": self.repository}

    def publish(self, version: str, erratum: str, notes: dict[int, str], date: str = "") -> None:
        stream, name = version.rpartition(".")[0], f"modules/zstream-{version.replace('.', '-')}.adoc"
        bullets = "".join(
            f"* {text} (link:https://issues.redhat.com/browse/OCPBUGS-{bug}[*OCPBUGS-{bug}*])\n\n"
            for bug, text in notes.items()
        )
        module = (
            f"= {erratum} - {{product-title}} {version} bug fix update\n\nIssued: {date or days_ago(1)}\n\n"
            f"{{product-title}} release {version} is now available.\n\n== Bug fixes\n\n{bullets}"
        )
        modules = self._modules.setdefault(stream, [])
        modules += [name] * (name not in modules)
        includes = "".join(f"include::{one}[leveloffset=+2]\n\n" for one in modules)
        main = f"= {{product-title}} {stream} release notes\n\n== Asynchronous errata updates\n\n{includes}"
        files = {name: module, self.main_file(stream): main, "release_notes/modules": Link("../modules")}
        self.commit(f"enterprise-{stream}", files)

    def main_file(self, stream: str) -> str:
        return f"release_notes/ocp-{stream.replace('.', '-')}-release-notes.adoc"
